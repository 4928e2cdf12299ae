package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

// feebleOgre turns the small game's best piece into one of its worst.
var feebleOgre = []string{"piece.Ogre.health=100", "piece.Ogre.attack=10"}

// settled returns the last line of a patch.
func (s *service) settled(tb testing.TB, set ...string) patchLine {
	lines := slices.Collect(s.try(tb, set...))
	return lines[len(lines)-1]
}

func TestAPatchSharpensUntilItIsSettledAndIsThenRemembered(t *testing.T) {
	s := serveSmallStudy(t)
	var steps []findings.Maturity
	var widths []float64
	var last patchLine
	for last = range s.try(t, feebleOgre...) {
		steps = append(steps, last.Step)
		for _, v := range last.Verdicts {
			if v.Name == "Ogre" {
				widths = append(widths, v.Shift.High-v.Shift.Low)
			}
		}
	}
	want := []findings.Maturity{findings.Listed, findings.Rough, findings.Ruled, findings.Settled}
	if !slices.Equal(slices.Compact(steps), want) || widths[len(widths)-1] > widths[0]/2 {
		t.Errorf("steps %q, with intervals of %.3f", steps, widths)
	}
	v := last.Verdicts[0]
	if v.Name != "Ogre" || v.Before.Verdict != analysis.Nerf || v.After.Verdict != analysis.Buff {
		t.Errorf("the first verdict is %s: %+v, and then %+v", v.Name, v.Before, v.After)
	}
	for _, level := range last.Meta {
		withOgre := 0.0
		for _, a := range level.Archetypes {
			if strings.Contains(a.Lineup, "Ogre") {
				withOgre += a.After
			}
		}
		if !level.Moved || withOgre > 0.25 {
			t.Errorf("at %d gold, the Ogre keeps a share of %.2f: %+v", level.Gold, withOgre, level)
		}
	}
	saved := testkit.Must(game.ReadPatch(testkit.WriteFile(t, "saved.patch", []byte(last.PatchFile))))
	if !slices.Equal(saved, feebleOgre) || !strings.Contains(last.Notes, "nerf → buff") {
		t.Errorf("the patch file has %q, and the notes are:\n%s", saved, last.Notes)
	}
	if again := slices.Collect(s.try(t, feebleOgre...)); len(again) != 1 || jsonOf(again[0]) != jsonOf(last) {
		t.Errorf("asked again, it gave %d lines", len(again))
	}
	if other := serveSmallStudy(t).settled(t, feebleOgre...); jsonOf(other) != jsonOf(last) {
		t.Error("another server gave other figures")
	}
}

func TestTheEmptyPatchIsTheStudyAndFightsNothing(t *testing.T) {
	opened := testkit.Must(study.Open(t.Context(), smallStudy()))
	defer opened.Close()
	f, line := testkit.Must(opened.Findings(study.Report)), serveSmallStudy(t).settled(t)
	if line.Fights != 0 || len(line.Verdicts) == 0 || len(line.Meta) != len(f.Metas) {
		t.Fatalf("%d fights, %d verdicts and %d levels", line.Fights, len(line.Verdicts), len(line.Meta))
	}
	for _, v := range line.Verdicts {
		r := f.Rulings[slices.IndexFunc(f.Rulings, func(r analysis.Ruling) bool { return r.Name(f.Game) == v.Name })]
		if v.After.Excess != r.Value || v.After.Verdict != r.Verdict {
			t.Errorf("%s is %+v, and %s at %v in the study", v.Name, v.After, r.Verdict, r.Value)
		}
	}
	for i, level := range line.Meta {
		if got, want := level.Archetypes[0], f.Metas[i].Archetypes[0]; level.Moved || got.After != want.Share.Value {
			t.Errorf("at %d gold, %+v for a share of %v", level.Gold, got, want.Share.Value)
		}
	}
}

