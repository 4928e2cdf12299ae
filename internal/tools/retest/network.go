package main

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// testLabels has the test set fight the whole pool.
func (r *retest) testLabels(ctx context.Context) error {
	rows := make([]dataset.Row, len(r.found.Test))
	for i, trial := range r.found.Test {
		rows[i].Lineup = trial.Lineup
	}
	labeller := dataset.Labeller{Game: r.Game, Judge: r.Judge, Pool: r.Pool}
	if err := labeller.Label(ctx, rows, len(r.Pool), r.random.Uint64()); err != nil {
		return err
	}
	var predicted, whole, gaps []float64
	for i, trial := range r.found.Test {
		predicted, whole = append(predicted, trial.Predicted), append(whole, rows[i].Strength)
		gaps = append(gaps, trial.Simulated-rows[i].Strength)
	}
	mean, deviation := stat.MeanStdDev(gaps, nil)
	fmt.Printf("Accuracy on the study's labels: %+v\nOn whole-pool labels: %+v\n",
		r.found.Accuracy.All, model.Score(predicted, whole))
	fmt.Printf("The labels differ by %+.4f on average, with a deviation of %.4f\n", mean, deviation)
	return nil
}

// calls counts the pairs with a clear winner, and those whose winner was called.
type calls struct{ clear, byMatchup, byStrength float64 }

// matchups has the network call the winner between lineups of one level.
func (r *retest) matchups(ctx context.Context) error {
	var swept, nearSwept, nearField calls
	for _, field := range r.found.Fields {
		var finds []game.Lineup
		for _, find := range r.found.Finds {
			if find.Level == field.Level && find.Origin == analysis.Swept {
				finds = append(finds, find.Lineup)
			}
		}
		habits := ga.LearnHabits(r.Game, r.Pool, field.Level)
		varier, err := ga.NewVarier(r.Game, r.Game.AtLevel(field.Level), habits, r.random.Uint64())
		if err != nil {
			return err
		}
		for _, set := range []struct {
			*calls
			lineups []game.Lineup
		}{
			{&swept, finds},
			{&nearSwept, r.variants(varier, game.EvenMix(finds...))},
			{&nearField, r.variants(varier, field.Solved)},
		} {
			if err := r.call(ctx, set.calls, set.lineups); err != nil {
				return err
			}
		}
	}
	fmt.Printf("Winners called among the sweep's finds: %v\nAmong their variants: %v\nAmong the field's variants: %v\n",
		swept, nearSwept, nearField)
	return nil
}

func (c calls) String() string {
	return fmt.Sprintf("%.1f%% of %.0f pairs, and %.1f%% by strength alone",
		100*c.byMatchup/c.clear, c.clear, 100*c.byStrength/c.clear)
}

// variants returns lineups that are twice varied from a mix's.
func (r *retest) variants(varier *ga.Varier, mix game.Mix) (lineups []game.Lineup) {
	const count = 300
	for _, at := range mix.Spread(count, r.random.Float64()) {
		if once, ok := varier.Vary(mix[at].Lineup); ok {
			if twice, ok := varier.Vary(once); ok {
				lineups = append(lineups, twice)
			}
		}
	}
	return lineups
}

func (r *retest) call(ctx context.Context, c *calls, lineups []game.Lineup) error {
	const pairs, firstFights, moreFights, lopsided, even = 200, 20, 200, 0.4, 0.1
	for range pairs {
		a, b, lead := rng.Pick(&r.random, lineups), rng.Pick(&r.random, lineups), 0.0
		for _, fights := range []int{firstFights, moreFights} {
			series, err := battle.FightSeries(ctx, r.Judge, a, b, fights, r.random.Uint64())
			if err != nil {
				return err
			} else if lead = series.Score() - 0.5; math.Abs(lead) > lopsided {
				break
			}
		}
		if math.Abs(lead) > even {
			c.clear++
			if lead*(r.Model.Matchup(a, b)-0.5) > 0 {
				c.byMatchup++
			}
			if lead*(r.Model.Strength(a)-r.Model.Strength(b)) > 0 {
				c.byStrength++
			}
		}
	}
	return nil
}
