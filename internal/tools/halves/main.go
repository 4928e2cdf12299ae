// Halves measures a study's forecast. It splits the study's matches in two, many times over, and
// holds one half's placements, simulation, and the forecast from both against the places gained
// in the other half. Each figure is a mean rank correlation, over the parts that were simulated
// and are on enough boards of the other half.
//
//	go run ./internal/tools/halves STUDY
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	gonumstat "gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/forecast"
	"github.com/lineuplab/muster/internal/study/setup"
)

const splits = 20

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, dirs []string) error {
	if len(dirs) != 1 {
		return errors.New("usage: halves STUDY")
	}
	s, err := study.Open(ctx, setup.Request{Dir: dirs[0], Progress: setup.Silence{}})
	if err != nil {
		return err
	}
	if err := s.KeepHistory(); err != nil {
		return err
	}
	found, err := s.Findings(study.Report)
	if err != nil {
		return err
	} else if !found.ComparesForecasts() {
		return errors.New("the study needs both simulated values and matches with placements")
	}
	matches, values := s.Learner(s.History).Matches, forecast.Values(found.Rulings)
	scores := []score{
		forecast.Pieces: {title: "pieces"}, forecast.Stars: {title: "stars"},
		forecast.Tiers: {title: "tiers"}, forecast.Items: {title: "items"},
	}
	random := rng.New(s.Seed("halves"))
	for range splits {
		rng.Shuffle(&random, matches)
		known, errKnown := forecast.Make(s.Game, matches[:len(matches)/2], found.Rulings)
		unseen, errUnseen := forecast.Make(s.Game, matches[len(matches)/2:], nil)
		if err := cmp.Or(errKnown, errUnseen); err != nil {
			return err
		}
		for _, family := range forecast.Families {
			scores[family].add(known, placesGained(unseen, family), values)
		}
	}
	fmt.Printf("%d matches, split %d times\n", len(matches), splits)
	fmt.Println("        placements  simulation  forecast  forecast beat both")
	for _, score := range scores {
		score.print()
	}
	return nil
}

func placesGained(rows []forecast.Row, family forecast.Family) map[analysis.Part]float64 {
	gained := map[analysis.Part]float64{}
	for _, row := range rows {
		if forecast.FamilyOf(row.Part) == family && row.Placed != nil && row.Boards >= forecast.FewBoards {
			gained[row.Part] = row.Placed.Value
		}
	}
	return gained
}

// score sums a family's rank correlations over the splits.
type score struct {
	title                       string
	placed, simulated, forecast float64
	splits, wins                int
}

func (s *score) add(known []forecast.Row, gained map[analysis.Part]float64, values map[analysis.Part]stat.Measure) {
	const fewestParts = 5
	var target, placed, simulated, expected []float64
	for _, row := range known {
		if places, judged := gained[row.Part]; judged && row.Placed != nil && row.Simulated != nil {
			target, placed = append(target, places), append(placed, row.Placed.Value)
			simulated, expected = append(simulated, values[row.Part].Value), append(expected, row.Forecast.Value)
		}
	}
	if len(target) < fewestParts {
		return
	}
	byPlaced, bySimulated := spearman(placed, target), spearman(simulated, target)
	byForecast := spearman(expected, target)
	s.placed, s.simulated, s.forecast = s.placed+byPlaced, s.simulated+bySimulated, s.forecast+byForecast
	s.splits++
	if byForecast > max(byPlaced, bySimulated) {
		s.wins++
	}
}

func (s *score) print() {
	if n := float64(s.splits); n > 0 {
		fmt.Printf("%-6s  %10.3f  %10.3f  %8.3f  in %d of %d\n",
			s.title, s.placed/n, s.simulated/n, s.forecast/n, s.wins, s.splits)
	}
}

func spearman(xs, ys []float64) float64 { return gonumstat.Correlation(ranks(xs), ranks(ys), nil) }

// ranks gives equal values the mean of their ranks.
func ranks(values []float64) []float64 {
	ranked := make([]float64, len(values))
	for i, value := range values {
		for _, other := range values {
			ranked[i] += float64(1+cmp.Compare(value, other)) / 2
		}
	}
	return ranked
}
