package advisor

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/model"
)

// A mined lineup is within reach if the player has a copy of one in reachOneIn of
// its pieces, and is at most reachLevels levels short of fielding it.
const (
	reachOneIn  = 3
	reachLevels = 3
)

// Target is a mined lineup that a player could aim for.
type Target struct {
	model.Find
	Lacks []Lack
	// Gold is the price of all that it lacks.
	Gold int
}

// Lack is a unit of a target that the player does not have yet.
type Lack struct {
	Unit game.Unit
	// Copies is how many more of its piece that takes, and Offered how many of
	// them are in the shop.
	Copies, Offered int
}

// Targets returns up to top of the model's mined lineups that are within reach:
// first those of whose gold the player has the greatest share. Items are left
// out of account. An error is a *FieldError.
func (a *Advisor) Targets(s State, top int) ([]Target, error) {
	if err := s.check(a.game); err != nil {
		return nil, err
	}
	copies := make([]int, len(a.game.Pieces))
	for _, u := range slices.Concat(s.Board.Units, s.Bench) {
		copies[u.Piece] += inventory.Copies(u)
	}
	type near struct {
		find  *model.Find
		share float64
	}
	var reachable []near
	for i := range a.finds {
		if share, ok := a.progress(a.finds[i].Lineup, copies, s.Level); ok {
			reachable = append(reachable, near{&a.finds[i], share})
		}
	}
	slices.SortStableFunc(reachable, func(x, y near) int {
		return cmp.Or(cmp.Compare(y.share, x.share), cmp.Compare(y.find.Strength, x.find.Strength))
	})
	targets := make([]Target, min(max(top, 0), len(reachable)))
	for i := range targets {
		targets[i] = a.target(*reachable[i].find, copies, s.Shop)
	}
	return targets, nil
}

// progress returns the share of a lineup's gold that the player holds, and
// whether it is within reach.
func (a *Advisor) progress(l game.Lineup, copies []int, level int) (share float64, ok bool) {
	begun, held := 0, 0
	for i := range l.Units {
		begun += min(copies[l.Units[i].Piece], 1)
	}
	if begun == 0 || begun*reachOneIn < len(l.Units) || a.game.Size(l) > level+reachLevels {
		return 0, false
	}
	for _, u := range l.Units {
		if copies[u.Piece] < inventory.Copies(u) && a.chance(u.Piece, level+reachLevels) == 0 &&
			a.chance(u.Piece, level) == 0 {
			return 0, false
		}
		held += min(copies[u.Piece], inventory.Copies(u)) * a.game.Pieces[u.Piece].Cost
	}
	return float64(held) / float64(max(a.game.Gold(l), 1)), true
}

func (a *Advisor) target(find model.Find, copies []int, shop []game.PieceID) Target {
	t := Target{Find: find}
	t.Lineup = find.Lineup.Clone()
	for _, u := range t.Lineup.Units {
		lack := Lack{Unit: game.Unit{Piece: u.Piece, Star: u.Star}, Copies: inventory.Copies(u) - copies[u.Piece]}
		if lack.Copies <= 0 {
			continue
		}
		for _, offer := range shop {
			if offer == u.Piece {
				lack.Offered = min(lack.Offered+1, lack.Copies)
			}
		}
		t.Lacks, t.Gold = append(t.Lacks, lack), t.Gold+lack.Copies*a.game.Pieces[u.Piece].Cost
	}
	return t
}
