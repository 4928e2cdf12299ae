//go:build !amd64 || purego

package kernel

// With vectorized false, the functions below only let their callers compile.
const vectorized = false

func addRowsVector(dst, table []float32, rows []uint32) { addRowsPortable(dst, table, rows) }

func addToRowsVector(table []float32, rows []uint32, src []float32) {
	addToRowsPortable(table, rows, src)
}

func addProductVector(dst, factors []float32, stride int, table []float32, _ int) {
	addProductPortable(dst, factors, stride, table)
}

func activateVector(dst, values []float32) { activatePortable(dst, values) }

func activationGradientVector(dst, gradients, values []float32) {
	activationGradientPortable(dst, gradients, values)
}

func logisticVector(dst, values []float32) { logisticPortable(dst, values) }

func dotVector(a, b []float32) float32 { return dotPortable(a, b) }

func adamVector(weights, means, squares, gradients []float32, step *AdamStep) {
	adamPortable(weights, means, squares, gradients, step)
}
