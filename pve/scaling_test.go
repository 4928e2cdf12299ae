package pve_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

func scaling(enabled bool) pve.Scaling {
	s := pve.Defaults().Levels
	s.Enabled = enabled
	return s
}

func TestLevelsMeetHalfWay(t *testing.T) {
	for own, want := range map[[2]int][2]int{
		{5, 25}: {14, 14}, {5, 14}: {14, 14}, {5, 8}: {8, 8}, {5, 5}: {5, 5}, {9, 2}: {9, 2},
	} {
		if m := scaling(true).Meet(own[0], own[1]); [2]int{m.Player, m.Enemy} != want {
			t.Errorf("%v is fought as %d against %d", own, m.Player, m.Enemy)
		}
	}
}

func TestFiveAgainstTwentyFiveByHand(t *testing.T) {
	m, raise := scaling(true).Meet(5, 25), math.Pow(1.1, 9)
	for name, c := range map[string]struct{ got, want float64 }{
		"attack":            {m.Raise(100), 100 * raise},
		"damage taken":      {m.Taken(100), 100 / raise},
		"the enemy's stats": {m.Lower(100), 100 / math.Pow(1.1, 11)},
		"control":           {m.ControlResistance(0.5), 0.05},
		"a fixed boss":      {m.FixedBossHealth(2000), 1550},
		"a small one":       {m.FixedBossHealth(400), 40},
		"a hit":             {m.Dealt(pve.Hit{Damage: 10, FullHealth: 1000}), 10 * raise},
		"a hit on the boss": {m.Dealt(pve.Hit{Damage: 10, FullHealth: 1000, FixedBoss: true}), 10*raise + 10},
		"a bomb":            {m.Dealt(pve.Hit{Damage: 10, FullHealth: 1000, Bomb: true}), 10*raise + 50},
		"a small tick": {
			m.Dealt(pve.Hit{Damage: 10, FullHealth: 1000, FixedBoss: true, OverTime: true}), 10 * raise,
		},
		"a great tick": {m.Dealt(pve.Hit{Damage: 200, OverTime: true}), 250},
	} {
		wantNear(t, name, c.got, c.want, 1e-9)
	}
}

func TestWithoutAGapEveryNumberIsAsItWas(t *testing.T) {
	const x = 1234.567
	for _, m := range []pve.Meeting{
		{}, scaling(false).Meet(5, 25), scaling(true).Meet(5, 5), scaling(true).Meet(25, 5),
	} {
		for i, got := range []float64{
			m.Raise(x), m.Taken(x), m.Lower(x), m.ControlResistance(x), m.FixedBossHealth(x),
			m.Dealt(pve.Hit{Damage: x, FullHealth: x, FixedBoss: true, Bomb: true}),
			m.Dealt(pve.Hit{Damage: x, OverTime: true}),
		} {
			if got != x {
				t.Errorf("%+v: number %d became %v", m, i, got)
			}
		}
	}
}

// The small game has no armor, control or damage over time, which scaling favours further.
func TestAScaledFightIsAnEvenOne(t *testing.T) {
	g := smallGame()
	sim, run := plan(t, g, testkit.Must(g.ParseLineup("Ogre, Archer, Shaman, 巫女")),
		changed(pve.DefaultsFor(g), "simulation.fights=40", "simulation.calibration_fights=8"))
	fight := func(m pve.Meeting) pve.Results { return testkit.Must(sim.Fight(t.Context(), run, m)) }
	even, before := fight(scaling(false).Meet(14, 14)), fight(scaling(false).Meet(5, 25))
	scaled := fight(scaling(true).Meet(5, 25))
	for i, want := range append(even.Waves, even.Boss) {
		got := append(scaled.Waves, scaled.Boss)[i]
		wantNear(t, "the scaled time over the even one", got.Seconds.Value/want.Seconds.Value, 1, 0.01)
		wantNear(t, "the scaled loss", got.Lost, want.Lost, 0.005)
	}
	if before.Boss.Cleared > 0 || !reflect.DeepEqual(fight(scaling(false).Meet(5, 25)), before) ||
		!reflect.DeepEqual(fight(pve.Meeting{}), even) {
		t.Errorf("with scaling off again, the fights are not those of before: %+v", before)
	}
}

func TestWinRateByLevelGap(t *testing.T) {
	g := smallGame()
	for _, curve := range []string{"true", "false"} {
		sim, run := plan(t, g, testkit.Must(g.ParseLineup("Ogre, Archer, Scout, Grunt")),
			changed(pve.DefaultsFor(g), "waves.count=3", "boss.level_curve="+curve))
		gaps := testkit.Must(sim.FightGaps(t.Context(), run, 5, []int{0, 15}))
		if !reflect.DeepEqual(gaps[0].Plain, gaps[0].Scaled) {
			t.Errorf("scaling changed an even fight: %+v", gaps[0])
		}
		far := gaps[1]
		if far.Plain.Boss.WinRate() > 0.05 || far.Plain.Waves[0].WinRate() > 0.5 ||
			min(far.Scaled.Boss.WinRate(), far.Scaled.Waves[0].WinRate()) < 0.95 {
			t.Errorf("level curve %s: %+v", curve, far)
		}
		// Each hit on a fixed boss adds a hundredth of its health, and the lineup makes four a second.
		if quick := far.Scaled.Boss.Seconds.Value < 100/4; quick != (curve == "false") {
			t.Errorf("level curve %s: the boss lasts %v s", curve, far.Scaled.Boss.Seconds.Value)
		}
	}
}
