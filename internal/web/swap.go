package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

type swapRequest struct {
	Lineup string `json:"lineup" doc:"It may be empty"`
	Gold   int    `json:"gold,omitempty" minimum:"0" doc:"The most that a changed lineup may cost. Default: no limit"`
	Top    int    `json:"top,omitempty" minimum:"1" maximum:"20" default:"3" doc:"How many of each kind to list"`
}

type swapResult struct {
	Swaps     []change `json:"swaps" doc:"Only those that gain. The new piece takes the old one's items, cell and stars, as far as mining allows them"`
	Additions []change `json:"additions" doc:"Of one piece at one star. None for a full team"`
}

type change struct {
	ratedLineup
	Out  string  `json:"out,omitempty" doc:"The piece that leaves"`
	In   string  `json:"in" doc:"The piece that joins"`
	Gain float64 `json:"gain" doc:"Predicted rise in stage_strength, with both lineups judged at the changed one's level"`
}

// trial is a unit put at an index of a lineup. The index past the end adds it.
type trial struct {
	index    int
	unit     game.Unit
	strength float64
}

func (t trial) apply(l game.Lineup) game.Lineup {
	l.Units = slices.Concat(l.Units[:t.index], []game.Unit{t.unit}, l.Units[min(t.index+1, len(l.Units)):])
	return l
}

func swap(_ context.Context, e *edition, req swapRequest) (swapResult, error) {
	l, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return swapResult{}, err
	}
	var swaps, additions []trial
	for index, unit := range l.Units {
		if !slices.Contains(l.Units[:index], unit) { // Its twin has had the same trials.
			swaps = append(swaps, e.tryEachPiece(l, index, unit, req.Gold)...)
		}
	}
	if len(l.Units) < e.game.TeamSize {
		additions = e.tryEachPiece(l, len(l.Units), game.Unit{Star: 1}, req.Gold)
	}
	return swapResult{
		Swaps:     slices.DeleteFunc(e.bestChanges(l, swaps, req.Top), func(c change) bool { return c.Gain <= 0 }),
		Additions: e.bestChanges(l, additions, req.Top),
	}, nil
}

// tryEachPiece puts each piece that the lineup lacks at an index, fitted out like a unit.
func (e *edition) tryEachPiece(l game.Lineup, index int, like game.Unit, gold int) (trials []trial) {
	changed := trial{index: index, unit: like}.apply(l)
	unit, level := &changed.Units[index], e.level(len(changed.Units))
	for id := range game.PieceID(len(e.game.Pieces)) {
		if l.Has(id) || slices.Contains(e.game.Mining.Without, id) {
			continue
		}
		unit.Piece, unit.Star = id, min(like.Star, uint8(e.game.MiningStar(id)))
		if gold == 0 || e.game.Gold(changed) <= gold {
			trials = append(trials, trial{index, *unit, e.Model.StageStrength(changed, level)})
		}
	}
	return trials
}

func (e *edition) bestChanges(l game.Lineup, trials []trial, top int) []change {
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.strength, a.strength) })
	return wire.List(trials[:min(top, len(trials))], func(t trial) change {
		c := change{ratedLineup: e.predict(t.apply(l)), In: e.game.Pieces[t.unit.Piece].Name}
		c.Gain = c.StageStrength - e.Model.StageStrength(l, c.Level)
		if t.index < len(l.Units) {
			c.Out = e.game.Pieces[l.Units[t.index].Piece].Name
		}
		return c
	})
}
