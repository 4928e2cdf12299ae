package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

// started returns a locked folder that holds the file "table".
func started(t *testing.T) *Folder {
	t.Helper()
	f := testkit.Must(Open(filepath.Join(t.TempDir(), "study")))
	check(t, f.Lock())
	t.Cleanup(func() { check(t, f.Close()) })
	check(t, f.Start(Settings{Seed: 7}, Inputs{Game: "a"}, []File{Given("game", []byte("a"))}, []string{"table"}))
	check(t, f.Put("table", []byte("rows"), 10))
	return f
}

func TestAnotherProcessReadsWhatWasPut(t *testing.T) {
	reader := testkit.Must(Open(started(t).dir))
	data, err := reader.Get("table")
	if string(data) != "rows" || reader.Settings().Seed != 7 || reader.Fights() != 10 {
		t.Errorf("got %q, %v", data, err)
	}
	wantError(t, reader.Put("table", nil, 0), "not locked")
	wantError(t, reader.Lock(), "another Muster is writing")
}

func TestAChangedFileIsRefusedAndThenKept(t *testing.T) {
	f := started(t)
	check(t, os.WriteFile(f.Path("table"), []byte("my edits"), 0o644))
	if _, err := f.Get("table"); !errors.Is(err, errDamaged) || !strings.Contains(err.Error(), f.Path("table")) {
		t.Errorf("got %v", err)
	}
	var notice string
	f.Notice = func(text string) { notice = text }
	check(t, f.Put("table", []byte("rows"), 0))
	_, kept, _ := strings.Cut(notice, "kept as ")
	if data, err := os.ReadFile(kept); string(data) != "my edits" {
		t.Errorf("%q: %q, %v", notice, data, err)
	}
}

func TestAStrangersFileIsNeverOverwritten(t *testing.T) {
	f := started(t)
	check(t, os.WriteFile(f.Path("report"), []byte("mine"), 0o644))
	wantError(t, f.Put("report", nil, 0), "Muster did not make it")
	wantError(t, f.Start(Settings{}, Inputs{Game: "b"}, nil, []string{"report"}), "Muster did not make it")
	if data, _ := os.ReadFile(f.Path("report")); string(data) != "mine" {
		t.Errorf("it now holds %q", data)
	}
	if _, err := f.Get("table"); err != nil {
		t.Errorf("the refusal cost the old study: %v", err)
	}
}

func TestOtherInputsRemoveWhatWasMadeFromTheOld(t *testing.T) {
	f := started(t)
	check(t, f.Start(Settings{}, Inputs{Game: "b"}, []File{Given("game", []byte("b"))}, []string{"table"}))
	_, err := f.Get("table")
	if _, statErr := os.Stat(f.Path("table")); !errors.Is(err, ErrMissing) || statErr == nil || f.Fights() != 0 {
		t.Errorf("got %v, and %v from the disk", err, statErr)
	}
	if inputs := testkit.Must(os.ReadDir(f.Path("inputs"))); len(inputs) != 1 {
		t.Errorf("the inputs are %v", inputs)
	}
}

func TestARestartThatFailsHalfWayLeavesTheOldStudyWhole(t *testing.T) {
	f := started(t)
	unwritable := File{Name: "inputs/\x00"}
	if f.Start(Settings{}, Inputs{Game: "b"}, []File{Given("game", []byte("b")), unwritable}, nil) == nil {
		t.Fatal("wrote a file with an impossible name")
	}
	for _, name := range []string{Given("game", []byte("a")).Name, "table"} {
		if _, err := testkit.Must(Open(f.dir)).Get(name); err != nil {
			t.Error(err)
		}
	}
}

func TestCrashesLeaveNothingThatPassesForGood(t *testing.T) {
	f := started(t)
	// Killed between renaming a file and marking it finished.
	check(t, f.record(entry{Name: "table", MadeFrom: f.Inputs()}))
	if _, err := f.Get("table"); !errors.Is(err, ErrMissing) {
		t.Errorf("an unfinished file: %v", err)
	}
	check(t, f.Put("table", []byte("rows"), 0))
	// Killed between taking new inputs and removing the old files.
	f.manifest.Inputs.Game = "b"
	if _, err := f.Get("table"); !errors.Is(err, errStale) {
		t.Errorf("a file of the old inputs: %v", err)
	}
}

func TestNoDamageToTheManifestGoesUnseen(t *testing.T) {
	f := started(t)
	whole := testkit.Must(os.ReadFile(f.Path(manifestName)))
	for i := range whole {
		flipped := bytes.Clone(whole)
		flipped[i] ^= 1
		check(t, os.WriteFile(f.Path(manifestName), flipped, 0o644))
		if _, err := Open(f.dir); err == nil {
			t.Errorf("byte %d: %q passed", i, flipped[max(0, i-10):i+1])
		}
	}
	newer := bytes.Replace(whole, []byte(`"format": 1`), []byte(`"format": 2`), 1)
	check(t, os.WriteFile(f.Path(manifestName), newer, 0o644))
	_, err := Open(f.dir)
	wantError(t, err, "has format 2, but this Muster reads format 1")
}

func TestADeletedFileIsNotTakenForOneNeverMade(t *testing.T) {
	f := started(t)
	check(t, f.Put("extra", nil, 0))
	check(t, errors.Join(os.Remove(f.Path("table")), os.Remove(f.Path("extra"))))
	check(t, f.Start(f.Settings(), f.Inputs(), []File{Given("game", []byte("a"))}, []string{"table"}))
	if _, err := f.Get("table"); !errors.Is(err, errDeleted) || errors.Is(err, ErrMissing) {
		t.Errorf("an output: %v", err)
	}
	if _, err := f.Get("extra"); !errors.Is(err, ErrMissing) {
		t.Errorf("a file that no run makes: %v", err)
	}
	check(t, os.Remove(f.Path(manifestName)))
	_, err := Open(f.dir)
	wantError(t, err, "manifest.json is missing")
}

func TestAReaderTellsAWritersWorkFromDamage(t *testing.T) {
	f := started(t)
	reader := testkit.Must(Open(f.dir))
	check(t, f.Start(Settings{}, Inputs{Game: "b"}, nil, nil))
	check(t, f.Close())
	_, err := reader.Get("table")
	wantError(t, err, "another Muster changed the study")
	wantError(t, reader.Lock(), "another Muster changed the study")
}

// A fuzzer cannot guess a checksum, so each text is also tried with a true one.
func FuzzManifest(f *testing.F) {
	inputs := Inputs{Game: "g", Plan: "p"}
	m := manifest{
		manifestKind, format, Settings{Sources: []Source{{}}}, inputs,
		[]entry{{"b", "1", inputs, 2}, {Name: "a/c"}}, "",
	}
	f.Add(testkit.Must(json.Marshal(m)))
	f.Add(testkit.Must(m.seal()))
	f.Fuzz(func(t *testing.T, text []byte) {
		sealed := bytes.Replace(text, []byte(`"checksum":""`), []byte(`"checksum":"`+Sum(text)+`"`), 1)
		for _, text := range [][]byte{text, sealed} {
			m, err := parseManifest(text)
			if err != nil {
				continue
			}
			if slices.ContainsFunc(m.Files, func(file entry) bool { return !filepath.IsLocal(file.Name) }) {
				t.Fatalf("it names a file outside the study: %+v", m.Files)
			}
			sealed := testkit.Must(m.seal())
			if again, err := parseManifest(sealed); err != nil || !bytes.Equal(testkit.Must(again.seal()), sealed) {
				t.Fatalf("written again, it does not read back: %v\n%s", err, sealed)
			}
		}
	})
}
