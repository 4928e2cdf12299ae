package games_test

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

func TestChessRushHasEveryHeroAnd2022Slots(t *testing.T) {
	g, err := game.Load("chessrush", game.Options{Data: testkit.Data(t, "chessrush.xlsx")})
	if err != nil {
		t.Fatal(err)
	}
	if len(g.Pieces) != 54 || len(g.Traits) != 21 || model.Features(g) != 2022 {
		t.Errorf("%d pieces, %d traits and %d slots, want 54, 21 and 2,022",
			len(g.Pieces), len(g.Traits), model.Features(g))
	}
}
