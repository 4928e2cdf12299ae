package deck

import (
	"math"
	"math/bits"

	"github.com/lineuplab/muster/internal/rng"
)

// pile holds cards, as their indexes in a table. It is an array so that a run
// can be copied by assignment.
type pile struct {
	size  int
	cards [MaxCards]uint8
}

func (p *pile) all() []uint8 { return p.cards[:p.size] }

func (p *pile) add(card uint8) {
	p.cards[p.size] = card
	p.size++
}

// take removes a card, and keeps the order of the rest.
func (p *pile) take(at int) uint8 {
	card := p.cards[at]
	p.size--
	copy(p.cards[at:p.size], p.cards[at+1:])
	return card
}

func (p *pile) emptyInto(other *pile) {
	other.size += copy(other.cards[other.size:], p.all())
	p.size = 0
}

// shuffle orders the draw pile by a lot that each card draws with its ticket.
// The order that the pile had plays no part, which has two uses. Two decks put
// the cards that they share in the same order, even after they have played
// differently. And a shuffle under another seed leaves no trace of the true one.
func (r *run) shuffle() {
	r.shuffles++
	if r.draw.size < 2 {
		return
	}
	seed := rng.At(r.seed, r.shuffles)
	var room [MaxCards]uint64
	lots := room[:r.draw.size]
	for i, card := range r.draw.all() {
		lots[i] = rng.At(seed, r.cards[card].ticket)&^math.MaxUint8 | uint64(card)
	}
	for _, lot := range lots {
		r.draw.cards[countBelow(lots, lot)] = uint8(lot)
	}
}

// countBelow gives a lot its place without a branch. For piles of the usual
// sizes that is faster than sorting them.
func countBelow(lots []uint64, lot uint64) (count uint64) {
	for _, other := range lots {
		_, below := bits.Sub64(other, lot, 0)
		count += below
	}
	return count
}

// drawCards draws as many of count as the piles hold and the hand has room for.
func (r *run) drawCards(count int) {
	for range min(count, r.rules.HandLimit-r.hand.size, r.draw.size+r.discard.size) {
		if r.draw.size == 0 {
			r.discard.emptyInto(&r.draw)
			r.shuffle()
		}
		r.draw.size--
		r.hand.add(r.draw.cards[r.draw.size])
	}
}
