package main

import (
	"context"
	"fmt"
	"math"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// check is that of a standard study.
var check = ga.HuntPlan{Generations: 14, Survivors: 6, Trial: 6, Confirm: 1000}

// metas checks each meta once more, and has random moves try to better its most played builds.
func (r *retest) metas(ctx context.Context) error {
	const builds = 2
	for _, meta := range r.found.Metas {
		mix := meta.Mix()
		arena := &ga.Arena{
			Game: r.Game, Judge: r.Judge, Target: analysis.EitherWay(r.Game, mix), Cells: true, Seed: r.random.Uint64(),
		}
		moved := 0.0
		for _, build := range mix.Top(builds) {
			gain, err := r.moveAtRandom(ctx, arena, build.Lineup)
			if err != nil {
				return err
			}
			moved += gain / float64(min(builds, len(mix)))
		}
		habits := ga.LearnHabits(r.Game, r.Pool, meta.Level)
		varier, err := ga.NewVarier(r.Game, r.Game.AtLevel(meta.Level), habits, r.random.Uint64())
		if err != nil {
			return err
		}
		arena.Varier = varier
		found, err := arena.Hunt(ctx, mix.Lineups(), check, nil)
		if err != nil {
			return err
		}
		fmt.Printf("At %d gold: gain left %+.1f, in a fresh check %+.1f; random moves add %+.1f\n", meta.Level.Gold,
			100*meta.GainLeft().Value, 100*(analysis.WinRateOf(found[0]).Rate-0.5), 100*moved)
	}
	return nil
}

// moveAtRandom keeps each of some moves that wins more of the same fights, and returns what
// they add in fresh ones.
func (r *retest) moveAtRandom(ctx context.Context, arena *ga.Arena, build game.Lineup) (float64, error) {
	const moves, fights, freshFights = 150, 100, 2000
	best, most := build, math.Inf(-1)
	for move, tried := 0, build; move <= moves; move, tried = move+1, ga.Shuffle(r.Game, best, &r.random) {
		same := *arena // A copy repeats its seeds.
		measured, err := same.Measure(ctx, []game.Lineup{tried}, fights)
		if err != nil {
			return 0, err
		} else if measured[0].Wins > most {
			best, most = tried, measured[0].Wins
		}
	}
	fresh := ga.Arena{Game: r.Game, Judge: r.Judge, Target: arena.Target, Seed: r.random.Uint64()}
	measured, err := fresh.Measure(ctx, []game.Lineup{build, best}, freshFights)
	return (measured[1].Wins - measured[0].Wins) / freshFights, err
}

// compareShares prints how far a piece's share of each meta is from that in another, on
// average over the pieces that have a twentieth of either.
func (r *retest) compareShares(others []analysis.Meta) {
	const played = 0.05
	for i := range min(len(others), len(r.found.Metas)) {
		ours, theirs := r.pieceShares(&r.found.Metas[i]), r.pieceShares(&others[i])
		gaps, pieces := 0.0, 0
		for piece := range ours {
			if max(ours[piece], theirs[piece]) >= played {
				gaps, pieces = gaps+math.Abs(ours[piece]-theirs[piece]), pieces+1
			}
		}
		fmt.Printf("At %d gold: the shares of %d pieces differ by %.1f points\n",
			others[i].Level.Gold, pieces, 100*gaps/float64(pieces))
	}
}

func (r *retest) pieceShares(meta *analysis.Meta) []float64 {
	shares := make([]float64, len(r.Game.Pieces))
	for _, build := range meta.Mix() {
		for _, unit := range build.Lineup.Units {
			shares[unit.Piece] += build.Share
		}
	}
	return shares
}
