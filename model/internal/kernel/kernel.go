// Package kernel holds the inner loops of the network.
//
// Each loop has a portable form and an AVX2 form, which give the same bits:
// both add in the same order, and neither fuses a multiplication with an
// addition. The build tag purego leaves the AVX2 forms out.
//
// A table is a matrix stored row by row. The functions here check every bound
// before they enter assembly, and panic as an index expression would.
package kernel

const (
	lanes = 8         // Numbers in a vector register.
	block = 4 * lanes // Columns that the row loops keep in registers at once.
)

// Add adds src to dst, which must not be longer.
func Add(dst, src []float32) { AddRows(dst, src, []uint32{0}) }

// AddRows adds the listed rows of a table, len(dst) wide, to dst.
func AddRows(dst, table []float32, rows []uint32) {
	if vectorRows(len(dst), table, rows) {
		addRowsVector(dst, table, rows)
		return
	}
	addRowsPortable(dst, table, rows)
}

// AddToRows adds src to each listed row of a table, len(src) wide.
func AddToRows(table []float32, rows []uint32, src []float32) {
	if vectorRows(len(src), table, rows) {
		addToRowsVector(table, rows, src)
		return
	}
	addToRowsPortable(table, rows, src)
}

// vectorRows reports whether the vector loops can serve these rows of a table.
// Rows out of range go to the portable loops, whose indexing panics.
func vectorRows(width int, table []float32, rows []uint32) bool {
	if !vectorized || width == 0 || width%block != 0 || len(rows) == 0 {
		return false
	}
	var last uint32
	for _, row := range rows {
		last = max(last, row)
	}
	return (int(last)+1)*width <= len(table)
}

// AddProduct adds the product of a vector and a table, len(dst) wide, to dst.
// The vector is every stride-th number of factors, starting with the first, so
// it can be a row or a column of another table.
func AddProduct(dst, factors []float32, stride int, table []float32) {
	if len(dst) == 0 || len(factors) == 0 {
		return
	}
	rows := len(factors)
	if stride != 1 { // Spares the usual case a division.
		rows = (len(factors)-1)/stride + 1
	}
	if vectorized && stride > 0 && rows*len(dst) <= len(table) {
		addProductVector(dst, factors, stride, table, rows)
		return
	}
	addProductPortable(dst, factors, stride, table)
}

// Activate applies the network's activation, x(1 + s)/2 with s = x/sqrt(x*x + 1).
// It is a rectifier with a smooth corner, shaped like SiLU but cheaper.
func Activate(dst, values []float32) {
	values = values[:len(dst)]
	done := vectorPrefix(len(dst))
	if done > 0 {
		activateVector(dst[:done], values)
	}
	activatePortable(dst[done:], values[done:])
}

// ActivationGradient sets dst to gradients times the slope of Activate at values, which
// is (1 + s(2 - s*s))/2.
func ActivationGradient(dst, gradients, values []float32) {
	gradients, values = gradients[:len(dst)], values[:len(dst)]
	done := vectorPrefix(len(dst))
	if done > 0 {
		activationGradientVector(dst[:done], gradients, values)
	}
	activationGradientPortable(dst[done:], gradients[done:], values[done:])
}

// logisticLimit is where Logistic levels off, within 1e-7 of 0 and 1.
const logisticLimit = 16

// Logistic sets dst to 1/(1 + exp(-x)) of each value, to within 2e-6. It takes exp(-x)
// as exp(t) to the 64th power, with t = -x/64 and five terms of the series of exp(t).
func Logistic(dst, values []float32) {
	values = values[:len(dst)]
	done := vectorPrefix(len(dst))
	if done > 0 {
		logisticVector(dst[:done], values)
	}
	logisticPortable(dst[done:], values[done:])
}

// Dot returns the sum of the products of a and b, which must not be shorter. Every
// eighth product goes to one partial sum, and those add up in pairs.
func Dot(a, b []float32) float32 {
	b = b[:len(a)]
	if len(a) > 0 && vectorPrefix(len(a)) == len(a) {
		return dotVector(a, b)
	}
	return dotPortable(a, b)
}

// AdamStep holds the coefficients of one step of Adam.
type AdamStep struct {
	MeanGain   float32 // 1 - beta1.
	SquareGain float32 // 1 - beta2.
	Rate       float32 // The learning rate, corrected for bias.
	Epsilon    float32 // Added to the root of the mean square.
	Keep       float32 // The share of each weight that weight decay leaves.
	// Nudge is added to each gradient. A tiny one keeps the running means of
	// an idle weight from fading into subnormal numbers, which are very slow.
	Nudge float32
}

// Adam updates weights, and the running means of their gradients and squared
// gradients, in one pass.
func Adam(weights, means, squares, gradients []float32, step *AdamStep) {
	n := len(weights)
	means, squares, gradients = means[:n], squares[:n], gradients[:n]
	done := vectorPrefix(n)
	if done > 0 {
		adamVector(weights[:done], means, squares, gradients, step)
	}
	adamPortable(weights[done:], means[done:], squares[done:], gradients[done:], step)
}

// vectorPrefix returns how many of n numbers a vector loop can take.
func vectorPrefix(n int) int {
	if !vectorized {
		return 0
	}
	return n - n%lanes
}
