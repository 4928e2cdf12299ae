package web

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

type fightRequest struct {
	A      string  `json:"a"`
	B      string  `json:"b"`
	Fights int     `json:"fights,omitempty" minimum:"1" maximum:"100000" default:"1000"`
	Seed   *uint64 `json:"seed,omitempty" doc:"Default: 1"`
	Replay bool    `json:"replay,omitempty" doc:"Add the first fight, event by event"`
}

type fightResult struct {
	wire.Fight
	Account []string `json:"account,omitempty" doc:"A sentence for each event of the log"`
	Ending  *ending  `json:"ending,omitempty" doc:"Of the replayed fight"`
}

type ending struct {
	Winner   string  `json:"winner" enum:"A,B,draw"`
	Seconds  float32 `json:"seconds"`
	TimedOut bool    `json:"timed_out"`
}

func (s *Server) fight(ctx context.Context, e *edition, req fightRequest) (fightResult, error) {
	a, errA := e.parseGiven("a", req.A)
	b, errB := e.parseGiven("b", req.B)
	if err := cmp.Or(e.needCombat("a"), errA, errB); err != nil {
		return fightResult{}, err
	}
	seed := *cmp.Or(req.Seed, new(uint64(study.DefaultSeed)))
	return heavy(ctx, s.gate, func(ctx context.Context) (fightResult, error) {
		series, err := battle.FightSeries(ctx, e.engine, a, b, req.Fights, seed)
		result := fightResult{Fight: wire.NewFight(e.game, a, b, series)}
		if err != nil || !req.Replay {
			return result, err
		}
		replay, err := e.engine.Replay(a, b, battle.SeriesSeed(seed, 0))
		if err == nil {
			result.Units, result.Log, result.Account, result.Ending = replay.Fighters, replay.Events, replay.Account(), newEnding(replay.Outcome)
		}
		return result, err
	})
}

func newEnding(outcome battle.Outcome) *ending {
	winners := map[battle.Result]string{battle.Win: "A", battle.Loss: "B", battle.Draw: "draw"}
	return &ending{winners[outcome.Result], outcome.Seconds, outcome.TimedOut}
}
