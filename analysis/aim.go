package analysis

import "math"

// aim is a part, and the change that is wanted in its value. For a tier, that is in it and those above.
type aim struct {
	Part
	shift float64
}

// rest returns the shift that leaves an excess a quarter of the band from its peers.
func rest(excess, band float64) float64 { return math.Copysign(band/4, excess) - excess }

// plainAims returns one for each outlier. A remedy that is in band over all is turned from the tier at
// which its archetype plays it.
func plainAims(outliers []Ruling, band float64) (aims []aim) {
	for _, r := range outliers {
		if d := r.Remedies; d != nil && r.Value <= band {
			aims = append(aims, aim{*d.Remedy, rest(d.Excess, band)})
		} else {
			aims = append(aims, aim{r.Part, rest(r.Value, band)})
		}
	}
	return aims
}
