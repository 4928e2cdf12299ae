package kernel

import "math"

// The float32 conversions around products below are not idle: they forbid the
// compiler to fuse the product with a sum, as it otherwise does on arm64.

func addRowsPortable(dst, table []float32, rows []uint32) {
	for _, row := range rows {
		for i, value := range rowOf(table, int(row), len(dst)) {
			dst[i] += value
		}
	}
}

func addToRowsPortable(table []float32, rows []uint32, src []float32) {
	for _, row := range rows {
		dst := rowOf(table, int(row), len(src))
		for i, value := range src {
			dst[i] += value
		}
	}
}

func addProductPortable(dst, factors []float32, stride int, table []float32) {
	for row := 0; row*stride < len(factors); row++ {
		factor := factors[row*stride]
		for i, value := range rowOf(table, row, len(dst)) {
			dst[i] += float32(factor * value)
		}
	}
}

func activatePortable(dst, values []float32) {
	for i := range dst {
		dst[i] = values[i] * (softSign(values[i]) + 1) * 0.5
	}
}

func activationGradientPortable(dst, gradients, values []float32) {
	for i := range dst {
		s := softSign(values[i])
		dst[i] = gradients[i] * (float32(s*(2-float32(s*s))) + 1) * 0.5
	}
}

func softSign(x float32) float32 { return x / float32(math.Sqrt(float64(float32(x*x)+1))) }

func logisticPortable(dst, values []float32) {
	for i := range dst {
		t := min(max(values[i], -logisticLimit), logisticLimit) * (-1.0 / 64)
		power := float32(t*(1.0/24)) + 1.0/6
		power = float32(t*power) + 1.0/2
		power = float32(t*power) + 1
		power = float32(t*power) + 1
		for range 6 {
			power = float32(power * power)
		}
		dst[i] = 1 / (1 + power)
	}
}

func dotPortable(a, b []float32) float32 {
	var sums [lanes]float32
	for i := range a {
		sums[i%lanes] += float32(a[i] * b[i])
	}
	return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

func adamPortable(weights, means, squares, gradients []float32, step *AdamStep) {
	for i := range weights {
		gradient := gradients[i] + step.Nudge
		means[i] += float32(step.MeanGain * (gradient - means[i]))
		squares[i] += float32(step.SquareGain * (float32(gradient*gradient) - squares[i]))
		root := float32(math.Sqrt(float64(squares[i])))
		weights[i] = float32(step.Keep*weights[i]) - float32(step.Rate*means[i])/(root+step.Epsilon)
	}
}

// rowOf returns one row of a table, and will not reach into spare capacity.
func rowOf(table []float32, row, width int) []float32 {
	return table[row*width : len(table) : len(table)][:width]
}
