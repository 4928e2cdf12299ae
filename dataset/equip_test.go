package dataset

import (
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
