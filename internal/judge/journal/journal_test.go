package journal

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

// paid is the engine, and counts its fights.
type paid struct{ fights int }

func (p *paid) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes, err := battle.NewEngine(small, 1).Judge(ctx, batch)
	p.fights += len(outcomes)
	batch.Done(0, outcomes)
	return outcomes, err
}

// cost fights ten matches, each twice, and returns how many were paid for.
func cost(t *testing.T, path, rules string) (fights, notices int) {
	lineups := []game.Lineup{testkit.Must(small.ParseLineup("Scout, Grunt"))}
	batch := battle.Batch{Lineups: lineups, Opponents: lineups}
	for i := range uint64(20) {
		batch.Matches = append(batch.Matches, battle.Match{Seed: i % 10})
	}
	j, judge := New(path, func(string) { notices++ }), new(paid)
	defer j.Close()
	want := testkit.Must(battle.NewEngine(small, 1).Judge(t.Context(), batch))
	for range 2 {
		if got := testkit.Must(j.Before(judge, small, rules).Judge(t.Context(), batch)); !slices.Equal(got, want) {
			t.Error("the outcomes differ")
		}
	}
	return judge.fights, notices
}

func TestNoFightIsPaidForTwice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal")
	expect := func(what, rules string, want int) {
		if fights, notices := cost(t, path, rules); fights != want || notices > 0 {
			t.Errorf("%s: %d fights and %d notices", what, fights, notices)
		}
	}
	expect("at first", "one", 10)
	expect("again", "one", 0)

	data := testkit.Must(os.ReadFile(path))
	data[len(header)+3*recordSize+keySize] ^= 1
	testkit.Must(0, os.WriteFile(path, data[:len(data)-5], 0o644))
	expect("with a flipped bit and a torn end", "one", 2)
	expect("after that", "one", 0)
	expect("under other rules", "two", 10)
}

func TestAnotherFileIsLeftAlone(t *testing.T) {
	path := testkit.WriteFile(t, "journal", []byte("Dear diary"))
	fights, notices := cost(t, path, "")
	if fights != 10 || notices != 1 || string(testkit.Must(os.ReadFile(path))) != "Dear diary" {
		t.Errorf("%d fights and %d notices", fights, notices)
	}
}

// Whatever comes before a whole record, that record is found.
func FuzzLoad(f *testing.F) {
	path := filepath.Join(f.TempDir(), "journal")
	j := New(path, func(text string) { f.Error(text) })
	last := battle.Outcome{Result: battle.Win, Margin: 0.25, Events: 7}
	testkit.Must(0, j.lookUp(nil, nil))
	j.add([]key{{1, 2, 3}}, []battle.Outcome{last})
	testkit.Must(0, j.Close())
	whole := testkit.Must(os.ReadFile(path))
	for _, seed := range [][]byte{whole, whole[:len(whole)-3], whole[:9], []byte(title + "12\n")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		j := Journal{known: map[key]battle.Outcome{}}
		lacking, err := j.load(bytes.NewReader(data))
		isJournal := strings.HasPrefix(string(data)+lacking, header)
		if isJournal != (err == nil) || len(j.known) > len(data)/recordSize {
			t.Fatalf("it has %d fights, and lacks %q: %v", len(j.known), lacking, err)
		} else if !isJournal {
			return
		}
		// Padding keeps the start of the record from completing one before it.
		mended := slices.Concat(data, []byte(lacking), make([]byte, recordSize), whole[len(header):])
		_, err = j.load(bytes.NewReader(mended))
		if got := j.known[key{1, 2, 3}]; got != last {
			t.Fatalf("the record after it gives %+v: %v", got, err)
		}
	})
}
