package deck

import (
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func poolOf(names ...string) Pool { return Pool{Cards: deckOf(names...).Stacks()} }

func TestAMinedDeckBeatsTheBundledOnes(t *testing.T) {
	o := MineOptions{
		Options:     Options{Runs: 2000, Seed: 1},
		Generations: 4,
		Rivals:      []Deck{bundledDeck("aggro"), bundledDeck("cycle")},
	}
	m := testkit.Must(Mine(t.Context(), bundled().Pool(), o))
	if len(m.Player.Deck.Cards) != DefaultSize || len(m.Rivals) != 2 || m.Endless != nil {
		t.Fatalf("%d cards, %d rivals, endless %v", len(m.Player.Deck.Cards), len(m.Rivals), m.Endless)
	}
	for _, rival := range m.Rivals {
		if rival.Difference.Damage.Low <= 0 || rival.A.Figures != m.Figures {
			t.Errorf("it leads %s by %v, with %v of its own",
				rival.B.Player.Deck.Name, rival.Difference.Damage, rival.A.Damage)
		}
	}
}

func TestMiningAgreesWithTryingEveryDeck(t *testing.T) {
	names := []string{"Jab", "Haymaker", "Maul", "Hailstones", "Crack Armor", "Parry", "Roar", "Rising Fury"}
	best := 0.0
	for i := range names { // A deck of six leaves out two.
		for j := range i {
			d := deckOf(slices.Delete(slices.Delete(slices.Clone(names), i, i+1), j, j+1)...)
			best = max(best, testkit.Must(Simulate(t.Context(), Player{Deck: d}, Options{Runs: 2000})).Damage.Value)
		}
	}
	o := MineOptions{Options: Options{Runs: 2000, Seed: 1, Workers: 1}, Size: 6, Generations: 3}
	m := testkit.Must(Mine(t.Context(), poolOf(names...), o))
	wantNear(t, "the mined deck's damage", m.Damage.Value, best, 3*m.Damage.HalfWidth())
	o.Workers = 3
	if again := testkit.Must(Mine(t.Context(), poolOf(names...), o)); !reflect.DeepEqual(m, again) {
		t.Errorf("one worker mines %v, and three %v", m.Player.Deck.Stacks(), again.Player.Deck.Stacks())
	}
}

func TestEndlessDecksAreLeftOutUnlessAllowed(t *testing.T) {
	pool := poolOf("Riffle", "Riffle", "Jab")
	o := MineOptions{Options: Options{Runs: 10, Turns: 1}, Size: 2, Generations: 2}
	m := testkit.Must(Mine(t.Context(), pool, o))
	if m.Damage.Value != 6 || m.LeftOut == 0 || !slices.Equal(m.Loop, []string{"Riffle"}) {
		t.Errorf("%g damage, with %d left out for %v", m.Damage.Value, m.LeftOut, m.Loop)
	}
	o.Size = 3
	_, err := Mine(t.Context(), pool, o)
	wantRefusal(t, err, "every deck that was found has an endless combo", "Riffle")
	o.AllowEndless = true
	if m := testkit.Must(Mine(t.Context(), pool, o)); m.Endless == nil {
		t.Error("the winner's combo is not reported")
	}
}

func TestBreedingKeepsTheSizeAndThePoolsCopies(t *testing.T) {
	b, random := &breeder{miner: &miner{MineOptions{Size: 30}, bundled().Pool()}}, rng.New(1)
	x, y := b.Spawn(&random), b.Spawn(&random)
	for range 500 {
		b.Crossover(&x, &y, &random)
		b.Mutate(&x, &random)
		for _, g := range []genome{x, y} {
			size := 0
			for card, copies := range g {
				size += copies
				if copies < 0 || copies > b.pool.Cards[card].Copies {
					t.Fatalf("%d copies of %v", copies, b.pool.Cards[card])
				}
			}
			if size != b.Size {
				t.Fatalf("%v has %d cards", g, size)
			}
		}
	}
}

func TestBadPoolsAreRefused(t *testing.T) {
	_, err := Mine(t.Context(), poolOf("Jab", "Jab"), MineOptions{})
	wantRefusal(t, err, "the pool has 2 cards", "a deck of 13")
	_, err = Mine(t.Context(), Pool{Cards: slices.Repeat(poolOf("Jab").Cards, 2)}, MineOptions{Size: -1})
	wantRefusal(t, err, "listed twice", "size runs from 1 to 100, not -1")
}
