package queue

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/synadia-io/orbit.go/natscontext"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

func quiet(string) {}

func listening(t *testing.T, config Config) (owner *Conn, address string) {
	config.Listen = "127.0.0.1:0"
	owner = connect(t, config)
	return owner, owner.server.Addr().String()
}

// echo answers with its queue's terms, the job, and the start of whatever a job names.
type echo []byte

func (e echo) Close() {}

func (e echo) Do(_ context.Context, job []byte, fetch func(string) ([]byte, error)) ([]byte, error) {
	if string(job) == "break" {
		return nil, ErrUnfit
	} else if len(job) == 64 {
		data, err := fetch(string(job))
		return data[:min(len(data), 6)], err
	}
	return append(bytes.Clone(e), job[len(job)-1]), nil
}

func connect(t *testing.T, config Config) *Conn {
	config.Notice = quiet
	conn := testkit.Must(Connect(config, false))
	t.Cleanup(conn.Close)
	return conn
}

func open(t *testing.T, owner *Conn) *Queue {
	q := testkit.Must(owner.Open(t.Context(), []byte("q")))
	t.Cleanup(q.Close)
	return q
}

func acceptEcho(_ context.Context, terms []byte) (Handler, error) {
	if string(terms) == "unfair" {
		return nil, errors.New("these terms are unfair")
	}
	return echo(terms), nil
}

// startWorker has a connection work until the test ends, and gives the error if it stops sooner.
func startWorker(t *testing.T, conn *Conn, slots int, accept Accept) <-chan error {
	var working sync.WaitGroup
	stopped := make(chan error, 1)
	working.Go(func() { stopped <- conn.Work(t.Context(), slots, accept) })
	t.Cleanup(working.Wait)
	return stopped
}

func work(t *testing.T, config Config) { startWorker(t, connect(t, config), 2, acceptEcho) }

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want %q, got %v", part, err)
		}
	}
}

func streams(c *Conn) (count int) {
	for range c.js.StreamNames(context.Background()).Name() {
		count++
	}
	return count
}

