package analysis

import (
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/stat"
)

// WinRate is the share of simulated fights that was won, with a draw as half, and their number.
type WinRate struct {
	Rate   float64
	Fights int
}

// Estimate returns the rate with its 95% interval.
func (w WinRate) Estimate() stat.Estimate { return stat.Wilson(w.Rate, w.Fights) }

// reversed returns the win rate of the other side.
func (w WinRate) reversed() WinRate { return WinRate{1 - w.Rate, w.Fights} }

// WinRateOf returns that of a contender's record.
func WinRateOf(c ga.Contender) WinRate { return WinRate{c.Wins / float64(max(c.Fights, 1)), c.Fights} }
