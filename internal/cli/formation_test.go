package cli

import (
	"bytes"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAFormationHasItsFrontOnTopAndHexRowsShifted(t *testing.T) {
	source := bytes.Replace(testkit.SmallGame, []byte("board: {"), []byte("board: {shape: hex, "), 1)
	g := testkit.Must(game.Parse("hex", source, game.Options{}))
	var got text
	drawFormation(&got, g, testkit.Must(g.ParseLineup("巫女@a1, Archer@d1, Ogre@b2")))
	const want = "" +
		"  2            .          Ogre         .           .\n" +
		"  1     巫女         .           .         Archer\n" +
		"         a           b           c           d\n"
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", got.String(), want)
	}
}
