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
	s.judge = &forecast{next: s.judge, left: c.total() - s.Fights(), notice: s.progress.Notice}
}

// forecast is a judge that times its first fights. They are the study's own, so
// it costs none.
type forecast struct {
	next   battle.Judge
	left   int
	notice func(string)

	mutex sync.Mutex
	// start is when the first fights ended, by when the judge has warmed up.
	start  time.Time
	fights int
	told   bool
}

// watchFor is how long a forecast watches a judge, unless a batch ends sooner.
const watchFor = 3 * time.Second

func (f *forecast) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	began, done := time.Now(), batch.Done
	batch.Done = func(first int, outcomes []battle.Outcome) {
		if f.count(len(outcomes)); done != nil {
			done(first, outcomes)
		}
	}
	outcomes, err := f.next.Judge(ctx, batch)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if engine := f.start.IsZero(); err == nil && engine && time.Since(began) > watchFor/100 { // A journal is quicker still.
		f.tell(len(outcomes), time.Since(began))
	} else if err == nil && f.fights > 0 {
		f.tell(f.fights, time.Since(f.start))
	}
	return outcomes, err
}

func (f *forecast) count(fights int) {
	const together = 10 * time.Millisecond
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.start.IsZero() {
		f.start = time.Now()
	}
	if elapsed := time.Since(f.start); elapsed > together {
		if f.fights += fights; elapsed > watchFor {
			f.tell(f.fights, elapsed)
		}
	}
}

func (f *forecast) tell(fights int, elapsed time.Duration) {
	if f.told {
		return
	}
	rate := float64(fights) / elapsed.Seconds()
	f.told = true
	f.notice(fmt.Sprintf("at the first %s fights a minute, the %s that are left take about %s",
		report.Count(int(60*rate)), report.Count(f.left), roughly(float64(f.left)/rate)))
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
