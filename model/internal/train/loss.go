package train

import (
	"context"
	"math"

	"gorgonia.org/gorgonia"

	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model/internal/network"
)

// crossEntropy is the loss of one output: -t ln(p) - (1-t) ln(1-p) for target
// t and p = Logistic(logit), in a form that cannot overflow.
func crossEntropy(logit, target float32) float64 {
	z := float64(logit)
	return max(z, 0) - z*float64(target) + math.Log1p(math.Exp(-math.Abs(z)))
}

// lossGradient returns the gradient, at the logits, of the training loss:
// scale times the weighted sum of the cross-entropies of records. The backward
// pass starts from it, since a step has no use for the loss itself.
func lossGradient(logits *gorgonia.Node, records []record, scale float32) *gorgonia.Node {
	shares := [...]float32{network.Strength: scale, network.Margin: scale * marginWeight}
	return (&op{
		name: "lossGradient",
		run: func(out []float32, in [][]float32) {
			for row, record := range records {
				for output, target := range record.targets {
					at := row*network.Outputs + output
					miss := float32(network.Logistic(in[0][at])) - target
					out[at] = shares[output] * record.weight * miss
				}
			}
		},
	}).node(len(records), network.Outputs, logits)
}

// strengthLoss returns the weighted mean cross-entropy of strength alone.
func strengthLoss(
	ctx context.Context, net *network.Network, set *Set, examples []uint32, workers int,
) (float64, error) {
	const chunkSize = 1024 // Fixed, so that the order of the sum is too.
	sums := make([]float64, (len(examples)+chunkSize-1)/chunkSize)
	err := parallel.For(ctx, workers, len(sums), func(_, chunk int) error {
		var inputs []uint32
		var sum float64
		for _, example := range examples[chunk*chunkSize : min((chunk+1)*chunkSize, len(examples))] {
			inputs = set.appendInputs(inputs[:0], example)
			record := &set.records[example]
			loss := crossEntropy(net.Forward(inputs)[network.Strength], record.targets[network.Strength])
			sum += float64(record.weight) * loss
		}
		sums[chunk] = sum
		return nil
	})
	var total float64
	for _, sum := range sums {
		total += sum
	}
	return total / set.totalWeight(examples), err
}
