package web

import (
	"context"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lineuplab/muster/internal/fault"
)

// watchInterval is how often the source's files are looked at. Polling, unlike
// file notifications, also sees network folders and swapped symbolic links.
const watchInterval = 500 * time.Millisecond

// keeper holds the edition that is being served, and replaces it.
type keeper struct {
	current atomic.Pointer[edition]
	// refused is set while the newest files are not the ones being served.
	refused atomic.Bool

	source  Source
	metrics *metrics
	log     *slog.Logger

	mutex sync.Mutex // Held for a load, and guards what follows.
	tried stamp
}

func newKeeper(ctx context.Context, source Source, m *metrics, log *slog.Logger) (*keeper, error) {
	k := &keeper{source: source, metrics: m, log: log}
	_, err := k.load(ctx)
	return k, err
}

// load serves the source as it now is, unless that fails in any way.
func (k *keeper) load(ctx context.Context) (e *edition, err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	defer func() { k.refused.Store(err != nil) }()
	defer fault.Recover(&err)
	k.tried = k.source.stamp() // First, so that a change during the load is seen afterwards.
	snapshot, err := k.source.load(ctx)
	if err != nil {
		return nil, err
	}
	if e, err = newEdition(snapshot); err == nil {
		k.current.Store(e)
	}
	return e, err
}

func (k *keeper) reload(ctx context.Context) (*edition, error) {
	e, err := k.load(ctx)
	if err != nil {
		k.metrics.reloads.WithLabelValues("refused").Inc()
		k.log.Warn("the new model was refused, and the old one still serves", "model", k.current.Load().id, "error", err)
		return nil, err
	}
	k.metrics.reloads.WithLabelValues("loaded").Inc()
	k.log.Info("the model was reloaded", "model", e.id, "game", e.Game.Name)
	return e, nil
}

// watch reloads at each signal, and when the files have changed and then stood
// still for a tick, so that one still being copied is not taken for damaged.
func (k *keeper) watch(ctx context.Context, ticks <-chan time.Time, signals <-chan os.Signal) {
	var before stamp
	for {
		due := true
		select {
		case <-ctx.Done():
			return
		case <-signals:
		case <-ticks:
			now := k.source.stamp()
			due, before = now.equal(before) && !k.hasTried(now), now
		}
		if due {
			_, _ = k.reload(ctx) // It has logged any failure.
		}
	}
}

func (k *keeper) hasTried(s stamp) bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.tried.equal(s)
}
