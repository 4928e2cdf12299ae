package study

import (
	"context"
	"errors"
	"sync"

	"github.com/lineuplab/muster/battle"
)

// errSpent ends a stage that has used up its part of the budget.
var errSpent = errors.New("the stage's part of the budget is spent")

// countingJudge counts the fights that it passes on.
type countingJudge struct {
	judge battle.Judge
	// most, unless zero, is what the count may not pass.
	most int

	mutex  sync.Mutex
	fought *int
}

func (c *countingJudge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if !c.admit(len(batch.Matches)) {
		return nil, errSpent
	}
	return c.judge.Judge(ctx, batch)
}

func (c *countingJudge) admit(fights int) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.most > 0 && *c.fought+fights > c.most {
		return false
	}
	*c.fought += fights
	return true
}
