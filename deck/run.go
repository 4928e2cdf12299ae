package deck

import "github.com/lineuplab/muster/internal/rng"

// run is one fight of a deck against an enemy. It holds no pointer but to its
// table, so a copy can be played on without changing the original.
type run struct {
	*table
	// seed fixes the shuffles, and whim whatever a policy leaves to chance.
	// Neither tells anything of the other.
	seed, whim uint64
	shuffles   uint64

	draw, hand, discard, exhaust pile
	player, enemy                fighter
	// laid holds the ailments from the enemy's last move. They start with the
	// next turn, or its count-down would end a one-turn ailment unfelt.
	laid                              ailments
	strengthPerTurn, dexterityPerTurn int64

	turn, energy            int
	playsPerTurn, playsLeft int
	played                  [len(kinds)]int
	drunk                   [maxGear]bool
	phase, step             int // Phases entered, and moves made in the last of them.

	damage   int64 // Past block, overkill included.
	killTurn int   // Zero while the enemy lives.
	cutOff   bool  // A turn has reached the limit of plays.
}

// chooser is a policy at work.
type chooser interface {
	// choose returns the place in the hand of an affordable card, or pass.
	choose(r *run) int
}

// pass is the choice to end the turn.
const pass = -1

// start makes r the run of that number under a seed, before its first turn.
func (r *run) start(t *table, seed uint64, number int) {
	own := rng.Derive(seed, uint64(number))
	*r = run{
		table: t, seed: rng.At(own, 0), whim: rng.At(own, 1),
		player: newFighter(t.rules.Health), enemy: newFighter(t.foe.Health), playsPerTurn: t.rules.PlaysPerTurn,
	}
	for card := range t.cards {
		r.discard.add(uint8(card))
	}
}

func (r *run) alive() bool { return r.player.health > 0 }

func (r *run) playTurn(c chooser) {
	r.beginTurn()
	r.playCards(c)
	r.endTurn()
}

func (r *run) beginTurn() {
	r.turn++
	r.energy, r.playsLeft, r.player.block = r.rules.Energy, r.playsPerTurn, 0
	r.player.strength += r.strengthPerTurn
	r.player.dexterity += r.dexterityPerTurn
	r.enemy.countDown(ailments{})
	r.player.countDown(r.laid)
	r.laid = ailments{}
	r.drawCards(r.rules.Draw)
	if r.turn == 1 {
		r.trigger(OnStart, 1)
	}
	r.trigger(OnTurn, r.turn)
	r.drinkPotions()
}

func (r *run) playCards(c chooser) {
	for at := c.choose(r); at != pass; at = c.choose(r) {
		if r.playsLeft == 0 {
			r.cutOff = true
			return
		}
		r.play(at)
	}
}

// play plays the card at a place in the hand. It is in no pile while it has its
// effect, so it cannot draw itself.
func (r *run) play(at int) {
	index := r.hand.take(at)
	card := &r.cards[index]
	r.energy -= card.Cost
	r.playsLeft--
	r.apply(&card.Effect, r.player.blow(card.Damage, card.Hits, &r.enemy), r.player.guard(card.Block))
	r.strengthPerTurn += int64(card.StrengthPerTurn)
	r.dexterityPerTurn += int64(card.DexterityPerTurn)
	if len(r.relics) > 0 {
		r.played[card.kind]++
		r.trigger(Trigger(card.Kind), r.played[card.kind])
	}
	if card.Exhaust {
		r.exhaust.add(index)
	} else {
		r.discard.add(index)
	}
}

// endTurn discards the hand and lets the enemy move. A dead one stays as a
// target, so that a quick kill does not lower a deck's damage a turn.
func (r *run) endTurn() {
	r.hand.emptyInto(&r.discard)
	if r.killTurn == 0 {
		r.enemyActs()
	} else {
		r.enemy.block = 0
	}
}

// score returns Figures.Score for the run so far.
func (r *run) score() float64 {
	if !r.hostile {
		return float64(r.damage) / float64(r.turns)
	}
	return 25 * (1 - r.enemy.share() + oneIf(r.killTurn > 0) + oneIf(r.alive()) + r.player.share())
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
