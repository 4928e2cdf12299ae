package cluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/loopback"
)

// Config says how to reach a cluster, or how to be its server.
type Config struct {
	// URL lists servers, between commas. Listen is an address at which to start one.
	URL, Listen string
	Token       string
	// These name files. A server presents Cert and Key, and with CA demands a
	// certificate of each client. A client trusts CA, and presents Cert and Key.
	Creds, CA, Cert, Key string
	// Notice is told of changes in the connection. It is called concurrently.
	Notice func(string)
}

// Conn is a connection that mends itself. It is safe for concurrent use.
type Conn struct {
	nats   *nats.Conn
	js     jetstream.JetStream
	server *embedded
	notice func(string)
	// ended is closed when the connection has been closed, or refused for good.
	ended chan struct{}

	mutex sync.Mutex
	// link ends each time that the connection drops, and is then replaced.
	link context.Context
	drop context.CancelFunc
}

func (c *Conn) relink() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.drop != nil {
		c.drop()
	}
	c.link, c.drop = context.WithCancel(context.Background())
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

// Connect joins or starts a cluster. With wait, a server that is not up yet is
// no error, and is joined when it is.
func Connect(config Config, wait bool) (_ *Conn, err error) {
	if (config.Cert == "") != (config.Key == "") {
		return nil, fault.Inputf("--cluster-cert and --cluster-key go together")
	}
	c := &Conn{notice: config.Notice, ended: make(chan struct{})}
	c.relink()
	options := c.options(config)
	if config.Listen != "" {
		if c.server, err = startServer(config); err != nil {
			return nil, err
		}
		options = append(options, nats.InProcessServer(c.server))
	} else if options, err = config.remoteOptions(options); err != nil {
		return nil, err
	}
	c.nats, err = nats.Connect(config.URL, options...)
	if _, down := errors.AsType[*net.OpError](err); wait && (down || errors.Is(err, nats.ErrNoServers)) {
		c.notice("no server answers at " + config.hosts() + " yet; waiting for one")
		c.nats, err = nats.Connect(config.URL, append(options, nats.RetryOnFailedConnect(true))...)
	}
	if err == nil {
		c.js, err = jetstream.New(c.nats)
	}
	if err != nil {
		c.Close()
		return nil, fault.Inputf("cannot join the cluster at %s: %w", config.hosts(), err)
	}
	return c, nil
}

func (c *Conn) options(config Config) []nats.Option {
	options := []nats.Option{
		nats.Name("muster"), nats.MaxReconnects(-1), nats.ReconnectWait(beat), nats.ReconnectJitter(beat/5, beat/5),
		nats.PingInterval(callWait), nats.MaxPingsOutstanding(5),
		// Whatever matters is sent again, and stale beats would only mislead.
		nats.ReconnectBufSize(-1),
		nats.ClosedHandler(func(*nats.Conn) { close(c.ended) }),
		nats.ReconnectHandler(func(*nats.Conn) { c.notice("connected to the cluster") }),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if c.relink(); err != nil {
				c.notice(fmt.Sprintf("lost the connection to the cluster (%v); trying again", err))
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { c.notice("the cluster reports: " + err.Error()) }),
	}
	if config.Token != "" {
		options = append(options, nats.Token(config.Token))
	}
	return options
}

// remoteOptions refuses any server but loopback unless there are credentials.
func (config Config) remoteOptions(options []nats.Option) ([]nats.Option, error) {
	servers, err := config.servers()
	if err != nil {
		return nil, err
	}
	for _, server := range servers {
		if !loopback.Is(server.Hostname()) && server.User == nil && config.Token+config.Creds+config.Cert == "" {
			return nil, fault.Inputf("%s is not this machine, so it needs credentials: a user in the URL, %s, --cluster-creds or --cluster-cert", server.Host, tokenHint)
		}
	}
	if config.Creds != "" {
		options = append(options, nats.UserCredentials(config.Creds))
	}
	if config.CA != "" {
		options = append(options, nats.RootCAs(config.CA))
	}
	if config.Cert != "" {
		options = append(options, nats.ClientCert(config.Cert, config.Key))
	}
	return options, nil
}

// TokenVariable is the environment variable that a command reads the token from.
const TokenVariable = "MUSTER_CLUSTER_TOKEN"

const tokenHint = "a token in " + TokenVariable + " or --cluster-token"

func (config Config) servers() (servers []*url.URL, err error) {
	for text := range strings.SplitSeq(config.URL, ",") {
		if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
			text = "nats://" + text
		}
		server, err := url.Parse(text)
		if err != nil || server.Hostname() == "" || server.Scheme != "nats" && server.Scheme != "tls" {
			return nil, fault.Inputf("--cluster takes addresses such as nats://host:4222 or tls://host:4222, between commas") // Never repeat a password.
		}
		servers = append(servers, server)
	}
	return servers, nil
}

// hosts names the cluster without its credentials.
func (config Config) hosts() string {
	servers, _ := config.servers() // There are none for a server of our own.
	hosts := strings.Fields(config.Listen)
	for _, server := range servers {
		hosts = append(hosts, server.Host)
	}
	return strings.Join(hosts, ", ")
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

func (c *Conn) endedError() error {
	return fault.Inputf("the cluster has closed the connection for good: %w", c.nats.LastError())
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
