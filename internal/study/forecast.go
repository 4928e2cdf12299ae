package study

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/report"
)

// announceBudget says how the fights that are left will be spent and, as soon as
// the first of them show the judge's rate, how long they will take.
func (s *Study) announceBudget() {
	if s.settings.Fights == 0 || s.Game.HistoryOnly || s.done(reachFile) {
		return
	}
	c := s.plan.cost(s.Game)
	s.progress.Notice(fmt.Sprintf("of the budget of %s fights, the pool gets up to %s, the test set %s, training %s, boards of each level %s, re-fighting the finds %s and the analyses %s",
		report.Count(s.settings.Fights), report.Count(c.pool), report.Count(c.test), report.Count(c.training), report.Count(c.stages), report.Count(c.finds), report.Count(c.analyses)))
	s.judge = &forecast{next: s.judge, left: c.total() - s.Fights(), notice: s.progress.Notice, atOnce: s.venue.Judge == nil && s.venue.Cluster == nil}
}

// forecast is a judge that times its first fights. They are the study's own, so
// it costs none.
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
		if f.count(len(outcomes)); done != nil {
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
		f.notice(fmt.Sprintf("at %s fights a minute, the %s that are left take about %s", report.Count(int(60*rate)), report.Count(f.left), roughly(float64(f.left)/rate)))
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
