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

// For runs do for each job from 0 to jobs-1, and stops at the first error or
// when ctx ends. The worker number, below Workers(workers), lets do keep
// scratch space; results must depend on the job number alone.
//
// A panic in do comes back as an error, since no caller could recover it.
func For(ctx context.Context, workers, jobs int, do func(worker, job int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for worker := range min(Workers(workers), jobs) {
		group.Go(func() (err error) {
			defer fault.Recover(&err)
			for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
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
