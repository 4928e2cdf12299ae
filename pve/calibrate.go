package pve

import (
	"context"
	"math"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/rng"
)

// Plan measures the lineup's build, and returns a run for it with dynamic
// difficulty off. Each wave and the boss has an efficiency of its own, since
// walking, overkill and areas weigh differently in each.
func (s *Simulator) Plan(ctx context.Context) (Run, error) {
	build, err := s.measure(ctx)
	if err != nil {
		return Run{}, err
	}
	run := Run{Waves: make([]Wave, s.settings.Waves.Count)}
	err = s.each(ctx, len(run.Waves)+1, func(team *battle.Party, i int) (err error) {
		if i < len(run.Waves) {
			run.Waves[i], err = s.calibrateWave(ctx, team, i+1, build)
		} else {
			run.Boss, err = s.calibrateBoss(ctx, team, build)
		}
		return err
	})
	return run, err
}

// measure has the lineup spar. Its healing is what it took there and did not lose.
func (s *Simulator) measure(ctx context.Context) (Build, error) {
	team, set := s.parties[0], &s.settings
	health, armor := team.Health()
	tallies, err := series(ctx, team, s.terms(Meeting{}, 1).sparring(health+armor), set.Simulation.CalibrationFights,
		rng.Derive(s.seed, sparringStream))
	if err != nil {
		return Build{}, err
	}
	var dealt, seconds, healing float64
	for _, t := range tallies {
		dealt, seconds = dealt+t.Dealt, seconds+max(t.Seconds, 1.0/mechanics.StepsPerSecond)
		healing += max(0, t.Taken-health*(1-t.HealthLeft)) / float64(len(tallies))
	}
	if dealt == 0 {
		return Build{}, fault.Inputf("%q deals no damage in %v seconds, so no wave can be sized to it",
			s.name, set.Simulation.SparringSeconds)
	}
	return Build{Power: dealt / seconds, Pool: set.Build.pool(health, armor, healing), Efficiency: 1}, nil
}

func (s *Simulator) calibrateWave(ctx context.Context, team *battle.Party, n int, b Build) (_ Wave, err error) {
	b.Efficiency, err = solve(s.settings.Waves.Seconds.At(n), func(efficiency float64) (float64, error) {
		w := s.settings.PlanWave(n, Build{b.Power, b.Pool, efficiency}, Neutral())
		return s.meanSeconds(ctx, team, s.terms(Meeting{}, 1).wave(w), w.Health(), uint64(n))
	})
	return s.settings.PlanWave(n, b, s.settings.Difficulty.Chosen), err
}

// calibrateBoss leaves out the floor and the power cap, whose work calibration would undo.
func (s *Simulator) calibrateBoss(ctx context.Context, team *battle.Party, b Build) (_ Boss, err error) {
	unbound, stage := s.settings, s.settings.Boss.Stage
	unbound.Boss.Floor, unbound.Boss.OverCap = 0, 1
	b.Efficiency, err = solve(s.settings.Boss.Seconds.At(stage), func(efficiency float64) (float64, error) {
		boss := unbound.PlanBoss(stage, Build{b.Power, b.Pool, efficiency})
		return s.meanSeconds(ctx, team, s.terms(Meeting{}, 1).boss(boss), boss.Health, bossKey)
	})
	return s.settings.PlanBoss(stage, b), err
}

// meanSeconds uses the same seeds for every size of a wave, so that luck does not blur which is slower.
func (s *Simulator) meanSeconds(
	ctx context.Context, team *battle.Party, against opposition, health float64, key uint64,
) (mean float64, err error) {
	tallies, err := series(ctx, team, against, s.settings.Simulation.CalibrationFights,
		rng.Derive(s.seed, calibrationStream, key))
	for _, t := range tallies {
		mean += fullSeconds(t, health) / float64(len(tallies))
	}
	return mean, err
}

// solve returns the efficiency at which a fight takes its target time, or the
// nearest that it finds. Time rises with efficiency, but in jumps, as enemies
// come to need another hit. So a guess in proportion is used only until there
// is one on each side, and the interval is halved from there.
func solve(target float64, secondsAt func(efficiency float64) (float64, error)) (float64, error) {
	const tries, closeEnough, leastStride, mostStride = 20, 0.005, 1.05, 4
	low, high, guess := 0.0, math.Inf(1), 1.0
	best, leastMiss := guess, math.Inf(1)
	for try := 0; try < tries && leastMiss > closeEnough; try++ {
		seconds, err := secondsAt(guess)
		if err != nil {
			return 0, err
		}
		if miss := math.Abs(seconds/target - 1); miss < leastMiss {
			best, leastMiss = guess, miss
		}
		if seconds < target {
			low, guess = guess, guess*clamp(target/seconds, leastStride, mostStride)
		} else {
			high, guess = guess, guess/clamp(seconds/target, leastStride, mostStride)
		}
		if low > 0 && !math.IsInf(high, 1) {
			guess = math.Sqrt(low * high)
		}
	}
	return best, nil
}
