package pve_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

func TestPowerByHand(t *testing.T) {
	rifle := pve.Weapon{Damage: 100, ShotsPerSecond: 8}
	for name, c := range map[string]struct {
		loadout pve.Loadout
		want    float64
	}{
		"no weapon": {pve.Loadout{}, 300},
		"no damage": {pve.Loadout{Weapons: []pve.Weapon{{Name: "Stick"}}}, 220},
		"one gun":   {pve.Loadout{Weapons: []pve.Weapon{rifle}}, 800 * 0.75},
		"aim, crit capped": {
			pve.Loadout{Weapons: []pve.Weapon{rifle}, HeadshotMultiplier: 3, CritRate: 1.7}, 800 * 1.5 * 2 * 0.75,
		},
		"side weapons": {
			pve.Loadout{Weapons: []pve.Weapon{{Damage: 400, ShotsPerSecond: 1}, rifle}}, 800 * 0.75 * (1 + 0.5*100/800),
		},
		"double shot": {
			pve.Loadout{Weapons: []pve.Weapon{{Damage: 400, ShotsPerSecond: 1, DoubleShot: true}}}, 800 * 0.75,
		},
		"double pellets": {
			pve.Loadout{Weapons: []pve.Weapon{{Damage: 400, ShotsPerSecond: 1, Pellets: 3, DoubleShot: true}}},
			1200 * 0.75,
		},
		"rocket": {pve.Loadout{
			Weapons: []pve.Weapon{{Kind: pve.Rocket, Damage: 200, ShotsPerSecond: 0.5, RangeMultiplier: 2}},
		}, 100 * 2.4 * 1.6 * 2 * 0.75},
		"energy": {pve.Loadout{
			Weapons: []pve.Weapon{{Kind: pve.Energy, Damage: 100, EnergyRegeneration: 20, EnergyCost: 4, Pellets: 2}},
		}, 100 * 1.88 * 0.4 * 5 * 2 * 0.75},
		"extras": {pve.Loadout{
			Weapons: []pve.Weapon{rifle}, GrenadeDPS: 100, MeleeDPS: 100, Mechanics: []pve.Mechanic{{Power: 7}},
		}, 600 + 50 + 35 + 7},
	} {
		s := pve.Defaults()
		c.loadout.Health, c.loadout.Armor, c.loadout.Healing = 100, 50, 100
		b := testkit.Must(s.Measure(c.loadout))
		wantNear(t, name, b.Power, c.want, 1e-9)
		wantNear(t, "the pool", b.Pool, 190, 1e-9)
	}
}

func TestEveryWaveKeepsToItsBudgetAndItsCaps(t *testing.T) {
	s := pve.Defaults()
	kinds := []pve.KindSettings{
		s.Enemies.Grunt, s.Enemies.Runner, s.Enemies.Heavy, s.Enemies.Shield,
		s.Enemies.Medic, s.Enemies.Spitter, s.Enemies.Cloaked, s.Enemies.Bomber,
	}
	for n := 1; n <= 40; n++ {
		for power := 0.5; power < 1e6; power *= 1.13 {
			w := s.PlanWave(n, pve.Build{Power: power, Pool: 200, Efficiency: 0.42}, pve.Neutral())
			budget, special := power*float64(min(6+n, 14))*0.42, 0.0
			wantNear(t, "a wave's health over its budget", w.Health()/budget, 1, 1e-9)
			for _, g := range w.Groups {
				if g.Kind.Special() {
					special += float64(g.Count) * g.Health
				}
				if g.Count > kinds[g.Kind].Cap || n < kinds[g.Kind].FirstWave || g.Damage >= 200 {
					t.Fatalf("wave %d at power %v has %+v", n, power, g)
				}
			}
			if special > 0.12*budget*(1+1e-9) || w.Enemies() > 40 || w.Enemies() < 1 ||
				w.Enemies() < min(5+n, 40) && budget >= leastCost(n) {
				t.Fatalf("wave %d at power %v: %+v", n, power, w.Groups)
			}
		}
	}
}

