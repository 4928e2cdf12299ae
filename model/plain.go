package model

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/model/internal/kernel"
	"github.com/lineuplab/muster/model/internal/network"
)

// plain returns the model's network without vectors, and with a rating that is about the
// logit of strength. It is the start for learning from labels or from placements.
//
// The rating is a straight line in the logit against the pool's mean opponent, fitted to
// the strengths of the pool's own members.
func (m *Model) plain() *network.Network {
	if !m.HasMatchups() {
		return m.network
	}
	opponents := slices.DeleteFunc(m.pool.opponents(), opponent.empty)
	centre := mean(opponents).vector
	var logits, strengths, weights []float64
	for _, o := range opponents {
		own := vector{network.Rating: -o.vector[1], 1: 1}
		for i := range network.VectorLength {
			own[network.U+i], own[network.V+i] = -o.vector[network.V+i], o.vector[network.U+i]
		}
		const edge = 0.01
		strength := min(max(m.pool.winRate(&own), edge), 1-edge)
		logits = append(logits, float64(kernel.Dot(own[:], centre[:])))
		strengths = append(strengths, math.Log(strength/(1-strength)))
		weights = append(weights, float64(o.weight))
	}
	// Gonum takes weights for counts, and divides by their sum less one.
	floats.Scale(float64(len(weights)), weights)
	offset, slope := stat.LinearRegression(logits, strengths, weights, false)
	if !(slope > 0) || math.IsInf(slope, 0) { // The pool is all of one strength.
		offset, slope = 0, 1
	}
	offset, centre[network.Margin] = offset+slope*float64(centre[1]), 0

	rate := func(outputs []float32) []float32 {
		return []float32{network.Rating: float32(slope) * kernel.Dot(outputs, centre[:]), network.Margin: 0}
	}
	plain := *m.network
	plain.Output = network.Layer{Bias: rate(m.network.Output.Bias)}
	plain.Output.Bias[network.Rating] += float32(offset)
	for row := range slices.Chunk(m.network.Output.Weights, codeWidth) {
		plain.Output.Weights = append(plain.Output.Weights, rate(row)...)
	}
	return &plain
}
