package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/batches"
	"github.com/lineuplab/muster/internal/judge/cluster/queue"
	"github.com/lineuplab/muster/internal/judge/process"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/model"
)

// Worker is the workers' end.
type Worker struct {
	// Judge is an outside judge's command, or nil for the built-in engine.
	Judge   []string
	Timeout time.Duration
	Slots   int
	// Notice is called concurrently.
	Notice func(string)
}

// Accept is a queue.Accept. It refuses a run whose rules are not its own.
func (w *Worker) Accept(ctx context.Context, text []byte) (queue.Handler, error) {
	var t terms
	if err := json.Unmarshal(text, &t); err != nil || t.Version != version {
		return nil, errors.New("the run has another version of Muster than the worker")
	}
	base, err := game.Parse("the run's game", t.Greeting.Definition, game.Options{})
	if err != nil {
		return nil, err
	}
	options := game.Options{Overrides: t.Greeting.Overrides, Accepted: t.Greeting.Overrides, Judged: true}
	g, err := game.Parse(base.Name, base.Resolved(), options)
	if err != nil {
		return nil, err
	}
	h, rules := &handler{judge: battle.NewEngine(g, 1)}, protocol.BuiltinRules(base)
	if w.Judge != nil {
		greeting := protocol.NewGreeting(base, base.FightOverrides(t.Greeting.Overrides))
		h.outside, err = process.Start(ctx, &process.Config{
			Command: w.Judge, Greeting: greeting, Game: g, Copies: w.Slots, Timeout: w.Timeout, Notice: w.Notice,
		})
		if err != nil {
			return nil, err
		}
		h.judge, rules = h.outside, h.outside.Rules()
	}
	if rules != t.Rules {
		h.Close()
		return nil, fmt.Errorf("the run's rules are of version %s, but the worker's are of version %s", t.Rules, rules)
	}
	w.Notice("working on a study of " + g.Name)
	return h, nil
}

type handler struct {
	judge   battle.Judge
	outside *process.Judge

	mutex sync.Mutex
	// A sweep ends before the next begins, so the latest model is all to keep.
	modelName string
	model     *model.Model
}

func (h *handler) Close() {
	if h.outside != nil {
		h.outside.Release()
	}
}

// Do puts in the result any error that every worker would meet.
func (h *handler) Do(ctx context.Context, job []byte, fetch func(string) ([]byte, error)) ([]byte, error) {
	start := time.Now()
	var body []byte
	var err error
	switch {
	case len(job) > 0 && job[0] == fightKind:
		body, err = h.fight(ctx, job[1:])
	case len(job) > 0 && job[0] == searchKind:
		body, err = h.search(ctx, job[1:], fetch)
	default:
		err = errors.New("the job is of no known kind")
	}
	if errors.Is(err, process.ErrUnavailable) {
		return nil, fmt.Errorf("%w: %w", queue.ErrUnfit, err)
	} else if err != nil && (ctx.Err() != nil || errors.Is(err, errFetch)) {
		return nil, err
	}
	return newResult(body, err, time.Since(start)), nil
}

func (h *handler) fight(ctx context.Context, job []byte) (body []byte, err error) {
	batch, err := batches.Batch(job)
	if err != nil {
		return nil, err
	}
	outcomes, err := h.judge.Judge(ctx, batch)
	body = make([]byte, 0, len(outcomes)*batches.OutcomeSize)
	for _, outcome := range outcomes {
		body = batches.AppendOutcome(body, outcome)
	}
	return body, err
}

func (h *handler) search(ctx context.Context, text []byte, fetch func(string) ([]byte, error)) ([]byte, error) {
	var job searchJob
	if err := json.Unmarshal(text, &job); err != nil {
		return nil, err
	}
	m, err := h.modelOf(job.Model, fetch)
	if err != nil {
		return nil, err
	}
	search, err := ga.SweepPart(ctx, m.Game(), m.Strength, job.Level, job.Part, job.Options)
	if err != nil {
		return nil, err
	}
	return json.Marshal(search)
}

var errFetch = errors.New("cannot get the run's model")

func (h *handler) modelOf(name string, fetch func(string) ([]byte, error)) (*model.Model, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.model == nil || name != h.modelName {
		file, err := fetch(name)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", errFetch, err)
		}
		if h.model, err = model.Read(bytes.NewReader(file)); err != nil {
			return nil, err
		}
		h.modelName = name
	}
	return h.model, nil
}
