//go:build examples && unix

package doctest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

var (
	muster = flag.String("muster", "", "the full path of the `program` to run")
	study  = flag.String("study", "",
		"the full path of a quick study of the default game, whose `folder` is copied for each page")
)

// Each page starts as its reader does after muster run, and its scripts run in order.
func TestExamplesRun(t *testing.T) {
	if *muster == "" || *study == "" {
		t.Fatal("give -muster and -study, as make examples does")
	}
	for _, name := range pageNames(repository) {
		scripts := readPage(repository, name).scripts
		if len(scripts) == 0 {
			continue
		}
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			shell := newShell(t, *muster)
			testkit.Must(0, os.CopyFS(filepath.Join(shell.dir, "examples"), os.DirFS(filepath.Join(root, "examples"))))
			testkit.Must(0, os.CopyFS(filepath.Join(shell.dir, "muster-out"), os.DirFS(*study)))
			for _, script := range scripts {
				start := time.Now()
				if err := shell.run(t.Context(), script.text); err != nil {
					t.Errorf("%s:%d: %v", name, script.line, err)
				}
				t.Logf("%s:%d took %.1f s", name, script.line, time.Since(start).Seconds())
			}
		})
	}
}

func TestExamplesThatAreWrongFail(t *testing.T) {
	for text, works := range map[string]bool{
		"muster check":                               true,
		"muster check --game absent.yaml\ntrue":      false,
		"muster check --game absent.yaml | cat":      false,
		notRun + "\nmuster check --game absent.yaml": true,
		notRun + "\nls absent":                       true,
		notRun + "\nmuster check --gmae a.yaml":      false,
		notRun + "\nmuster check --seed many":        false,
		notRun + "\nmuster chekc":                    false,
	} {
		if err := newShell(t, *muster).run(t.Context(), text); (err == nil) != works {
			t.Errorf("%q should work: %t; got %v", text, works, err)
		}
	}
}
