// Package onnx writes trained networks in the ONNX format, with only the
// plainest operators.
package onnx

import (
	"strconv"

	"github.com/lineuplab/muster/model/internal/network"
)

// Property is an entry of a model's metadata.
type Property struct{ Key, Value string }

const (
	input = "features"
	doc   = "Predicts the win rates of lineups. Each row of features counts the inputs that one lineup sets."
)

// Encode returns a model with the input "features" and the output "strength".
// Unless byLevel is nil, it has net's inputs and then one for each level, and
// gives the output "stage_strength", with a column for each level.
func Encode(net, byLevel *network.Network, properties []Property) []byte {
	var g graph
	shape := net.Shape()
	logit := g.upperLayers(net, g.firstLayer(net, shape.Inputs))
	if net.Direct != nil {
		logit = g.apply("Add", logit, g.apply("MatMul", input, g.floats(net.Direct, shape.Inputs, 1)))
	}
	g.output("strength", logit, 1)

	if byLevel != nil {
		levels := byLevel.Shape().Inputs - shape.Inputs
		sums := g.apply("Reshape", g.firstLayer(byLevel, shape.Inputs), g.shape(-1, 1, shape.First))
		sums = g.apply("Add", sums, g.floats(byLevel.First.Weights[shape.Inputs*shape.First:], levels, shape.First))
		g.output("stage_strength", g.apply("Reshape", g.upperLayers(byLevel, sums), g.shape(-1, levels)), levels)
	}
	inputs := []message{batchInfo(input, shape.Inputs)}
	return modelProto(graphProto("muster", g.nodes, g.constants, inputs, g.outputs), doc, properties)
}

// graph collects a graph. Its methods return the name of the value that they add.
type graph struct{ nodes, constants, outputs []message }

func (g *graph) name(kind string) string { return kind + strconv.Itoa(len(g.nodes)+len(g.constants)) }

func (g *graph) apply(op string, inputs ...string) string {
	name := g.name(op)
	g.nodes = append(g.nodes, nodeProto(op, name, inputs))
	return name
}

func (g *graph) floats(values []float32, dims ...int) string {
	name := g.name("Weights")
	g.constants = append(g.constants, floatTensor(name, values, dims))
	return name
}

func (g *graph) shape(dims ...int) string {
	name := g.name("Shape")
	g.constants = append(g.constants, int64Tensor(name, dims))
	return name
}

func (g *graph) output(name, logit string, columns int) {
	g.nodes = append(g.nodes, nodeProto("Sigmoid", name, []string{logit}))
	g.outputs = append(g.outputs, batchInfo(name, columns))
}

func (g *graph) layer(x string, l network.Layer) string {
	width := len(l.Bias)
	product := g.apply("MatMul", x, g.floats(l.Weights, len(l.Weights)/width, width))
	return g.apply("Add", product, g.floats(l.Bias, width))
}

// firstLayer applies the first layer, cut to one row for each of inputs.
func (g *graph) firstLayer(net *network.Network, inputs int) string {
	return g.layer(input, network.Layer{Weights: net.First.Weights[:inputs*len(net.First.Bias)], Bias: net.First.Bias})
}

// upperLayers goes from the first layer's sums to the logit of strength.
func (g *graph) upperLayers(net *network.Network, sums string) string {
	last := network.Layer{Bias: net.Output.Bias[network.Strength:][:1]}
	for row := range net.Second.Bias {
		last.Weights = append(last.Weights, net.Output.Weights[row*network.Outputs+network.Strength])
	}
	return g.layer(g.activate(g.layer(g.activate(sums), net.Second)), last)
}

// activate is kernel.Activate: x(1 + x/sqrt(x*x + 1))/2.
func (g *graph) activate(x string) string {
	one, half := g.floats([]float32{1}), g.floats([]float32{0.5})
	sign := g.apply("Div", x, g.apply("Sqrt", g.apply("Add", g.apply("Mul", x, x), one)))
	return g.apply("Mul", g.apply("Mul", x, half), g.apply("Add", sign, one))
}
