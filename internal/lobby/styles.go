package lobby

import (
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// valueStyle buys the most for its gold, takes everything to two stars, and
// races to a high level before it rerolls. The other styles build on it.
type valueStyle struct{ game *game.Game }

func (valueStyle) observe(*advisor.State, []game.Unit) {}
func (valueStyle) liking(game.PieceID) float64         { return 1 }
func (valueStyle) trust(game.PieceID) float64          { return 1 }
func (valueStyle) star(game.PieceID) int               { return 2 }

func (v valueStyle) rerolls(level, unfinished int) bool {
	return level >= v.game.TeamSize*8/10 && 4*unfinished > level
}

// slowLevel is where a bot waits for third stars.
func (v valueStyle) slowLevel() int { return v.game.TeamSize * 6 / 10 }

// traitStyle commits to the trait that its early units suit best.
type traitStyle struct {
	valueStyle
	members []game.PieceID
}

func (t *traitStyle) observe(s *advisor.State, units []game.Unit) {
	if t.members != nil || s.Level < t.game.TeamSize*4/10 {
		return
	}
	best := 0
	for id, trait := range t.game.Traits {
		depth, copies := min(trait.Tiers[len(trait.Tiers)-1], t.game.MinedPieces(game.TraitID(id))), 0
		for _, piece := range trait.Pieces {
			copies += inventory.Count(units, piece)
		}
		if promise := (depth - 1) * copies; promise > best {
			t.members, best = trait.Pieces, promise
		}
	}
}

func (t *traitStyle) liking(piece game.PieceID) float64 {
	const loyalty = 1.4
	if slices.Contains(t.members, piece) {
		return loyalty
	}
	return 1
}

func (t *traitStyle) trust(piece game.PieceID) float64 { return t.liking(piece) }

// rerollStyle waits at a middle level until a few cheap pieces have three stars.
type rerollStyle struct {
	valueStyle
	// carries are those of which it has the most copies.
	carries []game.PieceID
	done    int
}

const rerollCarries, rerollGoal = 3, 2

func (r *rerollStyle) observe(s *advisor.State, units []game.Unit) {
	const commonChance = 0.25
	r.carries, r.done = r.carries[:0], 0
	odds := r.game.Shop.Odds[max(r.slowLevel(), 1)-1]
	for _, u := range units {
		piece := &r.game.Pieces[u.Piece]
		if s.Level >= r.slowLevel()-2 && piece.MaxStar > 2 && odds[piece.Cost-1] >= commonChance &&
			!slices.Contains(r.carries, u.Piece) {
			r.carries = append(r.carries, u.Piece)
		}
		if u.Star > 2 {
			r.done++
		}
	}
	slices.SortStableFunc(r.carries, func(a, b game.PieceID) int {
		return inventory.Count(units, b) - inventory.Count(units, a)
	})
	r.carries = r.carries[:min(len(r.carries), rerollCarries)]
}

func (r *rerollStyle) star(piece game.PieceID) int {
	if slices.Contains(r.carries, piece) {
		return 3
	}
	return 2
}

func (r *rerollStyle) rerolls(level, unfinished int) bool {
	return r.done < rerollGoal && len(r.carries) > 0 && level >= r.slowLevel() ||
		r.valueStyle.rerolls(level, unfinished)
}
