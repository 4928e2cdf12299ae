package games_test

import (
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestTFTItemsSuitTheirRealHolders(t *testing.T) {
	g, path := loadTFT(t), testkit.Data(t, "tft/matches-12.6.jsonl.gz")
	boards := testkit.Must(dataset.ReadHistory(t.Context(), g, path, dataset.HistoryOptions{})).Lineups()
	habits := ga.LearnHabits(g, dataset.Lineups(dataset.MostPlayed(g, boards, 1000)), game.Level{Size: 8})
	for _, test := range []struct {
		piece, item string
		want        bool
	}{
		{"Leona", "Infinity Edge", false}, {"Leona", "Bramble Vest", true},
		{"Jinx", "Infinity Edge", true}, {"Jinx", "Bramble Vest", false},
		{"Tryndamere", "Infinity Edge", true}, // He has Leona's role.
	} {
		piece, item := testkit.Must(g.FindPiece(test.piece)), testkit.Must(g.FindItem(test.item))
		if got := habits.Suits(piece, item); got != test.want {
			t.Errorf("%s suits %s: %v, want %v", test.item, test.piece, got, test.want)
		}
	}
}
