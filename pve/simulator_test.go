package pve_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

var varied = []struct{ style, lineup string }{
	{"one piece", "Ash Knight"},
	{"one caster", "Cinder Sprite*3"},
	{"tanks", "Sapling Guard*2, Bone Sentry*2, Slate Squire*2, Kiln Warden, Moss Giant"},
	{"burst", "Cinder Sprite*2, Gust Adept*2, Spite Imp*2, Brine Sorcerer*2"},
	{"summoners", "Wolf Mother*2, Tomb Piper*2, Gear Tinker*2"},
	{"healers", "Shell Priest*2, Dew Druid*2, Leech Doctor"},
	{"rogues", "Bog Lurker*2, Ember Fox*2, Crypt Blade*2, Zephyr Thief*2"},
	{"damage over time", "Reed Witch*2, Marsh Drake*2, Mud Toad"},
	{"hunters", "Thorn Archer*3, Tin Gunner*2, Harpooner*2, Hawk Ranger*2, Tusk Boar, Piston Boxer, Sleet Hag"},
	{
		"a full team",
		"Ash Knight*3, Kite Duelist*3, Bark Warden*2, Rime Reaver*2, Horn Raider*2, Comet Lancer*2, " +
			"Moss Giant*2+Iron Crown, Rune Carver*2, Dew Druid*2, Brine Sorcerer*2",
	},
}

// Every other boss is armored. BenchmarkClearTimes does the same with all the fights of the defaults.
func TestClearTimesMeetTheirTargets(t *testing.T) {
	plain := testkit.Must(game.Load("emberwild", game.Options{}))
	games := []*game.Game{plain, tenfold(plain)}
	for i, v := range varied {
		var powers []float64
		for j, g := range games {
			s := changed(pve.DefaultsFor(g), "simulation.fights=20", "simulation.calibration_fights=10")
			s.Boss.Defense = 0.6 * float64((i+j)%2)
			run, results := planAndFight(t, g, testkit.Must(g.ParseLineup(v.lineup)), s)
			wave, boss := worstLateMiss(run, results), math.Abs(results.Boss.Seconds.Value/run.Boss.TargetSeconds-1)
			if wave > 0.2 || boss > 0.1 || min(results.Boss.WinRate(), results.Waves[11].WinRate()) < 0.95 {
				t.Errorf("%s: %+v", v.style, results)
			}
			powers = append(powers, run.Boss.Build.Power)
		}
		wantNear(t, v.style+": the gain in power", powers[1]/powers[0], 10, 1.5)
	}
}

func TestALineupsBuildAndBossByHand(t *testing.T) {
	g := smallGame("piece.Archer.crit_chance=0", "piece.Archer.range=9", "piece.Archer.armor=50")
	archer, s := testkit.Must(g.ParseLineup("Archer")), changed(pve.DefaultsFor(g), "waves.count=1")
	_, bare := plan(t, g, archer, s)
	_, armored := plan(t, g, archer, changed(s, "boss.defense=75%"))
	wantNear(t, "the power of 50 damage a second", bare.Boss.Build.Power, 50, 1e-9)
	wantNear(t, "the pool of 240 health at 50 armor", bare.Boss.Build.Pool, 360, 0.1)
	wantNear(t, "the boss's health", bare.Boss.Health, 45*50, 50)
	wantNear(t, "the armored one's", armored.Boss.Health, 45*50/4, 13)

	run, results := planAndFight(t, g, archer, changed(s, "boss.floor=0", "boss.power_cap=25", "boss.over_cap=0"))
	wantNear(t, "the time of a boss sized to half the power", results.Boss.Seconds.Value, run.Boss.ExpectedSeconds(), 1)
	wantNear(t, "its expected time", run.Boss.ExpectedSeconds(), 22.5, 1e-9)
}

func TestHealingAddsToThePool(t *testing.T) {
	g := smallGame()
	_, run := plan(t, g, testkit.Must(g.ParseLineup("巫女")), changed(pve.DefaultsFor(g), "waves.count=1"))
	// It can heal no more than the 120 that it takes.
	if pool := run.Boss.Build.Pool; pool <= 320 || pool > 300+0.4*120 {
		t.Errorf("a healer of 300 health has a pool of %v", pool)
	}
}

func TestWorkersChangeNoResult(t *testing.T) {
	g := smallGame()
	var results [2]pve.Results
	for i, workers := range []int{1, 3} {
		sim := testkit.Must(pve.NewSimulator(g, randomLineup(g, 5),
			changed(pve.DefaultsFor(g), "simulation.fights=20"), 9, workers))
		results[i] = testkit.Must(sim.Fight(t.Context(), testkit.Must(sim.Plan(t.Context())), pve.Meeting{}))
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("%+v", results)
	}
}

func TestPlanningRefusesAHarmlessLineupAndCanBeStopped(t *testing.T) {
	g := smallGame("piece.Snail.attack=0")
	sim := testkit.Must(pve.NewSimulator(g, testkit.Must(g.ParseLineup("Snail")), pve.DefaultsFor(g), 1, 1))
	if _, err := sim.Plan(t.Context()); !fault.IsInput(err) || !strings.Contains(err.Error(), "deals no damage") {
		t.Errorf("got %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := sim.Plan(stopped); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
