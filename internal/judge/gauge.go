package judge

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
)

// gauge reports how fast a judge fights, and how many workers it has.
type gauge struct {
	next   battle.Judge
	status func(string)
	// crew is nil unless there is a cluster.
	crew func() (workers, slots int)

	mutex sync.Mutex
	// The fights since some time, both of which fade as they age.
	fights float64
	since  time.Time
}

func (g *gauge) before(next battle.Judge) battle.Judge {
	g.next = next
	return g
}

func (g *gauge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	done := batch.Done
	batch.Done = func(first int, outcomes []battle.Outcome) {
		if g.count(len(outcomes)); done != nil {
			done(first, outcomes)
		}
	}
	g.count(0)
	watching, stop := context.WithCancel(ctx)
	defer stop()
	go func() { // Workers may come or go while no fight ends.
		for tick := time.Tick(time.Second); ; g.count(0) {
			select {
			case <-tick:
			case <-watching.Done():
				return
			}
		}
	}()
	return g.next.Judge(ctx, batch)
}

func (g *gauge) count(fights int) {
	const memory = 10 * time.Second
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.since.IsZero() {
		g.since = time.Now()
	}
	if age := time.Since(g.since); age > memory {
		g.fights, g.since = g.fights*memory.Seconds()/age.Seconds(), time.Now().Add(-memory)
	}
	g.fights += float64(fights)
	g.status(g.describe(g.fights / max(time.Since(g.since).Seconds(), 1e-3)))
}

func (g *gauge) describe(rate float64) string {
	text := fmt.Sprintf("%.0f fights a second", rate)
	if rate < 10 {
		text = fmt.Sprintf("%.1f fights a second", rate)
	}
	if g.crew == nil {
		return text
	}
	switch workers, _ := g.crew(); workers {
	case 0:
		return "no workers"
	case 1:
		return "1 worker, " + text
	default:
		return fmt.Sprintf("%d workers, %s", workers, text)
	}
}
