package judge

import "testing"

func TestTheStatusShowsWorkersAndRate(t *testing.T) {
	for workers, want := range map[int]string{
		0: "no workers", 1: "1 worker, 2.9 fights a second", 16: "16 workers, 46 fights a second",
	} {
		g := speedometer{capacity: func() (int, int) { return workers, workers }}
		if got := g.describe(2.9 * float64(workers)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
