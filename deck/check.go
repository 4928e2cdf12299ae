package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// The limits of a deck's size, and of Options.
const (
	MaxCards  = 100
	MaxTurns  = 50
	MaxRuns   = 10_000_000
	MaxHealth = 1_000_000_000
)

// The limits of what a deck holds. At the worst, every play of a run adds maxAmount of
// strength with its card and with each relic, and hits maxCount times on a
// vulnerable target. That comes to about 1e16 damage, well within an int64.
const (
	maxGear       = 20 // Relics, and potions.
	maxPlays      = 500
	maxAmount     = 10_000 // Of damage, block, healing, strength and dexterity.
	maxCount      = 100    // Of hits, turns, energy, cards, moves and phases.
	maxNameLength = 60
)

func (e Effect) flaws() (f flaws) {
	f.within("damage", e.Damage, 0, maxAmount)
	f.within("hits", cmp.Or(e.Hits, 1), 1, maxCount)
	f.within("block", e.Block, 0, maxAmount)
	f.within("heal", e.Heal, 0, maxAmount)
	f.within("strength", e.Strength, -maxAmount, maxAmount)
	f.within("dexterity", e.Dexterity, -maxAmount, maxAmount)
	f.within("vulnerable", e.Vulnerable, 0, maxCount)
	f.within("weak", e.Weak, 0, maxCount)
	f.within("energy", e.Energy, 0, maxCount)
	f.within("draw", e.Draw, 0, maxCount)
	if e.Hits > 0 && e.Damage == 0 {
		f.add("hits", "it has hits, but no damage")
	}
	return f
}

func (c Card) flaws() flaws {
	f := c.Effect.flaws()
	f.name(c.Name)
	oneOf(&f, "kind", c.Kind, kinds[:]...)
	f.within("cost", c.Cost, 0, maxCount)
	f.within("strength_per_turn", c.StrengthPerTurn, -maxAmount, maxAmount)
	f.within("dexterity_per_turn", c.DexterityPerTurn, -maxAmount, maxAmount)
	if c.Kind == Attack && c.Damage == 0 && c.Hits == 0 {
		f.add("damage", "an attack needs damage")
	}
	if (c.Kind == Skill || c.Kind == Power) && c.Damage != 0 {
		f.add("damage", "only an attack deals damage, and this is a %s", c.Kind)
	}
	if (c.Kind == Skill || c.Kind == Attack) && (c.StrengthPerTurn != 0 || c.DexterityPerTurn != 0) {
		f.add("kind", "only a power has strength_per_turn or dexterity_per_turn")
	}
	return f
}

// gearFlaws checks what relics and potions have in common.
func gearFlaws(name string, e Effect) flaws {
	f := e.flaws()
	f.name(name)
	if e == (Effect{}) {
		f.add("name", "it needs an effect, such as block or strength")
	}
	return f
}

func (r Relic) flaws() flaws {
	f := gearFlaws(r.Name, r.Effect)
	oneOf(&f, "when", r.When, triggers[:]...)
	f.within("every", cmp.Or(r.Every, 1), 1, maxCount)
	if r.When == OnStart && r.Every > 1 {
		f.add("every", "a run starts only once, so it would never act")
	}
	return f
}

func (p Potion) flaws() flaws {
	f := gearFlaws(p.Name, p.Effect)
	f.within("turn", cmp.Or(p.Turn, 1), 1, MaxTurns)
	f.share("below", p.Below)
	return f
}

func (m Move) flaws() flaws {
	return Effect{
		Damage: m.Damage, Hits: m.Hits, Block: m.Block, Heal: m.Heal,
		Strength: m.Strength, Vulnerable: m.Vulnerable, Weak: m.Weak,
	}.flaws()
}

func patternFlaws(pattern []Move) (f flaws) {
	if len(pattern) > maxCount {
		f.add("pattern", "%d moves are more than the limit of %d", len(pattern), maxCount)
		return f
	}
	includeEach(&f, "move", "pattern", pattern)
	return f
}

func (p Phase) flaws() flaws {
	f := patternFlaws(p.Pattern)
	f.share("below", p.Below)
	if p.Below == 0 {
		f.add("below", `it needs "below", the share of health under which it begins`)
	}
	if len(p.Pattern) == 0 {
		f.add("pattern", "it needs a pattern; [{}] is one that does nothing")
	}
	f.include("enter", p.Enter.flaws(), "enter")
	return f
}

func (e Enemy) flaws() flaws {
	f := patternFlaws(e.Pattern)
	f.name(e.Name)
	f.within("health", e.Health, 1, MaxHealth)
	f.atMost("phases", len(e.Phases), maxCount)
	includeEach(&f, "phase", "phases", e.Phases)
	for i := 1; i < len(e.Phases); i++ {
		if before := e.Phases[i-1].Below; before > 0 && e.Phases[i].Below >= before {
			f = append(f, flaw{
				[]string{"phases", strconv.Itoa(i), "below"},
				fmt.Sprintf("phase %d must begin at less health than phase %d", i+1, i),
			})
		}
	}
	return f
}

func (r Rules) flaws() (f flaws) {
	f.within("energy", r.Energy, 1, maxCount)
	f.within("draw", r.Draw, 1, MaxCards)
	f.within("health", r.Health, 1, MaxHealth)
	f.within("hand_limit", r.HandLimit, 1, MaxCards)
	f.within("plays_per_turn", r.PlaysPerTurn, 1, maxPlays)
	return f
}

// sizeFlaws checks how much a deck holds.
func sizeFlaws(cards, relics, potions int) (f flaws) {
	if cards == 0 {
		f.add("cards", "it has no cards")
	}
	f.atMost("cards", cards, MaxCards)
	f.atMost("relics", relics, maxGear)
	f.atMost("potions", potions, maxGear)
	return f
}

func (d Deck) flaws() flaws {
	f := sizeFlaws(len(d.Cards), len(d.Relics), len(d.Potions))
	if f != nil {
		return f
	}
	f = stackFlaws(d.Stacks())
	for _, card := range d.Cards {
		if slices.ContainsFunc(d.Cards, func(other Card) bool { return other.Name == card.Name && other != card }) {
			f.add("cards", "two different cards are named %q", card.Name)
			break
		}
	}
	includeEach(&f, "relic", "relics", d.Relics)
	includeEach(&f, "potion", "potions", d.Potions)
	f.include("rules", cmp.Or(d.Rules, DefaultRules()).flaws())
	return f
}

func stackFlaws(stacks []Stack) (f flaws) {
	named := map[string]bool{}
	for _, stack := range stacks {
		own := stack.Card.flaws()
		own.within("copies", stack.Copies, 1, MaxCards)
		if named[stack.Card.Name] {
			own.add("name", "it is listed twice")
		}
		named[stack.Card.Name] = true
		f.include(fmt.Sprintf("card %q", stack.Card.Name), own)
	}
	return f
}
