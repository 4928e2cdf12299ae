package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/batches"
	"github.com/lineuplab/muster/internal/judge/cluster/queue"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model"
)

const (
	// A job of fights should take jobTime, and its outcomes fill at most half of any server's message.
	jobTime      = 400 * time.Millisecond
	maxJobFights = queue.MinPayload / 2 / batches.OutcomeSize
	// maxSearches is how many are on the queue at once.
	maxSearches = 1024
)

// Judge is the run's end, for one version of a game. It is a battle.Judge, and
// has a queue on the cluster only while it has had work since it last rested.
type Judge struct {
	conn  *queue.Conn
	game  *game.Game
	terms terms
	relay batches.Relay

	mutex sync.Mutex
	queue *queue.Queue
}

// New returns a cluster for the game that a greeting describes, whose workers' judges
// must have some rules.
func New(conn *queue.Conn, g *game.Game, greeting protocol.Greeting, rules string) *Judge {
	f := &Judge{conn: conn, game: g, terms: terms{version, greeting, rules}}
	// Each slot has a second job waiting, so that none idles between two.
	f.relay = batches.Relay{Pace: batches.NewPace(jobTime, maxJobFights), Fight: f.fight, Width: func() int {
		_, slots := f.Capacity()
		return max(2*slots, 1)
	}}
	return f
}

// Capacity returns how many workers serve the cluster, and how many jobs they do at once.
func (f *Judge) Capacity() (workers, slots int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.queue == nil {
		return 0, 0
	}
	return f.queue.Capacity()
}

func (f *Judge) open(ctx context.Context) (*queue.Queue, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.queue != nil {
		return f.queue, nil
	}
	text, err := json.Marshal(f.terms)
	if err == nil {
		f.queue, err = f.conn.Open(ctx, text)
	}
	return f.queue, err
}

// Release closes the queue. No work may be under way.
func (f *Judge) Release() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.queue != nil {
		f.queue.Close()
		f.queue = nil
	}
}

func (f *Judge) do(ctx context.Context, job []byte) ([]byte, time.Duration, error) {
	queue, err := f.open(ctx)
	if err != nil {
		return nil, 0, err
	}
	result, err := queue.Do(ctx, job)
	if err != nil {
		return nil, 0, err
	}
	return parseResult(result)
}

// Judge has the workers fight a batch.
func (f *Judge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := batch.Check(f.game); err != nil {
		return nil, err
	}
	return f.relay.Judge(ctx, batch)
}

func (f *Judge) fight(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	body, took, err := f.do(ctx, batches.AppendBatch([]byte{fightKind}, batch))
	if err != nil {
		return nil, err
	} else if len(body) != batches.OutcomeSize*len(batch.Matches) {
		return nil, fmt.Errorf("a worker sent %d bytes for the outcomes of %d matches", len(body), len(batch.Matches))
	}
	f.relay.Pace.Took(len(batch.Matches), took)
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i := range outcomes {
		outcomes[i] = batches.Outcome(body[i*batches.OutcomeSize:])
	}
	return outcomes, nil
}

// Sweep is ga.Sweep with a job for each search, and with options for each level.
func (f *Judge) Sweep(
	ctx context.Context, m *model.Model, levels []game.Level, options []ga.Options, progress func(done, total int),
) ([]ga.Search, error) {
	name, err := f.share(ctx, m)
	if err != nil {
		return nil, err
	}
	parts := ga.SweepParts(f.game)
	searches := make([]ga.Search, len(levels)*parts)
	var mutex sync.Mutex
	done := 0
	err = parallel.For(ctx, maxSearches, len(searches), func(_, i int) (err error) {
		searches[i], err = f.search(ctx, searchJob{name, levels[i/parts], i % parts, options[i/parts]})
		mutex.Lock()
		defer mutex.Unlock()
		done++
		progress(done, len(searches))
		return err
	})
	return slices.DeleteFunc(searches, func(s ga.Search) bool { return s.Finds == nil }), err
}

func (f *Judge) share(ctx context.Context, m *model.Model) (string, error) {
	var file bytes.Buffer
	if err := m.Write(&file); err != nil {
		return "", err
	}
	queue, err := f.open(ctx)
	if err != nil {
		return "", err
	}
	return queue.Share(ctx, file.Bytes())
}

func (f *Judge) search(ctx context.Context, job searchJob) (search ga.Search, err error) {
	text, err := json.Marshal(job)
	if err != nil {
		return search, err
	}
	body, _, err := f.do(ctx, append([]byte{searchKind}, text...))
	if err != nil {
		return search, err
	}
	err = json.Unmarshal(body, &search)
	for i := 0; err == nil && i < len(search.Finds); i++ {
		err = f.game.Check(search.Finds[i].Lineup)
	}
	return search, err
}
