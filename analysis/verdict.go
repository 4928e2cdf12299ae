package analysis

import (
	"cmp"
	"math"
	"slices"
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
	// Low and High bound the Excess. They are widened for the number of rulings,
	// so that all of those hold their true figures 95 times in 100.
	Low, High float64
}

// Outside reports whether the whole interval is outside a band.
func (r *Ruling) Outside(band float64) bool { return r.Low > band || r.High < -band }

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
		r := Ruling{Assessment: a, Verdict: OK}
		r.Low, r.High = a.Excess.Interval(comparisons)
		switch leastFall, _ := a.Ban.Interval(comparisons); {
		case a.Excess.Value > band && r.Low > 0, a.Ban.Value > band && leastFall > 0:
			r.Verdict = Nerf
		case a.Excess.Value < -band && r.High < 0 && leastFall <= 0:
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
	slices.SortStableFunc(outliers, func(a, b Ruling) int { return cmp.Compare(math.Abs(b.Excess.Value), math.Abs(a.Excess.Value)) })
	return outliers
}
