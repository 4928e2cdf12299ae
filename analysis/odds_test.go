package analysis_test

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// odds is a judge by which a lineup wins with a chance that is known.
type odds func(a, b game.Lineup) float64

func (o odds) Judge(_ context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i, match := range batch.Matches {
		outcomes[i].Result = battle.Loss
		if r := rng.New(match.Seed); r.Float64() < o(batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]) {
			outcomes[i].Result = battle.Win
		}
	}
	return outcomes, nil
}

// blindLab returns a lab whose network has learned nothing of use.
func blindLab(g *game.Game, judge battle.Judge) *analysis.Lab {
	examples := model.NewExamples(g)
	examples.Add(game.Lineup{Units: []game.Unit{{Star: 1}}}, model.Label{Strength: 0.5, Fights: 1})
	m := testkit.Must(model.Train(context.Background(), examples, model.TrainOptions{Epochs: 1}))
	return &analysis.Lab{Game: g, Judge: judge, Model: m, Seed: 1}
}

// gameOfEquals returns a game with one level, of size pieces at one gold each.
func gameOfEquals(size int, rest string) *game.Game {
	const header = "format: 1\nname: Equals\nstars: {max: 1}\ndefaults: {health: 100, attack: 10}\n" +
		"board: {team_size: %d}\nmining: {cells: false, levels: [{size: %[1]d, gold: %[1]d}]}\n"
	return testkit.Must(game.Parse("equals", fmt.Appendf(nil, header+"%s", size, rest), game.Options{}))
}

var (
	hands = gameOfEquals(1,
		"pieces: [{name: Rock, cost: 1}, {name: Paper, cost: 1}, {name: Scissors, cost: 1}, {name: Lint, cost: 1}]")
	huntPlan = ga.HuntPlan{Generations: 6, Survivors: 3, Trial: 32, Confirm: 2000}
)

// handOdds has Paper beat Rock, Scissors Paper and Rock Scissors at the given
// rates. Lint loses to them all.
func handOdds(paper, scissors, rock float64) odds {
	rates := [][]float64{
		{.5, 1 - paper, rock, 1}, {paper, .5, 1 - scissors, 1}, {1 - rock, scissors, .5, 1}, {0, 0, 0, .5},
	}
	return func(a, b game.Lineup) float64 { return rates[a.Units[0].Piece][b.Units[0].Piece] }
}

// arbitraryOdds has odds of its own for each pair of lineups, so that many are played and none is safe.
func arbitraryOdds(g *game.Game) odds {
	return func(a, b game.Lineup) float64 {
		r, s := rng.New(rng.Key(g.Format(a)+g.Format(b))), rng.New(rng.Key(g.Format(b)+g.Format(a)))
		return 0.5 + (r.Float64()-s.Float64())/2
	}
}

// fieldOf returns the field of a game's first level, solved as an even mix of some lineups.
func fieldOf(g *game.Game, texts ...string) analysis.Field {
	return analysis.Field{Level: g.Mining.Levels[0], Solved: game.EvenMix(lineupsOf(g, texts...)...)}
}

func lineupsOf(g *game.Game, texts ...string) (lineups []game.Lineup) {
	for _, text := range texts {
		lineups = append(lineups, testkit.Must(g.ParseLineup(text)))
	}
	return lineups
}

// findsOf returns the solved lineups of a field as a sweep's finds.
func findsOf(field analysis.Field) (finds []analysis.Find) {
	for _, l := range field.Solved.Lineups() {
		finds = append(finds, analysis.Find{Rated: analysis.Rated{Lineup: l}, Level: field.Level})
	}
	return finds
}

// smallField returns a field of the small game's first level, with many lineups.
func smallField() analysis.Field {
	field := fieldOf(small, "Archer, Scout, Snail")
	varier := testkit.Must(ga.NewVarier(small, small.AtLevel(field.Level), nil, 1))
	lineups := field.Solved.Lineups()
	for seen := game.NewSet(lineups...); len(lineups) < 60; {
		if l, ok := varier.Vary(lineups[len(lineups)-1]); ok && seen.Add(l) {
			lineups = append(lineups, l)
		}
	}
	field.Solved = game.EvenMix(lineups...)
	return field
}
