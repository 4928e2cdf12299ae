package judge

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/format/words"
)

// Forecast returns a judge that passes its fights on to next. As soon as they show its
// rate, it gives notice of how long the fights that are left will take. It costs none.
func (c Config) Forecast(next battle.Judge, left int, notice func(string)) battle.Judge {
	return &forecast{next: next, left: left, notice: notice, atOnce: c.Command == nil && c.Cluster == nil}
}

type forecast struct {
	next   battle.Judge
	left   int
	notice func(string)
	// atOnce says that next tells Batch.Done nothing.
	atOnce bool

	mutex   sync.Mutex
	running int
	// The fights that have ended, and the time for which any batch was running,
	// until last. Neither counts the first fights, which wait for the judge to start.
	fights int
	busy   time.Duration
	last   time.Time
	warm   bool
	told   bool
}

func (f *forecast) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	f.enter(1)
	defer f.enter(-1)
	done := batch.Done
	batch.Done = func(first int, outcomes []battle.Outcome) {
		f.count(len(outcomes))
		if done != nil {
			done(first, outcomes)
		}
	}
	outcomes, err := f.next.Judge(ctx, batch)
	if f.atOnce {
		f.count(len(outcomes))
	}
	return outcomes, err
}

func (f *forecast) enter(batches int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.running == 0 {
		f.last = time.Now()
	}
	f.running += batches
}

func (f *forecast) count(fights int) {
	const enoughTime, enoughOneIn = 3 * time.Second, 20
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.warm {
		f.fights, f.busy = f.fights+fights, f.busy+time.Since(f.last)
	}
	f.last, f.warm = time.Now(), true
	if !f.told && f.fights > 0 && (f.busy > enoughTime || f.fights > f.left/enoughOneIn) {
		rate := float64(f.fights) / max(f.busy, 1).Seconds()
		f.told = true
		f.notice(fmt.Sprintf("at %s fights a minute, the %s that are left take about %s",
			words.Count(int(60*rate)), words.Count(f.left), roughly(float64(f.left)/rate)))
	}
}

func roughly(seconds float64) string {
	const minute, hour, day = 60, 3600, 86400
	switch {
	case seconds < 2*minute:
		return fmt.Sprintf("%.0f seconds", max(seconds, 2))
	case seconds < 2*hour:
		return fmt.Sprintf("%.0f minutes", seconds/minute)
	case seconds < 3*day:
		return fmt.Sprintf("%.1f hours", seconds/hour)
	default:
		return fmt.Sprintf("%.1f days", seconds/day)
	}
}
