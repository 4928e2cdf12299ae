//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var vectorized = cpu.X86.HasAVX2

// addRowsVector needs at least one row, of one or more whole blocks.
//
//go:noescape
func addRowsVector(dst, table []float32, rows []uint32)

// addToRowsVector needs at least one row, of one or more whole blocks.
//
//go:noescape
func addToRowsVector(table []float32, rows []uint32, src []float32)

// addProductVector needs at least one row, of any width.
//
//go:noescape
func addProductVector(dst, factors []float32, stride int, table []float32, rows int)

// activateVector needs dst to fill one or more whole registers.
//
//go:noescape
func activateVector(dst, values []float32)

// activationGradientVector needs dst to fill one or more whole registers.
//
//go:noescape
func activationGradientVector(dst, gradients, values []float32)

// logisticVector needs dst to fill one or more whole registers.
//
//go:noescape
func logisticVector(dst, values []float32)

// dotVector needs a to fill one or more whole registers.
//
//go:noescape
func dotVector(a, b []float32) float32

// adamVector needs weights to fill one or more whole registers.
//
//go:noescape
func adamVector(weights, means, squares, gradients []float32, step *AdamStep)
