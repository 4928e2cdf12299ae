package analysis_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestCountersClimbToTheBestLineupThatIsAllowed(t *testing.T) {
	// The judge rewards pieces, stars and holders that the network knows nothing of.
	best := lineup("Archer*2+Crown, Scout, Snail+Sword")
	limits := game.Constraints{Size: 3, Gold: 5, Without: []game.PieceID{testkit.Must(small.FindPiece("Ogre"))}}
	bag := []game.ItemID{testkit.Must(small.FindItem("Sword")), testkit.Must(small.FindItem("Crown"))}
	lab := blindLab(small, odds(func(a, _ game.Lineup) (chance float64) {
		if !small.Allows(limits, a) || a.ItemCount() != len(bag) {
			t.Errorf("%s fought", small.Format(a))
		}
		for _, unit := range best.Units {
			if slices.Contains(a.Units, unit) {
				chance += 0.3
			} else if a.Has(unit.Piece) {
				chance += 0.15
			}
		}
		return chance
	}))
	plan := huntPlan
	plan.Generations = 20
	counters := testkit.Must(lab.Counters(t.Context(), lineup("Ogre"), limits, ga.Options{Items: bag}, plan))
	low, high := counters[0].Estimate().Low, counters[0].Estimate().High
	got := small.Format(counters[0].Lineup)
	if got != small.Format(best) || len(counters) != 3 || low > 0.9 || high < 0.9 {
		t.Errorf("of %d counters the best is %s, at %v", len(counters), got, counters[0].WinRate)
	}
}

func TestCountersWasteNoItem(t *testing.T) {
	crown, ears := testkit.Must(small.FindItem("Crown")), testkit.Must(small.FindItem("Elf Ears"))
	elves := game.TraitCount{Trait: testkit.Must(small.FindTrait("Elf")), Count: 2}
	lab := blindLab(small, odds(func(a, _ game.Lineup) float64 {
		// With both Elves required, only a third piece has a use for the emblem.
		text := small.Format(a)
		if !a.Has(0) || !a.Has(1) || strings.Contains(text, "Crown+Crown") ||
			slices.Contains(a.Units[0].Held(), ears) || slices.Contains(a.Units[1].Held(), ears) {
			t.Errorf("%s fought", text)
		}
		return 0.5
	}))
	testkit.Must(lab.Counters(t.Context(), lineup("Ogre"), game.Constraints{
		Size: 3, Traits: []game.TraitCount{elves},
	}, ga.Options{Items: []game.ItemID{crown, crown, ears}}, huntPlan))
}

func TestImpossibleSearchesForCountersAreErrors(t *testing.T) {
	lab := blindLab(hands, handOdds(1, 1, 1))
	_, err := lab.Counters(t.Context(), game.Lineup{}, game.Constraints{Size: 2, Gold: 1}, ga.Options{}, huntPlan)
	if !errors.As(err, new(*ga.ConstraintError)) {
		t.Errorf("two pieces for one gold: %v", err)
	}
	if _, err := lab.Counters(t.Context(), game.Lineup{}, game.Constraints{Size: 1}, ga.Options{},
		ga.HuntPlan{}); !fault.IsInput(err) {
		t.Errorf("no plan for counters: %v", err)
	}
}
