package study

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/testkit"
)

// upgrade changes the test's preset until the test ends, as a later build might.
func upgrade(t *testing.T, change func(*preset)) {
	at := slices.Index(Presets(), "test")
	before := presets[at]
	t.Cleanup(func() { presets[at] = before })
	change(&presets[at])
}

func moreLabelsAndNoLevels(p *preset) { p.generated.labelled, p.levels = 3*partLineups, levelPlan{} }

func wantRefusal(t *testing.T, err error, text string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want a refusal with %q", err, text)
	}
}

func wantNotice(t *testing.T, req setup.Request, text string) {
	t.Helper()
	if notices := req.Progress.(*listener).notices; !strings.Contains(strings.Join(notices, "\n"), text) {
		t.Errorf("no notice has %q: %q", text, notices)
	}
}

// wantWhole fails unless the study can be run, reported and asked, with no stage
// at work and no file changed.
func wantWhole(t *testing.T, req setup.Request) {
	t.Helper()
	want, l := contentOf(req.Dir), req.Progress.(*listener)
	l.tasks = nil
	for _, open := range []func(context.Context, setup.Request) (*Study, error){Start, Resume} {
		s := testkit.Must(open(t.Context(), req))
		testkit.Must(0, s.RunThrough(t.Context(), Report))
		testkit.Must(s.Models())
		testkit.Must(0, s.Close())
	}
	if s := testkit.Must(Open(t.Context(), req)); s.IsPatched() {
		t.Error("its own game counts as a patch")
	}
	wantSameFiles(t, contentOf(req.Dir), want)
	if l.tasks != nil {
		t.Errorf("it did %q again", l.tasks)
	}
}

func TestAFinishedStudyOutlivesItsMethod(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	for name, change := range map[string]func(*preset){
		"another plan":   moreLabelsAndNoLevels,
		"no such preset": func(p *preset) { p.name = "renamed" },
	} {
		t.Run(name, func(t *testing.T) {
			upgrade(t, change)
			req.Progress = new(listener)
			wantWhole(t, req)
			wantNotice(t, req, "its tables stay as they are")
		})
	}

	upgrade(t, func(p *preset) { p.epochs++ })
	testkit.Must(0, os.Remove(filepath.Join(req.Dir, "labels/part-0000.parquet")))
	left := contentOf(req.Dir)
	_, err := run(t.Context(), req)
	wantRefusal(t, err, "part-0000.parquet is missing, though Muster had written it, "+
		"and this version of Muster would make it differently")
	s := testkit.Must(Resume(t.Context(), req))
	wantRefusal(t, errors.Join(s.Run(t.Context(), Label), s.Close()), "would make it differently")
	wantSameFiles(t, contentOf(req.Dir), left)

	req.Seed = new(uint64(2))
	testkit.Must(run(t.Context(), req))
	if contentOf(req.Dir)[poolFile] == left[poolFile] {
		t.Error("another seed did not start the study afresh")
	}
}

func TestAnUnfinishedStudyIsNotResumedByAnotherMethod(t *testing.T) {
	req := request(t)
	s := testkit.Must(Start(t.Context(), req))
	testkit.Must(0, s.RunThrough(t.Context(), Train))
	testkit.Must(0, s.Close())
	want := contentOf(req.Dir)

	upgrade(t, moreLabelsAndNoLevels)
	for _, open := range []func(context.Context, setup.Request) (*Study, error){Start, Resume} {
		_, err := open(t.Context(), req)
		wantRefusal(t, err, "begun by a version of Muster with another method")
	}
	wantSameFiles(t, contentOf(req.Dir), want)
	s = testkit.Must(StartOrResume(t.Context(), req))
	defer s.Close()
	if got, err := s.Models(); err != nil || got.Fights == nil {
		t.Errorf("its first network is %+v, %v", got, err)
	}
}

func TestAStudyFinishedBeforeAStageWasAddedIsWholeWithoutIt(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	upgrade(t, func(p *preset) { p.epochs++ })
	addStage(t, census)
	wantWhole(t, req)
}

func TestTheEngineAndEveryNumberOfThePlanArePartOfTheMethod(t *testing.T) {
	s := testkit.Must(Start(t.Context(), request(t)))
	defer s.Close()
	seen := map[string]bool{s.method(): true}
	wantNew := func(what string) {
		if seen[s.method()] {
			t.Errorf("%s does not count", what)
		}
		seen[s.method()] = true
	}
	s.Settings.Engine += " changed"
	wantNew("the engine")

	var changeEach func(name string, v reflect.Value)
	changeEach = func(name string, v reflect.Value) {
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // Its fields are unexported.
		switch {
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				changeEach(name+"."+field.Name, value)
			}
		case v.CanInt() && !v.IsZero():
			v.SetInt(v.Int() + 1)
			wantNew(name)
		case v.CanFloat() && !v.IsZero():
			v.SetFloat(2 * v.Float())
			wantNew(name)
		}
	}
	changeEach("plan", reflect.ValueOf(&s.preset).Elem())
}

// The earlier build has another engine, and writes games and histories down differently.
func TestAStudyOpensHoweverItsInputsWereWritten(t *testing.T) {
	req := request(t)
	req.Overrides = []string{"piece.Ogre.attack=-10%"}
	req.Matches = new(testkit.WriteFile(t, "matches.csv", []byte("match,placement,lineup\n1,1,Ogre\n1,2,Snail\n")))
	testkit.Must(run(t.Context(), req))

	content, folder := contentOf(req.Dir), testkit.Must(store.Open(req.Dir))
	settings, names := folder.Settings(), folder.Names()
	var compact bytes.Buffer
	testkit.Must(0, json.Compact(&compact, []byte(content[settings.GameFile])))
	given := []store.File{
		store.Given("game.json", compact.Bytes()),
		store.Given("history.csv", []byte(content[settings.HistoryFile]+"\n")),
	}
	settings.GameFile, settings.HistoryFile, settings.Engine = given[0].Name, given[1].Name, "earlier"
	inputs := store.Inputs{
		Game: "earlier", History: store.Sum(given[1].Data), Plan: folder.Inputs().Plan, Method: "earlier",
	}
	testkit.Must(0, folder.Lock())
	testkit.Must(0, folder.Start(settings, inputs, given, nil))
	for _, name := range names {
		testkit.Must(0, folder.Put(name, []byte(content[name]), 0))
	}
	testkit.Must(0, folder.Close())

	testkit.Must(run(t.Context(), req))
	if contentOf(req.Dir)[ModelFile] != content[ModelFile] || testkit.Must(store.Open(req.Dir)).Inputs() != inputs {
		t.Error("the command that made the study started it afresh")
	}
	wantWhole(t, setup.Request{Dir: req.Dir, Progress: req.Progress, Report: req.Report})
	wantNotice(t, req, "another version of Muster's engine")

	req.Overrides = append(req.Overrides, "piece.Snail.attack=6")
	_, err := Resume(t.Context(), req)
	wantRefusal(t, err, "made with another game")
}
