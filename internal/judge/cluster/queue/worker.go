package queue

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"
)

// Handler does the jobs of one queue.
type Handler interface {
	// Do returns a job's result, and is called concurrently. An error means that
	// this worker cannot do it, and has it tried again, a few times. Fetch gets what the owner has shared.
	Do(ctx context.Context, job []byte, fetch func(name string) ([]byte, error)) ([]byte, error)
	// Close is called after the last Do.
	Close()
}

// ErrUnfit in the error of a handler says that it cannot do any other job either.
var ErrUnfit = errors.New("the worker cannot go on")

// Accept returns a handler for a queue's terms, or why this worker cannot meet them.
type Accept func(ctx context.Context, terms []byte) (Handler, error)

// worker serves every queue that it hears of.
type worker struct {
	conn     *Conn
	accept   Accept
	presence presence
	// busy has a place for each job that may be under way, over all queues.
	busy chan struct{}
}

// Work does up to slots jobs at once, until ctx ends or the cluster turns it away.
func (c *Conn) Work(ctx context.Context, slots int, accept Accept) error {
	host, _ := os.Hostname() // It is only a label.
	w := &worker{
		c, accept, presence{ID: rand.Text(), Name: fmt.Sprintf("%s/%d", host, os.Getpid()), Slots: slots},
		make(chan struct{}, slots),
	}
	ctx, cancel := context.WithCancel(ctx)
	var sessions sync.WaitGroup
	defer sessions.Wait()
	defer cancel()
	heard := make(chan announcement)
	if _, err := listen(c.nats, announcements, func(a announcement) {
		select {
		case heard <- a:
		case <-ctx.Done():
		}
	}); err != nil {
		return err
	}
	// Each timer ends a session, and is put off for as long as its owner is heard.
	timers, ended := map[queueID]*time.Timer{}, make(chan queueID)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-c.life.Done():
			return context.Cause(c.life)
		case id := <-ended:
			delete(timers, id)
		case a := <-heard:
			switch timer := timers[a.Queue]; {
			case timer != nil && a.Closed:
				timer.Reset(0)
			case timer != nil:
				timer.Reset(ownerWait)
			case !a.Closed && validID.MatchString(string(a.Queue)):
				sessionCtx, end := context.WithCancel(ctx)
				timers[a.Queue] = time.AfterFunc(ownerWait, end)
				sessions.Go(func() {
					defer end()
					w.serve(sessionCtx, a)
					select {
					case ended <- a.Queue:
					case <-ctx.Done():
					}
				})
			}
		}
	}
}
