package study

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestMain(m *testing.M) {
	search := ga.Options{Population: 8, Generations: 5, Restarts: 1, Top: 2}
	presets = append(presets, preset{
		name: "test", poolSize: 100, poolRounds: 8, draftLineups: 500, testLineups: 50,
		generated: trainingSet{1500, 3000}, historical: trainingSet{1500, 3000}, epochs: 2,
		levels: levelPlan{pool: 20, rounds: 2, test: 4, training: 200},
		scout:  search, neighbours: 3, findFights: 8,
		fields: analysis.FieldPlan{Rounds: 1, Fights: 600, Search: search, Climbs: 6},
		sweep:  search, single: search, sweptFights: 20, finalists: 2, rivals: 8,
		assess: analysis.Effort{Fights: 4000, CaseFights: 600, ItemFights: 100},
		meta: analysis.MetaPlan{
			Builds: 8, Fights: 8, Rounds: 1, Climbers: 4, Generations: 1, Checks: 2, Archetypes: 3, Margin: 0.05,
			Check: ga.HuntPlan{Generations: 1, Survivors: 2, Trial: 2, Confirm: 50},
		},
		rank: analysis.RankPlan{Top: 2, Generations: 1, Fights: 40}, lobbies: 2,
		planning: planning{boards: 30, check: 1000},
	})
	os.Exit(m.Run())
}

// listener records progress, and can stop a study when a task starts.
type listener struct {
	mutex          sync.Mutex
	tasks, notices []string
	onStart        func()
}

func (l *listener) Start(title string, _ int) {
	l.tasks = append(l.tasks, title)
	if l.onStart != nil {
		l.onStart()
	}
}

func (l *listener) Advance(int) {}

func (l *listener) Notice(text string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.notices = append(l.notices, text)
}

func request(t *testing.T) setup.Request {
	t.Helper()
	return setup.Request{
		Dir: t.TempDir(), Game: testkit.WriteFile(t, "small.yaml", testkit.SmallGame), Preset: "test",
		Progress: new(listener), Report: report.StudyViews,
	}
}

func run(ctx context.Context, req setup.Request) (*findings.Study, error) {
	s, err := Start(ctx, req)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if err := s.RunThrough(ctx, Report); err != nil {
		return nil, err
	}
	return s.Findings(Report)
}

func contentOf(dir string) map[string]string {
	content := map[string]string{}
	testkit.Must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, "changed-") {
			content[name] = string(testkit.Must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return content
}

func wantSameFiles(t *testing.T, got, want map[string]string) {
	t.Helper()
	for _, name := range slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want))) {
		if got[name] != want[name] {
			t.Errorf("%s differs", name)
		}
	}
}

func TestTheSameSeedGivesTheSameFilesOnAnyWorkers(t *testing.T) {
	req := request(t)
	req.Workers = 1
	testkit.Must(run(t.Context(), req))
	want := contentOf(req.Dir)
	for _, req.Workers = range []int{2, 7} {
		req.Dir = t.TempDir()
		testkit.Must(run(t.Context(), req))
		wantSameFiles(t, contentOf(req.Dir), want)
	}
	req.Seed = new(uint64(2))
	testkit.Must(run(t.Context(), req))
	if contentOf(req.Dir)[poolFile] == want[poolFile] {
		t.Error("another seed gave the same pool")
	}
}

// stopAt runs a study until a task starts.
func stopAt(t *testing.T, req setup.Request, task string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	l := new(listener)
	l.onStart = func() {
		if l.tasks[len(l.tasks)-1] == task {
			cancel()
		}
	}
	req.Progress = l
	if _, err := run(ctx, req); !errors.Is(err, context.Canceled) {
		t.Fatalf("stopping at %q: %v", task, err)
	}
}

func TestAStudyStoppedAtAnyTaskEndsTheSame(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	want, tasks := contentOf(req.Dir), req.Progress.(*listener).tasks
	req.Dir = t.TempDir()
	for _, task := range tasks { // Each run takes up where the one before was stopped.
		stopAt(t, req, task)
	}
	testkit.Must(run(t.Context(), req))
	wantSameFiles(t, contentOf(req.Dir), want)
	again := new(listener)
	req.Progress = again
	testkit.Must(run(t.Context(), req))
	if again.tasks != nil {
		t.Errorf("a finished study did %q again", again.tasks)
	}
}

