package queue

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/natscontext"

	"github.com/lineuplab/muster/internal/fault"
)

// MinPayload is the least max_payload of a server that will do. It is twice a chunk of the object store.
const MinPayload = 256 << 10

// Conn is a connection that mends itself. It is safe for concurrent use.
type Conn struct {
	nats   *nats.Conn
	js     jetstream.JetStream
	server *embedded
	notice func(string)
	// life ends, with the cause, when the connection is closed or meets what no retry would cure.
	life context.Context
	end  context.CancelCauseFunc

	mutex sync.Mutex
	// link ends each time that the connection drops, and is then replaced.
	link context.Context
	drop context.CancelFunc
}

// Connect joins or starts a cluster. With wait, a server that is not up yet is
// no error, and is joined when it is.
func Connect(config Config, wait bool) (_ *Conn, err error) {
	if (config.Cert == "") != (config.Key == "") {
		return nil, fault.Inputf("--cluster-cert and --cluster-key go together")
	}
	c := &Conn{notice: config.Notice}
	c.life, c.end = context.WithCancelCause(context.Background())
	c.relink()
	var options []nats.Option
	if config.Listen != "" {
		c.server, err = startServer(config)
		options = append(options, nats.InProcessServer(c.server))
	} else {
		options, err = config.remoteOptions()
	}
	if err != nil {
		return nil, err
	}
	if err := c.join(config, append(options, c.options(config)...), wait); err != nil {
		c.Close()
		return nil, fault.Inputf("cannot join the cluster at %s: %w", config.hosts(), err)
	}
	return c, nil
}

func (c *Conn) join(config Config, options []nats.Option, wait bool) (err error) {
	var saved natscontext.Settings
	c.nats, saved, err = config.dial(options)
	if _, down := errors.AsType[*net.OpError](err); wait && (down || errors.Is(err, nats.ErrNoServers)) {
		c.notice("no server answers at " + config.hosts() + " yet; waiting for one")
		c.nats, saved, err = config.dial(append(options, nats.RetryOnFailedConnect(true),
			nats.ConnectHandler(c.connected)))
	}
	switch {
	case err != nil:
		return err
	case saved.JSDomain != "":
		c.js, err = jetstream.NewWithDomain(c.nats, saved.JSDomain)
	case saved.JSAPIPrefix != "":
		c.js, err = jetstream.NewWithAPIPrefix(c.nats, saved.JSAPIPrefix)
	default:
		c.js, err = jetstream.New(c.nats)
	}
	return errors.Join(err, checkPayload(c.nats))
}

func (c *Conn) options(config Config) []nats.Option {
	options := []nats.Option{
		nats.Name("muster"), nats.MaxReconnects(-1), nats.ReconnectWait(beat), nats.ReconnectJitter(beat/5, beat/5),
		nats.PingInterval(callWait), nats.MaxPingsOutstanding(5),
		// Whatever matters is sent again, and stale beats would only mislead.
		nats.ReconnectBufSize(-1),
		nats.ReconnectHandler(c.connected), nats.DisconnectErrHandler(c.disconnected),
		nats.ErrorHandler(c.reported), nats.ClosedHandler(c.closed),
	}
	if config.Token != "" {
		options = append(options, nats.Token(config.Token))
	}
	return options
}

// checkPayload passes a connection that is down, since it is called again when that is up.
func checkPayload(conn *nats.Conn) error {
	// An account's own limit arrives just after the handshake.
	up := conn.IsConnected() && conn.FlushTimeout(callWait) == nil
	if most := conn.MaxPayload(); up && most < MinPayload {
		return fault.Inputf(
			"the cluster's max_payload is %d bytes; set it to at least %d, for the server and the account",
			most, MinPayload)
	}
	return nil
}

func (c *Conn) connected(conn *nats.Conn) {
	if err := checkPayload(conn); err != nil {
		c.end(err)
		return
	}
	c.notice("connected to the cluster")
}

func (c *Conn) disconnected(_ *nats.Conn, err error) {
	c.relink()
	if err != nil {
		c.notice(fmt.Sprintf("lost the connection to the cluster (%v); trying again", err))
	}
}

// reported hears the errors that answer no call. A server drops what a user may not send or
// receive, and says so only here, so the call itself would time out and be tried for ever.
func (c *Conn) reported(_ *nats.Conn, _ *nats.Subscription, err error) {
	if errors.Is(err, nats.ErrPermissionViolation) {
		c.end(fault.Inputf("the cluster's user lacks a permission (%w); docs/judges.md lists those that it needs", err))
		return
	}
	c.notice("the cluster reports: " + err.Error())
}

func (c *Conn) closed(conn *nats.Conn) {
	c.end(fault.Inputf("the cluster has closed the connection for good: %w", conn.LastError()))
}

func (c *Conn) relink() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.drop != nil {
		c.drop()
	}
	c.link, c.drop = context.WithCancel(c.life)
}

// transfer returns the context for putting or getting one object. That may take
// long, but is hopeless once the connection has dropped.
func (c *Conn) transfer(ctx context.Context) (context.Context, context.CancelFunc) {
	const transferWait = 30 * time.Second
	c.mutex.Lock()
	defer c.mutex.Unlock()
	ctx, cancel := context.WithTimeout(ctx, transferWait)
	unlink := context.AfterFunc(c.link, cancel)
	return ctx, func() { unlink(); cancel() }
}

func (c *Conn) request(ctx context.Context, msg *nats.Msg) (*nats.Msg, error) {
	ctx, cancel := context.WithTimeout(ctx, callWait)
	defer cancel()
	return c.nats.RequestMsgWithContext(ctx, msg)
}

// Close ends the connection, and any server of its own.
func (c *Conn) Close() {
	if c.nats != nil {
		_ = c.nats.FlushTimeout(callWait) // Farewells save others a wait, and no more.
		c.nats.Close()
	}
	if c.server != nil {
		c.server.stop()
	}
}

// pause waits a beat, and reports whether to go on.
func pause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(beat):
		return true
	}
}
