// Package network is the trained network as plain tables, and its forward
// pass. It knows nothing of games or of how the weights were found.
package network

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/model/internal/kernel"
)

// MaxWidth bounds a hidden layer, so that a forward pass fits on the stack.
const MaxWidth = 256

// usualWidths is enough for both hidden layers of the networks that Muster trains.
const usualWidths = 128

// The network's outputs. A network that knows matchups has all of them, and any other
// only the first two. The logit of the chance that lineup A beats lineup B is
//
//	r(A) - r(B) + u(A)·v(B) - u(B)·v(A)
//
// Without the vectors, B stands for the whole pool and r(B) is 0.
const (
	Rating = iota // r.
	Margin        // What r misses of the surviving-health margin. Only training reads it.
	U             // The first number of u.

	// VectorLength is that of u and of v.
	VectorLength = 15
	V            = U + VectorLength

	PlainOutputs   = U
	MatchupOutputs = V + VectorLength
)

// Outputs holds those of one lineup, and zeros for any that its network lacks.
type Outputs [MatchupOutputs]float32

// Shape gives the number of inputs, the widths of the two hidden layers, and the number of outputs.
type Shape struct{ Inputs, First, Second, Outputs int }

// Weights returns how many weights and biases a network of this shape has.
func (s Shape) Weights() int {
	return (s.Inputs+1)*s.First + (s.First+1)*s.Second + (s.Second+1)*s.Outputs
}

// Layer maps a vector x to x*Weights + Bias.
type Layer struct {
	// Weights has a row for each input, as wide as Bias.
	Weights []float32
	Bias    []float32
}

// Network is two hidden layers, whose activation is kernel.Activate, and a linear one.
type Network struct {
	First, Second, Output Layer
	// Direct, unless nil, has a weight for each input that adds straight to Rating.
	Direct []float32
}

// New returns a network whose weights are all zero.
func New(shape Shape) *Network {
	layer := func(inputs, outputs int) Layer {
		return Layer{Weights: make([]float32, inputs*outputs), Bias: make([]float32, outputs)}
	}
	return &Network{
		First:  layer(shape.Inputs, shape.First),
		Second: layer(shape.First, shape.Second),
		Output: layer(shape.Second, shape.Outputs),
	}
}

// Shape returns the network's shape.
func (n *Network) Shape() Shape {
	first := len(n.First.Bias)
	return Shape{len(n.First.Weights) / first, first, len(n.Second.Bias), len(n.Output.Bias)}
}

// Tables returns the network's own weights and biases, from input to output,
// and then any direct weights.
func (n *Network) Tables() [][]float32 {
	tables := [][]float32{
		n.First.Weights, n.First.Bias,
		n.Second.Weights, n.Second.Bias,
		n.Output.Weights, n.Output.Bias,
	}
	if n.Direct != nil {
		tables = append(tables, n.Direct)
	}
	return tables
}

// Sound reports whether every weight is a number, and small enough that no sum
// in a forward pass can overflow.
func (n *Network) Sound() bool {
	return !slices.ContainsFunc(n.Tables(), func(table []float32) bool { return !Sound(table) })
}

// Sound is Network.Sound for one table.
func Sound(table []float32) bool {
	const limit = 1e6
	return !slices.ContainsFunc(table, func(weight float32) bool { return !(weight >= -limit && weight <= limit) })
}

// Forward sets the outputs for the listed inputs. An input counts as often
// as it is listed, and the rest are zero. It does not allocate.
func (n *Network) Forward(inputs []uint32, outputs *Outputs) {
	var space []float32
	if len(n.First.Bias)+len(n.Second.Bias) <= usualWidths { // Spares clearing the larger space.
		space = make([]float32, usualWidths)
	} else {
		space = make([]float32, 2*MaxWidth)
	}
	own := outputs[:copy(outputs[:], n.Output.Bias)]
	clear(outputs[len(own):])
	kernel.AddProduct(own, n.Hidden(inputs, space), 1, n.Output.Weights)
	if n.Direct != nil {
		kernel.AddRows(own[Rating:][:1], n.Direct, inputs)
	}
}

// Hidden returns what the second layer makes of the listed inputs. It works in space, or
// elsewhere if that is too small for both layers.
func (n *Network) Hidden(inputs []uint32, space []float32) []float32 {
	first := append(space[:0], n.First.Bias...)
	kernel.AddRows(first, n.First.Weights, inputs)
	kernel.Activate(first, first)

	second := append(first[len(first):], n.Second.Bias...)
	kernel.AddProduct(second, first, 1, n.Second.Weights)
	kernel.Activate(second, second)
	return second
}

// Logistic turns a logit into a share from 0 to 1.
func Logistic(logit float32) float64 { return 1 / (1 + math.Exp(-float64(logit))) }
