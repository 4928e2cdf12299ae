package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// The campaigns of faults share what is here. Each works on the folder "study" in
// a desk of its own, so that all print the same paths.

// given holds the game, the matches and the labels of the campaigns.
var given = testkit.Must(filepath.Abs(filepath.Join(formatsFolder, "1")))

// desk is the folder in which a user gives commands.
type desk struct {
	t   *testing.T
	dir string
}

func newDesk(t *testing.T) desk { return desk{t, t.TempDir()} }

// everyStage is the command for the smallest study in which every stage has work.
func everyStage(from string, more ...string) []string {
	return append([]string{
		"run", "--study", "study", "--json", "--preset", "quick", "--fights", "80000",
		"--game", filepath.Join(from, "bound.yaml"), "--set", "piece.Ogre.attack=-10%",
	}, more...)
}

func withHistory(from string) []string {
	return everyStage(from, "--matches", filepath.Join(from, "matches.csv"))
}

// fullStudy makes a study with every kind of file but a journal.
func (d desk) fullStudy(from string) {
	d.must(withHistory(from)...)
	d.must("train", "--study", "study", "--labels", filepath.Join(from, "labels.csv"))
	d.must("diff", "--study", "study", "--set", "piece.Scout.attack=+20%", "--fights", "4000")
}

func (d desk) path(name string) string { return filepath.Join(d.dir, "study", name) }

func (d desk) command(args ...string) *exec.Cmd {
	command := exec.Command("muster", args...)
	command.Dir = d.dir
	return command
}

// ending is what came of a command.
type ending struct {
	code           int
	stdout, stderr string
}

// finish fails the test if the command panics.
func (d desk) finish(command *exec.Cmd) ending {
	d.t.Helper()
	var stdout, stderr strings.Builder
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	if command.ProcessState == nil {
		d.t.Fatal(err)
	}
	e := ending{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	if e.code < 0 || strings.Contains(e.stderr, "internal error") || strings.Contains(e.stderr, "goroutine ") {
		d.t.Fatalf("%q crashed:\n%s", command.Args, e.stderr)
	}
	return e
}

func (d desk) try(args ...string) ending {
	d.t.Helper()
	return d.finish(d.command(args...))
}

func (d desk) must(args ...string) string {
	d.t.Helper()
	e := d.try(args...)
	if e.code != 0 {
		d.t.Fatalf("%q ended with %d:\n%s", args, e.code, e.stderr)
	}
	return e.stdout
}

// failure returns the error that ended a command, without the notes before it.
func (e ending) failure() string {
	_, text, _ := strings.Cut("\n"+e.stderr, "\nmuster: ")
	return filepath.ToSlash(text)
}

func (e ending) wantFailure(t *testing.T, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if e.code == 0 || !strings.Contains(e.failure(), fragment) {
			t.Errorf("it ended with %d, and no error with %q:\n%s", e.code, fragment, e.stderr)
		}
	}
}

// contents holds the files of a study by name.
type contents map[string][]byte

func (d desk) contents() contents {
	all, folder := contents{}, os.DirFS(d.path(""))
	testkit.Must(0, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != ".muster-lock" {
			all[name], err = fs.ReadFile(folder, name)
		}
		return err
	}))
	return all
}

func (c contents) names() []string { return slices.Sorted(maps.Keys(c)) }

// lay makes the study hold these files and no others.
func (d desk) lay(c contents) {
	testkit.Must(0, os.RemoveAll(d.path("")))
	for name, data := range c {
		testkit.Must(0, os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
		testkit.Must(0, os.WriteFile(d.path(name), data, 0o644))
	}
}

// wantContents compares every byte, and counts a file too many as a difference.
func (d desk) wantContents(after string, want contents) {
	d.t.Helper()
	got := d.contents()
	differ := func(name string) bool { return !bytes.Equal(got[name], want[name]) }
	if !slices.Equal(got.names(), want.names()) {
		d.t.Fatalf("after %s the files are %q, and not %q", after, got.names(), want.names())
	} else if at := slices.IndexFunc(got.names(), differ); at >= 0 {
		d.t.Fatalf("after %s, %s differs", after, got.names()[at])
	}
}

// tally counts the outcomes of a campaign, for go test -v.
type tally map[string]int

func (counts tally) log(t *testing.T) {
	t.Helper()
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%5d %s", counts[outcome], outcome)
	}
}
