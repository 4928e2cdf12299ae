package main

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/flakyjudge"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"muster": main, "broker": broker, "tosser": tosser, "flaky": func() {
		flakyjudge.Main(os.Args[1:])
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			return os.WriteFile(filepath.Join(env.WorkDir, "small.yaml"), testkit.SmallGame, 0o644)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command that must end with a given code: exits 2 muster ...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("want exit code %s, got %v", args[0], err)
	}
}

func TestAKilledRunResumesToTheSameFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows cannot send Ctrl-C to a child")
	}
	gameFile, whole, broken := testkit.WriteFile(t, "small.yaml", testkit.SmallGame), t.TempDir(), t.TempDir()
	command := func(dir string) *exec.Cmd {
		run := exec.Command("muster", "run", "--preset", "quick", "--game", gameFile, "--study", ".")
		run.Dir = dir // The page's commands name the folder as it was typed.
		return run
	}
	for _, stop := range []struct {
		task   string
		signal os.Signal
	}{
		{"Labelling the training", os.Interrupt},
		{"Labelling the test", os.Kill},
		{"Training", os.Kill},
		{"Solving each level", os.Kill},
	} {
		run := command(broken)
		progress := bufio.NewScanner(testkit.Must(run.StderrPipe()))
		testkit.Must(0, run.Start())
		for progress.Scan() {
			if strings.HasPrefix(progress.Text(), stop.task) {
				testkit.Must(0, run.Process.Signal(stop.signal))
			}
		}
		if run.Wait() == nil {
			t.Fatalf("the run was not stopped at %q", stop.task)
		}
	}
	for _, dir := range []string{whole, broken} {
		if out, err := command(dir).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	// The manifest holds every file's checksum.
	manifest := func(dir string) []byte { return testkit.Must(os.ReadFile(filepath.Join(dir, "manifest.json"))) }
	if !bytes.Equal(manifest(whole), manifest(broken)) {
		t.Errorf("unbroken:\n%s\nresumed:\n%s", manifest(whole), manifest(broken))
	}
}
