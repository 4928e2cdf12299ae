package prd_test

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/lineuplab/muster/prd"
)

func ExampleConstant() {
	c, err := prd.Constant(0.25)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("first try %.1f%%, second %.1f%%, third %.1f%%\n", 100*c, 200*c, 300*c)
	// Output: first try 8.5%, second 16.9%, third 25.4%
}

func ExampleOdds() {
	const tries = 100_000
	random, odds := rand.NewPCG(1, 2), prd.OddsOf(5000)
	misses := odds.SteadyMisses(random.Uint64())
	hits, longest := 0, misses
	for range tries {
		if odds.Hits(misses, random.Uint64()) {
			hits, misses = hits+1, 0
		} else {
			misses++
			longest = max(longest, misses)
		}
	}
	fmt.Printf("rate %.2f, at most %d misses in a row\n", float64(hits)/tries, longest)
	// Output: rate 0.50, at most 3 misses in a row
}

// A server keeps a player's roller, and holds the player's client to it.
func ExampleRoller_Replay() {
	chance, err := prd.NewChance(0.05, 50)
	if err != nil {
		log.Fatal(err)
	}
	client := prd.NewRoller(chance, 7)
	saved, err := json.Marshal(client)
	if err != nil {
		log.Fatal(err)
	}
	claimed := []bool{client.Roll(), client.Roll(), true}

	var server prd.Roller
	if err := json.Unmarshal(saved, &server); err != nil {
		log.Fatal(err)
	}
	fmt.Println(server.Replay(claimed))
	// Output: roll 3 is claimed as a success, but gives a miss
}

func ExampleBatch() {
	chance, err := prd.NewChance(0.25, 0)
	if err != nil {
		log.Fatal(err)
	}
	units := make([]prd.Roller, 50_000)
	for i := range units {
		units[i] = prd.NewSteadyRoller(chance, uint64(i))
	}
	crits := 0
	for _, hit := range prd.NewBatch(units).Roll() {
		if hit {
			crits++
		}
	}
	fmt.Printf("%.2f of the units crit\n", float64(crits)/float64(len(units)))
	// Output: 0.25 of the units crit
}
