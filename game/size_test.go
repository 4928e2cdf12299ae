package game_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// largeGame returns a game of 2,048 pieces, which is small as YAML and large when written out.
func largeGame() []byte {
	var source strings.Builder
	source.WriteString("format: 1\nname: Large\npieces:\n")
	fmt.Fprintf(&source, "- &first {name: P0, cost: 1, stats: {health: 9, attack: 1}, rules: [%s]}\n",
		strings.Repeat("{on: attack, effects: {damage: 5, to: target}}, ", 10))
	for i := 1; i < 2048; i++ {
		fmt.Fprintf(&source, "- {<<: *first, name: P%d}\n", i)
	}
	return []byte(source.String())
}

func TestAStoredGameMayBeLargerThanAnyYAML(t *testing.T) {
	stored := testkit.Must(game.Parse("g.yaml", largeGame(), game.Options{})).Resolved()
	if len(stored) < 2<<20 {
		t.Fatalf("the stored game has only %d bytes", len(stored))
	}
	if again := testkit.Must(game.Parse("game.json", stored, game.Options{})); !bytes.Equal(again.Resolved(), stored) {
		t.Error("it reads back as another game")
	}
	_, err := game.Parse("g.yaml", append([]byte("# Now it is YAML.\n"), stored...), game.Options{})
	wantRefusal(t, err, "limit of 1 MB for YAML")
}

func BenchmarkParseStored(b *testing.B) {
	stored := testkit.Must(game.Parse("g.yaml", largeGame(), game.Options{})).Resolved()
	b.SetBytes(int64(len(stored)))
	b.ReportAllocs()
	for b.Loop() {
		testkit.Must(game.Parse("game.json", stored, game.Options{}))
	}
}
