package model

import (
	"slices"
	"testing"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/network"
)

// denseGraph is a model's network as one would first write it in Gorgonia:
// dense inputs, and nothing but stock operations. Tests hold the fast paths
// against it, and benchmarks take it as their baseline.
type denseGraph struct {
	graph     *gorgonia.ExprGraph
	inputs    []float32
	variables gorgonia.Nodes
	logits    *gorgonia.Node
}

func newDenseGraph(net *network.Network, batch int, activation func(*gorgonia.Node) *gorgonia.Node) *denseGraph {
	d := &denseGraph{graph: gorgonia.NewGraph(), inputs: make([]float32, batch*net.Shape().Inputs)}
	apply := func(name string, layer network.Layer, x *gorgonia.Node) *gorgonia.Node {
		weights := d.matrix(name+".weights", slices.Clone(layer.Weights), len(layer.Bias))
		bias := d.matrix(name+".bias", slices.Clone(layer.Bias), len(layer.Bias))
		d.variables = append(d.variables, weights, bias)
		product := gorgonia.Must(gorgonia.Mul(x, weights))
		if batch == 1 { // A needless broadcast would slow the baseline.
			return gorgonia.Must(gorgonia.Add(product, bias))
		}
		return gorgonia.Must(gorgonia.BroadcastAdd(product, bias, nil, []byte{0}))
	}
	x := d.matrix("inputs", d.inputs, net.Shape().Inputs)
	x = activation(apply("first", net.First, x))
	x = activation(apply("second", net.Second, x))
	d.logits = apply("output", net.Output, x)
	return d
}

// stockActivate is the network's activation in stock operations.
func stockActivate(x *gorgonia.Node) *gorgonia.Node {
	must, one, half := gorgonia.Must, gorgonia.NewConstant(float32(1)), gorgonia.NewConstant(float32(0.5))
	squares := must(gorgonia.Square(x))
	root := must(gorgonia.Sqrt(must(gorgonia.Add(squares, one))))
	return must(gorgonia.Mul(must(gorgonia.Add(x, must(gorgonia.HadamardDiv(squares, root)))), half))
}

// stockRectify spares the benchmarks' baseline the cost of stockActivate.
func stockRectify(x *gorgonia.Node) *gorgonia.Node { return gorgonia.Must(gorgonia.Rectify(x)) }

func (d *denseGraph) matrix(name string, values []float32, columns int) *gorgonia.Node {
	value := tensor.New(tensor.WithShape(len(values)/columns, columns), tensor.WithBacking(values))
	return gorgonia.NodeFromAny(d.graph, value, gorgonia.WithName(name))
}

func (d *denseGraph) setInputs(e *encoding, lineups ...game.Lineup) {
	clear(d.inputs)
	var space [maxListed]uint32
	for row, l := range lineups {
		for _, input := range e.encode(l, space[:]) {
			d.inputs[row*e.inputs+int(input)]++
		}
	}
}

// denseStrength returns the Strength of a model without matchups, as computed on the tape machine.
func denseStrength(tb testing.TB, m *Model, activation func(*gorgonia.Node) *gorgonia.Node) func(game.Lineup) float64 {
	d := newDenseGraph(m.network, 1, activation)
	machine := gorgonia.NewTapeMachine(d.graph)
	return func(l game.Lineup) float64 {
		d.setInputs(m.encoding, l)
		machine.Reset()
		if err := machine.RunAll(); err != nil {
			tb.Fatal(err)
		}
		return network.Logistic(d.logits.Value().(*tensor.Dense).Float32s()[network.Rating])
	}
}

// denseStep returns a function that takes one step of the stock Adam on a batch.
func denseStep(tb testing.TB, m *Model, batch []game.Lineup) func() {
	d := newDenseGraph(m.network, len(batch), stockRectify)
	var labels []float32
	for _, l := range batch {
		strength := float32(knownStrength(m.Game(), l))
		labels = append(labels, strength, strength)
	}
	targets := d.matrix("targets", labels, network.PlainOutputs)
	misses := gorgonia.Must(gorgonia.Sub(gorgonia.Must(gorgonia.Sigmoid(d.logits)), targets))
	loss := gorgonia.Must(gorgonia.Mean(gorgonia.Must(gorgonia.Square(misses))))
	if _, err := gorgonia.Grad(loss, d.variables...); err != nil {
		tb.Fatal(err)
	}
	machine := gorgonia.NewTapeMachine(d.graph, gorgonia.BindDualValues(d.variables...))
	solver := gorgonia.NewAdamSolver()
	return func() {
		d.setInputs(m.encoding, batch...)
		machine.Reset()
		if err := machine.RunAll(); err != nil {
			tb.Fatal(err)
		}
		if err := solver.Step(gorgonia.NodesToValueGrads(d.variables)); err != nil {
			tb.Fatal(err)
		}
	}
}
