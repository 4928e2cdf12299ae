// Package parallel spreads numbered jobs over goroutines.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/lineuplab/muster/internal/fault"
)

// Workers resolves a requested worker count: zero or less means every core.
func Workers(requested int) int {
	if requested > 0 {
		return requested
	}
	return runtime.GOMAXPROCS(0)
}

type spareKey struct{}

// Yielding returns a context for work that gives way to other work. Under it, For goes on with no
// more workers than spare returns at the moment, and with at least one.
func Yielding(ctx context.Context, spare func() int) context.Context {
	return context.WithValue(ctx, spareKey{}, spare)
}

// For runs do for each job from 0 to jobs-1, and stops at the first error or
// when ctx ends. The worker number, below Workers(workers), lets do keep
// scratch space; results must depend on the job number alone.
//
// A panic in do comes back as an error, since no caller could recover it.
func For(ctx context.Context, workers, jobs int, do func(worker, job int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	spare, yields := ctx.Value(spareKey{}).(func() int)
	for worker := range min(Workers(workers), jobs) {
		group.Go(func() (err error) {
			defer fault.Recover(&err)
			for worker == 0 || !yields || worker < spare() {
				job := int(next.Add(1)) - 1
				if job >= jobs {
					break
				}
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := do(worker, job); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
