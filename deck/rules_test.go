package deck

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// TestRules pins each mechanic with a deck so small that it is all drawn each
// turn, so that the numbers can be checked by arithmetic.
func TestRules(t *testing.T) {
	biter := func(moves ...Move) Enemy { return Enemy{Name: "biter", Health: 100, Pattern: moves} }
	with := func(d Deck, relic Relic) Deck { d.Relics = []Relic{relic}; return d }
	drinking := func(d Deck, potion Potion) Deck { d.Potions = []Potion{potion}; return d }
	for _, c := range []struct {
		name           string
		deck           Deck
		enemy          Enemy
		damage, health []int64 // By turn. No health means that none is lost.
	}{
		{name: "three energy pay for three of four", deck: deckOf("Jab", "Jab", "Jab", "Jab"), damage: []int64{18, 18}},
		{
			name:   "strength lasts and adds to each hit",
			deck:   deckOf("Roar", "Hailstones"),
			damage: []int64{4 * 5, 4 * 7},
		},
		{
			name:   "a power acts from the next turn, and is played once",
			deck:   deckOf("Slow Burn", "Jab"),
			damage: []int64{6, 7, 8},
		},
		{name: "an exhausted card is gone", deck: deckOf("Last Arrow", "Jab"), damage: []int64{22, 6}},
		{name: "greedy stops at no energy", deck: deckOf("Maul", "Jab", "Nick"), damage: []int64{24}},
		{name: "a card gives energy", deck: deckOf("Fresh Legs", "Maul", "Maul"), damage: []int64{36, 18}},
		{name: "a card cannot draw itself", deck: deckOf("Lunge"), damage: []int64{7}},
		// 3 x 1.5 is 4 for each hit, and 9 x 1.5 is 13.
		{
			name:   "vulnerable rounds each hit down",
			deck:   deckOf("Hailstones", "Crack Armor"),
			damage: []int64{12 + 9, 16 + 13},
		},
		{
			name:   "vulnerable counts down",
			deck:   drinking(deckOf("Jab"), Potion{Name: "acid", Effect: Effect{Vulnerable: 2}}),
			damage: []int64{9, 9, 6},
		},
		{
			// 9 x 1.5 is 13, and 13 x 0.75 is 9. Rounded once, it would be 10.
			name:  "weak rounds again, and lasts the player's next turn",
			deck:  drinking(deckOf("Jab"), Potion{Name: "acid", Effect: Effect{Vulnerable: 9, Strength: 3}}),
			enemy: biter(Move{Weak: 1}, Move{}), damage: []int64{13, 9, 13},
		},
		{
			name: "block lasts one turn", deck: deckOf("Parry"),
			enemy: biter(Move{Damage: 1}, Move{Damage: 4, Hits: 2}), damage: []int64{0, 0}, health: []int64{80, 77},
		},
		{
			// Parry comes before Sure Footing, and then has 2 and 3 dexterity.
			name: "dexterity adds to block", deck: deckOf("Parry", "Sure Footing"), enemy: biter(Move{Damage: 10}),
			damage: []int64{0, 0, 0}, health: []int64{75, 72, 70},
		},
		{
			name: "a weak enemy hits for less", deck: deckOf("Hamstring"),
			enemy: biter(Move{Damage: 10}), damage: []int64{5}, health: []int64{73},
		},
		{
			name:   "an enemy gains strength, and makes the player vulnerable",
			deck:   deckOf("Glance"),
			enemy:  biter(Move{Damage: 10, Strength: 2, Vulnerable: 1}),
			damage: []int64{0, 0}, health: []int64{70, 70 - 18},
		},
		{
			name: "an enemy's block lasts until its next move", deck: deckOf("Jab"),
			enemy: biter(Move{Block: 10}, Move{}), damage: []int64{6, 0, 6},
		},
		{
			name: "death ends the run", deck: deckOf("Jab"),
			enemy: biter(Move{Damage: 50}), damage: []int64{6, 6}, health: []int64{30, 0},
		},
		{
			name:   "a dead enemy is a target",
			deck:   deckOf("Jab"),
			enemy:  Enemy{Name: "rat", Health: 7, Pattern: []Move{{Damage: 5}}},
			damage: []int64{6, 6, 6}, health: []int64{75, 75, 75},
		},
		{
			// At 18 of 24 it is not yet below 75%. At 12 it passes two phases at once.
			name: "phases are entered in order", deck: deckOf("Jab"),
			enemy: Enemy{Name: "boss", Health: 24, Pattern: []Move{{Damage: 1}}, Phases: []Phase{
				{Below: 0.75, Enter: Move{Strength: 2}, Pattern: []Move{{Damage: 50}}},
				{Below: 0.6, Enter: Move{Heal: 99}, Pattern: []Move{{Damage: 3}, {Damage: 5}}},
			}},
			damage: []int64{6, 6, 6, 6}, health: []int64{79, 74, 67, 62},
		},
		{
			name: "a relic counts attacks across turns, and ignores strength",
			deck: with(deckOf("Jab", "Jab"), Relic{
				Name: "bell", When: OnAttack, Every: 3, Effect: Effect{Damage: 100, Strength: 1},
			}),
			damage: []int64{12, 6 + 100 + 7, 14 + 100},
		},
		{
			name:   "a relic acts at the start",
			deck:   with(deckOf("Jab"), Relic{Name: "bell", When: OnStart, Effect: Effect{Damage: 2, Hits: 2}}),
			damage: []int64{10, 6},
		},
		{name: "a relic acts on turns", deck: with(deckOf("Maul", "Maul"), Relic{
			Name: "bell", When: OnTurn, Every: 2, Effect: Effect{Energy: 1},
		}), damage: []int64{18, 36, 18}},
		{
			name:   "a potion waits for its turn",
			deck:   drinking(deckOf("Jab"), Potion{Name: "fire", Turn: 2, Effect: Effect{Damage: 20}}),
			damage: []int64{6, 26, 6},
		},
		{
			name:  "a potion waits for a wound, and heals no more than it",
			deck:  drinking(deckOf("Glance"), Potion{Name: "tea", Below: 0.5, Effect: Effect{Heal: 99}}),
			enemy: biter(Move{Damage: 25}), damage: []int64{0, 0, 0, 0}, health: []int64{55, 30, 55, 30},
		},
		{
			name:   "a full hand draws no more",
			deck:   Deck{Cards: deckOf("Nick", "Nick", "Nick").Cards, Rules: Rules{3, 5, 80, 2, 50}},
			damage: []int64{6},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			turns := len(c.damage)
			if c.health == nil {
				c.health = slices.Repeat([]int64{80}, turns)
			} else if c.health[turns-1] == 0 {
				turns++ // It must not be played.
			}
			var damage, health []int64
			for _, turn := range testkit.Must(Replay(Player{Deck: c.deck}, 1, Options{Enemy: c.enemy, Turns: turns})) {
				damage, health = append(damage, turn.Damage), append(health, turn.Health)
			}
			if !slices.Equal(damage, c.damage) || !slices.Equal(health, c.health) {
				t.Errorf("damage %v and health %v, want %v and %v", damage, health, c.damage, c.health)
			}
		})
	}
}

