package queue

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/lineuplab/muster/internal/fault"
)

// Queue is one owner's jobs. It is safe for concurrent use.
type Queue struct {
	conn    *Conn
	id      queueID
	workers workerSet

	subscriptions []*nats.Subscription
	tending       sync.WaitGroup
	// life ends, with the cause, when the queue is closed, a job is given up, or the connection's life ends.
	life context.Context
	end  context.CancelCauseFunc

	mutex   sync.Mutex
	jobs    int
	waiting map[string]*job
	// shared has all that belongs in the object store, should the server lose it.
	shared map[string][]byte
	store  jetstream.ObjectStore
	layout layout
}

// job is one that has no result yet.
type job struct {
	result chan []byte
	again  chan struct{}
	// published is zero until the stream has it.
	published time.Time
	history   history
}

// askAgain has the job published once more.
func (j *job) askAgain() {
	select {
	case j.again <- struct{}{}:
	default: // It has been asked already.
	}
}

// Open starts a queue. Each worker reads the terms, and decides whether to serve it.
func (c *Conn) Open(ctx context.Context, terms []byte) (*Queue, error) {
	q := &Queue{conn: c, id: newQueueID(), waiting: map[string]*job{}, shared: map[string][]byte{termsObject: terms}}
	q.workers = workerSet{notice: c.notice, members: map[string]member{}}
	q.life, q.end = context.WithCancelCause(c.life)
	// The ping is answered before the stream exists, so that it is never taken for an orphan.
	ping, pingErr := c.nats.Subscribe(q.id.ping(), func(msg *nats.Msg) { _ = msg.Respond(nil) })
	results, resultsErr := c.nats.Subscribe(q.id.results(), q.receive)
	reports, reportsErr := c.nats.Subscribe(q.id.reports(), q.receiveReport)
	presences, presenceErr := listen(c.nats, q.id.presence(), q.receivePresence)
	q.subscriptions = []*nats.Subscription{ping, results, reports, presences}
	building, cancel := q.whileAlive(ctx)
	defer cancel()
	err := errors.Join(pingErr, resultsErr, reportsErr, presenceErr)
	if err == nil {
		err = q.buildFirst(building)
	}
	if err != nil {
		err = fault.Inputf("cannot make a queue on the cluster: %w", cmp.Or(context.Cause(q.life), err))
		q.Close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	q.tending.Go(func() { q.announce(q.life) })
	q.tending.Go(func() { q.mend(q.life) })
	q.tending.Go(func() { c.removeOrphans(q.life) })
	return q, nil
}

// whileAlive returns a context that also ends with the queue's life.
func (q *Queue) whileAlive(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	release := context.AfterFunc(q.life, cancel)
	return ctx, func() { release(); cancel() }
}

// Capacity returns how many workers serve the queue, and how many jobs they do at once.
func (q *Queue) Capacity() (workers, slots int) { return q.workers.count() }

// Share puts data in the object store, and returns the name by which a job can get it.
func (q *Queue) Share(ctx context.Context, data []byte) (string, error) {
	name := fmt.Sprintf("%x", sha256.Sum256(data))
	q.mutex.Lock()
	_, known := q.shared[name]
	q.shared[name] = data
	q.mutex.Unlock()
	if known {
		return name, nil
	}
	return name, q.persist(ctx, func(ctx context.Context) error { return q.putShared(ctx, name, data) })
}

// Do has some worker do a job, and returns its result. It waits for as long as
// that takes, through any loss of workers or servers. Once any job has been given
// up, every call returns the cause, since there may be no worker left to wait for.
func (q *Queue) Do(ctx context.Context, payload []byte) ([]byte, error) {
	j := &job{result: make(chan []byte, 1), again: make(chan struct{}, 1), history: newHistory()}
	q.mutex.Lock()
	q.jobs++
	name := strconv.Itoa(q.jobs)
	q.waiting[name] = j
	q.mutex.Unlock()
	defer q.forget(name)
	large := int64(len(payload)) > q.conn.nats.MaxPayload()/2
	if large {
		defer func() { _ = q.objects().Delete(ctx, name) }() // Close removes whatever this leaves.
	}
	for attempt := 0; ; attempt++ {
		publish := func(ctx context.Context) error { return q.publish(ctx, name, attempt, payload, large) }
		if err := q.persist(ctx, publish); err != nil {
			return nil, err
		}
		q.setPublished(j, time.Now())
		select {
		case result := <-j.result:
			return result, nil
		case <-j.again:
			q.setPublished(j, time.Time{})
			pause(ctx)
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-q.life.Done():
			return nil, context.Cause(q.life)
		}
	}
}

func (q *Queue) setPublished(j *job, when time.Time) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	j.published = when
}

func (q *Queue) forget(name string) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	delete(q.waiting, name)
}

func (q *Queue) publish(ctx context.Context, name string, attempt int, payload []byte, large bool) error {
	msg := &nats.Msg{Subject: q.id.jobs(), Header: nats.Header{jobHeader: {name}}, Data: payload}
	if large {
		if err := q.put(ctx, name, payload); err != nil {
			return err
		}
		msg.Data, msg.Header[objectHeader] = nil, []string{name}
	}
	ctx, cancel := context.WithTimeout(ctx, callWait)
	defer cancel()
	// The id lets the stream drop a second copy, if only its receipt for the first was lost.
	_, err := q.conn.js.PublishMsg(ctx, msg, jetstream.WithMsgID(name+"."+strconv.Itoa(attempt)))
	return err
}

// persist tries until it succeeds, or the server has no room and no job is left to make any by ending.
func (q *Queue) persist(ctx context.Context, try func(context.Context) error) error {
	ctx, cancel := q.whileAlive(ctx)
	defer cancel()
	for tries, refusals := 1, 0; ; tries++ {
		err := try(ctx)
		if limitMet(err) != "" && !q.hasPublished() {
			refusals++
		} else {
			refusals = 0
		}
		switch {
		case err == nil:
			return nil
		case refusals == patience:
			return fault.Inputf("%w for a job or its model: %s", errNoRoom, limitMet(err))
		case !pause(ctx):
			return cmp.Or(context.Cause(q.life), ctx.Err())
		case tries == patience && q.conn.nats.IsConnected():
			q.conn.notice(fmt.Sprintf("the cluster does not take a job (%v); trying again", err))
		}
	}
}

// hasPublished reports whether the server holds any of the queue's jobs.
func (q *Queue) hasPublished() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, j := range q.waiting {
		if !j.published.IsZero() {
			return true
		}
	}
	return false
}

// receive takes the first result of each job, and thanks the worker for any.
func (q *Queue) receive(msg *nats.Msg) {
	name := msg.Header.Get(jobHeader)
	q.mutex.Lock()
	j := q.waiting[name]
	delete(q.waiting, name)
	q.mutex.Unlock()
	if j != nil {
		j.result <- msg.Data
	}
	_ = msg.Respond(nil) // The worker sends it again.
}

// Close dismisses the workers, and removes all that the queue kept on the server.
func (q *Queue) Close() {
	q.end(nil)
	q.tending.Wait()
	tell(q.conn.nats, announcements, announcement{format, q.id, true})
	q.conn.remove(context.Background(), q.id)
	for _, subscription := range q.subscriptions {
		_ = subscription.Unsubscribe() // It fails only if there is nothing to undo.
	}
}
