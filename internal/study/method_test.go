package study

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/testkit"
)

// upgrade changes the test's preset until the test ends, as a later build might.
func upgrade(t *testing.T, change func(*plan)) {
	at := slices.Index(Presets(), "test")
	before := presets[at]
	t.Cleanup(func() { presets[at] = before })
	change(&presets[at])
}

func moreLabelsAndNoStages(p *plan) { p.generated.lineups, p.stages = 3*partLineups, stagePlan{} }

func wantRefusal(t *testing.T, err error, text string) {
	t.Helper()
	if !fault.IsInput(err) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want a refusal with %q", err, text)
	}
}

func wantNotice(t *testing.T, req Request, text string) {
	t.Helper()
	if notices := req.Progress.(*listener).notices; !strings.Contains(strings.Join(notices, "\n"), text) {
		t.Errorf("no notice has %q: %q", text, notices)
	}
}

// wantWhole fails unless the study can be run, reported and asked, with no stage
// at work and no file changed.
func wantWhole(t *testing.T, req Request) {
	t.Helper()
	want, l := files(req.Dir), req.Progress.(*listener)
	l.tasks = nil
	for _, open := range []func(context.Context, Request) (*Study, error){Start, Resume} {
		s := testkit.Must(open(t.Context(), req))
		testkit.Must(0, s.Run(t.Context()))
		testkit.Must(s.Report())
		testkit.Must(s.Advisor())
		testkit.Must(0, s.Close())
	}
	testkit.Must(TakeSnapshot(t.Context(), req))
	testkit.Must(0, testkit.Must(OpenToPatch(t.Context(), req)).Close())
	if wantSameFiles(t, files(req.Dir), want); l.tasks != nil {
		t.Errorf("it did %q again", l.tasks)
	}
}

func TestAFinishedStudyOutlivesItsMethod(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	for name, change := range map[string]func(*plan){
		"another plan":   moreLabelsAndNoStages,
		"no such preset": func(p *plan) { p.name = "renamed" },
	} {
		t.Run(name, func(t *testing.T) {
			upgrade(t, change)
			req.Progress = new(listener)
			wantWhole(t, req)
			wantNotice(t, req, "its tables stay as they are")
		})
	}

	upgrade(t, func(p *plan) { p.epochs++ })
	testkit.Must(0, os.Remove(filepath.Join(req.Dir, partFile(0))))
	left := files(req.Dir)
	_, err := run(t.Context(), req)
	wantRefusal(t, err, "part-0000.parquet is missing, though Muster had written it, and this version of Muster would make it differently")
	wantSameFiles(t, files(req.Dir), left)

	req.Seed = new(uint64(2))
	if testkit.Must(run(t.Context(), req)); files(req.Dir)[poolFile] == left[poolFile] {
		t.Error("another seed did not start the study afresh")
	}
}

func TestAnUnfinishedStudyIsNotResumedByAnotherMethod(t *testing.T) {
	req := request(t)
	s := testkit.Must(Start(t.Context(), req))
	testkit.Must(0, inTurn(t.Context(), s.Pool, s.Label, s.Train))
	testkit.Must(0, s.Close())
	want := files(req.Dir)

	upgrade(t, moreLabelsAndNoStages)
	for _, open := range []func(context.Context, Request) (*Study, error){Start, Resume} {
		_, err := open(t.Context(), req)
		wantRefusal(t, err, "begun by a version of Muster with another method")
	}
	wantSameFiles(t, files(req.Dir), want)
	s = testkit.Must(StartOrResume(t.Context(), req))
	defer s.Close()
	if got, err := s.Evaluate(t.Context(), []game.Lineup{testkit.Must(s.Game.ParseLineup("Ogre"))}, true); err != nil || got[0].Predicted == nil {
		t.Errorf("its first network gives %+v, %v", got, err)
	}
}

func TestTheEngineIsPartOfTheMethod(t *testing.T) {
	now := testkit.Must(load(request(t)))
	now.settings.Engine = now.engine()
	earlier := now
	if earlier.settings.Engine = "earlier"; now.settings.Engine == "" || earlier.method() == now.method() {
		t.Errorf("the signature %q does not count", now.settings.Engine)
	}
}

// The earlier build has another engine, and writes games and histories down differently.
func TestAStudyOpensHoweverItsInputsWereWritten(t *testing.T) {
	req := request(t)
	req.Overrides = []string{"piece.Ogre.attack=-10%"}
	req.Matches = new(testkit.WriteFile(t, "matches.csv", []byte("match,placement,lineup\n1,1,Ogre\n1,2,Snail\n")))
	testkit.Must(run(t.Context(), req))

	content, folder := files(req.Dir), testkit.Must(store.Open(req.Dir))
	settings, names := folder.Settings(), folder.Names()
	var compact bytes.Buffer
	testkit.Must(0, json.Compact(&compact, []byte(content[settings.GameFile])))
	given := []store.File{store.Given("game.json", compact.Bytes()), store.Given("history.csv", []byte(content[settings.HistoryFile]+"\n"))}
	settings.GameFile, settings.HistoryFile, settings.Engine = given[0].Name, given[1].Name, "earlier"
	inputs := store.Inputs{Game: "earlier", History: store.Sum(given[1].Data), Plan: folder.Inputs().Plan, Method: "earlier"}
	testkit.Must(0, folder.Lock())
	testkit.Must(0, folder.Start(settings, inputs, given, nil))
	for _, name := range names {
		testkit.Must(0, folder.Put(name, []byte(content[name]), 0))
	}
	testkit.Must(0, folder.Close())

	if testkit.Must(run(t.Context(), req)); files(req.Dir)[modelFile] != content[modelFile] || testkit.Must(store.Open(req.Dir)).Inputs() != inputs {
		t.Error("the command that made the study started it afresh")
	}
	wantWhole(t, Request{Dir: req.Dir, Progress: req.Progress})
	wantNotice(t, req, "another version of Muster's engine")

	req.Overrides = append(req.Overrides, "piece.Snail.attack=6")
	_, err := Resume(t.Context(), req)
	wantRefusal(t, err, "made with another game")
}
