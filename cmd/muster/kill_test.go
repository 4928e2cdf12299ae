package main

import (
	"bufio"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/testkit"
)

// stageEnds has the last file that each stage writes.
var stageEnds = []struct{ stage, file string }{
	{"01 start", "game.json"}, {"02 pool", "pool.parquet"},
	{"03 label", "stage-test.parquet"}, {"04 train", "first-model.muster"},
	{"05 sweep", "model.muster"}, {"06 meta", "responses.parquet"},
	{"07 assess", "values.parquet"}, {"08 rank", "ranked.parquet"},
	{"09 reach", "reach.parquet"}, {"10 combat", "lengths.parquet"}, {"11 plan", "plan.parquet"},
}

const lastStage = "the report"

// course is an undisturbed run.
type course struct {
	args   []string
	result string
	files  contents
	// spans has how long the run took to announce its first task, and then how long each task took.
	spans []time.Duration
}

// watch runs a command, and calls back as it starts and as it announces each task.
// It reports whether the command ran to its end.
func (d desk) watch(args []string, began func(task int, process *os.Process)) bool {
	run := d.command(args...)
	lines := bufio.NewScanner(testkit.Must(run.StderrPipe()))
	testkit.Must(0, run.Start())
	began(0, run.Process)
	for task := 1; lines.Scan(); {
		if strings.HasSuffix(lines.Text(), "...") {
			began(task, run.Process)
			task++
		} else if strings.HasPrefix(lines.Text(), "muster: ") || strings.HasPrefix(lines.Text(), "panic: ") {
			d.t.Errorf("%q failed: %s", args, lines.Text())
		}
	}
	return run.Wait() == nil
}

func newCourse(t *testing.T, args []string) course {
	d, c := newDesk(t), course{args: args}
	var starts []time.Time
	if !d.watch(args, func(int, *os.Process) { starts = append(starts, time.Now()) }) {
		t.Fatal("the undisturbed run failed")
	}
	for i, end := range append(starts[1:], time.Now()) {
		c.spans = append(c.spans, end.Sub(starts[i]))
	}
	c.files, c.result = d.contents(), d.must(args...)
	return c
}

// stage returns the one that a killed run had not finished.
func (d desk) stage(c course) string {
	folder := testkit.Must(store.Open(d.path("")))
	for _, end := range stageEnds {
		if end.stage == "04 train" && c.files["history-model.muster"] != nil {
			end.file = "history-model.muster"
		}
		if _, err := folder.Get(end.file); errors.Is(err, store.ErrMissing) {
			return end.stage
		} else if err != nil {
			d.t.Fatal(err)
		}
	}
	return lastStage
}

// kill sends SIGKILL at a random moment of a task. If the run ends first, it tries a sooner one.
func (d desk) kill(c course, task int, random *rand.Rand) {
	for delay := time.Duration(random.Float64() * float64(c.spans[task])); ; delay /= 2 {
		d.lay(nil)
		if !d.watch(c.args, func(begun int, process *os.Process) {
			if begun == task {
				time.Sleep(delay)
				_ = process.Kill() // It may have ended.
			}
		}) {
			return
		}
	}
}

// killAfter sends SIGKILL as soon as a file of the study is whole.
func (d desk) killAfter(c course, file string) {
	d.lay(nil)
	run := d.command(c.args...)
	testkit.Must(0, run.Start())
	ended := make(chan error)
	go func() { ended <- run.Wait() }()
	for {
		select {
		case <-ended:
			return
		case <-time.After(100 * time.Microsecond):
			if _, err := testkit.Must(store.Open(d.path(""))).Get(file); err == nil {
				_ = run.Process.Kill() // It may have ended.
			}
		}
	}
}

// The kills are dealt among the tasks and not over time, of which some stages take too little to be
// hit. The seed fixes the task and the share of its time, but where exactly a kill lands is up to the
// machine. So a stage that all of them miss gets more, which are aimed at its first moment.
func TestKilledRunsResumeToTheSameFiles(t *testing.T) {
	const full, aimedTries = 100, 20
	kills, random, d := testkit.Trials(2, full), rand.New(rand.NewPCG(1, 1)), newDesk(t)
	courses := []course{newCourse(t, withHistory(given)), newCourse(t, everyStage(given))}
	landed, drafts := tally{}, 0
	resume := func(c course) {
		stage := d.stage(c)
		landed[stage]++
		if stage != stageEnds[0].stage && slices.ContainsFunc(d.contents().names(), isDraft) {
			drafts++
		}
		if result := d.must(c.args...); result != c.result {
			t.Fatalf("after a kill in stage %s the result is\n%s\nand not\n%s", stage, result, c.result)
		}
		d.wantContents("a kill in stage "+stage, c.files)
	}
	var turns []int
	for i := range kills {
		c := courses[i%len(courses)]
		if len(turns) == 0 {
			turns = random.Perm(len(c.spans) + 2*shortTaskTurns)
		}
		task := turns[0]
		turns = turns[1:]
		if task >= len(c.spans) {
			task = task % 2 * (len(c.spans) - 1)
		}
		d.kill(c, task, random)
		resume(c)
	}
	isFull := kills >= full
	for i, end := range stageEnds[1:] {
		for try := 0; isFull && landed[end.stage] == 0 && try < aimedTries; try++ {
			d.killAfter(courses[1], stageEnds[i].file)
			resume(courses[1])
			kills++
		}
	}
	t.Logf("%d kills each resumed to the same files. %d left a file half written. They landed in:", kills, drafts)
	landed.log(t)
	if isFull && len(landed) <= len(stageEnds) {
		t.Error("a stage was never hit")
	}
}

// shortTaskTurns is how many more turns the first task and the last get, since
// the one is all of a stage, and the other ends with the report.
const shortTaskTurns = 3

func isDraft(name string) bool { return strings.HasSuffix(name, ".muster-tmp") }