func TestAPatchThatIsCalledOffEndsThereAndIsNotRemembered(t *testing.T) {
	s := serveSmallStudy(t)
	d, last := s.reloader.current.Load().desk, findings.Listed
	ctx, callOff := context.WithCancel(t.Context())
	defer callOff()
	err := d.Try(ctx, testkit.Must(d.Draft(ctx, feebleOgre)), func(p *findings.Preview) {
		if last = p.Step; last == findings.Rough {
			callOff()
		}
	})
	if lines := slices.Collect(s.try(t, feebleOgre...)); !errors.Is(err, context.Canceled) ||
		last != findings.Rough || lines[0].Step != findings.Listed {
		t.Errorf("it ended at %s with %v, and was then tried from %s on", last, err, lines[0].Step)
	}
}

func TestAPatchThatRulesOutBuildsStillSettles(t *testing.T) {
	for _, patch := range [][]string{
		{"piece.Ogre.cost=4"},
		{"piece.Ogre.cost=5", "piece.Scout.cost=5", "piece.Grunt.cost=5", "piece.Archer.cost=5", "piece.Shaman.cost=5"},
	} {
		if line := serveSmallStudy(t).settled(t, patch...); line.Step != findings.Settled || !line.Meta[0].Moved {
			t.Errorf("%s: it ends as %s, with %+v", patch, line.Step, line.Meta)
		}
	}
}

func TestBadPatchesAreRefusedByName(t *testing.T) {
	s := serveSmallStudy(t)
	alone, _ := serveFile(t, roughModel(string(testkit.SmallGame), 1), "")
	secret := testkit.WriteFile(t, "secret.yaml", testkit.SmallGame)
	for _, c := range []struct {
		server            *service
		route, body, want string
	}{
		{s, "patch", `{"set": ["piece.Ogr.attack=1"]}`, `set: --set "piece.Ogr.attack=1": unknown knob`},
		{s, "patch", `{"set": ["piece.Ogre.health=0"]}`, "set: with --set piece.Ogre.health=0"},
		{s, "patch", `{"set": ["piece.Ogre.attack=\n1"]}`, "set: an override may hold no control character"},
		{s, "patch", jsonOf(patchRequest{slices.Repeat([]string{"a=1"}, 201)}), "set: expected array length <= 200"},
		{s, "patch", jsonOf(patchRequest{[]string{"data.file=" + secret}}), `set: --set "data.file=`},
		{s, "patch", `{"game": ` + jsonOf(secret) + `}`, "game: unexpected property"},
		{s, "fight", `{"a": "Ogre", "b": "Ogre", "patch": ["piece.Ogr.attack=1"]}`, "patch: --set"},
		{alone, "patch", `{}`, "set: a model file has no values"},
	} {
		wantProblem(t, c.server.do("POST /v1/"+c.route, c.body), http.StatusUnprocessableEntity, c.want)
	}
}

func TestTooManyPatchesAreRefusedAndNoneOutlivesItsServer(t *testing.T) {
	s := serveSmallStudy(t)
	testkit.Must(0, s.patches.Acquire(t.Context(), 1+waitingPatches))
	wantProblem(t, s.do("POST "+patchPath, `{}`), http.StatusTooManyRequests, "too many patches")
	s.patches.Release(1 + waitingPatches)

	stopped, stop := context.WithCancel(t.Context())
	stop()
	s.stopping = stopped
	r := s.do("POST "+patchPath, jsonOf(patchRequest{feebleOgre}))
	if !strings.Contains(r.body, "the server is stopping") {
		t.Errorf("got %.200s", r.body)
	}
}

func TestAFightCanBeUnderAPatch(t *testing.T) {
	s := serveSmallStudy(t)
	rate := func(patch []string) float64 {
		body := jsonOf(fightRequest{A: "Ogre", B: "Scout", Patch: patch})
		return answerTo[fightResult](t, s, "POST /v1/fight", body).WinRate
	}
	if before, under := rate(nil), rate(feebleOgre); before != 1 || under != 0 {
		t.Errorf("the Ogre wins %v, and %v under the patch", before, under)
	}
}

