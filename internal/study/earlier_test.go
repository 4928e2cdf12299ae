package study

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

const healthierSnail = "piece.Snail.health=+900%"

// studied returns the folder of a fresh study.
func studied(t *testing.T) (string, *findings.Study) {
	req := request(t)
	return req.Dir, testkit.Must(run(t.Context(), req))
}

// from returns a request for a new folder that names nothing but an earlier study and a patch.
func from(t *testing.T, earlier string, overrides ...string) setup.Request {
	req := request(t)
	req.Game, req.Preset, req.From, req.Overrides = "", "", &earlier, overrides
	return req
}

func excessOf(f *findings.Study, piece string) analysis.Ruling {
	return f.Of(analysis.Part{Subject: testkit.Must(analysis.FindSubject(f.Game, analysis.Piece, piece))})
}

func fightsIn(t *testing.T, dir, name string) game.Results {
	return testkit.Must(read(testkit.Must(openToRead(t.Context(), dir)), name, dataset.ReadResults))
}

func TestAStudyFromAnotherIsWholeAndSaysWhatItStartedFrom(t *testing.T) {
	dir, before := studied(t)
	untouched := contentOf(dir)
	req := from(t, dir, healthierSnail, "piece.Snail.attack=90")
	after := testkit.Must(run(t.Context(), req))

	was, now := excessOf(before, "Snail").Verdict, excessOf(after, "Snail").Verdict
	if was != analysis.Buff || now != analysis.Nerf {
		t.Errorf("the Snail goes from %s to %s", was, now)
	}
	if after.Metas == nil || after.Plan == nil || after.Preset != "test" || after.Fights >= before.Fights {
		t.Errorf("%d metas, plan %v, preset %q, %d fights after %d",
			len(after.Metas), after.Plan, after.Preset, after.Fights, before.Fights)
	}
	want := findings.Edit{Path: "piece.Snail.health", Old: "60", New: "600"}
	if start := after.From; start.Study != dir || start.Steps != 1 || !slices.Contains(start.Changes, want) {
		t.Errorf("it started from %+v", start)
	}
	if page := contentOf(req.Dir)[findings.Page]; !strings.Contains(page, "piece.Snail.health from 60 to 600") {
		t.Error("the page does not say what changed")
	}
	same := func(a, b dataset.Row) bool { return slices.Equal(a.Lineup.Units, b.Lineup.Units) }
	if !slices.EqualFunc(before.Pool, after.Pool, same) {
		t.Error("the pool is another")
	}
	wantSameFiles(t, contentOf(dir), untouched)
}

func TestFightsThatAPatchCannotReachAreKeptAndNoOtherIsLearnedAsItWas(t *testing.T) {
	dir, f := studied(t)
	req, name := from(t, dir, healthierSnail, "piece.Scout.health=+50%"), "fights/even-0000.parquet"
	testkit.Must(run(t.Context(), req))
	snail, scout := testkit.Must(f.Game.FindPiece("Snail")), testkit.Must(f.Game.FindPiece("Scout"))
	holds := func(l game.Lineup) bool { return l.Has(snail) || l.Has(scout) }
	before, after := fightsIn(t, dir, name), fightsIn(t, req.Dir, name)
	var kept, changed, stale int
	for i, now := range after.Fights {
		switch reached := holds(after.Lineups[now.Lineup]) || holds(after.Lineups[now.Opponent]); {
		case !reached && now != before.Fights[i]:
			t.Fatalf("fight %d has neither, but went from %+v to %+v", i, before.Fights[i], now)
		case !reached:
			kept++
		case now.Stale:
			stale++
		case now.Margin != before.Fights[i].Margin:
			changed++
		}
	}
	refought := len(after.Fights) - kept - stale
	if kept == 0 || refought > len(after.Fights)/refoughtOneIn || changed < refought*9/10 {
		t.Errorf("%d kept, %d stale, and %d changed of %d that were fought again", kept, stale, changed, refought)
	}

	// Later studies catch up with what is stale.
	for range refoughtOneIn - 1 {
		req = from(t, req.Dir)
		testkit.Must(run(t.Context(), req))
	}
	if last := fightsIn(t, req.Dir, name); stale == 0 || len(last.Current().Fights) != len(before.Fights) {
		t.Errorf("%d of %d fights are current, after %d were stale",
			len(last.Current().Fights), len(before.Fights), stale)
	}
}

func TestAChainOfPatchesEndsAsCloseToAFreshStudyAsItsIntervalsSay(t *testing.T) {
	dir, _ := studied(t)
	patches := []string{
		"piece.Ogre.health=-45%", healthierSnail, "piece.Ogre.attack=-40%", "piece.Snail.attack=25",
		"trait.Orc.health=+200%", "piece.Archer.attack=+30%",
	}
	var last *findings.Study
	for _, patch := range patches {
		req := from(t, dir, patch)
		last, dir = testkit.Must(run(t.Context(), req)), req.Dir
	}
	req := request(t)
	req.Overrides = patches
	fresh := testkit.Must(run(t.Context(), req))
	if last.From.Steps != len(patches) || !slices.Equal(last.Overrides, patches) {
		t.Errorf("%d steps, with %q", last.From.Steps, last.Overrides)
	}
	for _, piece := range fresh.Game.Pieces {
		got, want := excessOf(last, piece.Name), excessOf(fresh, piece.Name)
		if got.Pairs == 0 || math.Abs(got.Value-want.Value) > math.Hypot(got.HalfWidth(), want.HalfWidth()) {
			t.Errorf("%s: %+v after the chain, and %+v afresh", piece.Name, got.Estimate, want.Estimate)
		}
	}
}

