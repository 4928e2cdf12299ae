package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
)

func mixOf(shares ...float64) (mix game.Mix) {
	for i, share := range shares {
		mix = append(mix, game.Build{Lineup: game.Lineup{Units: []game.Unit{{Piece: game.PieceID(i)}}}, Share: share})
	}
	return mix
}

func TestAnEvenMixKeepsItsLineupsInOrder(t *testing.T) {
	mix := game.EvenMix(mixOf(1, 0, 0, 0).Lineups()...)
	if !slices.Equal(mix.Shares(), []float64{.25, .25, .25, .25}) || !mix[2].Lineup.Has(2) {
		t.Errorf("got %v", mix)
	}
}

func TestTheTopOfAMixIsAWholeOneAndACopy(t *testing.T) {
	mix := mixOf(.375, .125, .5)
	for count, want := range map[int][]float64{0: {}, 2: {.75, .25}, 9: {.375, .125, .5}} {
		if got := mix.Top(count).Shares(); !slices.Equal(got, want) {
			t.Errorf("the top %d have the shares %v, want %v", count, got, want)
		}
	}
	if mix[0].Share != .375 {
		t.Errorf("the mix has become %v", mix)
	}
}

func TestASpreadGivesEachBuildItsShare(t *testing.T) {
	const count, offsets = 7, 1000
	mix, mean := mixOf(0, .5, .03, 0, .47, 0), make([]float64, 6)
	for step := range offsets {
		spread, times := mix.Spread(count, float64(step)/offsets), make([]float64, len(mix))
		for _, at := range spread {
			times[at]++
			mean[at] += 1.0 / count / offsets
		}
		for i, build := range mix {
			if len(spread) != count || !slices.IsSorted(spread) || math.Abs(times[i]-count*build.Share) >= 1 {
				t.Fatalf("offset %d of %d gives %v", step, offsets, spread)
			}
		}
	}
	for i, build := range mix {
		if math.Abs(mean[i]-build.Share) > 1.0/offsets {
			t.Errorf("build %d comes %v of the time, want %v", i, mean[i], build.Share)
		}
	}
}
