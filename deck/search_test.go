package deck

import (
	"testing"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestSearchBeatsGreedy(t *testing.T) {
	short := bundledDeck("cycle")
	short.Rules.PlaysPerTurn = 8 // Too few to gain much from its combo.
	for name, c := range map[string]struct {
		deck  Deck
		enemy Enemy
	}{
		"aggro":                   {deck: bundledDeck("aggro")},
		"cycle":                   {deck: bundledDeck("cycle")},
		"cycle in short turns":    {deck: short},
		"bulwark against a troll": {bundledDeck("bulwark"), bundledEnemy("Bog Troll")},
	} {
		lead := testkit.Must(Compare(t.Context(), Player{
			c.deck, Search,
		}, Player{c.deck, Greedy}, Options{Enemy: c.enemy, Runs: 100, Seed: 1})).Difference.Score
		if lead.Low <= 0 {
			t.Errorf("%s: search leads by %v, which is not clearly above zero", name, lead)
		}
	}
}

func TestSearchFindsTheBestOrder(t *testing.T) {
	// Hailstones is the better card for its cost, but gains from coming second.
	turn := testkit.Must(Replay(Player{deckOf("Hailstones", "Crack Armor", "Nick"), Search}, 1, Options{Turns: 1}))[0]
	if turn.Damage != 9+4*4+4 {
		t.Errorf("%v deals %d", turn.Played, turn.Damage)
	}
}

func TestSearchBlocksToLive(t *testing.T) {
	ogre := Enemy{Name: "ogre", Health: 1000, Pattern: []Move{{Damage: 90}}}
	turn := testkit.Must(Replay(Player{deckOf("Maul", "Hunker Down"), Search}, 1, Options{Enemy: ogre, Turns: 1}))[0]
	if turn.Health != 80+16-90 {
		t.Errorf("%v leaves %d health", turn.Played, turn.Health)
	}
}

// blindfolded puts each choice to the search again, with the draw pile in
// another order and other shuffles to come.
type blindfolded struct {
	t       *testing.T
	random  rng.Stream
	choices int
}

func (b *blindfolded) choose(r *run) int {
	before, other := *r, *r
	choice := new(search).choose(r)
	other.seed = b.random.Uint64()
	rng.Shuffle(&b.random, other.draw.all())
	if again := new(search).choose(&other); again != choice || *r != before {
		b.t.Fatalf("turn %d: chose %d, but %d in another order; changed the run: %t",
			r.turn, choice, again, *r != before)
	}
	b.choices++
	return choice
}

func TestSearchCannotSeeTheOrderOfTheDrawPile(t *testing.T) {
	b, r := &blindfolded{t: t, random: rng.New(1)}, new(run)
	for _, name := range []string{"aggro", "cycle", "bulwark"} {
		table := newTable(Player{bundledDeck(name), Search}, &Options{Enemy: bundledEnemy("Bog Troll"), Turns: 4})
		for number := range 10 {
			for r.start(table, 1, number); r.turn < r.turns; {
				r.playTurn(b)
			}
		}
	}
	if b.choices < 500 {
		t.Errorf("only %d choices were put twice", b.choices)
	}
}