func TestEveryDamagedFileIsNamedAndMadeAgain(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	want := contentOf(req.Dir)
	for name, content := range want {
		if name == "manifest.json" || content == "" {
			continue
		}
		damaged := []byte(content)
		damaged[len(damaged)/2] ^= 4
		testkit.Must(0, os.WriteFile(filepath.Join(req.Dir, name), damaged, 0o644))
		l := new(listener)
		req.Progress = l
		testkit.Must(run(t.Context(), req))
		if len(l.notices) != 1 || !strings.Contains(l.notices[0], filepath.FromSlash(name)+" is damaged") {
			t.Errorf("%s: notices %q", name, l.notices)
		}
		wantSameFiles(t, contentOf(req.Dir), want)
	}
}

func TestFindingsOfAGameWithAKnownAnswer(t *testing.T) {
	req := request(t)
	f := testkit.Must(run(t.Context(), req))
	snail := f.Pieces[slices.IndexFunc(f.Pieces, func(u analysis.Usage) bool { return u.Name == "Snail" })]
	if top := f.Pieces[0]; top.Name != "Ogre" || top.Verdict != analysis.Nerf || snail.Verdict != analysis.Buff {
		t.Errorf("the most used is %+v, and the Snail is %+v", top, snail)
	}
	if a := f.Accuracy.All; a.Lineups != 50 || a.MAE > a.LabelSD/4 {
		t.Errorf("accuracy %+v", a)
	}
	if !slices.ContainsFunc(f.Pool, func(row dataset.Row) bool { return row.Origin == dataset.Mined }) {
		t.Error("the generated pool was not hardened")
	}

	s := testkit.Must(Open(t.Context(), req))
	m := testkit.Must(s.model(ModelFile))
	if len(m.Finds()) < 4 || !bytes.Equal(m.Game().Resolved(), s.Game.Resolved()) {
		t.Errorf("the model carries %d finds, or another game", len(m.Finds()))
	}

	content := contentOf(req.Dir)
	if page := content[findings.Page]; strings.Contains(page, "<b>") || !strings.Contains(page, "=Raider &lt;b&gt;") ||
		strings.Contains(page, "://") || strings.Contains(page, "ZgotmplZ") {
		t.Error("the page has an unescaped name, an outside address or a value that the template refused")
	}
	if csv := content["pieces.csv"]; !strings.HasPrefix(csv, "\ufeff") || !strings.Contains(csv, "\n'=Raider <b>,") {
		t.Errorf("pieces.csv:\n%s", csv)
	}
}

func TestOverridesAreKeptAndNeverCompound(t *testing.T) {
	req := request(t)
	req.Overrides = []string{"piece.Ogre.attack=+10%"}
	want := testkit.Must(run(t.Context(), req)).Game.Resolved()
	req.Game = ""
	for _, req.Overrides = range [][]string{req.Overrides, nil} {
		if v, err := setup.Load(req); err != nil || !bytes.Equal(v.Game.Resolved(), want) {
			t.Errorf("with %q the study has another game", req.Overrides)
		}
	}
	req.Overrides = []string{"piece.Ogre.attack=+20%"}
	if _, err := Resume(t.Context(), req); !fault.IsInput(err) || !strings.Contains(err.Error(), "stale") {
		t.Errorf("resuming with another override: %v", err)
	}
}

func TestVerySmallGamesEndInAReport(t *testing.T) {
	const piece = "{cost: 1, stats: {health: 100, attack: 10}, name: "
	for _, body := range []string{"pieces: [" + piece +
		"A}]", "stars: {max: 1}\npieces: [" + piece + "A}]", "pieces: [" + piece + "A}, " + piece + "B}]"} {
		req := request(t)
		req.Game = testkit.WriteFile(t, "game.yaml", []byte("format: 1\nname: Least\n"+body))
		if f, err := run(t.Context(), req); err != nil || len(f.Standings) == 0 {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestRealTFTDataEndsInAReport(t *testing.T) {
	req := request(t)
	req.Game = "tft-6.5"
	req.Data = testkit.Data(t, "tft/roster-12.6.json")
	req.Matches = new(testkit.Data(t, "tft/matches-12.6.jsonl.gz"))
	f := testkit.Must(run(t.Context(), req))
	want := "The pool is the 100 most played lineups of 6,820 real boards."
	if (report.Study{Study: f}).PoolSentence() != want || len(f.Traits) != 28 {
		t.Errorf("%q, with %d traits", (report.Study{Study: f}).PoolSentence(), len(f.Traits))
	}
	// The study keeps its game and its history, so it needs neither file again.
	l := new(listener)
	again := testkit.Must(run(t.Context(), setup.Request{Dir: req.Dir, Progress: l}))
	if again.Boards != f.Boards || l.tasks != nil {
		t.Errorf("without the files it had %d boards, and did %q", again.Boards, l.tasks)
	}
}
