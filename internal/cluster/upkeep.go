package cluster

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// buildFirst gives a cluster that is electing a leader some time.
func (q *Queue) buildFirst(ctx context.Context) error {
	const tries = 10
	for try := 1; ; try++ {
		err := q.build(ctx)
		hopeless := errors.Is(err, nats.ErrNoResponders) && q.conn.nats.ConnectedClusterName() == "" || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount)
		if err == nil || hopeless || try == tries || !pause(ctx) {
			return err
		}
	}
}

// build makes whatever the server lacks. On a cluster of servers it keeps three
// copies if it can, and so outlives the loss of one.
func (q *Queue) build(ctx context.Context) error {
	if q.conn.nats.ConnectedClusterName() == "" {
		return q.buildWith(ctx, 1)
	}
	err := q.buildWith(ctx, 3)
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.ErrorCode == noPeers {
		return q.buildWith(ctx, 1)
	}
	return err
}

// noPeers is the server's code for too few servers to hold the copies.
const noPeers jetstream.ErrorCode = 10005

func (q *Queue) buildWith(parent context.Context, replicas int) error {
	const maxPulls = 1 << 16 // One for each idle slot.
	ctx, cancel := context.WithTimeout(parent, 3*callWait)
	defer cancel()
	storage := jetstream.FileStorage
	if q.conn.server != nil {
		storage = jetstream.MemoryStorage
	}
	store, err := q.conn.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: q.id.name(), Storage: storage, Replicas: replicas})
	if err != nil {
		return err
	}
	q.mutex.Lock()
	shared := maps.Clone(q.shared)
	q.store = store
	q.mutex.Unlock()
	for name, data := range shared {
		if err := q.put(parent, name, data); err != nil {
			return err
		}
	}
	ctx, cancel = context.WithTimeout(parent, 3*callWait)
	defer cancel()
	stream, err := q.conn.js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name: q.id.name(), Subjects: []string{q.id.jobs()}, Retention: jetstream.WorkQueuePolicy, Storage: storage, Replicas: replicas,
	})
	if err == nil {
		_, err = stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxAckPending: -1, MaxWaiting: maxPulls,
		})
	}
	return err
}

func (q *Queue) announce(ctx context.Context) {
	for going := true; going; going = pause(ctx) {
		tell(q.conn.nats, announcements, announcement{Format: format, Queue: q.id})
		q.mutex.Lock()
		busy := len(q.waiting) > 0
		q.mutex.Unlock()
		q.crew.review(busy)
	}
}

// mend covers what redelivery cannot: a server that comes back without its data.
func (q *Queue) mend(ctx context.Context) {
	for broken := false; pause(ctx); {
		asked := time.Now()
		empty, err := q.inspect(ctx)
		if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound) || errors.Is(err, jetstream.ErrBucketNotFound) {
			broken = true
		}
		if broken {
			broken = q.build(ctx) != nil
		} else if empty {
			q.republish(asked)
		}
	}
}

// inspect reports whether the stream has no job, waiting or under way.
func (q *Queue) inspect(ctx context.Context) (empty bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, callWait)
	defer cancel()
	consumer, err := q.conn.js.Consumer(ctx, q.id.name(), consumerName)
	if err != nil {
		return false, err
	}
	_, err = q.conn.js.ObjectStore(ctx, q.id.name())
	return consumer.CachedInfo().NumPending == 0 && consumer.CachedInfo().NumAckPending == 0, err
}

// republish asks again for the jobs that the stream had by some time, and no longer has.
func (q *Queue) republish(by time.Time) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, j := range q.waiting {
		if !j.published.IsZero() && j.published.Add(beat).Before(by) {
			j.published = time.Time{}
			j.lost <- struct{}{} // It has room, since the job was published after it was last emptied.
		}
	}
}

// removeOrphans removes the queues of owners that were killed. Should one have
// been only cut off, it will build its queue again.
func (c *Conn) removeOrphans(ctx context.Context) {
	for name := range c.js.StreamNames(ctx).Name() {
		if match := ourStream.FindStringSubmatch(name); match != nil {
			id := queueID(match[1])
			if _, err := c.request(ctx, &nats.Msg{Subject: id.ping()}); errors.Is(err, nats.ErrNoResponders) {
				c.remove(context.WithoutCancel(ctx), id)
			}
		}
	}
}

func (c *Conn) request(ctx context.Context, msg *nats.Msg) (*nats.Msg, error) {
	ctx, cancel := context.WithTimeout(ctx, callWait)
	defer cancel()
	return c.nats.RequestMsgWithContext(ctx, msg)
}

// remove leaves to the next owner whatever it cannot remove now.
func (c *Conn) remove(ctx context.Context, id queueID) {
	ctx, cancel := context.WithTimeout(ctx, 2*callWait)
	defer cancel()
	_ = c.js.DeleteStream(ctx, id.name())
	_ = c.js.DeleteObjectStore(ctx, id.name())
}
