package queue

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/lineuplab/muster/internal/fault"
)

func (q *Queue) announce(ctx context.Context) {
	for going := true; going; going = pause(ctx) {
		tell(q.conn.nats, announcements, announcement{Format: format, Queue: q.id})
		q.workers.review(q.reviewJobs())
	}
}

// mend covers what redelivery cannot: a server that comes back without its data.
func (q *Queue) mend(ctx context.Context) {
	for pause(ctx) {
		asked := time.Now()
		empty, err := q.inspect(ctx)
		if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound) ||
			errors.Is(err, jetstream.ErrBucketNotFound) {
			q.rebuild(ctx)
		} else if empty {
			q.republish(asked)
		}
	}
}

// rebuild tries until it succeeds, or ends the queue if the server has lost its room along with its data.
func (q *Queue) rebuild(ctx context.Context) {
	for refusals := 0; ; {
		err := q.build(ctx)
		if errors.Is(err, errNoRoom) {
			refusals++
		}
		if refusals == patience {
			q.end(fault.Inputf("cannot make the queue again: %w", err))
		}
		if err == nil || !pause(ctx) {
			return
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
			j.askAgain()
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
