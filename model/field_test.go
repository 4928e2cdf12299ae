package model

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

func randomWeights(count int) []float64 {
	weights, random := make([]float64, count), rng.New(1)
	for i := range weights {
		weights[i] = float64(random.IntN(3) * random.IntN(10)) // Some are zero.
	}
	return weights
}

func TestAFieldAgreesWithSingleMatchups(t *testing.T) {
	m := cycleModel()
	for _, size := range []int{5, fieldBlock, 2*fieldBlock + 1} {
		opponents, weights := randomPairs(size, 5), randomWeights(size)
		field, rates := NewField(m.EncodeAll(opponents), weights), make([]float32, size)
		for _, l := range hands() {
			field.Matchups(new(m.Encode(l)), rates)
			var sum, total float64
			for i, opponent := range opponents {
				want := m.Matchup(l, opponent)
				if math.Abs(float64(rates[i])-want) > 1e-5 {
					t.Fatalf("against opponent %d of %d: got %v, want %v", i, size, rates[i], want)
				}
				sum, total = sum+weights[i]*want, total+weights[i]
			}
			if got := m.WinRate(l, field); math.Abs(got-sum/total) > 1e-5 {
				t.Errorf("against all %d: got %v, want %v", size, got, sum/total)
			}
		}
	}
}

func TestACondensedFieldStaysNearTheWhole(t *testing.T) {
	const size, tolerance = 32, 0.01
	m, pairs := cycleModel(), randomPairs(1000, 6)
	for name, c := range map[string]struct {
		lineups []game.Lineup
		weights []float64
	}{
		"even":              {pairs, nil},
		"weighted":          {pairs, randomWeights(len(pairs))},
		"all alike":         {slices.Repeat(pairs[:1], 100), nil},
		"with empty boards": {slices.Concat(pairs, make([]game.Lineup, 3)), nil},
		"of empty boards":   {make([]game.Lineup, 100), nil},
	} {
		codes := m.EncodeAll(c.lineups)
		whole, condensed := NewField(codes, c.weights), Condense(codes, c.weights, size)
		if got := len(condensed.opponents()); got > size {
			t.Errorf("%s: %d opponents are left", name, got)
		}
		worst := 0.0
		for _, l := range randomPairs(200, 7) {
			worst = max(worst, math.Abs(m.WinRate(l, condensed)-m.WinRate(l, whole)))
		}
		if !(worst <= tolerance) {
			t.Errorf("%s: a win rate is off by %v", name, worst)
		}
	}
}

func TestEachStrengthIsAgainstItsOwnBoards(t *testing.T) {
	m, hand, pool := cycleModel(), hands(), randomPairs(1000, 2)
	rock, last := hand[0], m.Game().TeamSize
	unmined := game.Level{Size: 2, Gold: 7}
	if !m.HasLevels() || !m.HasField(minedLevel) || m.HasField(unmined) {
		t.Error("the model is wrong about what it knows")
	}
	for name, pair := range map[string][2]float64{
		"the pool":           {m.Strength(rock), m.WinRate(rock, NewField(m.EncodeAll(pool), nil))},
		"level 0":            {m.LevelStrength(rock, 0), 0.5},
		"level 2":            {m.LevelStrength(rock, 2), m.Matchup(rock, hand[1])},
		"level 3":            {m.LevelStrength(rock, 3), m.Matchup(rock, hand[2])},
		"level 99":           {m.LevelStrength(rock, 99), m.Matchup(rock, hand[(last-1)%3])},
		"a field":            {m.FieldStrength(rock, minedLevel), 0.75*m.Matchup(rock, hand[2]) + 0.25*0.5},
		"a level with none":  {m.FieldStrength(rock, unmined), m.Matchup(rock, hand[1])},
		"a pool that is new": {m.WithBoards(Boards{Pool: hand[2:]}).LevelStrength(rock, 2), m.Matchup(rock, hand[2])},
	} {
		if !(math.Abs(pair[0]-pair[1]) <= 0.005) {
			t.Errorf("against %s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}
