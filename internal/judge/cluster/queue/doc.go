// Package queue sends jobs to workers, and brings their results back, over NATS
// JetStream. It knows nothing of what they hold.
//
// The owner of a Queue puts jobs on a work-queue stream of its own, and larger
// data in an object store. A worker pulls a job, keeps it from redelivery while
// it works, and acknowledges it only once the owner has the result. So a job may
// be done twice, but none is lost, and the first result is the one that counts.
// A job that fails wherever it is tried ends its queue.
package queue

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"regexp"
	"time"

	"github.com/nats-io/nats.go"
)

// format is the version of all that this package sends.
const format = 2

const (
	// beat is how often owners and workers say that they are there.
	beat = 500 * time.Millisecond
	// ackWait is how long a worker may be silent before its job goes to another.
	ackWait = 4 * time.Second
	// ownerWait is how long workers stay with an owner that is silent.
	ownerWait = 20 * time.Second
	// callWait bounds one call to the server, or to an owner.
	callWait = 2 * time.Second
	// patience is for how many beats a refusal must last to be taken as final.
	patience = 20
)

const (
	announcements = "muster.queues"
	consumerName  = "workers"
	termsObject   = "terms"
	jobHeader     = "Muster-Job"
	objectHeader  = "Muster-Object"
)

// queueID names a queue, and all that it keeps on the server.
type queueID string

func newQueueID() queueID { return queueID(rand.Text()) }

var (
	validID = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)
	// ourStream matches a queue's stream, and the one behind its object store.
	ourStream = regexp.MustCompile(`^(?:OBJ_)?MUSTER_([A-Z2-7]{26,64})$`)
)

// name is that of both the stream and the object store.
func (id queueID) name() string               { return "MUSTER_" + string(id) }
func (id queueID) subject(last string) string { return "muster." + string(id) + "." + last }
func (id queueID) jobs() string               { return id.subject("jobs") }
func (id queueID) results() string            { return id.subject("results") }
func (id queueID) reports() string            { return id.subject("reports") }
func (id queueID) presence() string           { return id.subject("crew") }
func (id queueID) ping() string               { return id.subject("ping") }

// announcement tells all workers of a queue.
type announcement struct {
	Format int     `json:"format"`
	Queue  queueID `json:"queue"`
	Closed bool    `json:"closed,omitempty"`
}

// presence tells an owner of a worker.
type presence struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Slots is how many jobs it does at once, or zero as it leaves.
	Slots   int    `json:"slots"`
	Refusal string `json:"refusal,omitempty"`
}

// tell publishes a message that is sent again at every beat, so a failure costs nothing.
func tell[T announcement | presence](conn *nats.Conn, subject string, message T) {
	data, err := json.Marshal(message)
	_ = cmp.Or(err, conn.Publish(subject, data))
}

// listen passes over what it cannot decode, which is not Muster's.
func listen[T announcement | presence](conn *nats.Conn, subject string, hear func(T)) (*nats.Subscription, error) {
	return conn.Subscribe(subject, func(msg *nats.Msg) {
		var message T
		if json.Unmarshal(msg.Data, &message) == nil {
			hear(message)
		}
	})
}
