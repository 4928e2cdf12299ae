package web

import (
	"context"

	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/wire"
)

type swapRequest struct {
	Lineup string `json:"lineup" doc:"It may be empty"`
	Gold   int    `json:"gold,omitempty" minimum:"0" doc:"The most that a changed lineup may cost. Default: no limit"`
	Top    int    `json:"top,omitempty" minimum:"1" maximum:"20" default:"3" doc:"How many of each kind to list"`
}

type swapResult struct {
	Swaps     []change `json:"swaps" doc:"Only those that gain. The new piece takes the old one's items, cell and stars, as far as mining allows them, and fills no more slots"`
	Additions []change `json:"additions" doc:"Of one piece at one star. None for a full team"`
}

type change struct {
	ratedLineup
	Out      string   `json:"out,omitempty" doc:"The piece that leaves"`
	In       string   `json:"in" doc:"The piece that joins"`
	Gain     float64  `json:"gain" doc:"Predicted rise in stage_strength, with both lineups judged at the larger one's level"`
	Baseline baseline `json:"baseline" doc:"What gain is measured from"`
}

// baseline is the lineup that was given, at the level of a change to it.
type baseline struct {
	LevelStrength float64 `json:"stage_strength"`
	Level         int     `json:"level"`
}

func swap(_ context.Context, e *loadedModel, req swapRequest) (swapResult, error) {
	l, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return swapResult{}, err
	}
	describe := func(c mining.Change) change {
		level := e.level(max(e.Game.Size(l), e.Game.Size(c.Lineup)))
		result := change{
			ratedLineup: e.predict(c.Lineup), Gain: c.Gain,
			Baseline: baseline{e.Models.Preferred().LevelStrength(l, level), level},
		}
		result.In = e.Game.Pieces[c.Lineup.Units[c.Index].Piece].Name
		if c.Index < len(l.Units) {
			result.Out = e.Game.Pieces[l.Units[c.Index].Piece].Name
		}
		return result
	}
	return swapResult{
		Swaps:     wire.List(e.Swaps(l, req.Gold, req.Top), describe),
		Additions: wire.List(e.Additions(l, req.Gold, req.Top), describe),
	}, nil
}
