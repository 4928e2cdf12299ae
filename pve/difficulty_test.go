package pve_test

import (
	"math"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

// Par for wave 2 is 10 seconds.
func TestDifficultyAfterOneWave(t *testing.T) {
	for name, c := range map[string]struct{ seconds, lost, want float64 }{
		"at par":          {10, 0, 1},
		"slow and costly": {11, 0.1, math.Exp2(-0.35 * (1.1*1.2 - 1))},
		"easy":            {7, 0, math.Exp2(0.35 * 0.3)},
		"a disaster":      {100, 1, 0.85},
		"at once":         {0, 0, 1.15},
		"no number":       {math.NaN(), 0, 1},
	} {
		d := pve.NewDirector(pve.Defaults().Difficulty)
		d.Observe(2, c.seconds, c.lost)
		wantNear(t, name, d.Difficulty(), c.want, 1e-12)
		wantNear(t, name+": health", d.Pressure().Health, math.Pow(c.want, 0.6), 1e-12)
	}
}

func TestDifficultyStaysWithinItsStepAndItsRange(t *testing.T) {
	d, r := pve.NewDirector(pve.Defaults().Difficulty), rng.New(1)
	lowest, highest := 1.0, 1.0
	for n := range 2000 {
		before, scale := d.Difficulty(), []float64{1, 0.2}[n/50%2] // Bad spells and good ones.
		d.Observe(n+1, 60*scale*r.Float64(), scale*r.Float64())
		wantNear(t, "the next difficulty", d.Difficulty(), before, 0.15+1e-12)
		lowest, highest = min(lowest, d.Difficulty()), max(highest, d.Difficulty())
	}
	if lowest != 0.5 || highest != 2 {
		t.Errorf("it ran from %v to %v", lowest, highest)
	}
}

func TestAPlayersOwnChoiceBypassesDifficulty(t *testing.T) {
	d, chosen := pve.NewDirector(pve.Defaults().Difficulty), pve.Neutral()
	chosen.Accuracy = 0.5
	d.Choose(chosen)
	d.Observe(1, 100, 1)
	if !d.Bypassed() || d.Difficulty() != 1 || d.Pressure() != chosen {
		t.Errorf("bypassed, it went to %v with %+v", d.Difficulty(), d.Pressure())
	}
	d.Choose(pve.Neutral())
	d.Observe(1, 100, 1)
	if d.Difficulty() >= 1 {
		t.Error("it did not move once the choice was undone")
	}
}

func TestDifficultySettlesBySkill(t *testing.T) {
	g := smallGame()
	s := changed(pve.DefaultsFor(g), "waves.count=20", "simulation.fights=30", "simulation.calibration_fights=12")
	sim, run := plan(t, g, testkit.Must(g.ParseLineup("Ogre, Archer, Scout, Shaman")), s)
	for name, play := range map[string]func(skill float64) []pve.Step{
		"by formula": func(skill float64) []pve.Step { return s.Play(run, skill) },
		"fought": func(skill float64) []pve.Step {
			return testkit.Must(sim.Play(t.Context(), run, pve.Meeting{}, skill))
		},
	} {
		lower := 0.0
		for _, skill := range []float64{0.7, 1, 1.4} {
			steps := play(skill)
			if steps[19].Difficulty < lower+0.1 {
				t.Errorf("%s, skill %v ends at %v, and the one below at %v", name, skill, steps[19].Difficulty, lower)
			}
			lower = steps[19].Difficulty
			wantNear(t, name+": the last difficulty", lower, steps[16].Difficulty, 0.1)
		}
	}
}
