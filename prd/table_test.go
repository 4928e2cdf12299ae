package prd_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

func drops() []prd.Drop {
	return []prd.Drop{
		{Item: "gold", Chance: chanceOf(0.5, 0), Least: 10, Most: 13},
		{Item: "crown", Chance: chanceOf(0.05, 30), Least: 1, Most: 1},
	}
}

func rollTable(table *prd.Table, rolls int) (loot [][]prd.Loot) {
	for range rolls {
		loot = append(loot, table.Roll())
	}
	return loot
}

func TestEachQuantityOfADropHasItsShare(t *testing.T) {
	const rolls = 200_000
	counts := map[prd.Loot]int{}
	for _, loot := range slices.Concat(rollTable(testkit.Must(prd.NewTable(drops(), 1)), rolls)...) {
		counts[loot]++
	}
	for quantity := 10; quantity <= 13; quantity++ {
		wantRate(t, 1250, counts[prd.Loot{Item: "gold", Quantity: quantity}], rolls, 0.125)
	}
	wantRate(t, 500, counts[prd.Loot{Item: "crown", Quantity: 1}], rolls, 0.05)
	if len(counts) != 5 {
		t.Errorf("the loot was %v", counts)
	}
}

func TestADropIgnoresTheOthers(t *testing.T) {
	reversed := drops()
	slices.Reverse(reversed)
	alone, both := testkit.Must(prd.NewTable(drops()[:1], 1)), testkit.Must(prd.NewTable(reversed, 1))
	if err := both.SetChance("crown", prd.Chance{}); err != nil {
		t.Fatal(err)
	}
	if err := both.Replay(rollTable(alone, 500)); err != nil {
		t.Error(err)
	}
	if both.SetChance("mud", prd.Chance{}) == nil {
		t.Error("an unknown item was given a chance")
	}
}

func TestMistakesInATableAreNamed(t *testing.T) {
	for want, drops := range map[string][]prd.Drop{
		"from 1 to 1000 drops, not 0":        nil,
		"drop 1 names no item":               {{Least: 1, Most: 1}},
		`drop 3: "gold" is in the table`:     append(drops(), drops()[0]),
		`quantity of "mud" runs from 3 to 2`: {{Item: "mud", Least: 3, Most: 2}},
		`quantity of "mud" runs from 0 to 0`: {{Item: "mud"}},
	} {
		if _, err := prd.NewTable(drops, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
