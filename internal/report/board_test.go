package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestABoardHasItsFrontRowAtTheTop(t *testing.T) {
	for shape, want := range map[string][]string{
		"square": {"Ogre ★★◆ --x:0.5;--y:0.5", "巫女  --x:3.5;--y:1.5"},
		"hex":    {"Ogre ★★◆ --x:1;--y:0.5774", "巫女  --x:3.5;--y:1.443"}, // The second row is shifted right.
	} {
		source := strings.Replace(string(testkit.SmallGame), "board: {", "board: {shape: "+shape+", ", 1)
		g := testkit.Must(game.Parse("small", []byte(source), game.Options{}))
		var got []string
		for _, unit := range newBoard(g).tokens(testkit.Must(g.ParseLineup("Ogre*2+Sword@a2, 巫女@d1"))) {
			got = append(got, fmt.Sprint(unit.Name, " ", unit.Marks, " ", unit.Style))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", shape, got, want)
		}
	}
}

func TestALongWordShrinksToFitItsCell(t *testing.T) {
	for name, want := range map[string]float64{
		"Old Willow Tree": 1, "Sorcerer": 0.875, "卡西奥佩": 0.875, "Heimerdinger": leastFit,
	} {
		if got := fitOf(name); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}
