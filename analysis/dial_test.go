package analysis

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestDialsTakeRoundNumbersWithinTheirLeeway(t *testing.T) {
	for _, c := range []struct {
		values []float64
		first  int
		leeway Leeway
		want   [][]float64
	}{
		{[]float64{613}, 0, Leeway{0.9, 1.05}, [][]float64{{560}, {580}, {600}, {613}, {620}, {640}}},
		{[]float64{0.65}, 0, Leeway{0.9, 1}, [][]float64{{0.6}, {0.62}, {0.64}, {0.65}}},
		{[]float64{0, 1, 3}, 0, Leeway{0.4, 2}, [][]float64{{0, 1, 3}, {0, 2, 5}}},
		{[]float64{-40}, 0, Leeway{1.1, 1.2}, [][]float64{{-40}, {-44}, {-46}, {-48}}},
		{[]float64{50}, 0, Leeway{1, 1}, [][]float64{{50}}},
		{[]float64{0}, 0, usualLeeway, [][]float64{{0}}},
		{[]float64{3}, 0, Leeway{0, 1}, [][]float64{{1}, {2}, {3}}},
		{[]float64{1}, 0, Leeway{990, math.Inf(1)}, [][]float64{{1}, {1000}}},
		// A tier stays above the one below it.
		{[]float64{10, 13}, 1, Leeway{0.4, 1}, [][]float64{{10, 11}, {10, 12}, {10, 13}}},
	} {
		d := newDial(game.Knob{Values: c.values}, c.first, c.leeway)
		if !reflect.DeepEqual(d.settings, c.want) || !slices.Equal(d.settings[d.home], c.values) {
			t.Errorf("%v within %v gave %v, want %v", c.values, c.leeway, d.settings, c.want)
		}
	}
}

func TestAWholeCostIsTurnedByARoundShare(t *testing.T) {
	d := newSharedDial(game.Knob{Path: "cost.5.health", Values: []float64{1300}}, Leeway{0.8, 1})
	if got := d.override(0); got != "cost.5.health=-20%" || d.at(0).Values[0] != 1040 {
		t.Errorf("got %s, which makes %v", got, d.at(0).Values)
	}
}

func TestANameThatBeginsAnotherHasOnlyItsOwnDials(t *testing.T) {
	const file = "{format: 1, name: Dots, defaults: {health: 500, attack: 50}, " +
		"pieces: [{name: Dr, cost: 1}, {name: Dr. Mole, cost: 9}]}"
	g := testkit.Must(game.Parse("dots", []byte(file), game.Options{}))
	var paths []string
	for _, d := range newRoster(g).dialsOf(Part{Subject: Subject{Piece, 0}}, false, nil) {
		paths = append(paths, d.Path)
	}
	if want := []string{"piece.Dr.health", "piece.Dr.attack"}; !slices.Equal(paths, want) {
		t.Errorf("got %q, want %q", paths, want)
	}
}
