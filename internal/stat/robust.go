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

// Biweight returns Tukey's centre of some values, which it sorts. Like the median it ignores
// outliers, up to half of the values, and like the mean it uses all the others.
func Biweight(values []float64) float64 {
	// The weights fall to zero at 4.685 standard deviations, of which the median distance is 0.6745.
	const reach, steps = 4.685 / 0.6745, 8
	centre, distances := Median(values), make([]float64, len(values))
	for i, value := range values {
		distances[i] = math.Abs(value - centre)
	}
	limit := reach * Median(distances)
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
