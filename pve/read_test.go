package pve_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

func wantMistake(t *testing.T, err error, want string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAFileChangesOnlyWhatItNames(t *testing.T) {
	want := pve.Defaults()
	want.Enemies.Heavy.Health, want.Boss.Defense, want.Boss.LevelCurve = 400, 0.3, false
	got, err := pve.Defaults().Parse("s.yaml",
		[]byte("\ufeffenemies:\r\n  heavy: {health: 400}\r\nboss: {defense: 30%, level_curve: no}"))
	if err != nil || got != want || got.Check() != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakesInSettingsAreNamed(t *testing.T) {
	_, err := pve.Defaults().Parse("s.yaml", []byte("boss:\n  defense: 100%\nwaves: {count: 0}"))
	wantMistake(t, err,
		"s.yaml:2:12: boss.defense runs from 0 to 0.95, not 1\ns.yaml:3:16: waves.count runs from 1 to 100, not 0")
	for change, want := range map[string]string{
		"boss.defence=1":             `unknown key "defence"; did you mean "defense"?`,
		"boss":                       "write it as NAME=VALUE",
		"boss=3":                     "expected keys and values",
		"waves.count=2.5":            "expected a whole number",
		"boss.slam.least=100":        "boss.slam.least is 100, which is above boss.slam.most, 68",
		"waves.seconds.most=0":       "waves.seconds runs from 0 to 0",
		"enemies.grunt.first_wave=2": "wave 1 has no enemy",
	} {
		s, err := pve.Defaults().With(change)
		if err == nil {
			err = s.Check()
		}
		wantMistake(t, err, want)
	}
	s := pve.Defaults()
	s.Levels.Growth = math.NaN()
	wantMistake(t, s.Check(), "levels.growth runs from 0 to 1, not NaN")
}

func TestMistakesInALoadoutAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"armor: 5": "l.yaml: a loadout needs health",
		"health: 5\nweapons:\n- {}\n- {damage: -1}": "l.yaml:4:12: weapons.2.damage runs from 0",
		"health: 5\nweapons: {kind: rockit}": `l.yaml:2:11: weapon 1: unknown kind "rockit"; ` +
			`did you mean "rocket"?`,
		"health: 5\nweapons: [{damage: 9}]":                 "no shots_per_second",
		"health: 5\nweapons: [{kind: energy}]":              "needs an energy_cost",
		"health: 5\nweapons: [{range_multiplier: 2}]":       "needs kind: rocket",
		"health: 5\nweapons: [{kind: rocket, pellets: 2}]":  "a rocket has no pellets",
		"health: 5\nweapons: [{energy_regeneration: 1000}]": "need kind: energy",
	} {
		_, err := pve.ParseLoadout("l.yaml", []byte(text))
		wantMistake(t, err, want)
	}
}

// wantSoundRun fails unless all that is planned and played is finite.
func wantSoundRun(t *testing.T, s pve.Settings, l pve.Loadout) {
	t.Helper()
	run := s.PlanRun(testkit.Must(s.Measure(l)))
	sum := run.Boss.Health + run.Boss.Slam + run.Boss.ExpectedSeconds()
	for i, step := range s.Play(run, s.Difficulty.WeakSkill) {
		sum += step.Difficulty + step.Seconds + step.Lost + run.Waves[i].Health() + run.Waves[i].Groups[0].Damage
	}
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		t.Errorf("%+v", run)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(testkit.Must(os.ReadFile("../examples/waves.yaml")), "difficulty.chosen.count=0")
	f.Add([]byte("enemies: {grunt: {damage: 1e-320}}"), "waves.most_enemies=1000")
	f.Fuzz(func(t *testing.T, content []byte, change string) {
		s, err := pve.Defaults().Parse("s.yaml", content)
		if err == nil {
			s, err = s.With(change)
		}
		if err != nil {
			wantMistake(t, err, "")
		} else if s.Check() == nil {
			wantSoundRun(t, s, pve.Loadout{Health: 100})
		}
	})
}

func FuzzLoadout(f *testing.F) {
	f.Add(testkit.Must(os.ReadFile("../examples/loadout.yaml")))
	f.Fuzz(func(t *testing.T, content []byte) {
		if l, err := pve.ParseLoadout("l.yaml", content); err != nil {
			wantMistake(t, err, "l.yaml")
		} else {
			wantSoundRun(t, pve.Defaults(), l)
		}
	})
}
