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
