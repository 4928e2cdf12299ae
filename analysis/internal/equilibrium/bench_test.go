package equilibrium

import (
	"strconv"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
)

func BenchmarkSolve(b *testing.B) {
	for _, n := range []int{12, 60, 200} {
		random := rng.New(1)
		rates := table(n, func(_, _ int) float64 { return float64(random.IntN(3)) / 2 })
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				if _, err := Solve(rates); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
