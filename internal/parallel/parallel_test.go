package parallel

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestRunsEachJobOnce(t *testing.T) {
	runs := make([]int, 100)
	err := For(t.Context(), 7, len(runs), func(_, job int) error { runs[job]++; return nil })
	if err != nil || slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("error %v, runs %v", err, runs)
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runs := 0
	err := For(ctx, 1, 100, func(_, _ int) error { runs++; cancel(); return nil })
	if !errors.Is(err, context.Canceled) || runs != 1 {
		t.Errorf("error %v after %d runs", err, runs)
	}
}

func TestPanicBecomesError(t *testing.T) {
	err := For(t.Context(), 2, 5, func(_, _ int) error { panic("boom") })
	if err == nil || !strings.Contains(err.Error(), "boom") {
		t.Errorf("got %v", err)
	}
}

func TestYieldingWorkEndsOnOneWorkerWhenNoCoreIsSpare(t *testing.T) {
	workers := make([]int, 100)
	ctx := Yielding(t.Context(), func() int { return 0 })
	err := For(ctx, 7, len(workers), func(worker, job int) error { workers[job] = worker + 1; return nil })
	if err != nil || slices.Min(workers) != 1 || slices.Max(workers) != 1 {
		t.Errorf("error %v, workers %v", err, workers)
	}
}
