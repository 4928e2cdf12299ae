//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// shell returns a command that runs a script with some arguments.
func (d desk) shell(before []string, script string, args []string) *exec.Cmd {
	words := append(append(before, "sh", "-c", script, "sh"), args...)
	command := exec.Command(words[0], words[1:]...)
	command.Dir = d.dir
	return command
}

func TestTroubleWithTheFolderLosesNothing(t *testing.T) {
	c := newCourse(t, withHistory(given))
	for name, test := range map[string]func(desk, course){
		"a limit on file size": limitFileSize, "a full disk": fillDisk, "a read-only folder": forbidWrites,
		"a second run": runBesideAnother, "runs that start together": runTogether,
	} {
		t.Run(name, func(t *testing.T) { test(newDesk(t), c) })
	}
}

// resumes fails unless a run that was short of room said so, and now ends as usual.
func (d desk) resumes(c course, cramped ending, cause string) {
	d.t.Helper()
	cramped.wantFailure(d.t, "cannot write study/", cause, "Make room, and give the same command again")
	d.must(c.args...)
	d.wantContents(cramped.failure(), c.files)
}

func limitFileSize(d desk, c course) {
	for _, blocks := range []int{40, 1, 8}[:testkit.Trials(1, 3)] {
		d.lay(nil)
		d.resumes(c, d.finish(d.shell(nil, fmt.Sprintf(`ulimit -f %d && exec muster "$@"`, blocks), c.args)),
			"file too large")
	}
}

// fillDisk gives the run a small file system that only it can see, and keeps what it left there.
func fillDisk(d desk, c course) {
	const mount = `mkdir -p study left && mount -t tmpfs -o size=%d tmpfs study`
	unshare := []string{"unshare", "--map-root-user", "--mount"}
	if out, err := d.shell(unshare, fmt.Sprintf(mount, 4096), nil).CombinedOutput(); err != nil {
		d.t.Skipf("skipped: a full disk needs Linux with user namespaces: %v %s", err, out)
	}
	needed, sizes := 0, testkit.Trials(1, 12)
	for _, data := range c.files {
		needed += (len(data) + 4095) &^ 4095
	}
	for i := range sizes {
		d.lay(nil)
		script := fmt.Sprintf(mount+` && { muster "$@"; code=$?; cp -R study/. left; exit $code; }`,
			needed*(i+1)/(sizes+1))
		cramped := d.finish(d.shell(unshare, script, c.args))
		testkit.Must(0, os.Remove(d.path("")))
		testkit.Must(0, os.Rename(filepath.Join(d.dir, "left"), d.path("")))
		d.t.Log(cramped.failure())
		d.resumes(c, cramped, "no space left on device")
	}
}

// unprivileged returns a way to run commands that heed the modes of files, as root does not.
func (d desk) unprivileged() func(args ...string) ending {
	if os.Getuid() != 0 {
		return d.try
	}
	const nobody = 65534
	program := filepath.Join(d.dir, "muster")
	testkit.Must(0, os.WriteFile(program, testkit.Must(os.ReadFile(testkit.Must(exec.LookPath("muster")))), 0o755))
	testkit.Must(0, os.Chmod(filepath.Dir(d.dir), 0o755))
	return func(args ...string) ending {
		command := d.command(args...)
		command.Path = program
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		return d.finish(command)
	}
}

func (d desk) setModes(writable fs.FileMode) {
	testkit.Must(0, filepath.WalkDir(d.path(""), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if entry.IsDir() {
			return os.Chmod(path, 0o555|writable)
		}
		return os.Chmod(path, 0o444|writable)
	}))
}

func forbidWrites(d desk, c course) {
	try := d.unprivileged()
	defer d.setModes(0o200)
	d.lay(c.files)
	report, evaluation := d.must(reportQuestion...), d.must(evalQuestion...)
	d.setModes(0)
	if got := try(reportQuestion...); got.stdout != report {
		d.t.Errorf("a finished study is not reported:\n%s", got.stderr)
	}
	if got := try(evalQuestion...); got.stdout != evaluation {
		d.t.Errorf("a finished study is not read:\n%s", got.stderr)
	}
	for _, writing := range [][]string{
		{"run", "--study", "study", "--seed", "2"},
		{"run", "--study", "study/new", "--preset", "quick"},
		{"diff", "--study", "study", "--set", "piece.Scout.attack=+20%"},
	} {
		e := try(writing...)
		e.wantFailure(d.t, "cannot write study/", "permission denied. Make its folder writable")
		if strings.Contains(e.stderr, "...") {
			d.t.Errorf("%q began work that it could not keep:\n%s", writing, e.stderr)
		}
	}
	d.wantContents("commands in a read-only folder", c.files)
}

const busy = "another Muster is writing to study"

func runBesideAnother(d desk, c course) {
	if !d.watch(c.args, func(task int, first *os.Process) {
		if task == 1 {
			testkit.Must(0, first.Signal(syscall.SIGSTOP))
			defer func() { testkit.Must(0, first.Signal(syscall.SIGCONT)) }()
			for _, second := range [][]string{c.args, {"run", "--study", "study", "--seed", "2"}, reportQuestion} {
				d.try(second...).wantFailure(d.t, busy)
			}
		}
	}) {
		d.t.Fatal("the first run failed")
	}
	d.wantContents("a second run", c.files)
}

func runTogether(d desk, c course) {
	for range testkit.Trials(1, 8) {
		d.lay(nil)
		var runs sync.WaitGroup
		for range 3 {
			runs.Go(func() {
				out, err := d.command(c.args...).CombinedOutput()
				if err != nil && !bytes.Contains(out, []byte("muster: another Muster")) {
					d.t.Errorf("%v:\n%s", err, out)
				}
			})
		}
		runs.Wait()
		d.wantContents("runs that start together", c.files)
	}
}
