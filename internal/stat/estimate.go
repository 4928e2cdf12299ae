package stat

import "math"

// z95 is the normal quantile of a two-sided 95% interval.
const z95 = 1.959963984540054

// Estimate is a figure with its 95% interval.
type Estimate struct{ Value, Low, High float64 }

// ExcludesZero reports whether the whole interval is on one side of zero.
func (e Estimate) ExcludesZero() bool { return e.Low > 0 || e.High < 0 }

// Outside reports whether the whole interval is above band, or below -band.
func (e Estimate) Outside(band float64) bool { return e.Low > band || e.High < -band }

// Size returns how far the figure is from zero.
func (e Estimate) Size() float64 { return math.Abs(e.Value) }

// HalfWidth returns half the width of the interval.
func (e Estimate) HalfWidth() float64 { return (e.High - e.Low) / 2 }

// Within cuts the interval to the values that the figure can take.
func (e Estimate) Within(least, most float64) Estimate {
	return Estimate{e.Value, max(e.Low, least), min(e.High, most)}
}

// Measure is a figure with its standard error: the form in which errors add up.
type Measure struct{ Value, Error float64 }

// Estimate returns the figure with the interval Value ± 1.96 Error.
func (m Measure) Estimate() Estimate { return m.estimate(z95) }

// Among returns the figure with an interval that is widened for the number of
// comparisons, so that all of those hold their true figures 95 times in 100.
func (m Measure) Among(comparisons int) Estimate { return m.estimate(Critical(comparisons)) }

func (m Measure) estimate(errors float64) Estimate {
	half := errors * m.Error
	return Estimate{m.Value, m.Value - half, m.Value + half}
}

// Critical returns how many standard errors a figure must lie from zero for the
// chance of any false alarm among the comparisons to stay within 5%. It is
// Bonferroni's bound, and 1.96 for a single comparison.
func Critical(comparisons int) float64 {
	return math.Sqrt2 * math.Erfcinv(0.05/float64(max(comparisons, 1)))
}
