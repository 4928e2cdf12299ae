package wire

import (
	"math"

	"github.com/lineuplab/muster/internal/smalltools/streaks"
	"github.com/lineuplab/muster/internal/stat"
)

// PRD is a proc chance, beside plain chance.
type PRD struct {
	Chance float64 `json:"chance"`
	Pity   int     `json:"pity"`
	C      float64 `json:"c"`
	// MaxMisses is nil where there is no limit.
	MaxMisses *float64  `json:"max_misses"`
	Rolls     int       `json:"rolls"`
	PRD       sampleRow `json:"prd"`
	Plain     sampleRow `json:"plain"`
	Gaps      []gapRow  `json:"gaps"`
}

type sampleRow struct {
	Rate       float64 `json:"rate"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	MostMisses int     `json:"most_misses"`
}

type gapRow struct {
	From         int     `json:"from"`
	To           int     `json:"to,omitzero"`
	Exact        float64 `json:"exact"`
	Sampled      float64 `json:"sampled"`
	PlainExact   float64 `json:"plain_exact"`
	PlainSampled float64 `json:"plain_sampled"`
}

// NewPRD describes a comparison.
func NewPRD(c *streaks.Comparison) PRD {
	sample := func(w streaks.Way) sampleRow {
		e := stat.Wilson(float64(w.Hits)/float64(c.Rolls), c.Rolls)
		return sampleRow{Rate: e.Value, Low: e.Low, High: e.High, MostMisses: w.MostMisses}
	}
	result := PRD{
		Chance: c.Chance.Rate(), Pity: c.Chance.Pity(), C: c.Chance.Constant(), Rolls: c.Rolls,
		PRD: sample(c.PRD), Plain: sample(c.Plain), Gaps: []gapRow{},
	}
	if misses := c.Chance.MaxMisses(); !math.IsInf(misses, 1) {
		result.MaxMisses = &misses
	}
	for i := range c.PRD.Exact {
		from, to := c.Bin(i)
		result.Gaps = append(result.Gaps, gapRow{
			from, to, c.PRD.Exact[i], c.PRD.Sampled[i], c.Plain.Exact[i], c.Plain.Sampled[i],
		})
	}
	return result
}
