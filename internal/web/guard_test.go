package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestWhoMayAsk(t *testing.T) {
	open := serveSmallStudy(t)
	locked := serve(t, Config{Source: StudySource(smallStudy(), desk.Options{}), Token: "sesame"})
	const token, inspect = "Authorization: Bearer sesame", "POST /v1/inspect"
	for _, c := range []struct {
		name    string
		server  *service
		route   string
		headers []string
		want    int
	}{
		{"curl -d", open, inspect, []string{"Content-Type: application/x-www-form-urlencoded"}, 200},
		{"its own page", open, inspect, []string{"Origin: " + open.url, "Sec-Fetch-Site: same-origin"}, 200},
		{"localhost", open, inspect, []string{"Host: localhost:1"}, 200},
		{"IPv6 loopback", open, inspect, []string{"Host: [::1]:1"}, 200},
		{"a link from another site", open, "GET /", []string{"Sec-Fetch-Site: cross-site"}, 200},
		{"another site's form", open, inspect, []string{"Origin: http://other.test", "Content-Type: text/plain"}, 403},
		{"another site's read", open, "GET /v1/game", []string{"Origin: http://other.test"}, 403},
		{"another port", open, inspect, []string{"Origin: http://127.0.0.1:1", "Sec-Fetch-Site: same-site"}, 403},
		{"a sandboxed frame", open, inspect, []string{"Origin: null"}, 403},
		{"another site's patch", open, "POST /v1/patch", []string{"Origin: http://other.test"}, 403},
		{"another site's look at the files", open, "GET /v1/desk", []string{"Origin: http://other.test"}, 403},
		{"a rebound name", open, "GET /v1/game", []string{"Host: localhost.other.test"}, 403},

		{"the token", locked, inspect, []string{token, "Host: muster.test"}, 200},
		{"the page", locked, "GET /", nil, 200},
		{"a script", locked, "GET /workbench/main.js", nil, 200},
		{"a health probe", locked, "GET /healthz", nil, 200},
		{"no token", locked, inspect, nil, 401},
		{"a wrong token", locked, inspect, []string{token + "!"}, 401},
		{"metrics without it", locked, "GET /metrics", nil, 401},
		{"a patch without it", locked, "POST /v1/patch", nil, 401},
		{"the files' state without it", locked, "GET /v1/desk", nil, 401},
		{"a reload without it", locked, "POST /v1/reload", nil, 401},
		{"the report without its key", locked, "GET /report?key=", nil, 401},
		{"the report with its key", locked, "GET " + locked.guard.reportURL(), nil, 200},
		{"that key elsewhere", locked, "GET /v1/game?key=" + locked.guard.reportKey, nil, 401},
		{"another site with the token", locked, inspect, []string{token, "Origin: http://other.test"}, 403},
	} {
		r := c.server.do(c.route, `{"lineup": "Ogre"}`, c.headers...)
		if r.status != c.want {
			t.Errorf("%s: got %d %.200s, want %d", c.name, r.status, r.body, c.want)
		}
		if !strings.HasPrefix(r.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: there is no content security policy", c.name)
		}
	}
}

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	s := serveSmallStudy(t)
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0"} {
		if _, err := s.Listen(address); !fault.IsInput(err) || !strings.Contains(err.Error(), "needs a token") {
			t.Errorf("%s: got %v", address, err)
		}
	}
	if _, err := s.Listen("8080"); !fault.IsInput(err) {
		t.Errorf("a port alone: got %v", err)
	}
	testkit.Must(0, testkit.Must(s.Listen("127.0.0.1:0")).Close())
}

func TestAPanicIsACountedErrorThatTellsNothing(t *testing.T) {
	s, w := serveSmallStudy(t), httptest.NewRecorder()
	s.observe(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		panic("secret")
	})).ServeHTTP(w, httptest.NewRequest("GET", "/", nil))
	wantProblem(t, reply{status: w.Code, body: w.Body.String()}, http.StatusInternalServerError, internalError)
	wantMetric(t, s, `muster_requests_total{code="500",route="none"} 1`)
}

func TestMetricLabelsNeverComeFromTheClient(t *testing.T) {
	s := serveSmallStudy(t)
	for _, route := range []string{"GET /mine1", "GET /workbench/mine2", "MINE3 /v1/swap", "GET /mine4/../healthz"} {
		s.do(route, "")
	}
	metrics := wantMetric(t, s, `muster_requests_total{code="404",route="none"} 2`)
	if strings.Contains(strings.ToLower(metrics), "mine") {
		t.Errorf("a client's words are in the metrics:\n%s", metrics)
	}
}

func wantMetric(t *testing.T, s *service, line string) (all string) {
	t.Helper()
	if all = s.do("GET /metrics", "").body; !strings.Contains(all, line+"\n") {
		t.Errorf("the metrics lack %s", line)
	}
	return all
}