func TestExpectationsMoveWithAPatchAndWithTheirFile(t *testing.T) {
	path := testkit.WriteFile(t, "intent.yaml",
		[]byte("expect: [{name: Big, lineup: Ogre, against: Scout, wins: 90%..}]"))
	s := serve(t, Config{Source: StudySource(smallStudy(), desk.Options{Expect: path})})
	if x := s.settled(t, feebleOgre...).Expectations; len(x) != 1 || !x[0].Before.Passed || x[0].After.Passed {
		t.Errorf("got %+v", x)
	}
	replaceFile(path, []byte("expect: [{lineup: Ogre, against: Nobody, wins: 90%..}]"))
	status := answerTo[deskStatus](t, s, "GET /v1/desk", "")
	if x := s.settled(t).Expectations; !strings.Contains(status.Fault, "intent.yaml") || x[0].After.Name != "Big" {
		t.Errorf("a faulty file gives %q, and %+v", status.Fault, x)
	}
	testkit.Must(0, os.WriteFile(path, []byte("expect: [{lineup: Ogre, against: Scout, wins: ..10%}]"), 0o644))
	if x := s.settled(t, feebleOgre...).Expectations; x[0].Before.Passed || !x[0].After.Passed {
		t.Errorf("a mended file gives %+v", x)
	}
}

func TestAPatchLeavesACoreWhileOtherRequestsCome(t *testing.T) {
	s := serveSmallStudy(t)
	quiet := s.spareCores()
	s.do("GET /v1/desk", "")
	s.settled(t)
	if s.traffic.busyUntil.Load() != 0 {
		t.Error("the workbench's own requests for a patch count as traffic")
	}
	s.do("POST /v1/inspect", `{"lineup": "Ogre"}`)
	s.traffic.since = s.traffic.since.Add(patience) // As if no time had passed.
	if busy := s.spareCores(); s.traffic.busyUntil.Load() == 0 || busy != quiet-1 {
		t.Errorf("%d cores are spare, and %d when it is quiet", busy, quiet)
	}
}

// studyOf makes a small study, and returns the request that opens it.
func studyOf(t *testing.T, req setup.Request) setup.Request {
	req.Dir, req.Preset, req.Fights = t.TempDir(), "quick", new(60_000)
	req.Progress, req.Report = setup.Silence{}, report.StudyViews
	made := testkit.Must(study.Start(t.Context(), req))
	defer made.Close()
	testkit.Must(0, made.RunThrough(t.Context(), study.Report))
	return setup.Request{Dir: req.Dir, Progress: req.Progress}
}

func TestASavedNumberOverrulesTheStudysOverrideAndAPriceKeepsItsLevels(t *testing.T) {
	source := strings.NewReplacer("mining:\n  levels: [{size: 3, gold: 5}, {size: 4, gold: 12}]\n", "").
		Replace(string(testkit.SmallGame))
	path := testkit.WriteFile(t, "game.yaml", []byte(source))
	overrides := []string{"piece.Ogre.health=+10%", "piece.Snail.attack=+100%"}
	req := studyOf(t, setup.Request{Game: path, Overrides: overrides})
	s := serve(t, Config{Source: StudySource(req, desk.Options{Watch: true})})
	for saved, want := range map[string]string{"660": "[]", "900": "[{piece.Ogre.health 660 900 true}]"} {
		replaceFile(path, []byte(strings.Replace(source, "health: 600", "health: "+saved, 1)))
		if got := fmt.Sprint(s.settled(t).Changes); got != want {
			t.Errorf("with %s saved, the changes are %s", saved, got)
		}
	}
	line := s.settled(t, "piece.Ogre.cost=2") // The default levels follow the prices.
	for _, level := range line.Meta {
		if !level.Known {
			t.Errorf("the level of %d gold is unknown: %q", level.Gold, line.Cautions)
		}
	}
	if len(line.Meta) < 3 {
		t.Errorf("there are %d levels", len(line.Meta))
	}
}
