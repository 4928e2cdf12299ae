package games_test

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestTFTFiveCostsComeLate(t *testing.T) {
	g := loadTFT(t)
	jinx := testkit.Must(g.FindPiece("Jinx"))
	for _, gold := range []int{0, 25, 40, 1000} {
		for level, most := range map[int]int{6: 0, 7: 1} {
			reach := g.AtLevel(game.Level{Size: level, Gold: gold}).Reach
			for id, piece := range g.Pieces {
				if piece.Cost == 5 && reach.Admits(game.Unit{Piece: game.PieceID(id), Star: uint8(most + 1)}) {
					t.Errorf("level %d with %d gold admits %s*%d", level, gold, piece.Name, most+1)
				}
			}
		}
	}
	for level, star := range map[int]uint8{7: 1, 8: 2} {
		if !g.AtLevel(game.Level{Size: level}).Reach.Admits(game.Unit{Piece: jinx, Star: star}) {
			t.Errorf("level %d does not admit Jinx*%d", level, star)
		}
	}
}

func TestTFTLevelsAgreeWithRealBoards(t *testing.T) {
	g, path := loadTFT(t), testkit.Data(t, "tft/matches-12.6.jsonl.gz")
	boards := testkit.Must(dataset.ReadHistory(t.Context(), g, path, dataset.HistoryOptions{})).Lineups()
	those := func(boards []game.Lineup, keep func(game.Lineup) bool) []game.Lineup {
		return slices.DeleteFunc(slices.Clone(boards), func(l game.Lineup) bool { return !keep(l) })
	}
	admitted := func(level game.Level) float64 {
		reach := g.AtLevel(level).Reach
		own := those(boards, func(l game.Lineup) bool {
			return g.Size(l) == level.Size && (level.Gold == 0 || g.Gold(l) <= level.Gold)
		})
		inReach := those(own, func(l game.Lineup) bool { return reach.Admits(l.Units...) })
		share := float64(len(inReach)) / float64(len(own))
		t.Logf("%+v admits %.0f%% of %d boards", level, 100*share, len(own))
		return share
	}
	for size := 6; size <= 10; size++ {
		if share := admitted(game.Level{Size: size}); share < 0.8 {
			t.Errorf("level %d admits %.2f of its real boards, want 0.8 or more", size, share)
		}
	}
	for _, level := range g.Mining.Levels {
		if share := admitted(level); share < 0.5 {
			t.Errorf("%+v admits %.2f of its real boards, want most", level, share)
		}
		beyond := those(boards, func(l game.Lineup) bool { return g.Size(l) >= level.Size && g.Gold(l) >= level.Gold })
		played, chance := float64(len(beyond))/float64(len(boards)), g.LevelChance(level)
		t.Logf("%+v has the chance %.2f, and %.2f of players got there", level, chance, played)
		if !(chance > played-0.15 && chance < played+0.15) {
			t.Errorf("%+v has the chance %.2f, want %.2f within 0.15", level, chance, played)
		}
	}
}
