package queue

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// layout is one way to keep a queue's stream and object store on a server.
type layout struct {
	replicas int
	storage  jetstream.StorageType
	// room is the bytes that each reserves for jobs, or zero for no limit and no reservation.
	room int64
}

// layouts lists them from the best. An account's limits leave out its servers' own,
// so the only way to learn which will do is to try.
func (c *Conn) layouts() (layouts []layout) {
	if c.server != nil {
		return []layout{{replicas: 1, storage: jetstream.MemoryStorage}}
	}
	copies := []int{1}
	if c.nats.ConnectedClusterName() != "" {
		copies = []int{3, 1}
	}
	for _, replicas := range copies {
		for _, storage := range []jetstream.StorageType{jetstream.FileStorage, jetstream.MemoryStorage} {
			for _, room := range []int64{0, 64 << 20, 8 << 20, 2 << 20} {
				layouts = append(layouts, layout{replicas, storage, room})
			}
		}
	}
	return layouts
}

// limits has the errors by which a server says that it has no room, with the setting behind each.
var limits = map[server.ErrorIdentifier]string{
	server.JSStorageResourcesExceededErr:   "max_file",
	server.JSMemoryResourcesExceededErr:    "max_mem",
	server.JSAccountResourcesExceededErr:   "max_file or max_mem",
	server.JSInsufficientResourcesErr:      "max_file or max_mem",
	server.JSStreamStoreFailedF:            "max_file or max_mem",
	server.JSStreamMaxBytesRequired:        "max_bytes_required",
	server.JSStreamMaxStreamBytesExceeded:  "disk_max_stream_bytes or mem_max_stream_bytes",
	server.JSMaximumStreamsLimitErr:        "max_streams",
	server.JSMaximumConsumersLimitErr:      "max_consumers",
	server.JSNoLimitsErr:                   "the account's tiers",
	server.JSClusterNoPeersErrF:            "the servers' max_file or max_mem",
	server.JSStreamReplicasNotSupportedErr: "cluster",
}

var errNoRoom = errors.New("the cluster has no room")

// limitMet describes the limit behind an error, or is empty if the error is of another kind.
func limitMet(err error) string {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		if setting, ok := limits[server.ErrorIdentifier(refusal.ErrorCode)]; ok {
			return fmt.Sprintf("%s (see %s)", refusal.Description, setting)
		}
	}
	return ""
}

// buildFirst gives a cluster that is electing a leader some time.
func (q *Queue) buildFirst(ctx context.Context) error {
	const tries = 10
	for try := 1; ; try++ {
		err := q.build(ctx)
		absent := errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) ||
			errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount)
		electing := q.conn.nats.ConnectedClusterName() != ""
		switch {
		case err == nil:
			return nil
		case electing && try < tries && pause(ctx):
		case absent:
			return fmt.Errorf("it needs JetStream, for the server and the account: %w", err)
		default:
			return err
		}
	}
}

// build makes whatever the server lacks, in the layout that it had before or else the best that it takes.
func (q *Queue) build(ctx context.Context) error {
	var refusals []string
	layouts := q.conn.layouts()
	if before := q.currentLayout(); before != (layout{}) {
		layouts = slices.Insert(layouts, 0, before)
	}
	for _, l := range layouts {
		q.mutex.Lock()
		q.layout = l
		q.mutex.Unlock()
		err := q.buildWith(ctx, l)
		refusal := limitMet(err)
		if refusal == "" {
			return err
		}
		if !slices.Contains(refusals, refusal) {
			refusals = append(refusals, refusal)
		}
		q.conn.remove(ctx, q.id)
	}
	return fmt.Errorf("%w for two streams: %s", errNoRoom, strings.Join(refusals, "; "))
}

func (q *Queue) currentLayout() layout {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.layout
}

func (q *Queue) buildWith(ctx context.Context, l layout) error {
	const maxPulls = 1 << 16 // One for each idle slot.
	if err := q.buildStore(ctx, l); err != nil {
		return err
	}
	q.mutex.Lock()
	shared := maps.Clone(q.shared)
	q.mutex.Unlock()
	for name, data := range shared {
		if err := q.put(ctx, name, data); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 3*callWait)
	defer cancel()
	stream, err := q.conn.js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
		Name: q.id.name(), Subjects: []string{q.id.jobs()}, Retention: jetstream.WorkQueuePolicy,
		Storage: l.storage, Replicas: l.replicas, MaxBytes: l.room,
		Discard: jetstream.DiscardNew, // A full stream makes a new job wait, and drops no old one.
	})
	if err != nil {
		return err
	}
	_, err = stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait,
		MaxAckPending: -1, MaxWaiting: maxPulls,
	})
	return err
}

// buildStore makes the object store, or enlarges it to hold all that is shared.
func (q *Queue) buildStore(ctx context.Context, l layout) error {
	config := jetstream.ObjectStoreConfig{Bucket: q.id.name(), Storage: l.storage, Replicas: l.replicas}
	if l.room > 0 {
		config.MaxBytes = l.room + q.sharedBytes()
	}
	ctx, cancel := context.WithTimeout(ctx, 3*callWait)
	defer cancel()
	store, err := q.conn.js.CreateOrUpdateObjectStore(ctx, config)
	if err != nil {
		return err
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.store = store
	return nil
}

func (q *Queue) sharedBytes() (total int64) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, data := range q.shared {
		total += int64(len(data))
	}
	return total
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

// putShared is put for data that stays, and so must not take the jobs' room if it can have its own.
func (q *Queue) putShared(ctx context.Context, name string, data []byte) error {
	var enlargeErr error
	if l := q.currentLayout(); l.room > 0 {
		enlargeErr = q.buildStore(ctx, l)
	}
	if err := q.put(ctx, name, data); err != nil {
		return errors.Join(enlargeErr, err)
	}
	return nil
}

// remove leaves to the next owner whatever it cannot remove now.
func (c *Conn) remove(ctx context.Context, id queueID) {
	ctx, cancel := context.WithTimeout(ctx, 2*callWait)
	defer cancel()
	_ = c.js.DeleteStream(ctx, id.name())
	_ = c.js.DeleteObjectStore(ctx, id.name())
}
