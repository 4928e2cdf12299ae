package analysis_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

var fieldPlan = analysis.FieldPlan{
	Rounds: 3, Fights: 1500, Search: ga.Options{Population: 8, Generations: 5, Restarts: 1, Top: 1}, Climbs: 9,
}

// misledLab returns a lab of the hands whose network has seen only that Lint beats Rock,
// and a way to teach it.
func misledLab(t *testing.T) (*analysis.Lab, analysis.Teach) {
	t.Helper()
	lab := &analysis.Lab{Game: hands, Judge: handOdds(0.9, 0.9, 0.9), Pool: lineupsOf(hands, "Lint", "Rock"), Seed: 1}
	fights := model.NewFights(hands)
	teach := func(ctx context.Context, from *model.Model, lessons game.Results) (*model.Model, error) {
		fights.Add(lessons)
		options := model.TrainOptions{From: from, Epochs: 60}
		return model.TrainMatchups(ctx, fights, model.Boards{Pool: lab.Pool}, options)
	}
	lie := game.Results{Lineups: lab.Pool, Fights: slices.Repeat([]game.Fight{{Opponent: 1, Score: 1}}, 10)}
	lab.Model = testkit.Must(teach(t.Context(), nil, lie))
	return lab, teach
}

func TestSolvingAFieldCorrectsTheNetwork(t *testing.T) {
	var fields [2][]analysis.Field
	for i := range fields {
		lab, teach := misledLab(t)
		lab.Workers, lab.Judge = 1+i, (&judge.Budget{Limit: fieldPlan.Rounds * fieldPlan.Fights}).Before(lab.Judge)
		fields[i] = testkit.Must(lab.Fields(t.Context(), nil, nil, fieldPlan, teach))
	}
	field := fields[0][0]
	if field.Tried != 4 || field.Played != nil || !reflect.DeepEqual(fields[0], fields[1]) {
		t.Fatalf("one worker gives %v, and two give %v", fields[0], fields[1])
	}
	for _, build := range field.Met() {
		want := map[string]float64{"Rock": 1. / 3, "Paper": 1. / 3, "Scissors": 1. / 3}[hands.Format(build.Lineup)]
		if math.Abs(build.Share-want) > 0.1 {
			t.Errorf("%s has the share %.3f, want %.3f", hands.Format(build.Lineup), build.Share, want)
		}
	}
}

func TestFieldsPassOnErrors(t *testing.T) {
	lab, teach := misledLab(t)
	if _, err := lab.Fields(t.Context(), nil, nil, analysis.FieldPlan{Rounds: -1}, teach); !fault.IsInput(err) {
		t.Errorf("with a negative count: %v", err)
	}
	refuse := func(context.Context, *model.Model, game.Results) (*model.Model, error) {
		return nil, errors.ErrUnsupported
	}
	if _, err := lab.Fields(t.Context(), nil, nil, fieldPlan, refuse); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("when teaching fails: %v", err)
	}
}
