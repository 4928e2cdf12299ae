package queue

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

// handlerFunc gives every job the same treatment.
type handlerFunc func() ([]byte, error)

func (handlerFunc) Close() {}

func (f handlerFunc) Do(context.Context, []byte, func(string) ([]byte, error)) ([]byte, error) {
	return f()
}

func (f handlerFunc) accept(context.Context, []byte) (Handler, error) { return f, nil }

func TestAJobThatAlwaysFailsEndsTheQueueWithItsCause(t *testing.T) {
	t.Parallel()
	for cause, handler := range map[string]handlerFunc{
		"the disk is full":     func() ([]byte, error) { return nil, errors.New("the disk is full") },
		"out of range":         func() ([]byte, error) { panic("out of range") },
		"server's max_payload": func() ([]byte, error) { return make([]byte, 2<<20), nil },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			owner, address := listening(t, Config{})
			for range 2 {
				startWorker(t, connect(t, Config{URL: address}), 2, handler.accept)
			}
			_, err := open(t, owner).Do(t.Context(), []byte("1"))
			wantError(t, err, "a job has failed", cause)
		})
	}
}

func TestWhichFailuresGiveAJobUp(t *testing.T) {
	for name, c := range map[string]struct {
		// failedOn has a letter for the worker of each failure.
		failedOn       string
		workers        int
		unfit, givenUp bool
	}{
		"too few":                     {failedOn: "abcd", workers: 9},
		"the only worker":             {failedOn: "aaaaa", workers: 1, givenUp: true},
		"one faulty worker of two":    {failedOn: "aaaaaaaaa", workers: 2},
		"three of many":               {failedOn: "aabbc", workers: 400, givenUp: true},
		"an outage of every judge":    {failedOn: "abcdefg", workers: 1, unfit: true},
		"a worker broken by each try": {failedOn: "aaaaaa", workers: 1, unfit: true, givenUp: true},
	} {
		h := newHistory()
		var err error
		for _, id := range c.failedOn {
			err = h.add(report{Worker: presence{ID: string(id)}, Failure: "no", Unfit: c.unfit}, c.workers)
		}
		if (err != nil) != c.givenUp {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// startMortals starts workers of which the first deaths to take a job drop off without a word.
func startMortals(t *testing.T, address string, count, deaths int) {
	var taken atomic.Int64
	for range count {
		conn := connect(t, Config{URL: address})
		startWorker(t, conn, 1, handlerFunc(func() ([]byte, error) {
			if taken.Add(1) <= int64(deaths) {
				conn.nats.Close()
			}
			return []byte("done"), nil
		}).accept)
	}
}

func TestAJobThatKillsEveryWorkerEndsTheQueue(t *testing.T) {
	t.Parallel()
	owner, address := listening(t, Config{})
	startMortals(t, address, 1+maxDeaths, 1+maxDeaths)
	q := open(t, owner)
	for _, job := range []string{"the deadly one", "one that has no worker left"} {
		_, err := q.Do(t.Context(), []byte(job))
		wantError(t, err, "dies on it")
	}
}

func TestFewerDeathsCostNoResult(t *testing.T) {
	t.Parallel()
	owner, address := listening(t, Config{})
	startMortals(t, address, 1+maxDeaths, maxDeaths)
	if got, err := open(t, owner).Do(t.Context(), []byte("1")); string(got) != "done" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWorkersThatLeaveOrAreStillHeardAreNotDead(t *testing.T) {
	for name, c := range map[string]struct {
		last    presence
		givenUp bool
	}{
		"all are silent": {presence{ID: "another", Slots: 1}, true},
		"one is slow":    {presence{ID: "0", Slots: 1}, false},
		"one has left":   {presence{ID: "0"}, false},
	} {
		j := &job{history: newHistory()}
		for i := range maxDeaths {
			j.history.takers[strconv.Itoa(i)] = member{}
		}
		q := &Queue{waiting: map[string]*job{"1": j}, workers: workerSet{members: map[string]member{}}}
		q.receivePresence(c.last)
		if c.last.Slots == 0 {
			clear(q.workers.members) // As it is after a while.
		}
		if err := j.history.checkDeaths(&q.workers); (err != nil) != c.givenUp {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestASlowWorkerKeepsItsJob(t *testing.T) {
	t.Parallel()
	owner, address := listening(t, Config{})
	var tries atomic.Int64
	startWorker(t, connect(t, Config{URL: address}), 2, handlerFunc(func() ([]byte, error) {
		tries.Add(1)
		time.Sleep(ackWait + 2*beat)
		return []byte("done"), nil
	}).accept)
	if got := testkit.Must(open(t, owner).Do(t.Context(), []byte("1"))); string(got) != "done" || tries.Load() != 1 {
		t.Errorf("got %q, in %d tries", got, tries.Load())
	}
}
