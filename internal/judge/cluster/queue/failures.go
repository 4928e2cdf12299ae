package queue

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// A job is given up when it has failed maxFailures times, on at least failingWorkers
	// workers or on all that there are. So one faulty worker does not end a run.
	maxFailures, failingWorkers = 5, 3
	// It is given up too when maxDeaths workers have each taken it over from another, and died.
	maxDeaths = 4
)

// report tells an owner that a job is in trouble.
type report struct {
	Job    string   `json:"job"`
	Worker presence `json:"worker"`
	// Failure is why the worker could not do the job. If it is empty, the worker is about to
	// take the job over from one that fell silent, and says so first in case it dies too.
	Failure string `json:"failure,omitempty"`
	// Unfit says that the worker blames itself.
	Unfit bool `json:"unfit,omitempty"`
}

// history is the trouble that one job has had.
type history struct {
	failures int
	// failedOn and takers are keyed by the worker's ID. A taker has neither failed nor left.
	failedOn map[string]bool
	takers   map[string]member
}

func newHistory() history { return history{failedOn: map[string]bool{}, takers: map[string]member{}} }

// add notes a report, and returns an error if the job is to be given up. Workers is how many there are.
func (h *history) add(r report, workers int) error {
	id := r.Worker.ID
	if r.Failure == "" {
		h.takers[id] = member{r.Worker, time.Now()}
		return nil
	}
	delete(h.takers, id)
	if !r.Unfit || h.failedOn[id] { // The job is suspect only if a worker recovers, and breaks on it again.
		h.failures++
	}
	h.failedOn[id] = true
	if h.failures < maxFailures || len(h.failedOn) < min(workers, failingWorkers) {
		return nil
	}
	return fmt.Errorf("a job has failed %d times. The last time, on worker %.80q: %s",
		h.failures, r.Worker.Name, r.Failure)
}

// checkDeaths returns an error if the job is to be given up. A frozen worker counts only while it is silent.
func (h *history) checkDeaths(c *workerSet) error {
	var dead []string
	for id, taker := range h.takers {
		if time.Since(taker.heard) > ackWait && !c.has(id) {
			dead = append(dead, fmt.Sprintf("%.80q", taker.Name))
		}
	}
	if len(dead) < maxDeaths {
		return nil
	}
	slices.Sort(dead)
	return fmt.Errorf("each worker that takes a certain job dies on it, perhaps for want of memory; see the logs of %s",
		strings.Join(dead, ", "))
}

// receiveReport has a job that failed published again, or else ends the queue.
func (q *Queue) receiveReport(msg *nats.Msg) {
	var r report
	if json.Unmarshal(msg.Data, &r) != nil {
		return
	}
	workers, _ := q.workers.count()
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if j := q.waiting[r.Job]; j != nil {
		if err := j.history.add(r, workers); err != nil {
			q.end(err)
		} else if r.Failure != "" {
			j.askAgain()
		}
	}
	_ = msg.Respond(nil) // The worker sends it again.
}

// receivePresence keeps a worker that leaves in good order from being counted as dead.
func (q *Queue) receivePresence(p presence) {
	q.workers.hear(p)
	if p.Slots > 0 {
		return
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, j := range q.waiting {
		delete(j.history.takers, p.ID)
	}
}

// reviewJobs ends the queue if workers keep dying on a job, and reports whether any job waits.
func (q *Queue) reviewJobs() (busy bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, j := range q.waiting {
		if err := j.history.checkDeaths(&q.workers); err != nil {
			q.end(err)
		}
	}
	return len(q.waiting) > 0
}
