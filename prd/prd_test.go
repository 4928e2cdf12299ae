package prd_test

import (
	"math"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/prd"
)

var known = []struct {
	points     int
	constant   float64
	mostMisses uint32
}{
	{500, 0.00380166, 263},
	{1000, 0.01474584, 67},
	{2000, 0.05570404, 17},
	{2500, 0.08474409, 11},
	{3300, 0.14180520, 7},
	{5000, 0.30210303, 3},
}

func constant(t *testing.T, chance float64) float64 {
	t.Helper()
	c, err := prd.Constant(chance)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// wantRate allows four standard errors of independent tries. Tries that share
// a counter spread less than that.
func wantRate(t *testing.T, points, hits, tries int, want float64) {
	t.Helper()
	got, tolerance := float64(hits)/float64(tries), 4*math.Sqrt(want*(1-want)/float64(tries))
	if math.Abs(got-want) > tolerance {
		t.Errorf("%d points: the rate is %.5f, want %.5f ± %.5f", points, got, want, tolerance)
	}
}

func TestConstantMatchesKnownValues(t *testing.T) {
	for _, k := range known {
		if got := constant(t, float64(k.points)/10_000); math.Abs(got-k.constant) > 1e-7 {
			t.Errorf("%d points: C is %.8f, want %.8f", k.points, got, k.constant)
		}
	}
}

// The mean is summed here from the chance of each try being the first success,
// which is not how the package sums it. The smallest chances use its series.
func TestConstantGivesTheChanceBack(t *testing.T) {
	for _, chance := range []float64{5e-6, 0.99e-5, 1e-4, 0.01, 0.15, 0.4, 0.6, 2.0 / 3, 0.75, 0.9999} {
		c, mean := constant(t, chance), 0.0
		for n, unlucky := 1.0, 1.0; unlucky > 1e-20; n++ {
			hit := min(1, c*n)
			mean, unlucky = mean+n*unlucky*hit, unlucky*(1-hit)
		}
		if math.Abs(mean*chance-1) > 1e-8 {
			t.Errorf("C for %v gives a chance of %v", chance, 1/mean)
		}
	}
}

func TestConstantAtTheEdges(t *testing.T) {
	for chance, want := range map[float64]float64{0: 0, 1: 1, math.SmallestNonzeroFloat64: 0} {
		if got := constant(t, chance); !(math.Abs(got-want) <= 1e-15*want) {
			t.Errorf("C for %v is %v, want %v", chance, got, want)
		}
	}
	if got := constant(t, 1e-100) / 1e-200; math.Abs(got-math.Pi/2) > 1e-9 {
		t.Errorf("for a tiny chance C is %v times its square, want pi / 2", got)
	}
	for _, chance := range []float64{-1e-9, 1 + 1e-9, 20, math.NaN(), math.Inf(1), math.Inf(-1)} {
		if _, err := prd.Constant(chance); err == nil {
			t.Errorf("%v is taken for a chance", chance)
		}
	}
}

func TestLongestStreak(t *testing.T) {
	const worstLuck = math.MaxUint64
	for _, k := range known {
		odds := prd.OddsOf(k.points)
		if odds.Hits(k.mostMisses-1, worstLuck) || !odds.Hits(k.mostMisses, worstLuck) {
			t.Errorf("%d points: success must become certain after exactly %d misses", k.points, k.mostMisses)
		}
		if start := odds.SteadyMisses(worstLuck); start > k.mostMisses {
			t.Errorf("%d points: a counter starts at %d misses, which it could never reach", k.points, start)
		}
	}
}

func TestLongRunRate(t *testing.T) {
	const tries = 400_000
	for _, points := range []int{10, 500, 2000, 5000, 7500, 9900} {
		odds, hits, misses := prd.OddsOf(points), 0, uint32(0)
		for try := range uint64(tries) {
			misses++
			if odds.Hits(misses-1, rng.At(uint64(points), try)) {
				hits, misses = hits+1, 0
			}
		}
		wantRate(t, points, hits, tries, float64(points)/10_000)
	}
}

func TestSteadyStartHasTheRateFromTheFirstTry(t *testing.T) {
	const counters = 50_000
	for _, points := range []int{100, 500, 2000, 5000, 9000} {
		odds, hits, fromZero := prd.OddsOf(points), [4]int{}, 0
		for counter := range uint64(counters) {
			seed := rng.At(uint64(points), counter)
			misses := odds.SteadyMisses(seed)
			for try := range hits {
				misses++
				if odds.Hits(misses-1, rng.At(seed, uint64(try))) {
					hits[try], misses = hits[try]+1, 0
				}
			}
			if odds.Hits(0, seed) {
				fromZero++
			}
		}
		chance := float64(points) / 10_000
		for _, count := range hits {
			wantRate(t, points, count, counters, chance)
		}
		wantRate(t, points, fromZero, counters, constant(t, chance))
	}
}

func TestOddsAtTheEdges(t *testing.T) {
	for _, c := range []struct {
		odds prd.Odds
		hits bool
	}{
		{prd.Odds{}, false}, {prd.OddsOf(0), false}, {prd.OddsOf(math.MinInt), false},
		{prd.OddsOf(10_000), true}, {prd.OddsOf(math.MaxInt), true},
	} {
		for _, random := range []uint64{0, 1 << 63, math.MaxUint64} {
			if c.odds.Hits(0, random) != c.hits || c.odds.Hits(math.MaxUint32, random) != c.hits ||
				c.odds.SteadyMisses(random) != 0 {
				t.Errorf("%+v with %#x: want hits to be always %v, from a start at zero", c.odds, random, c.hits)
			}
		}
	}
}

// For one basis point C is 1.57e-8, which too few bits would round away.
func TestLeastChanceKeepsItsPrecision(t *testing.T) {
	odds, threshold := prd.OddsOf(1), constant(t, 1e-4)*(1<<64)
	if !odds.Hits(0, uint64(0.999*threshold)) || odds.Hits(0, uint64(1.001*threshold)) {
		t.Error("the first try's chance is more than 0.1% from C")
	}
}
