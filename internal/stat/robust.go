package stat

import (
	"math"
	"slices"
)

// Median returns that of some values, which it sorts. With none it is zero.
func Median(values []float64) float64 {
	n := len(values)
	if n == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(n-1)/2] + values[n/2]) / 2
}

// Scatter returns the standard deviation that the median of some distances implies, and sorts them.
func Scatter(distances []float64) float64 {
	const deviationsInMedian = 1.4826
	return deviationsInMedian * Median(distances)
}

// Biweight returns Tukey's centre of some values, which it sorts. Like the median it ignores
// outliers, up to half of the values, and like the mean it uses all the others.
func Biweight(values []float64) float64 {
	const reach, steps = 4.685, 8
	centre, distances := Median(values), make([]float64, len(values))
	for i, value := range values {
		distances[i] = math.Abs(value - centre)
	}
	limit := reach * Scatter(distances)
	for step := 0; limit > 0 && step < steps; step++ {
		sum, total := 0.0, 0.0
		for _, value := range values {
			u := (value - centre) / limit
			weight := max(0, 1-float64(u*u))
			sum, total = sum+float64(weight*weight*value), total+float64(weight*weight)
		}
		centre = sum / total
	}
	return centre
}

// RepeatedMedian returns Siegel's line through some points, which stays
// put however far anything under half of them stray.
func RepeatedMedian(xs, ys []float64) (intercept, slope float64) {
	var medians, slopes []float64
	for i := range xs {
		slopes = slopes[:0]
		for j := range xs {
			if xs[j] != xs[i] {
				slopes = append(slopes, (ys[j]-ys[i])/(xs[j]-xs[i]))
			}
		}
		medians = append(medians, Median(slopes))
	}
	slope = Median(medians)
	for i := range xs {
		medians[i] = ys[i] - slope*xs[i]
	}
	return Median(medians), slope
}
