package queue

import (
	"fmt"
	"maps"
	"sync"
	"time"
)

// workerSet is what an owner knows of its workers.
type workerSet struct {
	notice func(string)

	mutex   sync.Mutex
	members map[string]member

	// These are review's own: the beats for which jobs have waited with no one to
	// do them, and the workers at the last.
	lonely, reported int
}

type member struct {
	presence
	heard time.Time
}

func (c *workerSet) hear(p presence) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if p.Refusal != "" && c.members[p.ID].Refusal == "" {
		c.notice(fmt.Sprintf("worker %.80q is refused: %.400q", p.Name, p.Refusal))
	}
	c.members[p.ID] = member{p, time.Now()}
}

// has reports whether a worker has been heard of late.
func (c *workerSet) has(id string) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return time.Since(c.members[id].heard) <= ackWait
}

func (c *workerSet) count() (workers, slots int) {
	const maxSlots = 4096
	c.mutex.Lock()
	defer c.mutex.Unlock()
	maps.DeleteFunc(c.members, func(_ string, m member) bool { return time.Since(m.heard) > ackWait })
	for _, m := range c.members {
		if m.Slots > 0 && m.Refusal == "" {
			workers, slots = workers+1, slots+min(m.Slots, maxSlots)
		}
	}
	return workers, slots
}

// review is called at each beat. It says when the number of workers has changed,
// and when work waits for want of any.
func (c *workerSet) review(busy bool) {
	const first, every = 3, 120 // Beats.
	workers, slots := c.count()
	if workers > 0 && workers != c.reported {
		c.notice(fmt.Sprintf("workers: %d, doing %d jobs at a time", workers, slots))
	}
	c.reported = workers
	if workers > 0 || !busy {
		c.lonely = 0
	} else if c.lonely++; c.lonely%every == first {
		c.notice("there are no workers, so the work waits; start some with muster worker --cluster URL")
	}
}
