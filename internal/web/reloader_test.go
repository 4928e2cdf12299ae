package web

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/testkit"
)

func twoModels() [2][]byte {
	return [2][]byte{roughModel(string(testkit.SmallGame), 1), roughModel(string(testkit.SmallGame), 2)}
}

func idOf(file []byte) string { return fmt.Sprintf("%x", sha256.Sum256(file))[:12] }

func TestABadModelIsRefusedAndTheOldOneServes(t *testing.T) {
	files := twoModels()
	s, path := serveFile(t, files[0], "")
	replaceFile(path, files[1][:len(files[1])/2])
	wantProblem(t, s.do("POST /v1/reload", ""), http.StatusConflict, "the new model was refused")
	if got := answerTo[health](t, s, "GET /healthz", ""); got.Model != idOf(files[0]) || !got.ReloadRefused {
		t.Errorf("after a bad model, got %v", got)
	}
	replaceFile(path, files[1])
	if got := answerTo[health](t, s, "POST /v1/reload", ""); got.Model != idOf(files[1]) || got.ReloadRefused {
		t.Errorf("after a good model, got %v", got)
	}
	wantMetric(t, s, `muster_reloads_total{result="refused"} 1`)
}

func TestARefusalIsLoggedOnceUntilAModelLoads(t *testing.T) {
	good := twoModels()[0]
	s, path := serveFile(t, good, "")
	var log strings.Builder
	s.reloader.log = slog.New(slog.NewTextHandler(&log, nil))
	for _, file := range [][]byte{nil, nil, nil, good, nil} {
		replaceFile(path, file)
		_, _ = s.reloader.reload(t.Context()) // The log tells.
	}
	if got := strings.Count(log.String(), "was refused"); got != 2 {
		t.Errorf("%d refusals were logged:\n%s", got, &log)
	}
}

func TestEachAnswerUnderReloadsIsWhollyFromOneModel(t *testing.T) {
	files := twoModels()
	s, path := serveFile(t, files[0], "")
	evaluate := func() reply { return s.do("POST /v1/evaluate", `{"lineups": ["Ogre", "Archer, Scout"]}`) }
	install := func(file []byte) {
		replaceFile(path, file)
		answerTo[health](t, s, "POST /v1/reload", "")
	}
	want := map[string]string{}
	for _, file := range files {
		install(file)
		want[idOf(file)] = evaluate().body
	}
	var done atomic.Bool
	var clients sync.WaitGroup
	defer clients.Wait()
	defer done.Store(true)
	for range 4 {
		clients.Go(func() {
			for !done.Load() {
				if r := evaluate(); r.status != http.StatusOK || r.body != want[r.header.Get("Muster-Model")] {
					t.Errorf("got %d %s", r.status, r.body)
					return
				}
			}
		})
	}
	for i := range 10 {
		install(files[i%2])
	}
}

func TestWatchWaitsForAChangeToSettle(t *testing.T) {
	files := twoModels()
	s, path := serveFile(t, files[0], "")
	watch := func(looks int) {
		ctx, stop := context.WithCancel(t.Context())
		ticks := make(chan time.Time)
		go func() {
			for range looks {
				ticks <- time.Time{}
			}
			stop()
		}()
		s.reloader.watch(ctx, ticks, nil)
	}
	replaceFile(path, files[1])
	watch(1)
	if s.reloader.current.Load().id != idOf(files[0]) {
		t.Error("a file was loaded at first sight")
	}
	watch(5)
	if s.reloader.current.Load().id != idOf(files[1]) {
		t.Error("a file that stood still was not loaded")
	}
	wantMetric(t, s, `muster_reloads_total{result="loaded"} 1`)
}

func TestAStudyCanBeWrittenWhileItIsServed(t *testing.T) {
	req := smallStudy()
	shared := os.DirFS(req.Dir)
	req.Dir = filepath.Join(t.TempDir(), "study")
	testkit.Must(0, os.CopyFS(req.Dir, shared))
	s := serve(t, Config{Source: StudySource(req, desk.Options{})})
	const question = `{"lineup": "Ogre", "simulate": true}`
	before := s.do("POST /v1/evaluate", question).body

	req.Seed = new(uint64(2)) // Starting afresh takes the lock, and removes the model and the pool.
	defer testkit.Must(study.Start(t.Context(), req)).Close()
	wantProblem(t, s.do("POST /v1/reload", ""), http.StatusConflict, "the new model was refused")
	if after := s.do("POST /v1/evaluate", question).body; after != before {
		t.Errorf("got %s, want %s", after, before)
	}
}

func TestServeReloadsOnASignalAndFinishesItsRequests(t *testing.T) {
	s, _ := serveFile(t, twoModels()[0], "")
	listener := testkit.Must(s.Listen("127.0.0.1:0"))
	s.url = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(t.Context())
	signals, ended := make(chan os.Signal), make(chan error)
	go func() { ended <- s.Serve(ctx, listener, signals) }()

	first := s.reloader.current.Load()
	signals <- syscall.SIGHUP
	await(func() bool { return s.reloader.current.Load() != first })

	release, replies := occupy(s), make(chan reply)
	go func() { replies <- s.do("POST /v1/fight", smallFight) }()
	await(func() bool { return len(s.gate.admitted) == 2 })
	stop()
	await(func() bool { _, err := s.send(t.Context(), "GET /healthz", ""); return err != nil })
	release()
	if r, err := <-replies, <-ended; r.status != http.StatusOK || err != nil {
		t.Errorf("the request got %d, and Serve returned %v", r.status, err)
	}
}
