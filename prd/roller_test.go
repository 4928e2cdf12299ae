package prd_test

import (
	"math"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

func chanceOf(rate float64, pity int) prd.Chance { return testkit.Must(prd.NewChance(rate, pity)) }

func sample(r *prd.Roller, tries int) (hits int, longest uint64) {
	for range tries {
		if r.Roll() {
			hits++
		}
		longest = max(longest, r.Misses())
	}
	return hits, longest
}

func TestRatesAndStreaksOverTenMillionRolls(t *testing.T) {
	const tries = 10_000_000
	for _, k := range known {
		chance := chanceOf(float64(k.points)/10_000, 0)
		r := prd.NewRoller(chance, 1)
		hits, longest := sample(&r, tries)
		wantRate(t, k.points, hits, tries, chance.Rate())
		if chance.MaxMisses() != float64(k.mostMisses) || longest > uint64(k.mostMisses) {
			t.Errorf("%d points: at most %v misses, and %d seen, want %d",
				k.points, chance.MaxMisses(), longest, k.mostMisses)
		}
	}
}

func TestPityCapsStreaksAndKeepsTheRate(t *testing.T) {
	if got := chanceOf(0.05, 50).Constant(); math.Abs(got-0.00379360) > 1e-8 {
		t.Errorf("C for 5%% with a cap of 50 is %.8f", got)
	}
	if chanceOf(0.25, 11).Constant() != chanceOf(0.25, 0).Constant() || chanceOf(0.25, 500).MaxMisses() != 11 {
		t.Error("a cap that no streak reaches has changed something")
	}
	const tries = 1_000_000
	for _, pity := range []int{19, 20, 30, 50} { // With 19, the cap alone gives the rate.
		r := prd.NewRoller(chanceOf(0.05, pity), 2)
		hits, longest := sample(&r, tries)
		wantRate(t, 500, hits, tries, 0.05)
		if longest != uint64(pity) {
			t.Errorf("with a cap of %d, the longest streak is %d", pity, longest)
		}
	}
}

func TestImpossibleChancesAreRefused(t *testing.T) {
	for _, c := range []struct {
		rate float64
		pity int
	}{{-0.1, 0}, {1.1, 0}, {math.NaN(), 0}, {0.5, -1}, {0.5, prd.MaxPity + 1}, {0.05, 18}, {0, 10}} {
		if _, err := prd.NewChance(c.rate, c.pity); !fault.IsInput(err) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestNeverAndAlways(t *testing.T) {
	hitsOf := map[prd.Chance]int{
		{}: 0, chanceOf(0, 0): 0, chanceOf(1e-300, 0): 0, chanceOf(1, 0): 1000, chanceOf(1, 3): 1000,
	}
	for chance, want := range hitsOf {
		r := prd.NewSteadyRoller(chance, 3)
		if hits, _ := sample(&r, 1000); hits != want {
			t.Errorf("%v: %d hits of 1,000", chance.Rate(), hits)
		}
	}
}

// More chances than the cache has places must still each get their own constant.
func TestTheCacheNeverMixesChancesUp(t *testing.T) {
	for range 2 {
		for i := range 5000 {
			chance := chanceOf(0.3+float64(i/2)/5000, 3*(i%2))
			mean := 0.0
			for gap, share := range chance.Gaps() {
				mean += float64(gap) * share
			}
			if math.Abs(mean*chance.Rate()-1) > 1e-8 {
				t.Fatalf("%+v has a mean gap of %v", chance, mean)
			}
		}
	}
}

func TestASteadyRollerHasTheRateFromItsFirstTry(t *testing.T) {
	const rollers = 100_000
	for _, chance := range []prd.Chance{chanceOf(0.25, 0), chanceOf(0.05, 25), chanceOf(0.9, 0), chanceOf(1e-6, 0)} {
		first := 0.0
		for seed := range uint64(rollers) {
			r := prd.NewSteadyRoller(chance, seed)
			first += chance.After(r.Misses()) / rollers
		}
		if math.Abs(first/chance.Rate()-1) > 0.03 { // Four standard errors or more.
			t.Errorf("%v: a first try has the chance %v", chance.Rate(), first)
		}
	}
}

func TestAChangeOfChanceKeepsTheStreak(t *testing.T) {
	const tries = 200_000
	r := prd.NewRoller(chanceOf(0, 0), 4)
	sample(&r, 30)
	r.SetChance(chanceOf(0.05, 30))
	if r.Misses() != 30 || !r.Roll() {
		t.Error("30 earlier misses did not count towards a cap of 30")
	}
	for _, rate := range []float64{0.5, 0.02, 0.75} {
		r.SetChance(chanceOf(rate, 0))
		hits, _ := sample(&r, tries)
		wantRate(t, int(10_000*rate), hits, tries, rate)
	}
}
