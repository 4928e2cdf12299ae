package validation

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestOrderByHand(t *testing.T) {
	board := func(placement, round int, rating float64) RatedBoard {
		return RatedBoard{Board: dataset.Board{Placement: placement, Round: round}, Simulated: rating}
	}
	// The winner is rated under the second, and the last two are rated alike.
	o := Order([]Match{{
		board(1, 30, 0.6), board(2, 30, 0.9), board(3, 20, 0.2), board(4, 20, 0.2),
	}}, BySimulated.of(nil))
	if o.All.Pairs != 6 || o.All.Value != 4.5/6 || o.Final.Pairs != 1 || o.Final.Value != 0 || o.SameRound.Pairs != 1 ||
		o.SameRound.Value != 0.5 {
		t.Errorf("got %+v", o)
	}
}

func TestPlacedMatchesNeedTwoDifferentPlacements(t *testing.T) {
	h := &dataset.History{Boards: []dataset.Board{
		{Match: 0, Placement: 1}, {Match: 0}, {Match: 1, Placement: 2}, {Match: 1, Placement: 2},
		{Match: 2, Placement: 3}, {Match: 2}, {Match: 2, Placement: 1},
	}}
	if got := PlacedMatches(h); len(got) != 1 || len(got[0]) != 2 || got[0][0].Match != 2 {
		t.Errorf("got %v", got)
	}
}

// playedMatches places sampled boards by their true worth and some luck. The
// simulated rating knows gold, but nothing of the rest of their worth.
func playedMatches(g *game.Game, count int, seed uint64, worth func(game.Lineup) float64) []Match {
	sampler, r := dataset.NewSampler(g, nil, nil), rng.New(seed)
	matches := make([]Match, count)
	for i := range matches {
		for range 8 {
			l := sampler.Sample(r.Uint64()).Lineup
			gold := float64(g.Gold(l))
			matches[i] = append(matches[i], RatedBoard{
				Board: dataset.Board{Lineup: l}, Simulated: gold / (gold + 50), Predicted: worth(l) + r.Float64(),
			})
		}
		slices.SortFunc(matches[i], func(a, b RatedBoard) int { return cmp.Compare(b.Predicted, a.Predicted) })
		for place := range matches[i] {
			matches[i][place].Placement = place + 1
		}
	}
	return matches
}

func secretWorth(g *game.Game) func(game.Lineup) float64 {
	return func(l game.Lineup) float64 {
		worth := math.Log(float64(g.Gold(l))) / 2
		for piece, bonus := range map[game.PieceID]float64{3: 0.5, 20: -0.5} {
			if l.Has(piece) {
				worth += bonus
			}
		}
		return worth
	}
}

func TestMisratingsFindWhatTheSimulatorMissesAndNothingElse(t *testing.T) {
	g := testkit.Must(game.Load("", game.Options{}))
	v := testkit.Must(Validate(g, playedMatches(g, 400, 1, secretWorth(g)), BySimulated))
	found := slices.DeleteFunc(v.Misratings, func(m Misrating) bool { return !m.Clear })
	if len(found) != 2 || found[0].Subject != (analysis.Subject{Kind: analysis.Piece, ID: 20}) || found[0].High >= 0 ||
		found[1].Subject != (analysis.Subject{Kind: analysis.Piece, ID: 3}) || found[1].Low <= 0 {
		t.Errorf("got %+v", found)
	}
}

func TestLearningIsScoredOnlyOnOtherMatches(t *testing.T) {
	g := testkit.Must(game.Load("", game.Options{}))
	rate := func(known, targets []Match) Agreement {
		testkit.Must(0, (&Learner{Game: g, Matches: known}).Rate(t.Context(), targets))
		return Order(targets, ByLearned.of(g)).All
	}
	// Luck alone can be memorised, but not learned, even from a file given twice.
	lucky := playedMatches(g, 60, 1, func(game.Lineup) float64 { return 0 })
	if got := rate(slices.Concat(lucky, lucky), lucky); got.Low > 0.5 {
		t.Errorf("placements by luck were ordered at %+v", got)
	}
	// Nor from a file that lacks a board of each match, or has one more.
	var headless, tailless []Match
	for _, match := range lucky {
		headless, tailless = append(headless, match[1:]), append(tailless, match[:7])
	}
	for _, files := range [][2][]Match{
		{lucky, headless}, {headless, lucky}, {headless, tailless}, {slices.Concat(tailless[1:], lucky), lucky},
	} {
		if got := rate(files[0], files[1]); got.Low > 0.5 {
			t.Errorf("placements by luck, with boards missing, were ordered at %+v", got)
		}
	}
	known, fresh := playedMatches(g, 200, 2, secretWorth(g)), playedMatches(g, 200, 3, secretWorth(g))
	for _, targets := range [][]Match{known, fresh} {
		if got, gold := rate(known, targets), Order(targets, ByGold.of(g)).All; got.Low < gold.Value {
			t.Errorf("the fitted model gave %+v, and gold alone %+v", got, gold)
		}
	}
}
