package batches

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// numbered returns a batch in which the seed of each match is its index.
func numbered(count int) battle.Batch {
	batch := battle.Batch{Lineups: make([]game.Lineup, 1), Opponents: make([]game.Lineup, 1)}
	for seed := range uint64(count) {
		batch.Matches = append(batch.Matches, battle.Match{Seed: seed})
	}
	return batch
}

func TestPartsUnderWayAreKeptWhenAnotherFails(t *testing.T) {
	broken, failed := errors.New("broken"), make(chan struct{})
	r := Relay{Pace: NewPace(time.Second, 1), Width: func() int { return 3 }}
	r.Fight = func(_ context.Context, part battle.Batch) ([]battle.Outcome, error) {
		if part.Matches[0].Seed == 0 {
			close(failed)
			return nil, broken
		}
		<-failed
		return make([]battle.Outcome, 1), nil
	}
	var told []int
	batch := numbered(3)
	batch.Done = func(first int, _ []battle.Outcome) { told = append(told, first) }
	_, err := r.Judge(t.Context(), batch)
	slices.Sort(told)
	if !errors.Is(err, broken) || !slices.Equal(told, []int{1, 2}) {
		t.Errorf("parts %v were told, and the error is %v", told, err)
	}
}

func TestPartsGrowWithSuccessAndStaySmallAfterAFailure(t *testing.T) {
	const share = 1000
	p := NewPace(100*time.Millisecond, 512)
	var sizes []int
	step := func() {
		size := p.size(share)
		sizes = append(sizes, size)
		p.Took(size, time.Duration(size)*time.Millisecond)
	}
	for range 4 {
		step()
	}
	p.Failed(100)
	step()
	step()
	if want := []int{1, 8, 64, 100, 50, 51}; !slices.Equal(sizes, want) {
		t.Errorf("got parts of %v, want %v", sizes, want)
	}
}

func TestAPanicInAPartBecomesAnError(t *testing.T) {
	r := Relay{Pace: NewPace(time.Second, 1), Width: func() int { return 2 }}
	r.Fight = func(context.Context, battle.Batch) ([]battle.Outcome, error) { panic("boom") }
	if _, err := r.Judge(t.Context(), numbered(4)); err == nil || err.Error() != "internal error: boom" {
		t.Errorf("got %v", err)
	}
}
