package game_test

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

const smallPath = "testdata/small.yaml"

func readText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// edited returns a file's text with each old string replaced by the one after it.
func edited(t testing.TB, path string, edits ...string) string {
	t.Helper()
	text := readText(t, path)
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(text, edit[0]) {
			t.Fatalf("%s has no %q", path, edit[0])
		}
		text = strings.Replace(text, edit[0], edit[1], 1)
	}
	return text
}

func mustLoad(t testing.TB, name string, overrides ...string) *game.Game {
	t.Helper()
	g, err := game.Load(name, game.Options{Overrides: overrides})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustParse(t testing.TB, source string) *game.Game {
	t.Helper()
	g, err := game.Parse("g.yaml", []byte(source), game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustLineup(t testing.TB, g *game.Game, text string) game.Lineup {
	t.Helper()
	l, err := g.ParseLineup(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// wantRefusal fails unless err blames the input and holds every fragment.
func wantRefusal(t testing.TB, err error, fragments ...string) {
	t.Helper()
	if !fault.IsInput(err) {
		t.Errorf("got error %v, want bad input with %q", err, fragments)
		return
	}
	for _, fragment := range fragments {
		if !strings.Contains(err.Error(), fragment) {
			t.Errorf("the error lacks %q:\n%.2000v", fragment, err)
		}
	}
}

func wantKnob(t testing.TB, g *game.Game, path string, want ...float64) {
	t.Helper()
	at := slices.IndexFunc(g.Knobs, func(k game.Knob) bool { return k.Path == path })
	if at < 0 {
		t.Errorf("no knob %s", path)
	} else if got := g.Knobs[at].Values; !slices.Equal(got, want) {
		t.Errorf("%s = %v, want %v", path, got, want)
	}
}

// wantStandsAlone fails unless the resolved file gives the same game and bytes.
func wantStandsAlone(t testing.TB, g *game.Game) {
	t.Helper()
	again, err := game.Parse("resolved", g.Resolved(), game.Options{Origin: g.Origin})
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(again.Resolved(), g.Resolved()) {
		t.Fatalf("resolved twice:\n%.3000s\nresolved once:\n%.3000s", again.Resolved(), g.Resolved())
	}
	if !reflect.DeepEqual(again, g) {
		t.Fatalf("the resolved file gives another game:\n%.3000s", g.Resolved())
	}
}
