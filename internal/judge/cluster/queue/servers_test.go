package queue

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nkeys"
	"github.com/synadia-io/orbit.go/natscontext"
	"golang.org/x/sync/errgroup"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

// settings are parts of a server's configuration file: at its top, in its jetstream
// block, in its one account, and in that account's one user.
type settings struct{ top, jetstream, account, user string }

// start runs such a server at a port of loopback, or at any for server.RANDOM_PORT.
func (s settings) start(t *testing.T, port int) *server.Server {
	if s.account == "" {
		s.account = "jetstream: enabled"
	}
	if !strings.Contains(s.user, "nkey") {
		s.user += "\nuser: u, password: p"
	}
	text := fmt.Sprintf(
		"host: 127.0.0.1\nport: %d\n%s\njetstream {store_dir: %q\n%s}\naccounts {A {%s\nusers: [{%s}]}}",
		port, s.top, t.TempDir(), s.jetstream, s.account, s.user)
	options := testkit.Must(server.ProcessConfigFile(testkit.WriteFile(t, "nats.conf", []byte(text))))
	options.NoSigs = true
	broker := testkit.Must(server.NewServer(options))
	broker.Start()
	t.Cleanup(func() { broker.Shutdown(); broker.WaitForShutdown() })
	if !broker.ReadyForConnections(time.Minute) {
		t.Fatal("the server does not start")
	}
	return broker
}

func userAt(address net.Addr) Config { return Config{URL: "u:p@" + address.String(), Notice: quiet} }

// serve starts such a server, and says how to join it.
func (s settings) serve(t *testing.T) Config { return userAt(s.start(t, server.RANDOM_PORT).Addr()) }

// exercise uses all that a study does: a model large enough for flow control, small jobs and a large one.
// It returns the first error of the owner or of its worker.
func exercise(t *testing.T, config Config) error {
	owner, stopped := connect(t, config), startWorker(t, connect(t, config), 2, acceptEcho)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- doEachKindOfJob(ctx, owner) }()
	select {
	case err := <-done:
		return err
	case err := <-stopped:
		cancel()
		<-done
		return err
	}
}

func doEachKindOfJob(ctx context.Context, owner *Conn) error {
	q, err := owner.Open(ctx, []byte("q"))
	if err != nil {
		return err
	}
	defer q.Close()
	name, err := q.Share(ctx, bytes.Repeat([]byte("shared"), 1<<20))
	if err != nil {
		return err
	}
	for _, c := range [][2]string{{"1", "q1"}, {name, "shared"}, {strings.Repeat("large", 1<<17), "qe"}} {
		got, err := q.Do(ctx, []byte(c[0]))
		if err != nil {
			return err
		} else if string(got) != c[1] {
			return fmt.Errorf("got %q, want %q", got, c[1])
		}
	}
	return nil
}

func TestServersWithLimitsWork(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]settings{
		"max_bytes_required": {account: "jetstream {max_bytes_required: true}"},
		"a small account":    {account: "jetstream {max_bytes_required: true, max_file: 12MB, max_mem: 0}"},
		"small streams":      {account: "jetstream {max_bytes_required: true, disk_max_stream_bytes: 10MB}"},
		"a diskless server":  {jetstream: "max_file: 0"},
		"a diskless account": {account: "jetstream {max_bytes_required: true, max_file: 0}"},
		"the least payload":  {top: fmt.Sprint("max_payload: ", MinPayload)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := s.serve(t)
			if err := exercise(t, config); err != nil {
				t.Error(err)
			}
			if left := streams(connect(t, config)); left != 0 {
				t.Errorf("%d streams are left", left)
			}
		})
	}
}

