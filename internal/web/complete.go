package web

import (
	"cmp"
	"context"
	"errors"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

type completeRequest struct {
	Lineup string `json:"lineup" doc:"Its units keep their stars, items and cells. It may be empty"`
	Size   int    `json:"size,omitempty" minimum:"0" doc:"Slots to fill in all. Default: a full team"`
	Gold   int    `json:"gold,omitempty" minimum:"0" doc:"The most that the whole lineup may cost. Default: no limit"`
	Top    int    `json:"top,omitempty" minimum:"1" maximum:"20" default:"3"`
}

func (s *Server) complete(ctx context.Context, e *loadedModel, req completeRequest) (ratedLineups, error) {
	given, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return ratedLineups{}, err
	}
	missing, err := req.missing(e.Game, given)
	if err != nil {
		return ratedLineups{}, err
	}
	finds, err := heavy(ctx, s.gate, func(ctx context.Context) ([]game.Lineup, error) {
		return e.Complete(ctx, given, missing.Size, missing.Gold, req.Top)
	})
	if refusal, ok := errors.AsType[*ga.ConstraintError](err); ok {
		field := "size"
		if refusal.Field == "Gold" {
			field = "gold"
		}
		return ratedLineups{}, badFieldf(field, "beside the %d pieces given, %w", len(given.Units), refusal)
	}
	return ratedLineups{wire.List(finds, e.predict)}, err
}

// missing returns the slots and the gold of the pieces that are to join the given ones.
func (r *completeRequest) missing(g *game.Game, given game.Lineup) (c game.Level, err error) {
	size, filled, spent := cmp.Or(r.Size, g.TeamSize), g.Size(given), g.Gold(given)
	switch {
	case size > g.TeamSize:
		return c, badFieldf("size", "a team has at most %s, not %d", g.SizeText(g.TeamSize), size)
	case size <= filled:
		return c, badFieldf("size", "the lineup has %s already, so there is nothing to add", g.SizeText(filled))
	case r.Gold > 0 && r.Gold <= spent:
		return c, badFieldf("gold", "the lineup costs %d already, so %d leaves nothing to spend", spent, r.Gold)
	}
	return game.Level{Size: size - filled, Gold: max(0, r.Gold-spent)}, nil
}