func TestTwoQueuesShareAWorkerAndCleanUp(t *testing.T) {
	t.Parallel()
	owner, address := listening(t, Config{})
	work(t, Config{URL: address})
	a, b := testkit.Must(owner.Open(t.Context(), []byte("a"))), testkit.Must(owner.Open(t.Context(), []byte("b")))
	name := testkit.Must(a.Share(t.Context(), []byte("shared")))
	for _, c := range []struct {
		queue     *Queue
		job, want string
	}{{a, "1", "a1"}, {b, "2", "b2"}, {a, name, "shared"}, {b, strings.Repeat("large", 1<<20), "be"}} {
		if got := testkit.Must(c.queue.Do(t.Context(), []byte(c.job))); string(got) != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	a.Close()
	if got := testkit.Must(b.Do(t.Context(), []byte("3"))); string(got) != "b3" || streams(owner) != 2 {
		t.Errorf("got %q, with %d streams", got, streams(owner))
	}
	b.Close()
	if streams(owner) != 0 {
		t.Errorf("%d streams are left", streams(owner))
	}
}

func TestAResultThatArrivesTwiceCountsOnce(t *testing.T) {
	t.Parallel()
	owner, _ := listening(t, Config{})
	q := testkit.Must(owner.Open(t.Context(), nil))
	defer q.Close()
	testkit.Must(owner.nats.Subscribe(q.id.jobs(), func(job *nats.Msg) {
		for _, result := range []string{"first", "second"} {
			_, _ = owner.request(t.Context(), &nats.Msg{
				Subject: q.id.results(), Header: job.Header, Data: append(job.Data, result...),
			})
		}
	}))
	for _, job := range []string{"1", "2", "3"} {
		if got := testkit.Must(q.Do(t.Context(), []byte(job))); string(got) != job+"first" {
			t.Errorf("job %s got %q", job, got)
		}
	}
}

func TestAnOwnerHearsOfRefusalsAndOfHavingNoWorkers(t *testing.T) {
	t.Parallel()
	for terms, why := range map[string]string{"unfair": "these terms are unfair", "fair": ErrUnfit.Error()} {
		owner, address := listening(t, Config{})
		notices := make(chan string, 10)
		owner.notice = func(text string) {
			if !strings.HasPrefix(text, "workers:") {
				notices <- text
			}
		}
		work(t, Config{URL: address})
		q := testkit.Must(owner.Open(t.Context(), []byte(terms)))
		go func() { _, _ = q.Do(t.Context(), []byte("break")) }()
		heard := <-notices + <-notices
		if !strings.Contains(heard, `is refused: "`+why) || !strings.Contains(heard, "no workers") {
			t.Errorf("heard %q", heard)
		}
		q.Close()
	}
}

func TestALostQueueIsRebuiltAndAnOrphanRemoved(t *testing.T) {
	t.Parallel()
	owner, address := listening(t, Config{})
	orphan := &Queue{conn: owner, id: newQueueID()}
	testkit.Must(0, orphan.build(t.Context()))
	q := testkit.Must(owner.Open(t.Context(), []byte("q")))
	defer q.Close()
	published, result := testkit.Must(owner.nats.SubscribeSync(q.id.jobs())), make(chan []byte)
	go func() { result <- testkit.Must(q.Do(t.Context(), []byte("1"))) }()
	testkit.Must(published.NextMsgWithContext(t.Context()))
	testkit.Must(0, published.Unsubscribe())
	owner.remove(t.Context(), q.id)
	work(t, Config{URL: address})
	if got := <-result; string(got) != "q1" || streams(owner) != 2 {
		t.Errorf("got %q, with %d streams", got, streams(owner))
	}
}

func TestCredentialsAndTLS(t *testing.T) {
	t.Parallel()
	holder := httptest.NewTLSServer(nil) // Only for its certificate, which is for loopback.
	holder.Close()
	write := func(kind string, der []byte) string {
		return testkit.WriteFile(t, "file.pem", pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	cert := write("CERTIFICATE", holder.Certificate().Raw)
	key := write("PRIVATE KEY", testkit.Must(x509.MarshalPKCS8PrivateKey(holder.TLS.Certificates[0].PrivateKey)))
	owner, address := listening(t, Config{Token: "secret", Cert: cert, Key: key})
	for want, config := range map[string]Config{
		"certificate":   {URL: address, Token: "secret"},
		"authorization": {URL: "tls://wrong-token@" + address, CA: cert},
	} {
		config.Notice = quiet
		if _, err := Connect(config, true); !fault.IsInput(err) ||
			!strings.Contains(strings.ToLower(err.Error()), want) || strings.Contains(err.Error(), "wrong-token") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	work(t, Config{URL: "tls://" + address, Token: "secret", CA: cert})
	q := testkit.Must(owner.Open(t.Context(), nil))
	defer q.Close()
	if got := testkit.Must(q.Do(t.Context(), []byte("1"))); string(got) != "1" {
		t.Errorf("got %q", got)
	}
}

// These are refused before any socket is opened.
func TestOnlyLoopbackGoesWithoutCredentials(t *testing.T) {
	if _, err := (Config{Listen: ":4222"}).serverOptions(); err == nil || !strings.Contains(err.Error(), "token") {
		t.Errorf("listening at every address: %v", err)
	}
	for url, allowed := range map[string]bool{
		"nats://[::1]:4222,localhost": true, "nats://user:password@build.invalid": true,
		"localhost, wss://build.invalid": false, "http://localhost": false,
	} {
		if _, err := (Config{URL: url}).remoteOptions(); (err == nil) != allowed {
			t.Errorf("joining %s: %v", url, err)
		}
	}
	for nkey, allowed := range map[string]bool{"": false, "user.nk": true} {
		saved := natscontext.Settings{URL: "build.invalid", NKey: nkey}
		if err := (Config{}).checkCredentials(saved); (err == nil) != allowed {
			t.Errorf("a context with the nkey %q: %v", nkey, err)
		}
	}
}

func TestATakenPortIsNamed(t *testing.T) {
	taken := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	_, err := Connect(Config{Listen: taken.Addr().String(), Notice: quiet}, false)
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "listen") {
		t.Errorf("got %v", err)
	}
}
