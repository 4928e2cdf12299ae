package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"time"
)

// gate keeps heavy requests to a fixed number of cores, so that light ones find a free
// one. A few more may wait their turn, and the rest are refused at once.
type gate struct {
	// Each request holds a place in admitted while it waits or runs, and one in
	// running while it runs.
	admitted, running chan struct{}
	wait, run         time.Duration
}

func newGate(cores int) *gate {
	return &gate{
		admitted: make(chan struct{}, cores*(1+waitingPerCore)), running: make(chan struct{}, cores),
		wait: heavyWait, run: heavyRun,
	}
}

// heavy runs work, which must keep to one core, when the gate has one for it.
func heavy[T any](ctx context.Context, g *gate, work func(context.Context) (T, error)) (result T, err error) {
	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return result, overloaded(http.StatusTooManyRequests, "too many heavy requests are waiting; try again shortly")
	}
	select {
	case g.running <- struct{}{}:
		defer func() { <-g.running }()
	case <-time.After(g.wait):
		return result, overloaded(http.StatusServiceUnavailable,
			fmt.Sprintf("no core came free in %v; try again shortly", g.wait))
	case <-ctx.Done():
		return result, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, g.run)
	defer cancel()
	if result, err = work(ctx); errors.Is(err, context.DeadlineExceeded) {
		err = overloaded(http.StatusServiceUnavailable,
			fmt.Sprintf("the work passed the limit of %v; ask for less at once", g.run))
	}
	return result, err
}

// limitInFlight bounds the backlog of POST requests, and so their memory and
// delay. The others cost little, and include those that monitor an overload.
func limitInFlight(most int, next http.Handler) http.Handler {
	places := make(chan struct{}, most)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			next.ServeHTTP(w, r)
			return
		}
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
			// A light request never blocks, so a backlog would build up in Go's run
			// queue, where nothing counts it. Yielding lets it get this far.
			runtime.Gosched()
			next.ServeHTTP(w, r)
		default:
			w.Header().Set("Retry-After", retrySeconds)
			writeProblem(w, http.StatusServiceUnavailable, "too many requests are in flight; try again shortly")
		}
	})
}
