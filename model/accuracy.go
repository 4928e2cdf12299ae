package model

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// Accuracy says how near predicted strengths came to simulated ones.
type Accuracy struct {
	Lineups int `json:"lineups"`
	// Within006 and Within003 are the shares that were off by at most 0.06
	// and 0.03.
	Within006 float64 `json:"within_006"`
	Within003 float64 `json:"within_003"`
	// MAE is the mean absolute error.
	MAE float64 `json:"mae"`
	// LabelSD is the population standard deviation of the simulated strengths.
	// Where it is small, even a constant prediction scores well.
	LabelSD float64 `json:"label_sd"`
}

// Score compares predicted[i] with simulated[i], as far as both lists reach.
// With nothing to compare, every figure is zero.
func Score(predicted, simulated []float64) Accuracy {
	// Without slack, rounding would put 0.56 more than 0.06 from 0.5.
	const slack = 1e-12
	lineups := min(len(predicted), len(simulated))
	if lineups == 0 {
		return Accuracy{}
	}
	var near, nearer, misses float64
	for i := range lineups {
		miss := math.Abs(predicted[i] - simulated[i])
		misses += miss
		if miss <= 0.06+slack {
			near++
		}
		if miss <= 0.03+slack {
			nearer++
		}
	}
	n := float64(lineups)
	return Accuracy{
		Lineups:   lineups,
		Within006: near / n,
		Within003: nearer / n,
		MAE:       misses / n,
		LabelSD:   stat.PopStdDev(simulated[:lineups], nil),
	}
}
