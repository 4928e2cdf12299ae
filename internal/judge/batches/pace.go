package batches

import (
	"sync"
	"time"
)

// Pace sizes parts so that each takes about the same time: long enough to be
// worth sending, and short enough that losing one costs little. It is safe for
// concurrent use.
type Pace struct {
	target time.Duration
	most   int

	mutex sync.Mutex
	// perFight is a running mean, and zero until a part has ended.
	perFight time.Duration
	// ceiling rises with each success, and falls with each failure.
	ceiling int
	failed  bool
}

// NewPace returns a pace whose first part is one fight.
func NewPace(target time.Duration, most int) *Pace {
	return &Pace{target: target, most: most, ceiling: 1}
}

// size returns the fights for the next part: a fair share of a batch, unless
// that would take too long, or too little to be worth sending.
func (p *Pace) size(share int) int {
	const leastOneIn = 20
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.perFight == 0 {
		return 1
	}
	usual := int(p.target / p.perFight)
	return max(1, min(max(share, usual/leastOneIn), usual, p.ceiling))
}

// Took notes how long a judge worked on a part.
func (p *Pace) Took(fights int, elapsed time.Duration) {
	const memory, growth = 4, 8
	p.mutex.Lock()
	defer p.mutex.Unlock()
	perFight := max(elapsed/time.Duration(max(fights, 1)), 1)
	if p.perFight > 0 && perFight > p.perFight/memory { // A far faster one shows that the mean was mostly overhead.
		perFight = p.perFight + (perFight-p.perFight)/memory
	}
	p.perFight = perFight
	if p.failed {
		p.ceiling = min(p.ceiling+1, p.most)
	} else {
		p.ceiling = min(max(p.ceiling, growth*fights), p.most)
	}
}

// Failed notes that a part was lost, so that later ones risk less.
func (p *Pace) Failed(fights int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.ceiling, p.failed = max(1, min(p.ceiling, fights/2)), true
}

// Expected returns how long the given fights should take, or zero if that is unknown.
func (p *Pace) Expected(fights int) time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.perFight * time.Duration(fights)
}
