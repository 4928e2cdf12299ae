package web

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/wire"
)

type fightRequest struct {
	A      string  `json:"a"`
	B      string  `json:"b"`
	Fights int     `json:"fights,omitempty" minimum:"1" maximum:"100000" default:"1000"`
	Seed   *uint64 `json:"seed,omitempty" doc:"Default: the study's"`
	Log    bool    `json:"log,omitempty" doc:"Add the first fight, event by event"`
}

func (s *Server) fight(ctx context.Context, e *loadedModel, req fightRequest) (wire.Fight, error) {
	a, errA := e.parseGiven("a", req.A)
	b, errB := e.parseGiven("b", req.B)
	if err := cmp.Or(e.needCombat("a"), errA, errB); err != nil {
		return wire.Fight{}, err
	}
	seed := *cmp.Or(req.Seed, new(e.Seed))
	return heavy(ctx, s.gate, func(ctx context.Context) (wire.Fight, error) {
		series, err := battle.FightSeries(ctx, e.engine, a, b, req.Fights, seed)
		result := wire.NewFight(e.Game, a, b, series)
		if err != nil || !req.Log {
			return result, err
		}
		replay, err := e.engine.Replay(a, b, battle.SeriesSeed(seed, 0))
		if err == nil {
			result.AddLog(replay)
		}
		return result, err
	})
}
