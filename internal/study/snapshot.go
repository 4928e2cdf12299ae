package study

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Snapshot is what a service needs of a study, held in memory so that the
// folder may be rewritten meanwhile. It is safe for concurrent use, and each
// call keeps to one core.
type Snapshot struct {
	Model *model.Model
	// CanFight says whether the built-in engine fights the model's game, and not an outside judge.
	CanFight bool
	// Pool is nil if there is none that can be fought.
	Pool []game.Lineup
	// Report is the study's page, or nil if it has no current one.
	Report []byte
	// study has no folder. It lends its seeds and its rules for mining, so that
	// a snapshot answers as the commands do.
	study *Study
}

// SnapshotOf returns the snapshot of a model that has no study.
func SnapshotOf(m *model.Model, seed uint64) *Snapshot {
	return &Snapshot{Model: m, CanFight: !m.Game().HistoryOnly && !m.Game().Judged && m.Rules() == "", study: &Study{
		setup: setup{Game: m.Game(), settings: store.Settings{Seed: seed}},
		judge: battle.NewEngine(m.Game(), 1), workers: 1, progress: Silence{},
	}}
}

// TakeSnapshot reads a study's final model, pool and report. It takes no lock.
func TakeSnapshot(ctx context.Context, req Request) (*Snapshot, error) {
	s, err := Open(ctx, req)
	if err != nil {
		return nil, err
	}
	if s.patched() {
		return nil, s.patchedError()
	}
	m, err := s.model(modelFile)
	if err != nil {
		return nil, err
	}
	snapshot := SnapshotOf(m, s.settings.Seed)
	if snapshot.CanFight {
		pool, err := s.rows(poolFile)
		if err != nil {
			return nil, err
		}
		snapshot.Pool = dataset.Lineups(pool)
	}
	if snapshot.Report, err = s.folder.Get(report.Page); err != nil && !errors.Is(err, store.ErrMissing) {
		s.progress.Notice(err.Error() + ", so the model is served without it")
	}
	return snapshot, nil
}

// SnapshotPaths returns paths whose times change when a snapshot of the study
// in dir would. Muster writes by renaming, which the folder's own time shows.
func SnapshotPaths(dir string) []string { return []string{dir, filepath.Join(dir, modelFile)} }

// Evaluate predicts the lineups' strength and, if asked, fights each against the pool.
func (s *Snapshot) Evaluate(ctx context.Context, lineups []game.Lineup, simulate bool) ([]Evaluation, error) {
	evaluations, err := s.study.evaluate(ctx, models{fights: s.Model}, lineups, false)
	if err != nil || !simulate {
		return evaluations, err
	}
	return evaluations, s.study.simulate(ctx, evaluations, s.Pool)
}

// Mine returns the strongest lineups for a query's constraints and bag, after
// so many restarts of the search. With simulate, fights decide their order.
func (s *Snapshot) Mine(ctx context.Context, q Query, restarts int, simulate bool) ([]Evaluation, error) {
	if q.Against != nil || q.Teacher != "" {
		return nil, errors.New("a snapshot mines with its one model, against the pool")
	}
	options := ga.Options{Top: q.Top, Restarts: restarts}
	if q.Bag != nil {
		options.Items = *q.Bag
	} else if s.study.Game.Mining.Items {
		options.Items = s.study.usualItems(s.Pool, q.Gold)
	}
	return s.study.shortlist(ctx, s.Model, q.Constraints, options, simulate, func(lineups []game.Lineup) ([]Evaluation, error) {
		return s.Evaluate(ctx, lineups, simulate)
	})
}

// Search is ga.Mine with the study's seed, and without the pieces that the game keeps from mining.
func (s *Snapshot) Search(ctx context.Context, fitness ga.Fitness, c game.Constraints, options ga.Options) ([]game.Lineup, error) {
	return s.study.mine(ctx, fitness, c, options)
}

// Seed returns the study's seed, or the one that was asked for in its place.
func (s *Snapshot) Seed() uint64 { return s.study.Seed() }
