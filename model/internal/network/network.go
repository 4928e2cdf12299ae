// Package network is the trained network as plain tables, and its forward
// pass. It knows nothing of games or of how the weights were found.
package network

import (
	"math"

	"github.com/lineuplab/muster/model/internal/kernel"
)

// MaxWidth bounds a hidden layer, so that a forward pass fits on the stack.
const MaxWidth = 256

// The network's outputs. Each is a logit: see Logistic.
const (
	Strength = iota // The win rate.
	Margin          // The surviving-health margin, moved from -1..1 to 0..1.
	Outputs
)

// Shape gives the number of inputs and the widths of the two hidden layers.
type Shape struct{ Inputs, First, Second int }

// Weights returns how many weights and biases a network of this shape has.
func (s Shape) Weights() int {
	return (s.Inputs+1)*s.First + (s.First+1)*s.Second + (s.Second+1)*Outputs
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
	// Direct, unless nil, has a weight for each input that adds straight to Strength.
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
		Output: layer(shape.Second, Outputs),
	}
}

// Shape returns the network's shape.
func (n *Network) Shape() Shape {
	first := len(n.First.Bias)
	return Shape{Inputs: len(n.First.Weights) / first, First: first, Second: len(n.Second.Bias)}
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
	const limit = 1e6
	for _, table := range n.Tables() {
		for _, weight := range table {
			if math.IsNaN(float64(weight)) || math.Abs(float64(weight)) > limit {
				return false
			}
		}
	}
	return true
}

// Forward returns the outputs for the listed inputs. An input counts as often
// as it is listed, and the rest are zero. It does not allocate.
func (n *Network) Forward(inputs []uint32) (logits [Outputs]float32) {
	var space [MaxWidth]float32
	copy(logits[:], n.Output.Bias)
	kernel.AddProduct(logits[:], n.Hidden(inputs, &space), 1, n.Output.Weights)
	if n.Direct != nil {
		kernel.AddRows(logits[Strength:][:1], n.Direct, inputs)
	}
	return logits
}

// Hidden returns, in space, what the second layer makes of the listed inputs.
func (n *Network) Hidden(inputs []uint32, space *[MaxWidth]float32) []float32 {
	var firstSpace [MaxWidth]float32
	first := append(firstSpace[:0], n.First.Bias...)
	kernel.AddRows(first, n.First.Weights, inputs)
	kernel.Activate(first, first)

	second := append(space[:0], n.Second.Bias...)
	kernel.AddProduct(second, first, 1, n.Second.Weights)
	kernel.Activate(second, second)
	return second
}

// Logistic turns a logit into a share from 0 to 1.
func Logistic(logit float32) float64 { return 1 / (1 + math.Exp(-float64(logit))) }
