package mining

import "github.com/lineuplab/muster/internal/judge"

// effort is the size of a search, in hundredths of the usual one.
type effort int

const fullEffort effort = 100

// of scales a usual count down, as far as least.
func (e effort) of(usual, least int) int { return max(least, usual*int(e)/int(fullEffort)) }

// leastConfirm is the fewest fights behind a win rate that is worth showing.
const leastConfirm = 20

// afford returns the largest plan that costs at most some fights, or the usual one if those
// are zero. If even the smallest costs more, the error is judge.ErrSpent.
func afford[Plan any](fights int, planAt func(effort) (plan Plan, cost int)) (plan Plan, err error) {
	for e := fullEffort; e >= 0; e-- {
		if plan, cost := planAt(e); fights == 0 || cost <= fights {
			return plan, nil
		}
	}
	return plan, judge.ErrSpent
}

// within returns a miner whose judge refuses to pass some fights, unless those are zero.
func (m *Miner) within(fights int) *Miner {
	budgeted := *m
	budgeted.Judge = (&judge.Budget{Limit: fights}).Before(m.Judge)
	return &budgeted
}

// poolCost returns the fights that a query's finds have against the pool.
func (m *Miner) poolCost(q Query) int {
	if !q.Simulate {
		return 0
	}
	return q.Top * len(m.Pool)
}
