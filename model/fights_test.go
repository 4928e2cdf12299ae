package model

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestOnlyTheSeedChangesAModelOfMatchups(t *testing.T) {
	// They are enough for a batch of three shards, whose sum depends on its order.
	fights := knownFights(cycleGame(), randomPairs(180_000, 1), cycleChance)
	file := func(seed uint64, workers int) []byte {
		options := TrainOptions{Seed: seed, Epochs: 1, Workers: workers}
		return fileOf(t, testkit.Must(TrainMatchups(t.Context(), fights, Boards{Pool: hands()}, options)))
	}
	want := file(1, 1)
	for _, workers := range []int{2, 7} {
		if !bytes.Equal(file(1, workers), want) {
			t.Errorf("%d workers gave another model", workers)
		}
	}
	if bytes.Equal(file(2, 1), want) {
		t.Error("another seed gave the same model")
	}
}

func TestAWarmStartKeepsItsMatchups(t *testing.T) {
	hand, fights := hands(), knownFights(cycleGame(), randomPairs(50, 8), cycleChance)
	options := TrainOptions{Epochs: 1, From: cycleModel()}
	m := testkit.Must(TrainMatchups(t.Context(), fights, Boards{Pool: hand}, options))
	if got, want := m.Matchup(hand[1], hand[0]), cycleModel().Matchup(hand[1], hand[0]); math.Abs(got-want) > 0.02 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabelsStartFromTheStrengthsOfAModelOfMatchups(t *testing.T) {
	from := cycleModel()
	examples := NewExamples(from.Game())
	examples.Add(hands()[0], Label{Strength: from.Strength(hands()[0]), Fights: 1})
	m := mustTrain(t, examples, TrainOptions{Epochs: 1, From: from})
	var got, want []float64
	for _, l := range randomPairs(200, 9) {
		got, want = append(got, m.Strength(l)), append(want, from.Strength(l))
	}
	if score := Score(got, want); m.HasMatchups() || !(score.MAE <= 0.01) || score.LabelSD < 0.05 {
		t.Errorf("got %+v", score)
	}
}

func TestTrainMatchupsRefuses(t *testing.T) {
	g, hand := cycleGame(), hands()
	second := func(lineups []game.Lineup, fight game.Fight) *Fights {
		fights := NewFights(g)
		fights.Add(game.Results{Lineups: lineups, Fights: []game.Fight{{Opponent: 1}, fight}})
		return fights
	}
	good, pool := second(hand, game.Fight{}), Boards{Pool: hand}
	unknown := slices.Concat(hand, []game.Lineup{{Units: []game.Unit{{Piece: 99, Star: 1}}}})
	for _, c := range []struct {
		fights *Fights
		boards Boards
		from   *Model
		want   string
	}{
		{NewFights(g), pool, nil, "no examples"},
		{second(unknown, game.Fight{}), pool, nil, "lineup 4: "},
		{second(hand, game.Fight{Opponent: 3}), pool, nil, "fight 2: it is between lineups 0 and 3"},
		{second(hand, game.Fight{Lineup: -1}), pool, nil, "fight 2: it is between lineups -1 and 0"},
		{second(hand, game.Fight{Score: float32(math.NaN())}), pool, nil, "fight 2: score is NaN"},
		{second(hand, game.Fight{Margin: 2}), pool, nil, "fight 2: margin is 2"},
		{good, Boards{}, nil, "needs a pool"},
		{good, Boards{Pool: hand, Levels: [][]game.Lineup{hand}}, nil, "boards for 1 player levels"},
		{good, Boards{Pool: hand, Levels: make([][]game.Lineup, g.TeamSize)}, nil, "level 1 has no boards"},
		{good, pool, roughModel(t), "has not learned matchups"},
	} {
		_, err := TrainMatchups(t.Context(), c.fights, c.boards, TrainOptions{From: c.from})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %q", err, c.want)
		}
	}
}
