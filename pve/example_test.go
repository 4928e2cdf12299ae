package pve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/pve"
)

// An action game plans each wave as it comes, and tells the director how it went.
func Example() {
	settings := pve.Defaults()
	build, err := settings.Measure(pve.Loadout{Health: 150, Weapons: []pve.Weapon{{Damage: 50, ShotsPerSecond: 8}}})
	if err != nil {
		log.Fatal(err)
	}
	director := pve.NewDirector(settings.Difficulty)
	for n := 1; n <= 2; n++ {
		wave := settings.PlanWave(n, build, director.Pressure())
		fmt.Printf("wave %d: %.0f health at difficulty %.2f\n", n, wave.Health(), director.Difficulty())
		director.Observe(n, 20, 0.5) // It took 20 seconds, and half of the pool.
	}
	// Output:
	// wave 1: 882 health at difficulty 1.00
	// wave 2: 857 health at difficulty 0.85
}

func ExampleSimulator() {
	g, err := game.Load("emberwild", game.Options{})
	if err != nil {
		log.Fatal(err)
	}
	lineup, err := g.ParseLineup("Ash Knight*2, Reed Witch, Moss Giant")
	if err != nil {
		log.Fatal(err)
	}
	sim, err := pve.NewSimulator(g, lineup, pve.DefaultsFor(g), 1, 0)
	if err != nil {
		log.Fatal(err)
	}
	run, err := sim.Plan(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	results, err := sim.Fight(context.Background(), run, pve.Meeting{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the boss should last %.0f s, and lasts %.0f s\n", run.Boss.TargetSeconds, results.Boss.Seconds.Value)
	// Output: the boss should last 45 s, and lasts 45 s
}

func ExampleScaling_Meet() {
	scaling := pve.Defaults().Levels
	scaling.Enabled = true
	m := scaling.Meet(5, 25)
	fmt.Printf("%d against %d: a hit of 100 deals %.0f, and takes %.0f\n",
		m.Player, m.Enemy, m.Dealt(pve.Hit{Damage: 100}), m.Taken(100))
	// Output: 14 against 14: a hit of 100 deals 236, and takes 42
}