// leastCost is that of 5 + n enemies: up to 20 runners, and grunts.
func leastCost(n int) float64 {
	heads, runners := min(5+n, 40), 0
	if n > 1 {
		runners = min(heads, 20)
	}
	return float64(50*runners+80*(heads-runners)) * (1 + 0.05*float64(n-1))
}

func TestABudgetBuysNumbersFirstAndThenHealth(t *testing.T) {
	s := pve.Defaults()
	for budget, want := range map[float64]string{
		40: "1 of 40", 800: "10 of 80", 3200: "40 of 80", 32_000: "40 of 800",
	} {
		g := s.PlanWave(1, pve.Build{Power: budget, Pool: 100, Efficiency: 1.0 / 7}, pve.Neutral()).Groups[0]
		if got := fmt.Sprintf("%d of %.0f", g.Count, g.Health); got != want {
			t.Errorf("%v buys %s, want %s", budget, got, want)
		}
	}
}

func TestTheSeedShufflesTheSpawnOrder(t *testing.T) {
	s := pve.Defaults()
	w := s.PlanWave(9, pve.Build{Power: 600, Pool: 200, Efficiency: 0.42}, pve.Neutral())
	one, two := w.Spawns(1), w.Spawns(2)
	if !slices.Equal(one, w.Spawns(1)) || slices.Equal(one, two) || len(one) != w.Enemies() {
		t.Errorf("seed 1 gives %v, and seed 2 %v", one, two)
	}
	health := 0.0
	for _, e := range one {
		health += e.Health
		if !slices.Contains(two, e) {
			t.Errorf("only seed 1 has %+v", e)
		}
	}
	wantNear(t, "the health of all spawns", health, w.Health(), 1e-6)
}

func TestPressureRaisesEachThingByItsOwnFactor(t *testing.T) {
	s, b := pve.Defaults(), pve.Build{Power: 800, Pool: 200, Efficiency: 1.0 / 7}
	plain := s.PlanWave(1, b, pve.Neutral())
	hard := s.PlanWave(1, b, pve.Pressure{Health: 3, Accuracy: 2, AttackRate: 1.5, Count: 2})
	g := hard.Groups[0]
	wantNear(t, "health", g.Health, 240, 1e-6)
	wantNear(t, "attack speed", g.AttackSpeed, 1.2, 1e-9)
	if g.Count != 20 || hard.Accuracy != 1 || g.Damage != plain.Groups[0].Damage {
		t.Errorf("%+v became %+v", plain, hard)
	}
}

func TestBossesByHand(t *testing.T) {
	for name, c := range map[string]struct {
		stage                         int
		power, pool, defense          float64
		health, seconds, slam, puddle float64
	}{
		"plain":   {1, 1000, 200, 0, 1000 * 45 * 0.42, 45, 30, 10},
		"armored": {1, 1000, 100, 0.6, 1000 * 45 * 0.42 * 0.4, 45, 18, 8},
		"floored": {1, 100, 10, 0, 3000, 3000 / 42.0, 9, 8},
		"capped":  {1, 4000, 5000, 0, 3000 * 45 * 0.42, 45 * 0.75, 68, 22},
		"stage 3": {3, 1000, 5000, 0, 1000 * 55 * 0.42, 55, 68 * 1.5, 22 * 1.5},
	} {
		s := pve.Defaults()
		s.Boss.Defense = c.defense
		b := s.PlanBoss(c.stage, pve.Build{Power: c.power, Pool: c.pool, Efficiency: 0.42})
		wantNear(t, name+": health", b.Health, c.health, 1e-6)
		wantNear(t, name+": time", b.ExpectedSeconds(), c.seconds, 1e-6)
		wantNear(t, name+": slam", b.Slam, c.slam, 1e-6)
		wantNear(t, name+": puddle", b.PuddleDamage, c.puddle, 1e-6)
		if b.Floored != (name == "floored") || b.Capped != (name == "capped") {
			t.Errorf("%s: %+v", name, b)
		}
	}
}
