// Package onnx writes trained networks in the ONNX format, with only the
// plainest operators.
package onnx

import (
	"slices"
	"strconv"

	"github.com/lineuplab/muster/model/internal/network"
)

// Property is an entry of a model's metadata.
type Property struct{ Key, Value string }

const (
	input = "features"
	doc   = "Predicts the win rates of lineups. Each row of features counts the inputs that one lineup sets."
)

// Field is a mix of opponents. Table has a row for each number of a code, and a column for each opponent.
type Field struct{ Table, Weights []float32 }

// Model is what Encode writes.
type Model struct {
	Network *network.Network
	// Pool and Levels go with a network that has matchups. Levels may be empty.
	Pool   Field
	Levels []Field
	// LevelNetwork, unless nil, has the inputs of a Network without matchups, and then one for each level.
	LevelNetwork *network.Network
	Properties   []Property
}

// Encode returns a graph with the input "features" and the output "strength". With levels it
// also has "stage_strength", and with matchups "code" and "opponent_code"; see docs/files.md.
func Encode(m Model) []byte {
	var g graph
	shape := m.Network.Shape()
	if shape.Outputs == network.MatchupOutputs {
		g.matchups(m)
	} else {
		g.ratings(m)
	}
	inputs := []message{batchInfo(input, shape.Inputs)}
	return modelProto(graphProto("muster", g.nodes, g.constants, inputs, g.outputs), doc, m.Properties)
}

// matchups writes the code (r, 1, u, v) and the opponent's code (1, -r, v, -u), and scores
// the first against the fields.
func (g *graph) matchups(m Model) {
	const width = network.MatchupOutputs
	net := m.Network
	keep, one, turn := slices.Repeat([]float32{1}, width), make([]float32, width), make([]float32, width*width)
	keep[network.Margin], one[network.Margin] = 0, 1
	turn[network.Rating*width+1], turn[1*width+network.Rating] = -1, 1
	for u := network.U; u < network.V; u++ {
		v := u + network.VectorLength
		turn[u*width+v], turn[v*width+u] = -1, 1
	}
	outputs := g.layer(g.hidden(net, g.firstLayer(net, net.Shape().Inputs)), net.Output)
	const code = "code"
	g.output(code, width, "Add", g.apply("Mul", outputs, g.floats(keep, width)), g.floats(one, width))
	g.output("opponent_code", width, "MatMul", code, g.floats(turn, width, width))
	g.fields("strength", code, []Field{m.Pool})
	if len(m.Levels) > 0 {
		g.fields("stage_strength", code, m.Levels)
	}
}

// fields writes an output with a column for each field, from one table of all their opponents.
func (g *graph) fields(name, code string, fields []Field) {
	const width = network.MatchupOutputs
	var table, weights []float32
	for row := range width {
		for _, f := range fields {
			table = append(table, f.Table[row*len(f.Weights):][:len(f.Weights)]...)
		}
	}
	for column, f := range fields {
		for _, weight := range f.Weights {
			weights = append(weights, make([]float32, len(fields))...)
			weights[len(weights)-len(fields)+column] = weight
		}
	}
	opponents := len(table) / width
	rates := g.apply("Sigmoid", g.apply("MatMul", code, g.floats(table, width, opponents)))
	g.output(name, len(fields), "MatMul", rates, g.floats(weights, opponents, len(fields)))
}

// ratings writes the outputs of networks whose rating is the logit of a win rate.
func (g *graph) ratings(m Model) {
	net, shape := m.Network, m.Network.Shape()
	logit := g.rating(net, g.firstLayer(net, shape.Inputs))
	if net.Direct != nil {
		logit = g.apply("Add", logit, g.apply("MatMul", input, g.floats(net.Direct, shape.Inputs, 1)))
	}
	g.output("strength", 1, "Sigmoid", logit)

	if byLevel := m.LevelNetwork; byLevel != nil {
		levels := byLevel.Shape().Inputs - shape.Inputs
		sums := g.apply("Reshape", g.firstLayer(byLevel, shape.Inputs), g.shape(-1, 1, shape.First))
		sums = g.apply("Add", sums, g.floats(byLevel.First.Weights[shape.Inputs*shape.First:], levels, shape.First))
		g.output("stage_strength", levels, "Sigmoid", g.apply("Reshape", g.rating(byLevel, sums), g.shape(-1, levels)))
	}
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

// output applies an operator, and makes its result an output of the graph.
func (g *graph) output(name string, columns int, op string, inputs ...string) {
	g.nodes = append(g.nodes, nodeProto(op, name, inputs))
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

// hidden goes from the first layer's sums to the second layer's values.
func (g *graph) hidden(net *network.Network, sums string) string {
	return g.activate(g.layer(g.activate(sums), net.Second))
}

// rating goes from the first layer's sums to the rating.
func (g *graph) rating(net *network.Network, sums string) string {
	last := network.Layer{Bias: net.Output.Bias[network.Rating:][:1]}
	for row := range slices.Chunk(net.Output.Weights, len(net.Output.Bias)) {
		last.Weights = append(last.Weights, row[network.Rating])
	}
	return g.layer(g.hidden(net, sums), last)
}

// activate is kernel.Activate: x(1 + x/sqrt(x*x + 1))/2.
func (g *graph) activate(x string) string {
	one, half := g.floats([]float32{1}), g.floats([]float32{0.5})
	sign := g.apply("Div", x, g.apply("Sqrt", g.apply("Add", g.apply("Mul", x, x), one)))
	return g.apply("Mul", g.apply("Mul", x, half), g.apply("Add", sign, one))
}
