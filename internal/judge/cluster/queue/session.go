package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/lineuplab/muster/internal/fault"
)

// session is a worker's service of one queue.
type session struct {
	*worker
	id      queueID
	handler Handler
	stop    context.CancelCauseFunc
}

// serve returns when ctx ends. A worker that is refused, or has become unfit, goes
// on saying why, and now and then tries again.
func (w *worker) serve(ctx context.Context, a announcement) {
	const retryAfter = 30 * time.Second
	for p := w.presence; ; {
		s := &session{worker: w, id: a.Queue}
		err := s.begin(ctx, a)
		if err == nil {
			p.Refusal, err = "", s.work(ctx)
		}
		if ctx.Err() != nil {
			p.Slots = 0
			if cause := context.Cause(w.conn.life); cause != nil {
				p.Refusal = cause.Error()
			}
			tell(w.conn.nats, s.id.presence(), p)
			return
		} else if p.Refusal == "" {
			w.conn.notice("refused by a study: " + err.Error())
		}
		p.Refusal = err.Error()
		waiting, cancel := context.WithTimeout(ctx, retryAfter)
		s.attend(waiting, p)
		cancel()
	}
}

// work returns why it stopped.
func (s *session) work(ctx context.Context) error {
	defer s.handler.Close()
	ctx, s.stop = context.WithCancelCause(ctx)
	var slots sync.WaitGroup
	for range s.presence.Slots {
		slots.Go(func() { s.pull(ctx) })
	}
	s.attend(ctx, s.presence)
	slots.Wait()
	return context.Cause(ctx)
}

func (s *session) attend(ctx context.Context, p presence) {
	for going := true; going; going = pause(ctx) {
		tell(s.conn.nats, s.id.presence(), p)
	}
}

func (s *session) begin(ctx context.Context, a announcement) (err error) {
	defer fault.Recover(&err)
	if a.Format != format {
		return fmt.Errorf("the run speaks format %d on the cluster, and the worker %d; give both the same Muster",
			a.Format, format)
	}
	for {
		terms, err := s.fetch(ctx, termsObject)
		if err == nil {
			s.handler, err = s.accept(ctx, terms)
			return err
		} else if !pause(ctx) {
			return err
		}
	}
}

func (s *session) fetch(ctx context.Context, name string) ([]byte, error) {
	finding, cancel := context.WithTimeout(ctx, callWait)
	defer cancel()
	store, err := s.conn.js.ObjectStore(finding, s.id.name())
	if err != nil {
		return nil, err
	}
	ctx, cancel = s.conn.transfer(ctx)
	defer cancel()
	// A download that waits for a chunk heeds its context's deadline, but not its cancellation.
	var data []byte
	got := make(chan error, 1)
	go func() {
		var err error
		data, err = store.GetBytes(ctx, name)
		got <- err
	}()
	select {
	case err := <-got:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// fetchPatiently outlasts a restart or an election, which is not to count against a job.
func (s *session) fetchPatiently(ctx context.Context, name string) ([]byte, error) {
	for tries := 1; ; tries++ {
		data, err := s.fetch(ctx, name)
		if err == nil || errors.Is(err, jetstream.ErrObjectNotFound) || tries == patience || !pause(ctx) {
			return data, err
		}
	}
}

// pull does one job after another.
func (s *session) pull(ctx context.Context) {
	var consumer jetstream.Consumer
	for ctx.Err() == nil {
		call, cancel := context.WithTimeout(ctx, callWait)
		var msg jetstream.Msg
		var err error
		if consumer == nil {
			consumer, err = s.conn.js.Consumer(call, s.id.name(), consumerName)
		} else {
			msg, err = consumer.Next(jetstream.FetchContext(call))
		}
		cancel()
		if msg != nil {
			s.do(ctx, msg)
		} else if err != nil && !errors.Is(err, nats.ErrTimeout) {
			pause(ctx)
		}
	}
}

func (s *session) do(ctx context.Context, msg jetstream.Msg) {
	working, done := context.WithCancel(ctx)
	defer done()
	go func() {
		for pause(working) {
			_ = msg.InProgress() // If none gets through, another worker gets the job.
		}
	}()
	result, err := s.compute(ctx, msg)
	if err == nil {
		err = s.deliver(ctx, &nats.Msg{
			Subject: s.id.results(), Header: nats.Header{jobHeader: msg.Headers()[jobHeader]}, Data: result,
		})
	}
	failure := err
	if failure != nil && ctx.Err() == nil {
		s.conn.notice("a job has failed, and goes back to the run: " + failure.Error())
		err = s.report(ctx, msg, failure)
	}
	done()
	if err == nil {
		_ = msg.Ack() // The owner takes a second result for what it is.
	} else {
		_ = msg.Nak() // It only spares the wait for redelivery.
	}
	if errors.Is(failure, ErrUnfit) {
		s.stop(failure)
	} else if failure != nil {
		pause(ctx) // Another worker is to have the next try.
	}
}

func (s *session) compute(ctx context.Context, msg jetstream.Msg) (_ []byte, err error) {
	defer fault.Recover(&err)
	if meta, err := msg.Metadata(); err == nil && meta.NumDelivered > 1 {
		if err := s.report(ctx, msg, nil); err != nil {
			return nil, err
		}
	}
	select {
	case s.busy <- struct{}{}:
		defer func() { <-s.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	job, fetch := msg.Data(), func(name string) ([]byte, error) { return s.fetchPatiently(ctx, name) }
	if name := msg.Headers().Get(objectHeader); name != "" {
		if job, err = fetch(name); err != nil {
			return nil, err
		}
	}
	return s.handler.Do(ctx, job, fetch)
}

// report tells the owner of a job's failure or, if that is nil, that this worker takes the job over.
func (s *session) report(ctx context.Context, msg jetstream.Msg, failure error) error {
	r := report{Job: msg.Headers().Get(jobHeader), Worker: s.presence, Unfit: errors.Is(failure, ErrUnfit)}
	if failure != nil {
		r.Failure = fmt.Sprintf("%.4000s", failure)
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return s.deliver(ctx, &nats.Msg{Subject: s.id.reports(), Data: data})
}

// deliver holds on to a result or a report until the owner has it, since it may have been dear.
func (s *session) deliver(ctx context.Context, result *nats.Msg) error {
	if most := s.conn.nats.MaxPayload(); int64(result.Size()) > most {
		return fmt.Errorf("its result has %d bytes, but the server's max_payload is %d", result.Size(), most)
	}
	for {
		if _, err := s.conn.request(ctx, result); err == nil || !pause(ctx) {
			return err
		}
	}
}
