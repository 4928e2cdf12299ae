package deck

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

func TestGreedyMatchesTheReference(t *testing.T) {
	// The tolerance is the sum of the two 95% intervals.
	for _, c := range []struct {
		name                                 string
		damage, damageReach, kill, killReach float64
	}{{"aggro", 29.89, 0.02, 0.0625, 0.00075}, {"cycle", 1.39, 0.01, 0, 0}} {
		r := testkit.Must(Simulate(t.Context(), Player{Deck: bundledDeck(c.name)}, Options{Seed: 1}))
		wantNear(t, c.name+"'s damage", r.Damage.Value, c.damage, c.damageReach+r.Damage.HalfWidth())
		wantNear(t, c.name+"'s kill chance", r.Kill.Value, c.kill, c.killReach+r.Kill.HalfWidth())
		if r.Runs != DefaultRuns || r.Endless != nil || r.Survival.Value != 1 {
			t.Errorf("%s: %d runs, survival %g, endless %v", c.name, r.Runs, r.Survival.Value, r.Endless)
		}
	}
}

// lottery has ten free cards, of which nicks deal 3 damage. The hits in a
// hand are hypergeometric, and the second hand holds what the first did not.
func lottery(nicks int) Player {
	d := deckOf(slices.Repeat([]string{"Nick"}, nicks)...)
	d.Cards = append(d.Cards, slices.Repeat([]Card{{Name: "Blank", Kind: Skill}}, 10-nicks)...)
	return Player{Deck: d}
}

func TestSpreadMatchesAKnownAnswer(t *testing.T) {
	r := testkit.Must(Simulate(t.Context(), lottery(4), Options{Turns: 1, Runs: 20_000, Seed: 1}))
	// Of 252 hands, 6, 60, 120, 60 and 6 have none to four hits: a variance of 2/3.
	wantNear(t, "the deviation", r.Spread.Deviation, 3*math.Sqrt(2.0/3), 0.04)
	if want := (Spread{r.Turns[0].Deviation, 0, 3, 6, 9, 12}); r.Spread != want {
		t.Errorf("the spread is %v, want %v", r.Spread, want)
	}
}

func TestIntervalsCoverTheTruth(t *testing.T) {
	// A true 95% falls outside this tolerance about once in 300 such tests.
	const samples, tolerance = 1000, 0.02
	var damage, kill, difference float64
	for seed := range uint64(samples) {
		// Two turns deal 12, and a third brings that to 21 with 66 hands of 252.
		c := testkit.Must(Compare(t.Context(), lottery(4), lottery(3), Options{
			Enemy: Target(21), Turns: 3, Runs: 200, Seed: seed, Workers: 1,
		}))
		damage += oneIf(covers(c.A.Damage, 6)) / samples
		kill += oneIf(covers(c.A.Kill, 66.0/252)) / samples
		difference += oneIf(covers(c.Difference.Damage, 1.5)) / samples
	}
	t.Logf("coverage: damage %.3f, kill chance %.3f, difference %.3f", damage, kill, difference)
	wantNear(t, "the coverage of damage", damage, 0.95, tolerance)
	wantNear(t, "the coverage of the kill chance", kill, 0.95, tolerance)
	wantNear(t, "the coverage of a difference", difference, 0.95, tolerance)
}

func TestWorkersAndTheOrderOfCardsChangeNothing(t *testing.T) {
	for policy, runs := range map[Policy]int{Greedy: 11_111, Search: 45} {
		o := Options{Enemy: bundledEnemy("Bog Troll"), Turns: 7, Runs: runs, Seed: 3, Workers: 1}
		p := Player{bundledDeck("bulwark"), policy}
		one := testkit.Must(Simulate(t.Context(), p, o))
		slices.Reverse(p.Deck.Cards) // Both results hold this slice.
		o.Workers = 5
		if many := testkit.Must(Simulate(t.Context(), p, o)); !reflect.DeepEqual(one, many) {
			t.Errorf("%s: one worker gives %+v, and five %+v", policy, one.Figures, many.Figures)
		}
	}
}

func TestReplaysAreTheRunsThatWereCounted(t *testing.T) {
	p := Player{bundledDeck("aggro"), Search}
	o := Options{Enemy: bundledEnemy("Cinder Queen"), Turns: 10, Runs: 20, Seed: 5}
	var damage, survivals float64
	for number := range o.Runs {
		turns := testkit.Must(Replay(p, number+1, o))
		for _, turn := range turns {
			damage += float64(turn.Damage)
		}
		survivals += oneIf(turns[len(turns)-1].Health > 0)
	}
	r := testkit.Must(Simulate(t.Context(), p, o))
	wantNear(t, "damage a turn", r.Damage.Value, damage/200, 1e-9)
	wantNear(t, "survival", r.Survival.Value, survivals/20, 0)
	wantNear(t, "survival by the last turn", r.Turns[9].Survival.Value, survivals/20, 0)
}

