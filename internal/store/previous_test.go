package store

import (
	"errors"
	"os"
	"testing"

	"github.com/lineuplab/muster/internal/testenv"
)

func TestAKeptStudyOutlivesTheOneThatReplacesIt(t *testing.T) {
	f := started(t)
	check(t, f.Put("damaged", []byte("rows"), 5))
	check(t, os.WriteFile(f.Path("damaged"), []byte("cut"), 0o644))
	dir := testenv.Must(f.KeepAsPrevious())
	check(t, f.Start(Settings{Seed: 8}, Inputs{Game: "b"}, []File{Given("game", []byte("b"))}, []string{"other"}))

	kept := testenv.Must(Open(dir))
	if data, err := kept.Get("table"); string(data) != "rows" || kept.Settings().Seed != 7 || kept.Fights() != 10 {
		t.Errorf("got %q, %v", data, err)
	}
	if data, err := kept.Get(Given("game", []byte("a")).Name); string(data) != "a" {
		t.Errorf("the given file is %q, %v", data, err)
	}

	check(t, f.Put("other", []byte("more"), 1))
	kept = testenv.Must(Open(testenv.Must(f.KeepAsPrevious())))
	if _, err := kept.Get("table"); !errors.Is(err, ErrMissing) || string(testenv.Must(kept.Get("other"))) != "more" {
		t.Errorf("the second study did not take the place of the first: %v", err)
	}
}

func TestKeepingAStudySparesAUsersFolder(t *testing.T) {
	f := started(t)
	check(t, os.Mkdir(f.Path(previousFolder), 0o755))
	check(t, os.WriteFile(f.Path(previousFolder+"/table"), []byte("mine"), 0o644))
	_, err := f.KeepAsPrevious()
	wantError(t, err, "is in the way")
}
