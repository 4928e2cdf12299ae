package web

import (
	"context"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stamp"
)

// watchInterval is how often the source's files are looked at.
const watchInterval = 500 * time.Millisecond

// reloader holds the model that is being served, and replaces it.
type reloader struct {
	current atomic.Pointer[loadedModel]
	// refused is set while the newest files are not the ones being served.
	refused atomic.Bool
	// logged is the last refusal since a reload. A study that is being made gives the same one for each file.
	logged atomic.Pointer[string]

	source  Source
	metrics *metrics
	log     *slog.Logger

	mutex sync.Mutex // Held for a load, and guards what follows.
	tried stamp.Stamp
}

func newReloader(ctx context.Context, source Source, m *metrics, log *slog.Logger) (*reloader, error) {
	r := &reloader{source: source, metrics: m, log: log}
	_, err := r.load(ctx)
	return r, err
}

// load serves the source as it now is, unless that fails in any way.
func (r *reloader) load(ctx context.Context) (e *loadedModel, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	defer func() { r.refused.Store(err != nil) }()
	defer fault.Recover(&err)
	r.tried = stamp.Of(r.source.paths...) // First, so that a change during the load is seen afterwards.
	snapshot, err := r.source.load(ctx)
	if err != nil {
		return nil, err
	}
	if e, err = newLoadedModel(snapshot, r.source.desk); err == nil {
		r.current.Store(e)
	}
	return e, err
}

func (r *reloader) reload(ctx context.Context) (*loadedModel, error) {
	e, err := r.load(ctx)
	if err != nil {
		r.metrics.reloads.WithLabelValues("refused").Inc()
		if last := r.logged.Swap(new(err.Error())); last == nil || *last != err.Error() {
			r.log.Warn("the new model was refused, and the old one still serves", "model",
				r.current.Load().id, "error", err)
		}
		return nil, err
	}
	r.logged.Store(nil)
	r.metrics.reloads.WithLabelValues("loaded").Inc()
	r.log.Info("the model was reloaded", "model", e.id, "game", e.Game.Name)
	return e, nil
}

// watch reloads at each signal, and when the files have changed and then stood
// still for a tick, so that one still being copied is not taken for damaged.
func (r *reloader) watch(ctx context.Context, ticks <-chan time.Time, signals <-chan os.Signal) {
	var before stamp.Stamp
	for {
		due := true
		select {
		case <-ctx.Done():
			return
		case <-signals:
		case <-ticks:
			now := stamp.Of(r.source.paths...)
			due, before = now.Equal(before) && !r.hasTried(now), now
		}
		if due {
			_, _ = r.reload(ctx) // It has logged any failure.
		}
	}
}

func (r *reloader) hasTried(s stamp.Stamp) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.tried.Equal(s)
}
