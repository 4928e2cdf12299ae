package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/lineuplab/muster/internal/testkit"
)

// broker is a NATS server as a process of its own, from a configuration file.
func broker() {
	s := testkit.Must(server.NewServer(testkit.Must(server.ProcessConfigFile(os.Args[1]))))
	s.ConfigureLogger()
	s.Start()
	s.WaitForShutdown()
}

// child is a process that a test watches, and that ends with the test.
type child struct {
	*exec.Cmd
	t     testing.TB
	ended chan struct{}

	mutex sync.Mutex
	news  *sync.Cond
	lines []string
	over  bool
}

func start(t testing.TB, name string, args ...string) *child {
	return watch(t, exec.Command(name, args...))
}

// watch starts a command.
func watch(t testing.TB, command *exec.Cmd) *child {
	c := &child{Cmd: command, t: t, ended: make(chan struct{})}
	c.news = sync.NewCond(&c.mutex)
	lines := bufio.NewScanner(testkit.Must(c.StderrPipe()))
	testkit.Must(0, c.Start())
	go func() {
		defer close(c.ended)
		for more := true; more; c.news.Broadcast() {
			more = lines.Scan()
			c.mutex.Lock()
			c.lines, c.over = append(c.lines, lines.Text()), !more
			c.mutex.Unlock()
		}
		_ = c.Wait() // ProcessState has the result.
	}()
	t.Cleanup(c.kill)
	return c
}

func (c *child) kill() {
	_ = c.Process.Kill() // It may have ended.
	<-c.ended
}

// await returns once the process has written a line that holds some text.
func (c *child) await(text string) {
	c.t.Helper()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for !slices.ContainsFunc(c.lines, func(line string) bool { return strings.Contains(line, text) }) {
		if c.over {
			c.t.Fatalf("%v ended without saying %q:\n%s", c.Args, text, strings.Join(c.lines, "\n"))
		}
		c.news.Wait()
	}
}

// succeed waits for the process to end well.
func (c *child) succeed() {
	c.t.Helper()
	<-c.ended
	if !c.ProcessState.Success() {
		c.t.Fatalf("%v ended with %v:\n%s", c.Args, c.ProcessState, strings.Join(c.lines, "\n"))
	}
}

// ports keeps parallel tests from being given one port.
var ports sync.Map

func freeAddress() string {
	for {
		listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
		listener.Close()
		if _, given := ports.LoadOrStore(listener.Addr().String(), true); !given {
			return listener.Addr().String()
		}
	}
}

// brokerConfig writes the configuration of a server with JetStream.
func brokerConfig(t testing.TB, address, more string) string {
	return testkit.WriteFile(t, "nats.conf", fmt.Appendf(nil, "listen: %q\njetstream {store_dir: %q}\n%s",
		address, t.TempDir(), more))
}

func startBroker(t testing.TB, config string) *child {
	c := start(t, "broker", config)
	c.await("Server is ready")
	return c
}

func startWorkers(t testing.TB, count int, url string, args ...string) (workers []*child) {
	for range count {
		workers = append(workers,
			start(t, "muster", append([]string{"worker", "--workers", "1", "--cluster", url}, args...)...))
	}
	for _, worker := range workers {
		worker.await("ready for jobs")
	}
	return workers
}

// smallStudy is a study of the small game with every stage, in a folder of its own.
type smallStudy struct {
	t         *testing.T
	dir, game string
}

const smallBudget = 60_000

func newSmallStudy(t *testing.T) smallStudy {
	return smallStudy{t, t.TempDir(), testkit.WriteFile(t, "small.yaml", testkit.SmallGame)}
}

// run works in the study's own folder, since the page's commands name that as it was typed.
func (s smallStudy) run(args ...string) *child {
	command := exec.Command("muster", append([]string{
		"run", "--preset", "quick", "--fights", fmt.Sprint(smallBudget),
		"--set", "piece.Ogre.attack=-10%", "--game", s.game, "--study", ".",
	}, args...)...)
	command.Dir = s.dir
	return watch(s.t, command)
}

// checksums returns the part of the manifest that has every file's checksum.
func (s smallStudy) checksums() string {
	_, files, _ := bytes.Cut(testkit.Must(os.ReadFile(filepath.Join(s.dir, "manifest.json"))), []byte(`"files"`))
	files, _, _ = bytes.Cut(files, []byte(`"checksum"`))
	return string(files)
}

var local struct {
	sync.Mutex
	checksums string
}

// isAsLocal holds a finished study against one that was run in one process.
func (s smallStudy) isAsLocal() {
	s.t.Helper()
	local.Lock()
	defer local.Unlock()
	if local.checksums == "" {
		plain := newSmallStudy(s.t)
		plain.run().succeed()
		local.checksums = plain.checksums()
	}
	if got := s.checksums(); got != local.checksums || !strings.Contains(got, "report.html") {
		s.t.Errorf("its files are\n%s\nbut a local study's are\n%s", got, local.checksums)
	}
}