func TestAStudyFromAnotherRepeatsOnAnyWorkersAndAfterAnyStop(t *testing.T) {
	dir, _ := studied(t)
	req := from(t, dir, healthierSnail)
	req.Workers = 1
	testkit.Must(run(t.Context(), req))
	want, tasks := contentOf(req.Dir), req.Progress.(*listener).tasks

	req.Dir, req.Workers = t.TempDir(), 5
	for _, task := range tasks {
		stopAt(t, req, task)
		req.From, req.Overrides = nil, nil // The study remembers them.
	}
	testkit.Must(run(t.Context(), req))
	wantSameFiles(t, contentOf(req.Dir), want)
}

func TestAStudyGoesOnInItsOwnFolderAndTheSameCommandNeverCompounds(t *testing.T) {
	dir, _ := studied(t)
	inPlace := func(patch string) (*findings.Study, *listener) {
		req := from(t, dir, patch)
		req.Dir = dir
		return testkit.Must(run(t.Context(), req)), req.Progress.(*listener)
	}
	inPlace("piece.Ogre.health=-10%")
	inPlace(healthierSnail)
	f, l := inPlace(healthierSnail)
	if f.From.Steps != 2 || len(f.Overrides) != 2 || l.tasks != nil || len(f.Past) != 2 {
		t.Errorf("%d steps, %q, %d past studies, and tasks %q", f.From.Steps, f.Overrides, len(f.Past), l.tasks)
	}

	branch := from(t, filepath.Join(dir, "previous"), "piece.Scout.attack=+10%")
	branch.Dir = dir
	for range 2 { // The second time, that name means another study.
		if f := testkit.Must(run(t.Context(), branch)); f.From.Steps != 2 || len(f.Overrides) != 2 {
			t.Errorf("from the previous study: %d steps, with %q", f.From.Steps, f.Overrides)
		}
	}

	req := from(t, "")
	req.Dir = dir
	if f := testkit.Must(run(t.Context(), req)); f.From != nil || len(f.Overrides) != 2 {
		t.Errorf("afresh, it started from %v with %q", f.From, f.Overrides)
	}
}

func TestANewPriceKeepsTheWorkThoughDefaultLevelsFollowIt(t *testing.T) {
	first := request(t)
	levels := regexp.MustCompile(`mining:\n.*\n`)
	first.Game = testkit.WriteFile(t, "plain.yaml", levels.ReplaceAll(testkit.SmallGame, nil))
	before := testkit.Must(run(t.Context(), first))
	after := testkit.Must(run(t.Context(), from(t, first.Dir, "piece.Ogre.cost=2")))
	if slices.Equal(before.Game.Mining.Levels, after.Game.Mining.Levels) || after.From == nil ||
		len(after.Metas) != len(after.Game.Mining.Levels) {
		t.Fatalf("levels %v, from %v, with %d metas", after.Game.Mining.Levels, after.From, len(after.Metas))
	}
	for _, m := range after.Metas {
		for _, build := range m.Mix() {
			if gold := after.Game.Gold(build.Lineup); gold > m.Level.Gold {
				t.Errorf("a build of %d gold is played at %d", gold, m.Level.Gold)
			}
		}
	}
}

func TestWorkThatCannotBeKeptGivesJustAFreshStudy(t *testing.T) {
	dir, _ := studied(t)
	source := bytes.Replace(testkit.SmallGame, []byte("pieces:\n"), []byte("pieces:\n  - {name: Imp, cost: 1}\n"), 1)
	fresh := request(t)
	fresh.Game = testkit.WriteFile(t, "more.yaml", source)
	req := from(t, dir)
	req.Game = fresh.Game
	testkit.Must(run(t.Context(), fresh))
	testkit.Must(run(t.Context(), req))
	wantNotice(t, req, "cannot be kept, since the patch adds")
	wantSameFiles(t, contentOf(req.Dir), contentOf(fresh.Dir))
}

func TestAnEarlierStudyMustBeThereAndWhole(t *testing.T) {
	_, err := run(t.Context(), from(t, t.TempDir()))
	wantRefusal(t, err, "--from: there is no study")

	begun := request(t)
	testkit.Must(0, testkit.Must(Start(t.Context(), begun)).Close())
	_, err = run(t.Context(), from(t, begun.Dir, healthierSnail))
	wantRefusal(t, err, "is not finished")

	dir, _ := studied(t)
	req := from(t, dir, healthierSnail)
	testkit.Must(0, testkit.Must(Start(t.Context(), req)).Close())
	moved := filepath.Join(t.TempDir(), "moved")
	testkit.Must(0, os.Rename(dir, moved))
	_, err = run(t.Context(), setup.Request{Dir: req.Dir, Progress: setup.Silence{}})
	wantRefusal(t, err, "no longer in "+dir)

	req.From = &moved
	testkit.Must(0, os.WriteFile(filepath.Join(moved, testLedger), []byte("spoilt"), 0o644))
	_, err = run(t.Context(), req)
	wantRefusal(t, err, filepath.Join(moved, testLedger)+" is damaged")
}
