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
	unserved, reported int
}

type member struct {
	presence
	heard time.Time
}

func (ws *workerSet) hear(p presence) {
	ws.mutex.Lock()
	defer ws.mutex.Unlock()
	if p.Refusal != "" && ws.members[p.ID].Refusal == "" {
		ws.notice(fmt.Sprintf("worker %.80q is refused: %.400q", p.Name, p.Refusal))
	}
	ws.members[p.ID] = member{p, time.Now()}
}

// has reports whether a worker has been heard of late.
func (ws *workerSet) has(id string) bool {
	ws.mutex.Lock()
	defer ws.mutex.Unlock()
	return time.Since(ws.members[id].heard) <= ackWait
}

func (ws *workerSet) count() (workers, slots int) {
	const maxSlots = 4096
	ws.mutex.Lock()
	defer ws.mutex.Unlock()
	maps.DeleteFunc(ws.members, func(_ string, m member) bool { return time.Since(m.heard) > ackWait })
	for _, m := range ws.members {
		if m.Slots > 0 && m.Refusal == "" {
			workers, slots = workers+1, slots+min(m.Slots, maxSlots)
		}
	}
	return workers, slots
}

// review is called at each beat. It says when the number of workers has changed,
// and when work waits for want of any.
func (ws *workerSet) review(busy bool) {
	const first, every = 3, 120 // Beats.
	workers, slots := ws.count()
	if workers > 0 && workers != ws.reported {
		ws.notice(fmt.Sprintf("workers: %d, doing %d jobs at a time", workers, slots))
	}
	ws.reported = workers
	if workers > 0 || !busy {
		ws.unserved = 0
		return
	}
	ws.unserved++
	if ws.unserved%every == first {
		ws.notice("there are no workers, so the work waits; start some with muster worker --cluster URL")
	}
}
