// Package streaks sets the gaps between a proc's successes beside those of
// plain chance, exactly and by sampling.
package streaks

import (
	"context"
	"math"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/prd"
)

const (
	// LeastRate is the lowest chance whose gaps are listed. Rarer ones are too long to sum or to sample.
	LeastRate = 1e-6
	// The gaps that hold all but a tail of the successes share at most mostBins bins.
	mostBins, tail = 16, 1e-4
)

// Comparison is a chance rolled both ways.
type Comparison struct {
	Chance prd.Chance
	Rolls  int
	// Width is the number of gaps in a bin. The last bin is open, and holds all longer gaps.
	Width      int
	PRD, Plain Way
}

// Way is one way of rolling. A gap is the number of tries that a success took.
type Way struct {
	// Exact and Sampled hold each bin's share of the gaps. They are empty below LeastRate.
	Exact, Sampled []float64
	// Deviation is the exact standard deviation of a gap, where there are bins.
	Deviation float64
	// Hits and MostMisses are of the sample.
	Hits, MostMisses int
}

// Compare samples a chance each way, with rolls as the size of each sample.
func Compare(ctx context.Context, chance prd.Chance, rolls int, seed uint64) (*Comparison, error) {
	c := &Comparison{Chance: chance, Rolls: rolls, Width: 1}
	if chance.Rate() >= LeastRate {
		c.fillExact()
	}
	roller, random := prd.NewRoller(chance, seed), rng.New(seed, rng.Key("plain chance"))
	if err := c.sample(ctx, &c.PRD, roller.Roll); err != nil {
		return nil, err
	}
	return c, c.sample(ctx, &c.Plain, func() bool { return random.Float64() < chance.Rate() })
}

// Bin returns the shortest and the longest gap of a bin. The longest is zero for the last.
func (c *Comparison) Bin(i int) (from, to int) {
	if i == len(c.PRD.Exact)-1 {
		return i*c.Width + 1, 0
	}
	return i*c.Width + 1, (i + 1) * c.Width
}

func (c *Comparison) fillExact() {
	rate, longest, left := c.Chance.Rate(), 0, 1.0
	for gap, share := range c.Chance.Gaps() {
		longest, left = gap, left-share
		if left < tail && c.Chance.MaxMisses() >= mostBins {
			break
		}
	}
	c.Width = (longest + mostBins - 1) / mostBins
	closed := (longest + c.Width - 1) / c.Width
	c.PRD.Exact, c.Plain.Exact = make([]float64, closed+1), make([]float64, closed+1)

	variance := 0.0
	for gap, share := range c.Chance.Gaps() {
		c.PRD.Exact[min((gap-1)/c.Width, closed)] += share
		variance += share * (float64(gap) - 1/rate) * (float64(gap) - 1/rate)
	}
	c.PRD.Deviation, c.Plain.Deviation = math.Sqrt(variance), math.Sqrt(1-rate)/rate

	reaching := func(bin int) float64 { return math.Pow(1-rate, float64(bin*c.Width)) }
	for bin := range closed {
		c.Plain.Exact[bin] = reaching(bin) - reaching(bin+1)
	}
	c.Plain.Exact[closed] = reaching(closed)
}

func (c *Comparison) sample(ctx context.Context, way *Way, roll func() bool) error {
	const checkEvery = 1 << 22
	way.Sampled = make([]float64, len(way.Exact))
	misses := 0
	for try := range c.Rolls {
		if try%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if !roll() {
			misses++
			way.MostMisses = max(way.MostMisses, misses)
			continue
		}
		if len(way.Sampled) > 0 {
			way.Sampled[min(misses/c.Width, len(way.Sampled)-1)]++
		}
		way.Hits, misses = way.Hits+1, 0
	}
	for bin := range way.Sampled {
		way.Sampled[bin] /= float64(max(way.Hits, 1))
	}
	return nil
}
