package deck

import "math"

// byInstinct names instinct as a policy. Only the miner seats it, as a quick
// stand-in for Search.
const byInstinct Policy = "instinct"

// instinct is the rule of thumb by which the search plays out an imagined
// future. It needs only to be quick and not foolish: free cards first, and then
// the most worth for the energy. It never looks at the draw pile.
type instinct struct{}

func (instinct) choose(r *run) int {
	best, most := pass, int64(-1)
	for at, index := range r.hand.all() {
		if card := &r.cards[index]; card.Cost <= r.energy {
			if urge := r.urge(card); urge > most {
				best, most = at, urge
			}
		}
	}
	return best
}

// pace is what a deck's attacks do on average, without strength.
type pace struct{ hitsPerTurn, damagePerEnergy int64 }

func newPace(t *table) pace {
	var hits, damage, cost int
	for _, card := range t.cards {
		if card.Damage > 0 {
			hits, damage, cost = hits+max(card.Hits, 1), damage+card.Damage*max(card.Hits, 1), cost+max(card.Cost, 1)
		}
	}
	if hits == 0 {
		return pace{}
	}
	// A turn's hits are bounded by the attacks that it draws, and by those that it can pay for.
	perTurn := min(hits*t.rules.Draw/len(t.cards), hits*t.rules.Energy/cost)
	return pace{int64(max(perTurn, 1)), int64(damage / cost)}
}

// urge ranks an affordable card. It is negative for one that does more harm than good.
func (r *run) urge(c *copyOf) int64 {
	const step = 6 // Keeps the usual costs from rounding two cards together.
	worth := r.worth(c)
	switch {
	case worth < 0:
		return -1
	case c.Cost == 0 && r.playsLeft > r.energy:
		// The last plays are kept for spending the energy. Draws come after the
		// other free cards, which they may then bring back.
		return math.MaxInt64 - int64(c.Draw)
	default:
		return step * worth / int64(max(c.Cost, 1))
	}
}

// worth guesses what a card is good for, in damage dealt or prevented.
func (r *run) worth(c *copyOf) int64 {
	var (
		later    = int64(r.turns - r.turn)
		growth   = later * (later + 1) / 2 // What one more each turn adds up to.
		spare    = int64(max(0, min(r.energy-c.Cost, r.playsLeft-1)))
		strength = int64(c.Strength)*(spare+later*r.pace.hitsPerTurn) +
			int64(c.StrengthPerTurn)*growth*r.pace.hitsPerTurn
		tempo    = int64(c.Energy) + min(int64(c.Draw), spare)/2
		exposure = min(int64(c.Vulnerable), 1)*spare + min(int64(max(c.Vulnerable-1, 0)), later)*int64(r.rules.Energy)
	)
	worth := r.player.blow(c.Damage, c.Hits, &r.enemy) + strength + (2*tempo+exposure)*r.pace.damagePerEnergy/2
	if r.hostile && r.killTurn == 0 {
		worth += r.safety(c) + int64(c.Dexterity)*later + int64(c.DexterityPerTurn)*growth
	}
	return worth
}

// safety guesses the health that a card saves this turn, at its price in the
// enemy's health: the score counts both by their shares.
func (r *run) safety(c *copyOf) int64 {
	var threat int64
	if move := r.intent(); move != nil {
		threat = max(0, r.enemy.blow(move.Damage, move.Hits, &r.player)-r.player.block)
	}
	saved := min(threat, r.player.guard(c.Block)+min(int64(c.Weak), 1)*threat/4)
	saved += min(int64(c.Heal), r.player.fullHealth-r.player.health)
	const dearest = 4
	return saved * min(max(r.enemy.fullHealth/r.player.fullHealth, 1), dearest)
}
