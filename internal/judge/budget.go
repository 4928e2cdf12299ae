package judge

import (
	"context"
	"errors"
	"sync"

	"github.com/lineuplab/muster/battle"
)

// ErrSpent ends work that has used up its budget of fights.
var ErrSpent = errors.New("the budget of fights is spent")

// Budget counts the fights of one or more judges. It is safe for concurrent use.
type Budget struct {
	// Limit, unless zero, is what the count may not pass.
	Limit int

	mutex sync.Mutex
	spent int
}

// Spent returns how many fights have been let through.
func (b *Budget) Spent() int {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.spent
}

// Before returns a judge that counts its fights and passes them on to next. It
// refuses with ErrSpent a batch that would pass the limit.
func (b *Budget) Before(next battle.Judge) battle.Judge { return budgeted{b, next} }

func (b *Budget) admit(fights int) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.Limit > 0 && b.spent+fights > b.Limit {
		return false
	}
	b.spent += fights
	return true
}

type budgeted struct {
	budget *Budget
	next   battle.Judge
}

func (j budgeted) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if !j.budget.admit(len(batch.Matches)) {
		return nil, ErrSpent
	}
	return j.next.Judge(ctx, batch)
}
