package prd_test

import (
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
