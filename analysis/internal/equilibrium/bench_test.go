package equilibrium

import (
	"strconv"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
)

func BenchmarkSoften(b *testing.B) {
	for _, n := range []int{20, 100, 600} {
		random := rng.New(1)
		game := table(n, func(_, _ int) float64 { return random.Float64() })
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				game.Soften(0.03)
			}
		})
	}
}
