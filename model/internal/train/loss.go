package train

import (
	"context"
	"math"

	"gorgonia.org/gorgonia"

	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model/internal/kernel"
	"github.com/lineuplab/muster/model/internal/network"
)

// The loss of a contest is H(score, z) + marginWeight H((margin + 1)/2, marginSlope z + m(A) - m(B)),
// where H is crossEntropy, z the logit of the matchup and m the output network.Margin.

// crossEntropy is -t ln(p) - (1-t) ln(1-p) for target t and p = Logistic(logit), in a
// form that cannot overflow.
func crossEntropy(target, logit float32) float64 {
	z := float64(logit)
	return max(z, 0) - z*float64(target) + math.Log1p(math.Exp(-math.Abs(z)))
}

// logits returns those of the win and of the margin, from the outputs of both sides.
func logits(a, b []float32) (win, margin float32) {
	win = a[network.Rating] - b[network.Rating]
	for u := network.U; u < len(a)-network.VectorLength; u++ {
		v := u + network.VectorLength
		win += float32(a[u]*b[v]) - float32(b[u]*a[v])
	}
	return win, float32(marginSlope*win) + a[network.Margin] - b[network.Margin]
}

// addGradient adds to the gradient of one side's outputs, given that of the two logits.
func addGradient(gradient, other []float32, win, margin float32) {
	gradient[network.Rating] += win
	gradient[network.Margin] += margin
	for u := network.U; u < len(gradient)-network.VectorLength; u++ {
		v := u + network.VectorLength
		gradient[u] += float32(win * other[v])
		gradient[v] -= float32(win * other[u])
	}
}

// match is a contest of a shard, with the shard's own rows for sides. Pool is a row of -1.
type match struct {
	Contest
	rows [2]int
}

// lossGradient returns the gradient, at the outputs, of the training loss: scale times
// the weighted sum of the losses of whatever matches holds when the graph runs. The
// backward pass starts from it, since a step has no use for the loss itself.
func lossGradient(outputs *gorgonia.Node, matches *[]match, scale float32) *gorgonia.Node {
	rows, width := dimensions(outputs)
	zeros, unused := make([]float32, width), make([]float32, width)
	sideOf := func(table []float32, row int, pool []float32) []float32 {
		if row < 0 {
			return pool
		}
		return rowOf(table, row, width)
	}
	var chances []float32
	return (&op{
		name: "lossGradient",
		run: func(out []float32, in [][]float32) {
			chances = chances[:0]
			for _, m := range *matches {
				win, margin := logits(sideOf(in[0], m.rows[0], zeros), sideOf(in[0], m.rows[1], zeros))
				chances = append(chances, win, margin)
			}
			kernel.Logistic(chances, chances)
			clear(out)
			for i, m := range *matches {
				margin := float32(scale * m.Weight * marginWeight * (chances[2*i+1] - (m.Margin+1)/2))
				win := float32(scale*m.Weight*(chances[2*i]-m.Score)) + float32(marginSlope*margin)
				addGradient(sideOf(out, m.rows[0], unused), sideOf(in[0], m.rows[1], zeros), win, margin)
				addGradient(sideOf(out, m.rows[1], unused), sideOf(in[0], m.rows[0], zeros), -win, -margin)
			}
		},
	}).node(rows, width, outputs)
}

// scoreLoss returns the weighted mean cross-entropy of the groups' scores, without their margins.
func scoreLoss(ctx context.Context, net *network.Network, set *Set, groups []uint32, workers int) (float64, error) {
	chunkSize := 1024 / set.widest // Fixed, so that the order of the sum is too.
	sums := make([]float64, (len(groups)+chunkSize-1)/chunkSize)
	err := parallel.For(ctx, workers, len(sums), func(_, chunk int) error {
		var inputs []uint32
		var outputs [Pool + 1]network.Outputs
		for _, group := range groups[chunk*chunkSize : min((chunk+1)*chunkSize, len(groups))] {
			first, end := set.rowsOf(group)
			for row := first; row < end; row++ {
				inputs = set.appendInputs(inputs[:0], row)
				net.Forward(inputs, &outputs[row-first])
			}
			for _, c := range set.contestsOf(group) {
				win, _ := logits(outputs[c.Sides[0]][:], outputs[c.Sides[1]][:])
				sums[chunk] += float64(c.Weight) * crossEntropy(c.Score, win)
			}
		}
		return nil
	})
	var total float64
	for _, sum := range sums {
		total += sum
	}
	return total / set.totalWeight(groups), err
}
