package dataset

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestSampledLineupsHoldItemsOnlyIfTheGameSaysSo(t *testing.T) {
	for _, items := range []bool{false, true} {
		g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{Items: &items}))
		parents := []game.Lineup{testkit.Must(g.ParseLineup("Ogre, Grunt"))}
		sampler, units, held := NewSampler(g, nil, parents), 0, 0
		for seed := range uint64(3000) {
			l := sampler.Sample(seed).Lineup
			if err := g.Check(l); err != nil {
				t.Fatal(err)
			}
			units, held = units+len(l.Units), held+l.ItemCount()
		}
		if perUnit := float64(held) / float64(units); items && (perUnit < 0.5 || perUnit > 1.2) || !items && held > 0 {
			t.Errorf("with items %v, a unit holds %.2f", items, perUnit)
		}
	}
}

func TestUsualItemsFollowThePool(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	poor := testkit.Must(g.ParseLineup("Ogre+Sword"))
	rich := testkit.Must(g.ParseLineup("Ogre*3+Sword+Sword+Crown, Grunt+Elf Ears"))
	pool := slices.Repeat([]game.Lineup{poor, rich}, 10)
	const sword, crown game.ItemID = 1, 2
	for gold, want := range map[int][]game.ItemID{1: {sword}, 10: {sword, sword, sword, crown}} {
		if got := slices.Sorted(slices.Values(UsualItems(g, pool, gold))); !slices.Equal(got, want) {
			t.Errorf("at %d gold the bag is %v, want %v", gold, got, want)
		}
	}
	if got := UsualItems(g, []game.Lineup{WithoutItems(g, rich)}, 5); got != nil {
		t.Errorf("a bare pool gave %v", got)
	}
}
