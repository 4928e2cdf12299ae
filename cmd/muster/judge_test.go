package main

import (
	"crypto/sha256"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

func TestTheBuiltInEngineAsAnOutsideJudgeGivesTheSameFiles(t *testing.T) {
	t.Parallel()
	s := newSmallStudy(t)
	s.run("--judge", "muster judge").succeed()
	s.isAsLocal()
}

func TestAModelOfAnOutsideJudgeIsNotFoughtByTheBuiltInEngine(t *testing.T) {
	t.Parallel()
	const judge = "flaky -rules theirs"
	s := newSmallStudy(t)
	s.run("--judge", judge, "--fights", "2000").succeed()
	path := filepath.Join(s.dir, "model.muster")
	question := []string{"recommend", "--model", path, "--level", "1", "--board", "Ogre", "--against", "Grunt"}
	start(t, "muster", question...).await("give its command with --judge")
	start(t, "muster", append(question, "--judge", judge)...).succeed()
	if ask.SnapshotOf(testkit.Must(model.Open(path)), 1).CanFight {
		t.Error("the service would fight it")
	}
}

func TestAWorkerWhoseJudgeIsMissingDoesNotStart(t *testing.T) {
	t.Parallel()
	worker := start(t, "muster", "worker", "--cluster", freeAddress(), "--judge", "no-such-judge")
	worker.await("no-such-judge")
	<-worker.ended
	if worker.ProcessState.ExitCode() != 2 {
		t.Errorf("it ended with %v", worker.ProcessState)
	}
}

func TestAKilledRunKeepsToItsBudgetAndPaysForNoFinishedFightTwice(t *testing.T) {
	t.Parallel()
	const copies, kills = 2, 2
	s, log := newSmallStudy(t), filepath.Join(t.TempDir(), "fights")
	args := []string{"--workers", "2", "--judge", "flaky -delay 50us -log '" + log + "'"}
	fought := func() int {
		info, err := os.Stat(log)
		if err != nil {
			return 0
		}
		return int(info.Size()) / (2*sha256.Size + 1)
	}
	for range kills { // Each falls in the middle of the training set, which is one file.
		run := s.run(args...)
		run.await("Labelling the training set")
		for before := fought(); fought() < before+2000; {
			time.Sleep(10 * time.Millisecond)
		}
		run.kill()
	}
	run := s.run(args...)
	run.await("that are left take about")
	run.succeed()
	s.isAsLocal()

	all := strings.Fields(string(testkit.Must(os.ReadFile(log))))
	distinct := len(slices.Compact(slices.Sorted(slices.Values(all))))
	if distinct > smallBudget || distinct < smallBudget/3 || len(all)-distinct > kills*copies*protocol.MaxMatches {
		t.Errorf("%d fights, of which %d are distinct", len(all), distinct)
	}
}

func TestTheExampleJudgeConformsAndCarriesAStudyOfABareRoster(t *testing.T) {
	t.Parallel()
	judge := "'" + testkit.Python(t) + "' ../../examples/judge.py"
	roster := testkit.WriteFile(t, "roster.yaml", []byte(`
format: 1
name: Roster
board: {team_size: 3}
traits: [{name: Fen, tiers: [2]}]
pieces: [{name: Newt, cost: 1, traits: [Fen]}, {name: Toad, cost: 1, traits: [Fen]},
  {name: Crow, cost: 1}, {name: 狐, cost: 1}, {name: Boar, cost: 1}, {name: Stag, cost: 1}]
`))
	type piece struct {
		Name, Verdict string
		Delta         float64
	}
	dir := t.TempDir()
	first := func(args ...string) piece {
		command := exec.Command("muster", append(args, "--json", "--study", dir, "--judge", judge)...)
		command.Stderr = t.Output()
		var result struct{ Pieces []piece }
		testkit.Must(0, json.Unmarshal(testkit.Must(command.Output()), &result))
		return result.Pieces[0]
	}
	start(t, "muster", "conform", "--game", roster, "--judge", judge).succeed()
	if p := first("run", "--game", roster, "--preset", "quick", "--fights", "30000", "--set",
		"piece.狐.power=2"); p.Name != "狐" ||
		p.Verdict != "nerf" {
		t.Errorf("the first verdict is %+v", p)
	}
	if p := first("diff", "--set", "piece.Crow.power=3", "--mine=false"); p.Name != "Crow" || p.Delta < 0.03 {
		t.Errorf("the largest change is %+v", p)
	}
}
