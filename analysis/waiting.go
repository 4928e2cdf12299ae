package analysis

import "github.com/lineuplab/muster/game"

// WaitsFor reports whether another ruling of the same verdicts is a cost that this one Waits for.
func (r *Ruling) WaitsFor(g *game.Game, cost Ruling, band float64) bool {
	return r.Waits && cost.Kind == Cost && cost.isOutside(band) && r.waitsFor(g, cost)
}
