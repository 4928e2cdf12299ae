package advisor_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

const hands = `
format: 1
name: hands
pieces:
  - {name: Rock, cost: 1, stats: {health: 500, attack: 50}}
  - {name: Paper, cost: 1, stats: {health: 500, attack: 50}}
  - {name: Scissors, cost: 1, stats: {health: 500, attack: 50}}
`

// handsModel has learned rock, paper, scissors. Its pool is scissors, so rock is the strongest.
var handsModel = sync.OnceValue(func() *model.Model {
	g := testkit.Must(game.Parse("hands", []byte(hands), game.Options{}))
	var results game.Results
	for id := range int32(3) {
		results.Lineups = append(results.Lineups, game.Lineup{Units: []game.Unit{{Piece: game.PieceID(id), Star: 1}}})
		results.Fights = append(results.Fights, game.Fight{Lineup: (id + 1) % 3, Opponent: id, Score: 1, Margin: 0.5})
	}
	fights := model.NewFights(g)
	for range 500 {
		fights.Add(results)
	}
	boards := model.Boards{Pool: results.Lineups[2:]}
	return testkit.Must(model.TrainMatchups(context.Background(), fights, boards, model.TrainOptions{}))
})

func ExampleAdvisor_RecommendAgainst() {
	m := handsModel() // A program would call model.Open.
	g := m.Game()
	s := advisor.State{Bench: must(g.ParseUnits("Rock, Paper, Scissors")), Level: 1}
	for _, opponent := range []string{"Rock", "Paper", "Scissors"} {
		// With no judge to fight, the model answers.
		scouting := advisor.Scouting{Opponent: must(g.ParseLineup(opponent))}
		advice := must(advisor.New(m).RecommendAgainst(context.Background(), nil, s, 1, scouting))
		for _, c := range advice.Counters {
			fmt.Printf("%s against %s: %.1f\n", g.Pieces[c.Lineup.Units[0].Piece].Name, opponent, c.WinRate)
		}
	}
	// Output:
	// Paper against Rock: 1.0
	// Rock against Rock: 0.5
	// Scissors against Paper: 1.0
	// Rock against Paper: 0.0
	// Rock against Scissors: 1.0
}

// recorder is a judge that keeps its batches.
type recorder struct {
	engine  battle.Judge
	batches []battle.Batch
}

func (r *recorder) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	r.batches = append(r.batches, batch)
	return r.engine.Judge(ctx, batch)
}

func TestCountersArePredictedOnlyWhenThereIsNoFighting(t *testing.T) {
	const short = advisor.FightingBudget - 1
	for name, c := range map[string]struct {
		model             *model.Model
		judged, predicted bool
		budget            time.Duration
	}{
		"the default budget":       {model: handsModel(), judged: true},
		"the least budget":         {model: handsModel(), judged: true, budget: advisor.FightingBudget},
		"a short budget":           {model: handsModel(), judged: true, budget: short, predicted: true},
		"no judge":                 {model: handsModel(), predicted: true},
		"no matchups and no time":  {model: dragonModel(), judged: true, budget: short},
		"no matchups and no judge": {model: dragonModel(), predicted: true},
	} {
		g := c.model.Game()
		fought := &recorder{engine: battle.NewEngine(g, 1)}
		var judge battle.Judge
		if c.judged {
			judge = fought
		}
		s := advisor.State{Shop: []game.PieceID{0, 1, 2}, Gold: 9, Level: 1}
		scouting := advisor.Scouting{Opponent: game.Lineup{Units: []game.Unit{{Star: 1}}}, Budget: c.budget, Rounds: 1}
		counters := testkit.Must(advisor.New(c.model).RecommendAgainst(t.Context(), judge, s, 1, scouting)).Counters
		if len(counters) == 0 || c.predicted != (fought.batches == nil) {
			t.Errorf("%s: %d counters, after %d batches of fights", name, len(counters), len(fought.batches))
		}
		for _, counter := range counters {
			placed := counter.Lineup.Units[0].Cell != game.Cell{}
			if counter.Predicted() != c.predicted || counter.Reason == "" || !placed ||
				c.predicted && counter.WinRate != c.model.Matchup(counter.Lineup, scouting.Opponent) {
				t.Errorf("%s: got %+v", name, counter)
			}
		}
	}
}

func TestTheStrongestBoardRacesThoseWithTheBestMatchups(t *testing.T) {
	m := handsModel()
	g := m.Game()
	s := advisor.State{Level: 3, Bench: testkit.Must(g.ParseUnits(
		"Rock, Rock*2, Rock*3, Paper, Paper*2, Paper*3, Scissors, Scissors*2, Scissors*3"))}
	scouting := advisor.Scouting{Opponent: testkit.Must(g.ParseLineup("Paper")), Rounds: 1}
	judge := &recorder{engine: battle.NewEngine(g, 1)}
	advice := testkit.Must(advisor.New(m).RecommendAgainst(t.Context(), judge, s, 1, scouting))
	raced := judge.batches[0].Lineups
	var rates []float64
	for _, l := range slices.Backward(raced[1:]) {
		rates = append(rates, m.Matchup(l, scouting.Opponent))
	}
	if len(raced) != 32 || m.Strength(raced[0]) != advice.Options[0].Strength || !slices.IsSorted(rates) {
		t.Errorf("%s raced boards whose matchups are, from the last, %v", g.Format(raced[0]), rates)
	}
}

func TestAPlayerWithNothingGetsAPredictedLoss(t *testing.T) {
	scouting := advisor.Scouting{Opponent: testkit.Must(handsModel().Game().ParseLineup("Rock"))}
	a := advisor.New(handsModel())
	advice := testkit.Must(a.RecommendAgainst(t.Context(), nil, advisor.State{Level: 1}, 1, scouting))
	if len(advice.Counters) != 1 || advice.Counters[0].WinRate != 0 {
		t.Errorf("got %+v", advice.Counters)
	}
}

func TestCountersDoBetterThanTheUsualAdvice(t *testing.T) {
	a, g := advisor.New(taught()), taught().Game()
	engine, states := battle.NewEngine(g, 1), realStates(taught(), 24, 5, 4)
	slices.SortStableFunc(states, func(x, y advisor.State) int { return g.Gold(x.Board) - g.Gold(y.Board) })
	gain := 0.0
	for pair := range slices.Chunk(states, 2) {
		s, scouting := pair[0], advisor.Scouting{Opponent: pair[1].Board, Budget: time.Hour, Rounds: 2}
		best := testkit.Must(a.RecommendAgainst(context.Background(), engine, s, 1, scouting)).Counters[0]
		_, err := carryOut(g, s, best.Sell, best.Buy, best.Lineup)
		if err != nil || best.Lineup.Units[0].Cell == (game.Cell{}) {
			t.Fatalf("%s: %v", g.Format(best.Lineup), err)
		}
		rate := func(l game.Lineup) float64 {
			return testkit.Must(battle.FightSeries(context.Background(), engine, l, scouting.Opponent, 200, 99)).Score()
		}
		if again := rate(best.Lineup); again < best.WinRate-0.2 { // Four standard errors.
			t.Errorf("%s claims %v, but wins %v", g.Format(best.Lineup), best.WinRate, again)
		}
		gain += (rate(best.Lineup) - rate(testkit.Must(a.Recommend(s, 1)).Options[0].Lineup)) / 12
	}
	if gain < 0.1 {
		t.Errorf("counters gain %v on average", gain)
	}
}
