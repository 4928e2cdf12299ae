package pve

import (
	"context"
	"math"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// The keys of the random streams under a simulator's seed. No result comes from
// a seed that calibration used.
const (
	sparringStream uint64 = iota
	calibrationStream
	resultStream
	playerStream
)

// Simulator plans and fights PvE runs for one lineup, in the battle engine. Its
// results follow from its seed, whatever the number of workers. It is not safe
// for concurrent use.
type Simulator struct {
	settings Settings
	name     string
	seed     uint64
	parties  []*battle.Party // One for each worker.
}

// NewSimulator returns a simulator that uses workers goroutines, or every core if that is zero.
func NewSimulator(g *game.Game, l game.Lineup, s Settings, seed uint64, workers int) (*Simulator, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	sim := &Simulator{
		settings: s, seed: seed, parties: make([]*battle.Party, min(parallel.Workers(workers), s.Waves.Count+1)),
	}
	for i := range sim.parties {
		var err error
		if sim.parties[i], err = battle.NewParty(g, l); err != nil {
			return nil, err
		}
	}
	sim.name = g.Format(l)
	return sim, nil
}

// Result sums up the fights against one wave or boss.
type Result struct {
	Fights, Cleared int
	// Seconds is the mean time of the fights that were cleared.
	Seconds stat.Estimate
	// Lost is the mean share of the lineup's health that a fight cost.
	Lost float64
}

// WinRate returns the share of fights that were cleared.
func (r Result) WinRate() float64 { return float64(r.Cleared) / float64(r.Fights) }

// Results holds a result for each wave of a run, and one for its boss.
type Results struct {
	Waves []Result
	Boss  Result
}

// Fight fights each wave of a run and its boss, from full health. The zero
// Meeting is that of equal levels.
func (s *Simulator) Fight(ctx context.Context, run Run, m Meeting) (Results, error) {
	t, results := s.terms(m, 1), make([]Result, len(run.Waves)+1)
	err := s.each(ctx, len(results), func(team *battle.Party, i int) (err error) {
		against, key := t.boss(run.Boss), bossKey
		if i < len(run.Waves) {
			against, key = t.wave(run.Waves[i]), uint64(run.Waves[i].Number)
		}
		tallies, err := series(ctx, team, against, s.settings.Simulation.Fights, rng.Derive(s.seed, resultStream, key))
		results[i] = summarize(tallies)
		return err
	})
	return Results{results[:len(run.Waves)], results[len(run.Waves)]}, err
}

// bossKey stands for the boss among the numbers of waves.
const bossKey uint64 = 0

// Play takes a player through the waves of a run with dynamic difficulty, as
// many times as the settings have fights, and returns the mean of each step.
// A skill of 2 deals twice the lineup's damage, and takes half.
func (s *Simulator) Play(ctx context.Context, run Run, m Meeting, skill float64) ([]Step, error) {
	if !(skill > 0 && skill <= mostAmount) {
		return nil, fault.Inputf("a skill must be above 0, not %v", skill)
	}
	plays := make([][]Step, s.settings.Simulation.Fights)
	err := s.each(ctx, len(plays), func(team *battle.Party, i int) (err error) {
		plays[i], err = s.playOnce(team, run, s.terms(m, skill), rng.Derive(s.seed, playerStream, uint64(i)))
		return err
	})
	if err != nil {
		return nil, err
	}
	means, count := make([]Step, len(run.Waves)), float64(len(plays))
	for _, play := range plays {
		for i, step := range play {
			means[i] = Step{
				means[i].Difficulty + step.Difficulty, means[i].Seconds + step.Seconds, means[i].Lost + step.Lost,
			}
		}
	}
	for i, sum := range means {
		means[i] = Step{sum.Difficulty / count, sum.Seconds / count, sum.Lost / count}
	}
	return means, nil
}

func (s *Simulator) playOnce(team *battle.Party, run Run, t terms, seed uint64) ([]Step, error) {
	director := NewDirector(s.settings.Difficulty)
	steps := make([]Step, len(run.Waves))
	for i, planned := range run.Waves {
		w, seed := s.settings.PlanWave(planned.Number, planned.Build, director.Pressure()), rng.At(seed, uint64(i))
		tally, err := team.Meet(t.wave(w)(seed), seed)
		if err != nil {
			return nil, err
		}
		steps[i] = Step{director.Difficulty(), tally.Seconds, 1 - tally.HealthLeft}
		director.Observe(w.Number, fullSeconds(tally, t.fought(w.Health())), steps[i].Lost)
	}
	return steps, nil
}

func (s *Simulator) terms(m Meeting, skill float64) terms { return terms{m, &s.settings, skill} }

// each runs numbered jobs, each with a party to itself.
func (s *Simulator) each(ctx context.Context, jobs int, do func(team *battle.Party, job int) error) error {
	return parallel.For(ctx, len(s.parties), jobs, func(worker, job int) error { return do(s.parties[worker], job) })
}

// series plays the given number of fights, each with its own seed and spawn order.
func series(
	ctx context.Context, team *battle.Party, against opposition, fights int, seed uint64,
) ([]mechanics.Tally, error) {
	tallies := make([]mechanics.Tally, fights)
	for i := range tallies {
		seed, err := rng.At(seed, uint64(i)), ctx.Err()
		if err == nil {
			tallies[i], err = team.Meet(against(seed), seed)
		}
		if err != nil {
			return nil, err
		}
	}
	return tallies, nil
}

func summarize(tallies []mechanics.Tally) Result {
	r := Result{Fights: len(tallies)}
	var seconds stat.Mean
	for _, t := range tallies {
		r.Lost += (1 - t.HealthLeft) / float64(len(tallies))
		if t.Cleared {
			seconds.Add(t.Seconds, 1)
		}
	}
	r.Cleared = seconds.Count
	r.Seconds = seconds.Measure(1.0/mechanics.StepsPerSecond).Estimate().Within(0, math.Inf(1))
	return r
}

// fullSeconds returns how long a fight against so much health took or, if it
// was not cleared, would have taken at its rate of damage.
func fullSeconds(t mechanics.Tally, health float64) float64 {
	const leastShare = 0.01
	if t.Cleared {
		return t.Seconds
	}
	return t.Seconds / clamp(t.Dealt/health, leastShare, 1)
}
