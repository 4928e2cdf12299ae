package cluster

import (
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
	conn *Conn
	id   queueID
	crew crew

	subscriptions []*nats.Subscription
	stop          context.CancelFunc
	tending       sync.WaitGroup

	mutex   sync.Mutex
	jobs    int
	waiting map[string]*job
	// shared has all that belongs in the object store, should the server lose it.
	shared map[string][]byte
	store  jetstream.ObjectStore
}

// job is one that has no result yet.
type job struct {
	result chan []byte
	// lost asks for it to be published again.
	lost chan struct{}
	// published is zero until the stream has it.
	published time.Time
}

// Open starts a queue. Each worker reads the terms, and decides whether to serve it.
func (c *Conn) Open(ctx context.Context, terms []byte) (*Queue, error) {
	q := &Queue{conn: c, id: newQueueID(), waiting: map[string]*job{}, shared: map[string][]byte{termsObject: terms}}
	q.crew = crew{notice: c.notice, members: map[string]member{}}
	// The ping is answered before the stream exists, so that it is never taken for an orphan.
	ping, pingErr := c.nats.Subscribe(q.id.ping(), func(msg *nats.Msg) { _ = msg.Respond(nil) })
	results, resultsErr := c.nats.Subscribe(q.id.results(), q.receive)
	presences, crewErr := listen(c.nats, q.id.crew(), q.crew.hear)
	q.subscriptions = []*nats.Subscription{ping, results, presences}
	tending, stop := context.WithCancel(context.WithoutCancel(ctx))
	q.stop = stop
	err := errors.Join(pingErr, resultsErr, crewErr)
	if err == nil {
		err = q.buildFirst(ctx)
	}
	if err != nil {
		q.Close()
		return nil, fault.Inputf("cannot make a queue on the cluster, which needs JetStream: %w", err)
	}
	q.tending.Go(func() { q.announce(tending) })
	q.tending.Go(func() { q.mend(tending) })
	q.tending.Go(func() { c.removeOrphans(tending) })
	return q, nil
}

// Crew returns how many workers serve the queue, and how many jobs they do at once.
func (q *Queue) Crew() (workers, slots int) { return q.crew.count() }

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
	return name, q.persist(ctx, func(ctx context.Context) error { return q.put(ctx, name, data) })
}

func (q *Queue) objects() jetstream.ObjectStore {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.store
}

func (q *Queue) put(ctx context.Context, name string, data []byte) error {
	ctx, cancel := q.conn.transfer(ctx)
	defer cancel()
	_, err := q.objects().PutBytes(ctx, name, data)
	return err
}

// Do has some worker do a job, and returns its result. It waits for as long as
// that takes, through any loss of workers or servers.
func (q *Queue) Do(ctx context.Context, payload []byte) ([]byte, error) {
	j := &job{result: make(chan []byte, 1), lost: make(chan struct{}, 1)}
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
		if err := q.persist(ctx, func(ctx context.Context) error { return q.publish(ctx, name, attempt, payload, large) }); err != nil {
			return nil, err
		}
		q.mutex.Lock()
		j.published = time.Now()
		q.mutex.Unlock()
		select {
		case result := <-j.result:
			return result, nil
		case <-j.lost:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-q.conn.ended:
			return nil, q.conn.endedError()
		}
	}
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

// persist tries until it succeeds. mend says what is wrong meanwhile.
func (q *Queue) persist(ctx context.Context, try func(context.Context) error) error {
	const complainAfter = 20
	for tries := 1; ; tries++ {
		err := try(ctx)
		switch {
		case err == nil:
			return nil
		case q.conn.nats.IsClosed():
			return q.conn.endedError()
		case !pause(ctx):
			return ctx.Err()
		case tries == complainAfter && q.conn.nats.IsConnected():
			q.conn.notice(fmt.Sprintf("the cluster does not take a job (%v); trying again", err))
		}
	}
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
	q.stop()
	q.tending.Wait()
	tell(q.conn.nats, announcements, announcement{format, q.id, true})
	q.conn.remove(context.Background(), q.id)
	for _, subscription := range q.subscriptions {
		_ = subscription.Unsubscribe() // It fails only if there is nothing to undo.
	}
}
