package stat

import "math"

// Mean is a running weighted mean of independent observations.
type Mean struct {
	Count int
	// The sums of w, wx, w², w²x and w²x².
	w, wx, ww, wwx, wwxx float64
}

// Add counts an observation with a positive weight.
func (m *Mean) Add(x, weight float64) {
	wx := weight * x
	m.Count, m.w, m.wx = m.Count+1, m.w+weight, m.wx+float64(wx)
	m.ww, m.wwx, m.wwxx = m.ww+float64(weight*weight), m.wwx+float64(weight*wx), m.wwxx+float64(wx*wx)
}

// Measure returns the mean, with the standard error of a ratio estimator:
// sqrt(sum of w²(x - mean)²) / sum of w. With no observations both are zero.
//
// Observations that are mostly zero may all be so by luck. So the error is that
// of a sample with two more, each one step away from the mean: where all are
// alike, that gives nearly the rule of three.
func (m *Mean) Measure(step float64) Measure {
	if m.Count == 0 {
		return Measure{}
	}
	mean := m.wx / m.w
	squares := max(0, m.wwxx-float64(2*mean*m.wwx)+float64(mean*mean*m.ww))
	return Measure{Value: mean, Error: math.Sqrt(squares+2*step*step*m.ww/float64(m.Count)) / m.w}
}
