package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

// seedsTried bounds the search for another fight, which in a fight without chance finds none.
const seedsTried = 32

type fightRequest struct {
	A      string   `json:"a"`
	B      string   `json:"b"`
	Fights int      `json:"fights,omitempty" minimum:"1" maximum:"100000" default:"1000"`
	Seed   *uint64  `json:"seed,omitempty" doc:"Default: the study's"`
	Log    bool     `json:"log,omitempty" doc:"Add the first fight, event by event"`
	Patch  []string `json:"patch,omitempty" maxItems:"200" doc:"Fight under these overrides, as /v1/patch would try them. With serve --watch, an empty list means the saved files"`
}

type fightResult struct {
	wire.Fight
	AnotherSeed *uint64 `json:"another_seed,omitempty,string" doc:"With log: the next seed whose first fight goes differently, if one of the next 32 does. It is text, since JavaScript would round a number"`
}

func (s *Server) fight(ctx context.Context, e *loadedModel, req fightRequest) (fightResult, error) {
	if err := e.needCombat("a"); err != nil {
		return fightResult{}, err
	}
	seed := *cmp.Or(req.Seed, new(e.Seed))
	return heavy(ctx, s.gate, func(ctx context.Context) (fightResult, error) {
		m, err := e.matchupOf(ctx, req)
		if err != nil {
			return fightResult{}, err
		}
		series, err := battle.FightSeries(ctx, m.engine, m.a, m.b, req.Fights, seed)
		result := fightResult{Fight: wire.NewFight(m.game, m.a, m.b, series)}
		if err != nil || !req.Log {
			return result, err
		}
		replay, err := m.firstFight(seed)
		if err != nil {
			return result, err
		}
		result.AddLog(replay)
		result.AnotherSeed = m.anotherSeed(ctx, seed, result.Account)
		return result, ctx.Err()
	})
}

// matchup is two lineups, and the engine that fights them.
type matchup struct {
	game   *game.Game
	engine *battle.Engine
	a, b   game.Lineup
}

// matchupOf returns a request's, in the served game or under its patch.
func (e *loadedModel) matchupOf(ctx context.Context, req fightRequest) (m matchup, err error) {
	m.game, m.engine = e.Game, e.engine
	if req.Patch != nil {
		draft, err := e.draft(ctx, "patch", req.Patch)
		if err != nil {
			return m, err
		}
		m.game, m.engine = draft.Game, battle.NewEngine(draft.Game, 1)
	}
	var errA, errB error
	m.a, errA = parseIn(m.game, "a", req.A)
	m.b, errB = parseIn(m.game, "b", req.B)
	return m, cmp.Or(errA, errB)
}

// firstFight replays the fight that starts the series of a seed.
func (m matchup) firstFight(seed uint64) (*battle.Replay, error) {
	return m.engine.Replay(m.a, m.b, battle.SeriesSeed(seed, 0))
}

// anotherSeed returns the next seed whose first fight has another account than the given one, or nil.
// A seed also decides which side goes first within a step, so another order alone does not count.
func (m matchup) anotherSeed(ctx context.Context, seed uint64, account []string) *uint64 {
	sorted := func(lines []string) []string { return slices.Sorted(slices.Values(lines)) }
	seen := sorted(account)
	for tried := 0; tried < seedsTried && ctx.Err() == nil; tried++ {
		seed++
		// A fight that runs away is none to offer, and no fault of the one that was asked for.
		if replay, err := m.firstFight(seed); err == nil && !slices.Equal(sorted(replay.Account()), seen) {
			return &seed
		}
	}
	return nil
}