func TestServersOfAClusterWithoutDiskKeepCopiesInMemory(t *testing.T) {
	t.Parallel()
	var brokers []*server.Server
	var ports [3]int
	for i := range ports {
		listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
		ports[i] = int(netip.MustParseAddrPort(listener.Addr().String()).Port())
		listener.Close()
	}
	for i, port := range ports {
		top := fmt.Sprintf(
			"server_name: n%d\ncluster {name: trio, listen: \"127.0.0.1:%d\", routes: [nats://127.0.0.1:%d]}",
			i, port, ports[(i+1)%3])
		s := settings{top: top, jetstream: "max_file: 0", account: "jetstream {max_bytes_required: true}"}
		brokers = append(brokers, s.start(t, server.RANDOM_PORT))
	}
	for !slices.ContainsFunc(brokers, func(b *server.Server) bool { return len(b.JetStreamClusterPeers()) == 3 }) {
		pause(t.Context())
	}
	q := open(t, connect(t, userAt(brokers[0].Addr())))
	if got, want := q.currentLayout(), (layout{3, jetstream.MemoryStorage, 64 << 20}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestALimitThatLeavesNoRoomIsNamed(t *testing.T) {
	t.Parallel()
	for want, account := range map[string]string{
		"(see max_file); insufficient memory": "jetstream {max_file: 0, max_mem: 0}",
		"(see max_streams)":                   "jetstream {max_streams: 1}",
		"for a job or its model":              "jetstream {max_bytes_required: true, max_file: 5MB, max_mem: 0}",
		"it needs JetStream":                  "jetstream: disabled",
	} {
		t.Run(account, func(t *testing.T) {
			t.Parallel()
			wantError(t, exercise(t, settings{account: account}.serve(t)), want)
		})
	}
}

func TestJobsWaitWhileTheStreamIsFull(t *testing.T) {
	t.Parallel()
	config := settings{account: "jetstream {max_bytes_required: true, max_file: 5MB, max_mem: 0}"}.serve(t)
	q := open(t, connect(t, config))
	var jobs errgroup.Group
	for range 8 { // The stream has room for five.
		jobs.Go(func() error {
			_, err := q.Do(t.Context(), make([]byte, 400<<10))
			return err
		})
	}
	for !q.hasPublished() {
		pause(t.Context())
	}
	work(t, config)
	if err := jobs.Wait(); err != nil {
		t.Error(err)
	}
}

func TestASmallPayloadIsRefusedOnConnecting(t *testing.T) {
	t.Parallel()
	for _, s := range []settings{
		{top: "max_payload: 65536"}, {account: "jetstream: enabled, limits {max_payload: 65536}"},
	} {
		_, err := Connect(s.serve(t), true)
		wantError(t, err, "max_payload is 65536", "at least 262144")
	}
}

func TestAWorkerThatWaitedRefusesASmallPayloadToo(t *testing.T) {
	t.Parallel()
	first := settings{}.start(t, server.RANDOM_PORT)
	address, _ := first.Addr().(*net.TCPAddr)
	early := connect(t, userAt(address))
	first.Shutdown()
	late := testkit.Must(Connect(userAt(address), true))
	defer late.Close()
	settings{top: "max_payload: 65536"}.start(t, address.Port)
	for _, conn := range []*Conn{early, late} {
		wantError(t, conn.Work(t.Context(), 1, acceptEcho), "max_payload is 65536")
	}
}

func TestTheDocumentedPermissionsAreEnoughAndEachIsNeeded(t *testing.T) {
	t.Parallel()
	docs := string(testkit.Must(os.ReadFile("../../../../docs/judges.md")))
	permissions := regexp.MustCompile(`(?s)permissions \{.*?\}`).FindString(docs)
	subjects := regexp.MustCompile(`"([^"]+)>"`).FindAllStringSubmatchIndex(permissions, -1)
	if len(subjects) == 0 {
		t.Fatal("the docs list no permissions")
	}
	if err := exercise(t, settings{user: permissions}.serve(t)); err != nil {
		t.Error(err)
	}
	for _, at := range subjects {
		prefix, fewer := permissions[at[2]:at[3]], permissions[:at[0]]+`"other"`+permissions[at[1]:]
		t.Run("without "+prefix, func(t *testing.T) {
			t.Parallel()
			err := exercise(t, settings{user: fewer}.serve(t))
			wantError(t, err, "lacks a permission", `to "`+prefix)
			if !fault.IsInput(err) {
				t.Error("it is not taken for bad input")
			}
		})
	}
}

func TestASavedContextGivesAnNkeyADomainAndWebSockets(t *testing.T) {
	t.Parallel()
	user := testkit.Must(nkeys.CreateUser())
	broker := settings{
		top:       "websocket {host: 127.0.0.1, port: -1, no_tls: true}",
		jetstream: "domain: hub", user: "nkey: " + testkit.Must(user.PublicKey()),
	}.start(t, server.RANDOM_PORT)
	seed := testkit.WriteFile(t, "user.nk", testkit.Must(user.Seed()))
	saved := func(url, domain string) Config {
		text := testkit.Must(json.Marshal(natscontext.Settings{URL: url, NKey: seed, JSDomain: domain}))
		return Config{Context: testkit.WriteFile(t, "context.json", text), Notice: quiet}
	}
	if err := exercise(t, saved(broker.WebsocketURL(), "hub")); err != nil {
		t.Error(err)
	}
	wantError(t, exercise(t, saved(broker.WebsocketURL(), "another")), "needs JetStream")
	_, err := Connect(saved("nats://u:secret@127.0.0.1:port", ""), false)
	if err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v", err)
	}
}
