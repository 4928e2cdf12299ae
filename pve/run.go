package pve

// Run is the waves and the boss that are planned for one build.
type Run struct {
	Waves []Wave
	Boss  Boss
}

// PlanRun returns a run for a build, with dynamic difficulty off.
func (s *Settings) PlanRun(b Build) Run {
	run := Run{Boss: s.PlanBoss(s.Boss.Stage, b)}
	for n := 1; n <= s.Waves.Count; n++ {
		run.Waves = append(run.Waves, s.PlanWave(n, b, s.Difficulty.Chosen))
	}
	return run
}

// Step is one wave of a run that is played with dynamic difficulty.
type Step struct {
	// Difficulty is that at which the wave was played.
	Difficulty float64
	Seconds    float64
	// Lost is the share of the pool that the wave cost.
	Lost float64
}

// Play takes a player through the waves of a run with dynamic difficulty, by
// formula. A skill of 2 deals twice the damage of the build, and takes half.
func (s *Settings) Play(run Run, skill float64) []Step {
	director := NewDirector(s.Difficulty)
	steps := make([]Step, len(run.Waves))
	for i, planned := range run.Waves {
		b := planned.Build
		w := s.PlanWave(planned.Number, b, director.Pressure())
		seconds := w.Health() / (b.Power * b.Efficiency * skill)
		lost := min(1, s.Difficulty.Exposure*w.damagePerSecond(s.Waves.AtOnce)*seconds/(skill*b.Pool))
		steps[i] = Step{director.Difficulty(), seconds, lost}
		director.Observe(w.Number, seconds, lost)
	}
	return steps
}