func TestEveryCardIsInOnePile(t *testing.T) {
	d := Deck{Cards: unstack(bundled().Pool().Cards)}
	table, r := newTable(Player{Deck: d}, &Options{Enemy: Target(1), Turns: 20}), new(run)
	for number := range 50 {
		for r.start(table, 1, number); r.turn < r.turns; r.endTurn() {
			r.beginTurn()
			r.playCards(instinct{})
			all := slices.Concat(r.draw.all(), r.hand.all(), r.discard.all(), r.exhaust.all())
			slices.Sort(all)
			if len(all) != len(d.Cards) || len(slices.Compact(all)) != len(d.Cards) {
				t.Fatalf("run %d, turn %d: the piles hold %v", number, r.turn, all)
			}
		}
	}
}

func TestShufflesAreEven(t *testing.T) {
	const shuffles, orders = 48_000, 24
	table := newTable(Player{Deck: deckOf("Jab", "Jab", "Jab", "Maul")}, &Options{Enemy: Target(1), Turns: 1})
	r := new(run)
	seen := map[[4]uint8]float64{}
	for number := range shuffles {
		r.start(table, 1, number)
		r.drawCards(4)
		seen[[4]uint8(r.hand.all())]++
	}
	chiSquare := 0.0
	for _, count := range seen {
		chiSquare += (count - shuffles/orders) * (count - shuffles/orders) / (shuffles / orders)
	}
	// With 23 degrees of freedom, chance passes 49.7 once in a thousand.
	if len(seen) != orders || chiSquare > 49.7 {
		t.Errorf("%d orders, with a chi-square of %.1f", len(seen), chiSquare)
	}
}

func TestTheLargestNumbersDoNotOverflow(t *testing.T) {
	most := Effect{
		Damage: maxAmount, Hits: maxCount, Strength: maxAmount, Vulnerable: maxCount, Energy: maxCount, Draw: 1,
	}
	d := Deck{
		Cards:  slices.Repeat([]Card{{Name: "all", Kind: Attack, Effect: most}}, 2),
		Relics: slices.Repeat([]Relic{{Name: "all", When: OnAttack, Effect: most}}, maxGear),
		Rules:  Rules{maxCount, MaxCards, MaxHealth, MaxCards, maxPlays},
	}
	for _, policy := range []Policy{Greedy, Search} {
		last := int64(0)
		for i, turn := range testkit.Must(Replay(Player{d, policy}, 1, Options{Turns: MaxTurns})) {
			if turn.Damage <= last || len(turn.Played) != maxPlays {
				t.Fatalf("%s, turn %d: %d damage in %d plays, after %d",
					policy, i+1, turn.Damage, len(turn.Played), last)
			}
			last = turn.Damage
		}
	}
}
