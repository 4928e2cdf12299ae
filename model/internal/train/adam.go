package train

import (
	"math"

	"github.com/lineuplab/muster/model/internal/kernel"
)

// adam is Adam with decoupled weight decay, for one table whose rows need not
// all take part in a step. A row that sits a step out keeps its running means,
// and makes up its weight decay when it next takes part.
type adam struct {
	weights, means, squares []float32
	width                   int
	rows                    []rowHistory
	// decay is the weight decay of one step at a learning rate of 1.
	decay float64
	// kept is the share of a weight that decay has left since the last settle.
	kept float64
	rate float64
}

type rowHistory struct {
	// The running means start at zero, and have reached these shares of what a
	// constant gradient would bring them to. Dividing by them removes that bias.
	meanFill, squareFill float64
	// kept is what adam.kept was when the row last decayed.
	kept float64
}

func newAdam(weights []float32, width int, decay float64) *adam {
	a := &adam{
		weights: weights,
		means:   make([]float32, len(weights)),
		squares: make([]float32, len(weights)),
		width:   width,
		rows:    make([]rowHistory, len(weights)/width),
		decay:   decay,
		kept:    1,
	}
	for row := range a.rows {
		a.rows[row].kept = 1
	}
	return a
}

// begin starts a step.
func (a *adam) begin(rate float64) {
	a.rate = rate
	a.kept *= math.Exp(-rate * a.decay)
}

// update moves one row against its gradient. Different rows may be updated
// concurrently.
func (a *adam) update(row int, gradient []float32) {
	history := &a.rows[row]
	history.meanFill += meanGain * (1 - history.meanFill)
	history.squareFill += squareGain * (1 - history.squareFill)
	step := kernel.AdamStep{
		MeanGain:   meanGain,
		SquareGain: squareGain,
		Rate:       float32(a.rate * math.Sqrt(history.squareFill) / history.meanFill),
		Epsilon:    epsilon,
		Keep:       float32(a.kept / history.kept),
		Nudge:      nudge,
	}
	history.kept = a.kept
	kernel.Adam(rowOf(a.weights, row, a.width), rowOf(a.means, row, a.width), rowOf(a.squares, row, a.width),
		gradient, &step)
}

// settle makes up all the decay that rows have missed.
func (a *adam) settle() {
	for row := range a.rows {
		keep := float32(a.kept / a.rows[row].kept)
		weights := rowOf(a.weights, row, a.width)
		for i := range weights {
			weights[i] *= keep
		}
		a.rows[row].kept = 1
	}
	a.kept = 1
}
