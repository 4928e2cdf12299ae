package advisor_test

import (
	"context"
	"sync"
	"testing"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// dragonModel has learned only that gold makes a board strong.
var dragonModel = sync.OnceValue(func() *model.Model {
	g := testkit.Must(game.Parse("dragons", testkit.DragonGame, game.Options{}))
	examples := model.NewExamples(g)
	for _, row := range dataset.NewSampler(g, nil, nil).Distinct(1000, 1) {
		gold := float64(g.Gold(row.Lineup))
		examples.Add(row.Lineup, model.Label{Strength: gold / (gold + 10), Fights: 10})
	}
	return testkit.Must(model.Train(context.Background(), examples, model.TrainOptions{Epochs: 10}))
})

// A lobby refuses any move that overfills the board or the bench.
func TestAdvisorAndBotsPlayLargePiecesByTheRules(t *testing.T) {
	g := dragonModel().Game()
	series := lobby.Series{
		Game: g, Judge: battle.NewEngine(g, 1), Advisor: advisor.New(dragonModel()), Others: lobby.Bots(),
		Workers: 1, Played: func(int) {},
	}
	records, err := series.Play(t.Context(), lobby.Advisor, testkit.Trials(60, 1000))
	if err != nil {
		t.Fatal(err)
	}
	fielders := map[lobby.Kind]bool{}
	for _, record := range records {
		for seat, finish := range record.Finishes {
			if g.Size(finish.Lineup) > len(finish.Lineup.Units) {
				fielders[record.Kinds[seat]] = true
			}
		}
	}
	if len(fielders) != 1+len(lobby.Bots()) {
		t.Errorf("only these ended with a large piece: %v", fielders)
	}
}

func TestAdviceOnLargePiecesIsTheModelsBest(t *testing.T) {
	m, r := dragonModel(), rng.New(1)
	g := m.Game()
	for range 40 {
		s := advisor.State{Board: testkit.Must(g.ParseLineup("@Flame Heart")), Level: g.TeamSize}
		for id := range g.Pieces {
			s.Bench = append(s.Bench, game.Unit{Piece: game.PieceID(id), Star: uint8(1 + r.IntN(3))})
		}
		s.Bench = append(s.Bench, s.Bench[:2]...) // Too many boards to judge them all.
		best := 0.0
		for fielded := range 1 << len(s.Bench) {
			board := s.Board
			for i, u := range s.Bench {
				if fielded>>i&1 == 1 {
					board.Units = append(board.Units, u)
				}
			}
			if g.Size(board) == s.Level {
				best = max(best, m.Strength(board))
			}
		}
		got := testkit.Must(advisor.New(m).Recommend(s, 1)).Options[0]
		if got.Strength != best || g.Size(got.Lineup) != s.Level || len(got.Lineup.Augments) != 1 {
			t.Errorf("%s has strength %v, but the best has %v", g.Format(got.Lineup), got.Strength, best)
		}
	}
}
