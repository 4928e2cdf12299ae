//go:build unix

package main

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/lineuplab/muster/internal/testkit"
)

// slowEngine keeps every worker busy with a job for most of the time, so that a
// fault finds it with one.
var slowEngine = []string{"--judge", "flaky -delay 100us"}

// midway returns while the workers are on the training set.
func midway(run *child) {
	run.await("Labelling the training set")
	time.Sleep(200 * time.Millisecond)
}

func streamsAt(t *testing.T, url string) (names []string) {
	conn := testkit.Must(nats.Connect(url))
	defer conn.Close()
	lister := testkit.Must(jetstream.New(conn)).StreamNames(t.Context())
	for name := range lister.Name() {
		names = append(names, name)
	}
	testkit.Must(0, lister.Err())
	return names
}

func TestThreeWorkersGiveTheSameFiles(t *testing.T) {
	t.Parallel()
	s, address := newSmallStudy(t), freeAddress()
	run := s.run("--cluster-listen", address)
	run.await("there are no workers")
	stranger := startWorkers(t, 1, address, "--judge", "flaky -rules other")[0]
	run.await("is refused")
	stranger.await("refused by a study")
	startWorkers(t, 3, address)
	run.succeed()
	s.isAsLocal()
}

// Without a budget, the analyses ask a cluster several questions at once.
func TestAStudyWithoutABudgetIsTheSameOnACluster(t *testing.T) {
	t.Parallel()
	here, there, address := newSmallStudy(t), newSmallStudy(t), freeAddress()
	startWorkers(t, 2, address)
	here.run("--fights", "0").succeed()
	there.run("--fights", "0", "--cluster-listen", address).succeed()
	if here.checksums() != there.checksums() {
		t.Errorf("its files are\n%s\nbut a local study's are\n%s", there.checksums(), here.checksums())
	}
}

func TestAKilledWorkerAndAFrozenOneChangeNothing(t *testing.T) {
	t.Parallel()
	s, address := newSmallStudy(t), freeAddress()
	workers, run := startWorkers(t, 3, address, slowEngine...), s.run("--cluster-listen", address)
	midway(run)
	run.await("workers: 3")
	workers[0].kill()
	testkit.Must(0, workers[1].Process.Signal(syscall.SIGSTOP))
	run.await("Training the network")
	testkit.Must(0, workers[1].Process.Signal(syscall.SIGCONT)) // It now delivers a result that has long been in.
	run.succeed()
	s.isAsLocal()
}

func TestARestartOfTheServerChangesNothing(t *testing.T) {
	t.Parallel()
	s, address := newSmallStudy(t), freeAddress()
	config := brokerConfig(t, address, "")
	server := startBroker(t, config)
	startWorkers(t, 3, address, slowEngine...)
	run := s.run("--cluster", address)
	midway(run)
	server.kill()
	server = startBroker(t, config)
	run.await("Scouting")
	server.kill()
	startBroker(t, brokerConfig(t, address, "")) // This time it has lost its data.
	run.succeed()
	s.isAsLocal()
}

func TestAKilledRunResumesBesideAnotherAndBothCleanUp(t *testing.T) {
	t.Parallel()
	s, other, address := newSmallStudy(t), newSmallStudy(t), freeAddress()
	startBroker(t, brokerConfig(t, address, ""))
	startWorkers(t, 3, address, slowEngine...)
	run := s.run("--cluster", address)
	midway(run)
	run.kill()
	run, otherRun := s.run("--cluster", address), other.run("--cluster", address, "--seed", "2", "--fights", "5000")
	run.succeed()
	otherRun.succeed()
	s.isAsLocal()
	if left := streamsAt(t, address); left != nil {
		t.Errorf("%v are left on the server", left)
	}
}

func TestAKilledRunTakesItsOwnServerWithItAndResumes(t *testing.T) {
	t.Parallel()
	s, address := newSmallStudy(t), freeAddress()
	startWorkers(t, 3, address, slowEngine...)
	run := s.run("--cluster-listen", address)
	midway(run)
	run.kill()
	s.run("--cluster-listen", address).succeed()
	s.isAsLocal()
}

func TestTheLossOfOneOfThreeServersChangesNothing(t *testing.T) {
	t.Parallel()
	clients := [3]string{freeAddress(), freeAddress(), freeAddress()}
	routes := [3]string{freeAddress(), freeAddress(), freeAddress()}
	var servers [3]*child
	for i := range servers {
		servers[i] = startBroker(t, brokerConfig(t, clients[i],
			fmt.Sprintf("server_name: n%d\ncluster {name: trio, listen: %q, routes: [nats://%s, nats://%s]}",
				i, routes[i], routes[(i+1)%3], routes[(i+2)%3])))
	}
	for _, server := range servers {
		server.await("metadata leader")
	}
	s := newSmallStudy(t)
	for _, address := range clients {
		startWorkers(t, 1, address, slowEngine...)
	}
	run := s.run("--cluster", clients[0])
	midway(run)
	servers[0].kill() // The one that the run and a worker are connected to.
	run.succeed()
	s.isAsLocal()
	if left := streamsAt(t, clients[1]); left != nil {
		t.Errorf("%v are left on the servers", left)
	}
}

func TestAStudyOnAStrictAccountFromASavedContext(t *testing.T) {
	t.Parallel()
	s, address := newSmallStudy(t), freeAddress()
	startBroker(t, brokerConfig(t, address, `max_payload: 256KB
accounts {A {jetstream {max_bytes_required: true, max_file: 0, max_mem: 32MB}, users: [{user: u, password: p}]}}`))
	saved := testkit.WriteFile(t, "context.json", fmt.Appendf(nil, `{"url": %q, "user": "u", "password": "p"}`,
		address))
	start(t, "muster", "worker", "--cluster-context", saved)
	s.run("--cluster-context", saved).succeed()
	s.isAsLocal()
}
