package pve_test

import (
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

// tenfold returns a game in which every piece and summon deals ten times the damage.
func tenfold(g *game.Game) *game.Game {
	var overrides []string
	for _, knob := range g.Knobs {
		owner, ok := strings.CutSuffix(knob.Path, ".attack")
		kind, name, _ := strings.Cut(owner, ".")
		if ok && (kind == "piece" || kind == "summon" && g.IsSummon(name)) && !strings.HasSuffix(name, ".ability") {
			overrides = append(overrides, owner+".damage_dealt=10")
		}
	}
	return testkit.Must(game.Parse("tenfold.yaml", g.Resolved(), game.Options{Overrides: overrides}))
}

func smallGame(overrides ...string) *game.Game {
	return testkit.Must(game.Parse("small.yaml", testkit.SmallGame, game.Options{Overrides: overrides}))
}

// changed returns some settings with changes made to them.
func changed(s pve.Settings, changes ...string) pve.Settings {
	for _, change := range changes {
		s = testkit.Must(s.With(change))
	}
	return s
}

func plan(t testing.TB, g *game.Game, l game.Lineup, s pve.Settings) (*pve.Simulator, pve.Run) {
	t.Helper()
	sim := testkit.Must(pve.NewSimulator(g, l, s, 1, 1))
	run, err := sim.Plan(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return sim, run
}

func planAndFight(t testing.TB, g *game.Game, l game.Lineup, s pve.Settings) (pve.Run, pve.Results) {
	t.Helper()
	sim, run := plan(t, g, l, s)
	return run, testkit.Must(sim.Fight(t.Context(), run, pve.Meeting{}))
}

// worstLateMiss returns the largest share by which a wave from the eighth on misses its target.
func worstLateMiss(run pve.Run, results pve.Results) (worst float64) {
	for i := 7; i < len(run.Waves); i++ {
		worst = max(worst, math.Abs(results.Waves[i].Seconds.Value/run.Waves[i].TargetSeconds-1))
	}
	return worst
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}
