package deck

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/testkit"
)

var bundled = sync.OnceValue(func() *File { return testkit.Must(Bundled()) })

func bundledDeck(name string) Deck { return testkit.Must(bundled().Deck(name)) }

func bundledEnemy(name string) Enemy { return testkit.Must(bundled().Enemy(name)) }

// deckOf makes a deck of bundled cards.
func deckOf(names ...string) Deck {
	d := Deck{Name: "test"}
	for _, name := range names {
		d.Cards = append(d.Cards, testkit.Must(bundled().Card(name)))
	}
	return d
}

// swapped returns a bundled deck with one copy of a card in place of another.
func swapped(name, out, in string) Deck {
	d := bundledDeck(name)
	d.Cards[slices.IndexFunc(d.Cards, func(c Card) bool { return c.Name == out })] = testkit.Must(bundled().Card(in))
	return d
}

func covers(e stat.Estimate, value float64) bool { return e.Low <= value && value <= e.High }

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g within %g", what, got, want, tolerance)
	}
}

func wantRefusal(t *testing.T, err error, phrases ...string) {
	t.Helper()
	if !fault.IsInput(err) {
		t.Fatalf("want bad input (%q), got %v", phrases, err)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("want %q in:\n%v", phrase, err)
		}
	}
}
