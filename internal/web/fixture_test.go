package web

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"iter"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// scratch is a folder that outlasts any one test.
var scratch string

func TestMain(m *testing.M) {
	scratch = testkit.Must(os.MkdirTemp("", "muster-web"))
	defer os.RemoveAll(scratch)
	m.Run()
	if chromium.ctx != nil {
		chromium.close()
	}
}

// smallStudy returns the request that opens a study which tests share, and must not change.
var smallStudy = sync.OnceValue(func() setup.Request {
	ctx, gameFile := context.Background(), filepath.Join(scratch, "small.yaml")
	testkit.Must(0, os.WriteFile(gameFile, testkit.SmallGame, 0o644))
	dir := filepath.Join(scratch, "study")
	req := setup.Request{
		Dir: dir, Game: gameFile, Preset: "quick", Progress: setup.Silence{}, Report: report.StudyViews,
	}
	s := testkit.Must(study.Start(ctx, req))
	defer s.Close()
	testkit.Must(0, s.RunThrough(ctx, study.Report))
	return setup.Request{Dir: dir, Progress: setup.Silence{}}
})

// roughModel returns the file of a model that has learned only that more gold is stronger.
func roughModel(source string, seed uint64) []byte {
	g := testkit.Must(game.Parse("test", []byte(source), game.Options{}))
	examples := model.NewExamples(g)
	for _, row := range dataset.NewSampler(g, nil, nil).Distinct(100, seed) {
		gold := float64(g.Gold(row.Lineup))
		examples.Add(row.Lineup, model.Label{Strength: gold / (gold + 10), Fights: 10})
	}
	var file bytes.Buffer
	testkit.Must(0,
		testkit.Must(model.Train(context.Background(), examples,
			model.TrainOptions{Seed: seed, Epochs: 2})).Write(&file))
	return file.Bytes()
}

// replaceFile writes a file as Muster does, whole or not at all.
func replaceFile(path string, content []byte) {
	testkit.Must(0, os.WriteFile(path+".new", content, 0o644))
	testkit.Must(0, os.Rename(path+".new", path))
}

// service is a server on a loopback port of its own.
type service struct {
	*Server
	url    string
	client *http.Client
}

func serve(tb testing.TB, config Config) *service {
	tb.Helper()
	config.Log = slog.New(slog.DiscardHandler)
	s := testkit.Must(New(tb.Context(), config))
	front := httptest.NewServer(s)
	tb.Cleanup(front.Close)
	front.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = 64
	return &service{s, front.URL, front.Client()}
}

func serveSmallStudy(tb testing.TB) *service {
	return serve(tb, Config{Source: StudySource(smallStudy(), desk.Options{}), HeavyCores: 1})
}

// serveFile serves a model file, and returns its path too.
func serveFile(tb testing.TB, file []byte, token string) (*service, string) {
	path := testkit.WriteFile(tb, "model.muster", file)
	return serve(tb, Config{Source: FileSource(path, 1), Token: token, HeavyCores: 1}), path
}

// serveVariant serves a rough model of the small game, with each old text in its file replaced by a new one.
func serveVariant(tb testing.TB, oldNew ...string) *service {
	s, _ := serveFile(tb, roughModel(strings.NewReplacer(oldNew...).Replace(string(testkit.SmallGame)), 1), "")
	return s
}

type reply struct {
	status int
	header http.Header
	body   string
}

// send makes a request, such as "GET /healthz". Headers are written "Name: value".
func (s *service) send(ctx context.Context, route, body string, headers ...string) (reply, error) {
	method, path, _ := strings.Cut(route, " ")
	req := testkit.Must(http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body)))
	for _, header := range headers {
		if name, value, _ := strings.Cut(header, ": "); name == "Host" {
			req.Host = value
		} else {
			req.Header.Set(name, value)
		}
	}
	res, err := s.client.Do(req)
	if err != nil {
		return reply{}, err
	}
	defer res.Body.Close()
	text, err := io.ReadAll(res.Body)
	return reply{res.StatusCode, res.Header, string(text)}, err
}

func (s *service) do(route, body string, headers ...string) reply {
	return testkit.Must(s.send(context.Background(), route, body, headers...))
}

// answerTo makes a request that must succeed, and decodes the answer.
func answerTo[T any](tb testing.TB, s *service, route, body string, headers ...string) (answer T) {
	tb.Helper()
	r := s.do(route, body, headers...)
	if r.status != http.StatusOK {
		tb.Fatalf("%s %s: status %d: %s", route, body, r.status, r.body)
	}
	testkit.Must(0, json.Unmarshal([]byte(r.body), &answer))
	return answer
}

// wantProblem checks a refusal's status, and how its detail starts.
func wantProblem(t *testing.T, r reply, status int, start string) {
	t.Helper()
	var problem huma.ErrorModel
	err := json.Unmarshal([]byte(r.body), &problem)
	if err != nil || r.status != status || !strings.HasPrefix(problem.Detail, start) {
		t.Errorf("got %d %.300s, want %d with a detail that starts %q", r.status, r.body, status, start)
	}
}

func jsonOf[T any](value T) string { return string(testkit.Must(json.Marshal(value))) }

// try yields the lines of a patch that must be accepted. Breaking off leaves, as a client would.
func (s *service) try(tb testing.TB, set ...string) iter.Seq[patchLine] {
	return func(yield func(patchLine) bool) {
		body := strings.NewReader(jsonOf(patchRequest{set}))
		res := testkit.Must(s.client.Post(s.url+patchPath, "application/json", body))
		defer res.Body.Close()
		if res.StatusCode != http.StatusOK {
			tb.Fatalf("%q: %s", set, testkit.Must(io.ReadAll(res.Body)))
		}
		for lines := json.NewDecoder(res.Body); lines.More(); {
			var line patchLine
			if testkit.Must(0, lines.Decode(&line)); line.Error != "" {
				tb.Fatalf("%q: %s", set, line.Error)
			} else if !yield(line) {
				return
			}
		}
	}
}
