package ga

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

const (
	// mostUnscreened is the most codes that a survey tries in every slot.
	mostUnscreened = 300
	// screenSeats is about how many pass a screen on their fitness alone. As many
	// more pass for sharing a trait with the lineup.
	screenSeats = 90
)

// screen keeps the cost of a survey from growing with a large roster. It
// measures each code in just one slot, and passes the best of each kind.
type screen struct {
	ranked [][]code // Each kind, best first.
}

// rank measures each code in place of the unit nearest to it in price.
func (s *screen) rank(b *breeder, lineup genome) {
	fitness := make([]float64, len(b.prices))
	s.ranked = s.ranked[:0]
	for _, kind := range b.kinds {
		if out, ok := b.placeFor(kind, lineup); ok {
			for _, in := range kind {
				if changed := lineup; changed.exchange(out, in) {
					fitness[in] = b.measure(&changed).Fitness
				} else {
					fitness[in] = math.Inf(1) // Its piece is in the lineup.
				}
			}
		}
		ranked := slices.Clone(kind)
		slices.SortStableFunc(ranked, func(x, y code) int { return cmp.Compare(fitness[y], fitness[x]) })
		s.ranked = append(s.ranked, ranked)
	}
}

// placeFor returns the unit nearest in price among those that a kind may replace.
func (b *breeder) placeFor(kind []code, lineup genome) (out code, ok bool) {
	gold := b.prices[kind[0]].gold
	distance := func(c code) int { return max(b.prices[c].gold-gold, gold-b.prices[c].gold) }
	for _, held := range lineup.codes() {
		changed := lineup
		swapped := slices.ContainsFunc(kind, func(in code) bool { return in != held && changed.exchange(held, in) })
		if swapped && (!ok || distance(held) < distance(out)) && b.allowsAtAnyPrice(&changed) {
			out, ok = held, true
		}
	}
	return out, ok
}

// pass returns, by kind, the codes worth a survey: the best, the best that share
// a trait with the lineup, and every star of the lineup's own pieces.
func (s *screen) pass(b *breeder, lineup genome) [][]code {
	var counts game.TraitCounts
	fielded := lineup.decode(b.units[:])
	b.game.CountTraits(fielded, &counts)
	present := func(trait game.TraitID) bool { return counts[trait] > 0 }
	seats := max(2, screenSeats/len(s.ranked))
	passed := make([][]code, len(s.ranked))
	for i, kind := range s.ranked {
		best, mates := 0, 0
		for _, c := range kind {
			switch {
			case fielded.Has(c.piece()):
			case best < seats:
				best++
			case mates < seats && slices.ContainsFunc(b.game.Pieces[c.piece()].Traits, present):
				mates++
			default:
				continue
			}
			passed[i] = append(passed[i], c)
		}
	}
	return passed
}
