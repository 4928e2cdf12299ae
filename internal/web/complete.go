package web

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

// completionRestarts is fewer than mining takes, since part of the lineup is given.
const completionRestarts = 8

type completeRequest struct {
	Lineup string `json:"lineup" doc:"Its units keep their stars, items and cells. It may be empty"`
	Size   int    `json:"size,omitempty" minimum:"0" doc:"Default: a full team"`
	Gold   int    `json:"gold,omitempty" minimum:"0" doc:"The most that the whole lineup may cost. Default: no limit"`
	Top    int    `json:"top,omitempty" minimum:"1" maximum:"20" default:"3"`
}

// complete searches over the missing pieces alone, and scores each set of them
// together with the given units. So those may be anything, even what mining forbids.
func (s *Server) complete(ctx context.Context, e *edition, req completeRequest) (ratedLineups, error) {
	given, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return ratedLineups{}, err
	}
	missing, err := req.missing(e.game, given)
	if err != nil {
		return ratedLineups{}, err
	}
	join := func(rest game.Lineup) game.Lineup {
		return game.Lineup{Units: slices.Concat(given.Units, rest.Units), Surplus: given.Surplus}
	}
	fitness := func(rest game.Lineup) float64 {
		return e.Model.StageStrength(join(rest), len(given.Units)+missing.Size)
	}
	finds, err := heavy(ctx, s.gate, func(ctx context.Context) ([]game.Lineup, error) {
		return e.Search(ctx, fitness, missing, ga.Options{Top: req.Top, Restarts: completionRestarts})
	})
	if refusal, ok := errors.AsType[*ga.ConstraintError](err); ok {
		field := "size"
		if refusal.Field == "Gold" {
			field = "gold"
		}
		return ratedLineups{}, badFieldf(field, "beside the %d pieces given, %w", len(given.Units), refusal)
	}
	return ratedLineups{wire.List(finds, func(rest game.Lineup) ratedLineup { return e.predict(join(rest)) })}, err
}

// missing returns the constraints on the pieces that are to join the given ones.
func (r *completeRequest) missing(g *game.Game, given game.Lineup) (c game.Constraints, err error) {
	size, spent := cmp.Or(r.Size, g.TeamSize), g.Gold(given)
	switch {
	case size > g.TeamSize:
		return c, badFieldf("size", "a team has at most %d pieces, not %d", g.TeamSize, size)
	case size <= len(given.Units):
		return c, badFieldf("size", "the lineup has %d pieces already, so there is nothing to add", len(given.Units))
	case r.Gold > 0 && r.Gold <= spent:
		return c, badFieldf("gold", "the lineup costs %d already, so %d leaves nothing to spend", spent, r.Gold)
	}
	c = game.Constraints{Size: size - len(given.Units), Gold: max(0, r.Gold-spent)}
	c.Without = wire.List(given.Units, func(u game.Unit) game.PieceID { return u.Piece })
	return c, nil
}
