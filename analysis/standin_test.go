package analysis

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var dragons = testkit.Must(game.Parse("dragons", testkit.DragonGame, game.Options{}))

func TestReplacementsHaveTheSameGoldAndSlots(t *testing.T) {
	lab, r := &Lab{Game: dragons}, rng.New(1)
	for _, text := range []string{"Imp, Dragon*2+Sword", "Imp, Titan", "Imp, Knight", "Imp, Giant"} {
		home := testkit.Must(dragons.ParseLineup(text))
		c, ok := lab.replacing(home, []int{1}, nil, &r)
		if !ok {
			t.Errorf("nothing replaces the last of %s", text)
		}
		for _, l := range c.without {
			if dragons.Gold(l) != dragons.Gold(home) || dragons.Size(l) != dragons.Size(home) ||
				l.ItemCount() != home.ItemCount() || l.Has(home.Units[1].Piece) {
				t.Errorf("%s stands in for %s", dragons.Format(l), text)
			}
		}
	}
}

func TestGraftsKeepToTheSlots(t *testing.T) {
	host, r := testkit.Must(dragons.ParseLineup("Imp, Page, Knight, Archer, Glutton")), rng.New(1)
	titan := testkit.Must(dragons.FindPiece("Titan"))
	for range 50 {
		if l := graft(dragons, host, Subject{Piece, int(titan)}, &r); !l.Has(titan) || dragons.Size(l) != 5 {
			t.Fatalf("grafting a Titan gives %s", dragons.Format(l))
		}
		if l := graft(dragons, host, Subject{Trait, 0}, &r); dragons.Size(l) > 5 {
			t.Fatalf("grafting Flame gives %s", dragons.Format(l))
		}
	}
}
