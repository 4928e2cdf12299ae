package train

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model/internal/kernel"
	"github.com/lineuplab/muster/model/internal/network"
)

// Sharing says what the inputs have in common. An input's first-layer row is
// trained as a sum of shared rows and a rest of its own, so a rare input
// learns from its common relatives.
type Sharing struct {
	// Rows is the number of shared rows.
	Rows int
	// Of lists the shared rows of each input.
	Of [][]uint32
}

// ownRow returns where an input's own row lies: after all the shared ones.
func (s Sharing) ownRow(input uint32) uint32 { return uint32(s.Rows) + input }

// weights is a network in training. Its first layer is unfolded: the table
// holds the shared rows, then each input's own.
type weights struct {
	*network.Network
	sharing Sharing
}

// zeroWeights takes all of a shape but its inputs.
func zeroWeights(sharing Sharing, shape network.Shape) weights {
	shape.Inputs = sharing.Rows + len(sharing.Of)
	return weights{network.New(shape), sharing}
}

// randomWeights returns a starting point. Own rows start at zero, so an input
// that training never sees is judged by its shared rows alone.
func randomWeights(sharing Sharing, outputs int, random *rng.Stream) weights {
	w := zeroWeights(sharing, network.Shape{First: firstWidth, Second: secondWidth, Outputs: outputs})
	scatter := func(table []float32, bound float64) {
		for i := range table {
			table[i] = float32(bound * (2*random.Float64() - 1))
		}
	}
	scatter(w.First.Weights[:sharing.Rows*firstWidth], sharedSpread)
	scatter(w.Second.Weights, math.Sqrt(6.0/float64(firstWidth))) // He's bound, for rectifiers.
	scatter(w.Output.Weights, math.Sqrt(1.0/float64(secondWidth)))
	for _, bias := range [][]float32{w.First.Bias, w.Second.Bias} {
		for i := range bias {
			bias[i] = startingBias
		}
	}
	return w
}

// fold returns the plain network that computes what w does.
func (w weights) fold() *network.Network {
	shape := w.Shape()
	shape.Inputs = len(w.sharing.Of)
	folded := network.New(shape)
	copy(folded.First.Weights, w.First.Weights[w.sharing.Rows*shape.First:])
	for input, shared := range w.sharing.Of {
		kernel.AddRows(rowOf(folded.First.Weights, input, shape.First), w.First.Weights, shared)
	}
	copyUpperTables(folded, w.Network)
	return folded
}

// unfold returns weights that fold back into the given network. Left whole in
// the own rows, what the network knows would soon be lost to their strong
// decay. So as much as possible moves to the shared rows, by coordinate descent
// towards the split with the least sum of squares.
func unfold(folded *network.Network, sharing Sharing) weights {
	shape := folded.Shape()
	w := zeroWeights(sharing, shape)
	copy(w.First.Weights[sharing.Rows*shape.First:], folded.First.Weights)
	copyUpperTables(w.Network, folded)

	ownRows := make([][]uint32, sharing.Rows)
	for input, shared := range sharing.Of {
		for _, row := range shared {
			ownRows[row] = append(ownRows[row], sharing.ownRow(uint32(input)))
		}
	}
	for range unfoldSweeps {
		for row, own := range ownRows {
			w.moveToShared(row, own)
		}
	}
	return w
}

// moveToShared takes from the own rows, and adds to the row that they share,
// the one vector that leaves them all with the least sum of squares.
func (w weights) moveToShared(row int, own []uint32) {
	shared := rowOf(w.First.Weights, row, len(w.First.Bias))
	change := make([]float32, len(shared))
	kernel.AddRows(change, w.First.Weights, own)
	for i, sum := range change {
		change[i] = (shared[i] - sum) / float32(len(own)+1)
		shared[i] -= change[i]
	}
	kernel.AddToRows(w.First.Weights, own, change)
}

// copyUpperTables copies every table but the first layer's weights.
func copyUpperTables(dst, src *network.Network) {
	dst.First.Bias = slices.Clone(src.First.Bias)
	dst.Second = cloneLayer(src.Second)
	dst.Output = cloneLayer(src.Output)
}

func cloneLayer(layer network.Layer) network.Layer {
	return network.Layer{Weights: slices.Clone(layer.Weights), Bias: slices.Clone(layer.Bias)}
}

func rowOf(table []float32, row, width int) []float32 { return table[row*width:][:width] }
