package deck

import "math"

// greedy is the baseline policy. Its faults are part of its definition: it
// stops at no energy with free cards in hand, and draws cards that it cannot pay for.
type greedy struct {
	// ranks holds each card's score for its cost, with the low bits left clear.
	// Those of attacks were worked out for the situation in ranked.
	ranks   [MaxCards]int64
	costs   [MaxCards]int
	attacks []int
	ranked  situation
}

// situation is all that changes the damage of an attack.
type situation struct {
	strength         int64
	vulnerable, weak bool
}

// places is the room in a rank's low bits, for a place in the hand.
const places = 128

func newGreedy(t *table) *greedy {
	g := new(greedy)
	for i, card := range t.cards {
		g.ranks[i], g.costs[i] = rank(plainScore(card.Card, t.turns), card.Cost), card.Cost
		if card.Kind == Attack {
			g.attacks = append(g.attacks, i)
		}
	}
	return g
}

func (g *greedy) choose(r *run) int {
	if r.energy == 0 {
		return pass
	}
	g.rankAttacks(r)
	// The choice is the highest of one number for each card, since branches on a
	// shuffled hand are mispredicted. The place in the hand, reversed, breaks ties.
	const none = math.MinInt64
	best := int64(none)
	for at, card := range r.hand.all() {
		own := g.ranks[card] + int64(places-1-at)
		if g.costs[card] > r.energy {
			own = none
		}
		best = max(best, own)
	}
	if best == none {
		return pass
	}
	return places - 1 - int(best&(places-1))
}

// rankAttacks scores attacks by the damage that they would deal now.
func (g *greedy) rankAttacks(r *run) {
	now := situation{r.player.strength, r.enemy.vulnerable > 0, r.player.weak > 0}
	if now == g.ranked {
		return
	}
	g.ranked = now
	for _, i := range g.attacks {
		card := &r.cards[i]
		g.ranks[i] = rank(r.player.blow(card.Damage, card.Hits, &r.enemy), card.Cost)
	}
}

func rank(score int64, cost int) int64 {
	const exactness = maxCount * maxCount // So that the division rounds no two ratios together.
	return score * exactness / int64(max(cost, 1)) * places
}

// plainScore returns a card's score before any strength or ailment, in a run of the given turns.
func plainScore(c Card, turns int) int64 {
	switch c.Kind {
	case Skill:
		return int64(8*c.Draw + 15*c.Strength + c.Block)
	case Power:
		return int64(10 * c.StrengthPerTurn * turns)
	default:
		return int64(c.Damage * max(c.Hits, 1))
	}
}
