package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

// tables returns the table of a folder's study and of each that it keeps, the latest first.
func tables(dir string) (list []string) {
	f := testkit.Must(Open(dir))
	for _, name := range append([]string{""}, f.Kept()...) {
		if study := testkit.Must(Open(f.Path(name))); study.Exists() {
			table, _ := study.Get("parts/table") // An unfinished study has none.
			list = append(list, string(table))
		}
	}
	return list
}

func wantTables(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := tables(dir); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, and not %q", got, want)
	}
}

func locked(t *testing.T, dir string) *Folder {
	f := testkit.Must(Open(dir))
	check(t, f.Lock())
	t.Cleanup(func() { check(t, f.Close()) })
	return f
}

func TestEveryReplacedStudyIsKeptUntilItIsRemoved(t *testing.T) {
	dir := studiesOf(t, "a", "b", "b", "c", "d")
	wantTables(t, dir, "d last", "c last", "b last", "a last")
	f := locked(t, dir)
	if want := []string{"previous", "kept/2", "kept/1"}; !slices.Equal(f.Kept(), want) {
		t.Errorf("their names are %q", f.Kept())
	}
	for _, name := range []string{"kept/3", "", "..", "kept"} {
		wantError(t, f.RemoveKept(name), "unknown kept study")
	}
	check(t, f.RemoveKept("kept/1"))
	wantTables(t, dir, "d last", "c last", "b last")
	check(t, f.RemoveKept("previous"))
	wantTables(t, f.Path("previous"), "b last")
	check(t, f.RemoveKept("previous"))
	wantTables(t, dir, "d last")
}

func TestNoOrderOfRunsAndCrashesLosesAStudy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		dir := t.TempDir()
		for step := range 12 {
			before, game := tables(dir), fmt.Sprint(random.IntN(4))
			if len(before) > 0 && testkit.Must(Open(dir)).Inputs().Game == game {
				before = before[1:] // That one goes on.
			}
			disk := &failingDisk{left: random.IntN(90), crashes: random.IntN(2) == 0}
			_ = studyOf(dir, game, disk) // Most are meant to fail.
			after := tables(dir)
			for _, table := range before {
				if !slices.Contains(after, table) {
					t.Fatalf("step %d, of game %s, turned %q into %q", step, game, before, after)
				}
			}
		}
	}
}

func TestAKeptStudyIsAsItWas(t *testing.T) {
	f := started(t)
	check(t, f.Put("edited", []byte("rows"), 5))
	check(t, os.WriteFile(f.Path("edited"), []byte("mine"), 0o644))
	then := time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC)
	check(t, os.Chtimes(f.Path(manifestName), then, then))
	size := f.Size()
	check(t, f.Start(Settings{Seed: 8}, Inputs{Game: "b"}, []File{Given("game", []byte("b"))}, nil))

	kept := testkit.Must(Open(f.Path(previousFolder)))
	if kept.Settings().Seed != 7 || kept.Fights() != 15 || kept.Size() != size || !kept.Changed().Equal(then) {
		t.Errorf("it has %+v and %d bytes, from %v", kept.Settings(), kept.Size(), kept.Changed())
	}
	if _, err := kept.Get("edited"); !errors.Is(err, errDamaged) {
		t.Errorf("its edited file gives %v", err)
	}
}

func TestARefusalReplacesNothing(t *testing.T) {
	for _, mine := range []string{"other", "previous/notes.txt"} {
		f := started(t)
		check(t, realDisk{}.create(f.Path(mine), []byte("mine")))
		before := listing(f.dir)
		wantError(t, f.Start(Settings{}, Inputs{Game: "b"}, nil, []string{"other"}), "is in the way")
		if after := listing(f.dir); after != before {
			t.Errorf("with %s it turned\n%s\ninto\n%s", mine, before, after)
		}
	}
}

func TestAKeptStudyThatIsInUseOrHoldsMoreStays(t *testing.T) {
	dir := studiesOf(t, "a", "b", "c")
	locked(t, filepath.Join(dir, previousFolder))
	wantError(t, studyOf(dir, "d", realDisk{}), "another Muster is writing")

	f := locked(t, dir)
	wantError(t, f.RemoveKept(previousFolder), "another Muster is writing")
	check(t, os.WriteFile(f.Path("kept/1/notes.txt"), nil, 0o644))
	wantError(t, f.RemoveKept("kept/1"), "notes.txt is no part of that study")
	wantTables(t, dir, "c last", "b last", "a last")
}

func TestAStudyOwnsItsFilesByAnyPath(t *testing.T) {
	dir := studiesOf(t, "a", "b")
	check(t, os.WriteFile(filepath.Join(dir, "mine"), nil, 0o644))
	check(t, os.WriteFile(filepath.Join(dir, JournalName), nil, 0o644))
	t.Chdir(t.TempDir())
	check(t, os.WriteFile(manifestName, []byte(`{"name": "a web page"}`), 0o644))
	if err := os.Symlink(filepath.Join(dir, "parts"), "link"); err != nil {
		t.Skip("skipped: no links here:", err)
	}
	for path, owned := range map[string]bool{
		"link/table": true, "link/../manifest.json": true, "link/../fights.journal": true,
		dir + "/previous/parts/table": true,
		"link/../mine":                false, "link/nothing": false, manifestName: false,
	} {
		if got := Owner(path); (got != "") != owned {
			t.Errorf("the owner of %s is %q", path, got)
		}
	}
}