func TestRunsGoOnUntilThePrecision(t *testing.T) {
	aggro := Player{Deck: bundledDeck("aggro")}
	for _, o := range []Options{{Precision: 0.1}, {Precision: 0.1 / 29.89, Relative: true}} {
		// A deviation of 6 needs (1.96 x 6 / 0.1)², or 13,800 runs, and the next look is at 15,000.
		r := testkit.Must(Simulate(t.Context(), aggro, o))
		if r.Runs != 15_000 || r.Damage.HalfWidth() > 0.1 || r.Imprecise {
			t.Errorf("%+v: %d runs reach %g", o, r.Runs, r.Damage.HalfWidth())
		}
	}
	r := testkit.Must(Simulate(t.Context(), aggro, Options{Precision: 0.1, Runs: 1500}))
	var rows []int
	for _, row := range r.Checkpoints {
		rows = append(rows, row.Runs)
	}
	if !r.Imprecise || !slices.Equal(rows, []int{100, 200, 500, 1000, 1500}) {
		t.Errorf("imprecise: %t, with rows at %v", r.Imprecise, rows)
	}
}

func TestAnEndlessComboIsNamed(t *testing.T) {
	for _, policy := range []Policy{Greedy, Search} {
		r := testkit.Must(Simulate(t.Context(), Player{
			deckOf("Riffle", "Brainwave", "Jab"), policy,
		}, Options{Runs: 20}))
		if want := (&Endless{20, Combo{1, 1, []string{"Brainwave", "Riffle"}}}); !reflect.DeepEqual(r.Endless, want) {
			t.Errorf("%s reports %+v, want %+v", policy, r.Endless, want)
		}
	}
}

func TestATurnThatEndsAtTheLimitIsNotEndless(t *testing.T) {
	d := Deck{Cards: deckOf("Nick", "Nick").Cards, Rules: DefaultRules()}
	d.Rules.PlaysPerTurn = 2
	if r := testkit.Must(Simulate(t.Context(), Player{Deck: d}, Options{Runs: 1})); r.Endless != nil {
		t.Errorf("reported %+v", r.Endless)
	}
}

func TestPairingCancelsLuck(t *testing.T) {
	aggro, o := Player{Deck: bundledDeck("aggro")}, Options{Runs: 5000, Seed: 1}
	renamed := Player{Deck: bundledDeck("aggro")}
	renamed.Deck.Cards[len(renamed.Deck.Cards)-1].Name = "Another Name"
	if c := testkit.Must(Compare(t.Context(), aggro, renamed, o)); c.A.Figures != c.B.Figures ||
		c.Difference.Damage.Value != 0 {
		t.Errorf("a new name makes a difference of %v", c.Difference.Damage)
	}
	c := testkit.Must(Compare(t.Context(), aggro, Player{Deck: swapped("aggro", "Maul", "Haymaker")}, o))
	if c.Difference.Damage.Low <= 0 || c.Saving < 5 {
		t.Errorf("18 damage against 14 differs by %v, with a saving of %g", c.Difference.Damage, c.Saving)
	}
	wantNear(t, "the difference", c.Difference.Damage.Value, c.A.Damage.Value-c.B.Damage.Value, 1e-9)
}

func TestBadPlayersAndOptionsAreRefused(t *testing.T) {
	jab, twins := Player{Deck: deckOf("Jab")}, deckOf("Jab", "Jab")
	twins.Cards[1].Cost = 2
	for want, c := range map[string]struct {
		Player
		Options
	}{
		"it has no cards": {},
		"cost runs from 0 to 100, not -1": {
			Player: Player{Deck: Deck{Cards: []Card{{Name: "Debt", Kind: Skill, Cost: -1}}}},
		},
		`two different cards are named "Jab"`: {Player: Player{Deck: twins}},
		"101 cards are more than the limit":   {Player: Player{Deck: deckOf(slices.Repeat([]string{"Jab"}, 101)...)}},
		"rules: draw runs from 1": {
			Player: Player{Deck: Deck{Cards: jab.Deck.Cards, Rules: Rules{Energy: 4}}},
		},
		`did you mean "search"`:           {Player: Player{jab.Deck, "serch"}},
		"turns runs from 1 to 50, not 51": {jab, Options{Turns: 51}},
		"not -5":                          {jab, Options{Runs: -5}},
		"not NaN":                         {jab, Options{Precision: math.NaN()}},
		`enemy "ghost": health`:           {jab, Options{Enemy: Enemy{Name: "ghost"}}},
	} {
		_, err := Simulate(t.Context(), c.Player, c.Options)
		wantRefusal(t, err, want)
	}
}

func TestACancelledContextStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, simulated := Simulate(ctx, Player{Deck: bundledDeck("aggro")}, Options{Runs: MaxRuns})
	_, mined := Mine(ctx, bundled().Pool(), MineOptions{})
	if !errors.Is(simulated, context.Canceled) || !errors.Is(mined, context.Canceled) {
		t.Errorf("got %v and %v", simulated, mined)
	}
}
