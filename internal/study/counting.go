package study

import (
	"context"
	"errors"

	"github.com/lineuplab/muster/battle"
)

// errSpent ends a stage that has used up its part of the budget.
var errSpent = errors.New("the stage's part of the budget is spent")

// countingJudge counts the fights that it passes on. Calls must not overlap.
type countingJudge struct {
	judge  battle.Judge
	fought *int
	// most, unless zero, is what the count may not pass.
	most int
}

func (c countingJudge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if c.most > 0 && *c.fought+len(batch.Matches) > c.most {
		return nil, errSpent
	}
	outcomes, err := c.judge.Judge(ctx, batch)
	*c.fought += len(outcomes)
	return outcomes, err
}
