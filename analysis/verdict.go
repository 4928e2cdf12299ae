package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

// Verdict is what a designer might do about a trait or piece.
type Verdict string

// The verdicts.
const (
	Nerf Verdict = "nerf"
	Buff Verdict = "buff"
	OK   Verdict = "ok"
)

// DefaultBand is about what a tenth more health and attack adds to a piece.
const DefaultBand = 0.04

// Ruling is an assessment with its verdict.
type Ruling struct {
	Assessment
	Verdict Verdict
	// Estimate is of the Excess. Its interval is widened for the number of rulings.
	stat.Estimate
	// Sure is set if that whole interval is outside the band.
	Sure bool
	// ByBan is set for a nerf that rests on what a ban costs, and not on the excess.
	ByBan bool
}

// Rule gives verdicts, the greatest excess first.
//
// A verdict needs a figure that is outside the band, and whose widened interval
// leaves out zero. Nerf is for such an excess, or for such a fall on a ban. Buff
// is for such a shortfall, unless the best lineups clearly need the subject.
func Rule(assessments []Assessment, band float64) []Ruling {
	comparisons := 0
	for _, a := range assessments {
		if a.Pairs > 0 {
			comparisons++
		}
		if a.Ban.Error > 0 {
			comparisons++
		}
	}
	rulings := make([]Ruling, len(assessments))
	for i, a := range assessments {
		excess, ban := a.Excess.Among(comparisons), a.Ban.Among(comparisons)
		r := Ruling{Assessment: a, Verdict: OK, Estimate: excess, Sure: excess.Outside(band)}
		switch {
		case excess.Value > band && excess.Low > 0:
			r.Verdict = Nerf
		case ban.Value > band && ban.Low > 0:
			r.Verdict, r.ByBan = Nerf, true
		case excess.Value < -band && excess.High < 0 && ban.Low <= 0:
			r.Verdict = Buff
		}
		rulings[i] = r
	}
	slices.SortStableFunc(rulings, func(a, b Ruling) int { return cmp.Compare(b.Excess.Value, a.Excess.Value) })
	return rulings
}

// Outliers returns the rulings that are not OK, the farthest from their peers first.
func Outliers(rulings []Ruling) []Ruling {
	outliers := slices.DeleteFunc(slices.Clone(rulings), func(r Ruling) bool { return r.Verdict == OK })
	slices.SortStableFunc(outliers, func(a, b Ruling) int { return cmp.Compare(b.Size(), a.Size()) })
	return outliers
}
