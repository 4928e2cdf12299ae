package queue

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/synadia-io/orbit.go/natscontext"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/loopback"
)

// Config says how to reach a cluster, or how to be its server.
type Config struct {
	// One of these is set. URL lists servers, between commas. Context is the name or absolute
	// path of a context saved by the nats command. Listen is an address at which to start a server.
	URL, Context, Listen string
	Token                string
	// These name files. A server presents Cert and Key, and with CA demands a
	// certificate of each client. A client trusts CA, and presents Cert and Key.
	Creds, CA, Cert, Key string
	// Notice is told of changes in the connection. It is called concurrently.
	Notice func(string)
}

// TokenVariable is the environment variable that a command reads the token from.
const TokenVariable = "MUSTER_CLUSTER_TOKEN"

const tokenHint = "a token in " + TokenVariable + " or --cluster-token"

// errAddress does not quote the address, which may hold a password.
var errAddress = fault.Inputf("a cluster's address is such as nats://host:4222, tls://host:4222 or wss://host, " +
	"with commas between several")

// remoteOptions are those for joining another's server.
func (config Config) remoteOptions() (options []nats.Option, err error) {
	if config.Creds != "" {
		options = append(options, nats.UserCredentials(config.Creds))
	}
	if config.CA != "" {
		options = append(options, nats.RootCAs(config.CA))
	}
	if config.Cert != "" {
		options = append(options, nats.ClientCert(config.Cert, config.Key))
	}
	if config.Context != "" {
		return options, nil
	}
	return options, config.checkCredentials(natscontext.Settings{})
}

// dial connects, and returns the settings of the saved context, if there is one.
func (config Config) dial(options []nats.Option) (*nats.Conn, natscontext.Settings, error) {
	if config.Context == "" {
		conn, err := nats.Connect(config.URL, options...)
		return conn, natscontext.Settings{}, err
	}
	conn, saved, err := natscontext.Connect(config.Context, options...)
	if _, malformed := errors.AsType[*url.Error](err); malformed {
		err = errAddress
	} else if err == nil {
		err = config.checkCredentials(saved) // The library shows a context only once it has connected.
	}
	return conn, saved, err
}

// checkCredentials refuses any server but loopback unless the flags or a saved context give credentials.
func (config Config) checkCredentials(saved natscontext.Settings) error {
	servers, err := parseServers(cmp.Or(config.URL, saved.URL))
	if err != nil {
		return err
	}
	given := cmp.Or(
		config.Token,
		config.Creds,
		config.Cert,
		saved.Token,
		saved.Creds,
		saved.Cert,
		saved.User,
		saved.NKey,
	)
	for _, server := range servers {
		if !loopback.Is(server.Hostname()) && server.User == nil && given == "" {
			return fault.Inputf("%s is not this machine, so it needs credentials: a user in the URL, %s, "+
				"--cluster-creds or --cluster-cert", server.Host, tokenHint)
		}
	}
	return nil
}

func parseServers(list string) (servers []*url.URL, err error) {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		if !strings.Contains(text, "://") {
			text = "nats://" + text
		}
		server, err := url.Parse(text)
		if err != nil || server.Hostname() == "" ||
			!slices.Contains([]string{"nats", "tls", "ws", "wss"}, server.Scheme) {
			return nil, errAddress
		}
		servers = append(servers, server)
	}
	return servers, nil
}

// hosts names the cluster without its credentials.
func (config Config) hosts() string {
	if config.Context != "" {
		return "the address of the context " + config.Context
	}
	servers, _ := parseServers(config.URL) // There are none for a server of our own.
	hosts := strings.Fields(config.Listen)
	for _, server := range servers {
		hosts = append(hosts, server.Host)
	}
	return strings.Join(hosts, ", ")
}
