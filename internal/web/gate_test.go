package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

const smallFight = `{"a": "Ogre", "b": "Snail", "fights": 1}`

// await returns once a condition holds. The test binary's timeout bounds it.
func await(condition func() bool) {
	for !condition() {
		time.Sleep(time.Millisecond)
	}
}

// occupy takes the one heavy core of a server, until release is called.
func occupy(s *service) (release func()) {
	s.gate.admitted <- struct{}{}
	s.gate.running <- struct{}{}
	return func() { <-s.gate.running; <-s.gate.admitted }
}

func wantRetry(t *testing.T, r reply, status int, start string) {
	t.Helper()
	wantProblem(t, r, status, start)
	if r.header.Get("Retry-After") == "" {
		t.Error("there is no Retry-After")
	}
}

func TestHeavyRequestsQueueThenAreRefusedWhileLightOnesPass(t *testing.T) {
	s := serveSmallStudy(t)
	s.gate.wait = time.Hour
	release := occupy(s)
	var waiting sync.WaitGroup
	for range waitingPerCore {
		waiting.Go(func() {
			if r := s.do("POST /v1/fight", smallFight); r.status != http.StatusOK {
				t.Errorf("one that waited got %d", r.status)
			}
		})
	}
	await(func() bool { return len(s.gate.admitted) == cap(s.gate.admitted) })
	for route, body := range map[string]string{
		"fight": smallFight, "mine": `{}`, "complete": `{"lineup": ""}`,
		"evaluate": `{"lineup": "Ogre", "simulate": true}`, "recommend": `{"level": 1, "against": "Ogre"}`,
	} {
		wantRetry(t, s.do("POST /v1/"+route, body), http.StatusTooManyRequests, "too many heavy")
	}
	for route, body := range map[string]string{"evaluate": `{"lineup": "Ogre"}`, "recommend": `{"level": 1}`} {
		if r := s.do("POST /v1/"+route, body); r.status != http.StatusOK {
			t.Errorf("%s got %d", route, r.status)
		}
	}
	wantMetric(t, s, "muster_heavy_waiting 8")
	release()
	waiting.Wait()
}

func TestWaitingAndWorkingAreBounded(t *testing.T) {
	s := serveSmallStudy(t)
	s.gate.run = 0
	wantRetry(t, s.do("POST /v1/mine", `{}`), http.StatusServiceUnavailable, "the work passed the limit")

	s = serveSmallStudy(t)
	s.gate.wait = 0
	occupy(s)
	wantRetry(t, s.do("POST /v1/fight", smallFight), http.StatusServiceUnavailable, "no core came free")
}

func TestWorkStopsWhenTheClientLeaves(t *testing.T) {
	s := serveSmallStudy(t)
	ctx, leave := context.WithCancel(t.Context())
	go func() {
		await(func() bool { return len(s.gate.running) == 1 })
		leave()
	}()
	// Seconds of work, since healers make long fights.
	const long = `{"a": "Snail*3+Crown, 巫女*3+Crown, 巫女*3+Crown, 巫女*3+Crown", "b": ` +
		`"Snail*3+Crown, 巫女*3+Crown, 巫女*3+Crown, 巫女*3+Crown", "fights": 100000}`
	if _, err := s.send(ctx, "POST /v1/fight", long); err == nil {
		t.Fatal("the request ended before the client left")
	}
	await(func() bool { return strings.Contains(s.do("GET /metrics", "").body, `route="POST /v1/fight"} 1`) })
	wantMetric(t, s, `muster_requests_total{code="499",route="POST /v1/fight"} 1`)
	wantMetric(t, s, "muster_heavy_running 0")
}

func TestRequestsInFlightAreBounded(t *testing.T) {
	var limited http.Handler
	second := httptest.NewRecorder()
	limited = limitInFlight(1, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		limited.ServeHTTP(second, r)
	}))
	limited.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("POST", "/", nil))
	wantRetry(t, reply{
		second.Code, second.Header(), second.Body.String(),
	}, http.StatusServiceUnavailable, "too many requests")
}
