package judge

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
)

// speedometer reports how fast a judge fights, and how many workers it has.
type speedometer struct {
	next   battle.Judge
	status func(string)
	// capacity is nil unless there is a cluster.
	capacity func() (workers, slots int)

	mutex sync.Mutex
	// The fights since some time, both of which fade as they age.
	fights float64
	since  time.Time
}

func (s *speedometer) before(next battle.Judge) battle.Judge {
	s.next = next
	return s
}

func (s *speedometer) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	done := batch.Done
	batch.Done = func(first int, outcomes []battle.Outcome) {
		s.count(len(outcomes))
		if done != nil {
			done(first, outcomes)
		}
	}
	s.count(0)
	watching, stop := context.WithCancel(ctx)
	defer stop()
	go func() { // Workers may come or go while no fight ends.
		for tick := time.Tick(time.Second); ; s.count(0) {
			select {
			case <-tick:
			case <-watching.Done():
				return
			}
		}
	}()
	return s.next.Judge(ctx, batch)
}

func (s *speedometer) count(fights int) {
	const memory = 10 * time.Second
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.since.IsZero() {
		s.since = time.Now()
	}
	if age := time.Since(s.since); age > memory {
		s.fights, s.since = s.fights*memory.Seconds()/age.Seconds(), time.Now().Add(-memory)
	}
	s.fights += float64(fights)
	s.status(s.describe(s.fights / max(time.Since(s.since).Seconds(), 1e-3)))
}

func (s *speedometer) describe(rate float64) string {
	text := fmt.Sprintf("%.0f fights a second", rate)
	if rate < 10 {
		text = fmt.Sprintf("%.1f fights a second", rate)
	}
	if s.capacity == nil {
		return text
	}
	switch workers, _ := s.capacity(); workers {
	case 0:
		return "no workers"
	case 1:
		return "1 worker, " + text
	default:
		return fmt.Sprintf("%d workers, %s", workers, text)
	}
}
