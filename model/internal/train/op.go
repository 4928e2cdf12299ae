package train

import (
	"fmt"
	"hash"
	"hash/fnv"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// op makes a function on float32 matrices into a Gorgonia operation. It owns
// its result and overwrites it on each run, so that a step allocates no tables.
type op struct {
	name string
	// run fills out from the values of the node's inputs.
	run func(out []float32, in [][]float32)
	// derive, given the gradient of the result, builds that of each input.
	// It is nil for an operation that is itself part of the backward pass.
	derive func(gradient *gorgonia.Node) gorgonia.Nodes

	id     int
	in     [][]float32
	result *tensor.Dense
}

var _ gorgonia.SDOp = (*op)(nil)

// node adds the operation to the graph of its inputs. Like gorgonia.Must it
// panics if they do not fit, which no data can bring about.
func (o *op) node(rows, columns int, inputs ...*gorgonia.Node) *gorgonia.Node {
	o.id = len(inputs[0].Graph().AllNodes())
	o.in = make([][]float32, len(inputs))
	o.result = matrix(make([]float32, rows*columns), columns)
	return gorgonia.Must(gorgonia.ApplyOp(o, inputs...))
}

func (o *op) Do(inputs ...gorgonia.Value) (gorgonia.Value, error) {
	for i, input := range inputs {
		dense, ok := input.(*tensor.Dense)
		if !ok {
			return nil, fmt.Errorf("%v: input %d is a %T, not a dense tensor", o, i, input)
		}
		o.in[i] = dense.Float32s()
	}
	o.run(o.result.Float32s(), o.in)
	return o.result, nil
}

func (o *op) DiffWRT(inputs int) []bool {
	differentiable := make([]bool, inputs)
	for i := range differentiable {
		differentiable[i] = o.derive != nil
	}
	return differentiable
}

func (o *op) SymDiff(_ gorgonia.Nodes, _, gradient *gorgonia.Node) (gorgonia.Nodes, error) {
	if o.derive == nil {
		return nil, fmt.Errorf("%v has no derivative", o)
	}
	return o.derive(gradient), nil
}

func (o *op) Type() hm.Type {
	signature := make([]hm.Type, o.Arity()+1)
	for i := range signature {
		signature[i] = gorgonia.TensorType{Dims: 2, Of: tensor.Float32}
	}
	return hm.NewFnType(signature...)
}

func (o *op) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return o.result.Shape().Clone(), nil
}

func (o *op) Arity() int           { return len(o.in) }
func (o *op) ReturnsPtr() bool     { return false }
func (o *op) CallsExtern() bool    { return false }
func (o *op) OverwritesInput() int { return -1 }

// String includes the id because Gorgonia merges nodes that hash alike.
func (o *op) String() string { return fmt.Sprintf("%s#%d", o.name, o.id) }

func (o *op) WriteHash(h hash.Hash) {
	_, _ = h.Write([]byte(o.String())) // A hash never fails to write.
}

func (o *op) Hashcode() uint32 {
	h := fnv.New32a()
	o.WriteHash(h)
	return h.Sum32()
}

// matrix returns a tensor that shares the table's memory.
func matrix(table []float32, columns int) *tensor.Dense {
	return tensor.New(tensor.WithShape(len(table)/columns, columns), tensor.WithBacking(table))
}

func dimensions(node *gorgonia.Node) (rows, columns int) {
	shape := node.Shape()
	return shape[0], shape[1]
}
