package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// aim is a part, and the change that is wanted in its value. For a tier, that is in it and those above.
type aim struct {
	Part
	shift float64
}

// rest returns the shift that leaves an excess a quarter of the band from its peers.
func rest(excess, band float64) float64 { return math.Copysign(band/4, excess) - excess }

// plainAims returns one for each outlier. A remedy that is in band over all is turned from the tier at
// which its archetype plays it. A piece is left out if its whole cost is a gross outlier, and farther out than it.
func plainAims(g *game.Game, outliers []Ruling, band float64) (aims []aim) {
	for _, r := range outliers {
		if r.Kind == Piece && slices.ContainsFunc(outliers, func(cost Ruling) bool {
			return cost.Subject == Subject{Cost, g.Pieces[r.ID].Cost} && cost.Size() > max(grossExcess, r.Size())
		}) {
			continue
		}
		if d := r.Remedies; d != nil && r.Value <= band {
			aims = append(aims, aim{*d.Remedy, rest(d.Excess, band)})
		} else {
			aims = append(aims, aim{r.Part, rest(r.Value, band)})
		}
	}
	return aims
}
