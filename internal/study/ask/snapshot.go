package ask

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Snapshot is what a service needs of a study, held in memory so that the folder may be
// rewritten meanwhile. It is safe for concurrent use, and each call keeps to one core.
type Snapshot struct {
	// Miner has no Pool or Fields if there are none that can be fought.
	mining.Miner
	Model *model.Model
	// CanFight says whether the built-in engine fights the model's game, and not an outside judge.
	CanFight bool
	// Report is the study's page, or nil if it has no current one.
	Report []byte
	// Study, unless nil, may be read further while its folder stays as it is. Its judge has no journal, and
	// starts again when it is given work.
	Study *study.Study
}

// SnapshotOf returns the snapshot of a model that has no study.
func SnapshotOf(m *model.Model, seed uint64) *Snapshot {
	g := m.Game()
	return &Snapshot{
		Miner: mining.Miner{
			Game: g, Models: mining.Models{Fights: m}, Judge: battle.NewEngine(g, 1),
			Seed: seed, Workers: 1, Progress: setup.Silence{},
		},
		Model: m, CanFight: !g.HistoryOnly && !g.Judged && m.Rules() == "",
	}
}

// TakeSnapshot reads a study's final model, pool, fields and report. It takes no lock.
func TakeSnapshot(ctx context.Context, req setup.Request) (*Snapshot, error) {
	req.Judge.NoJournal = true
	s, err := study.Open(ctx, req)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if err := s.CheckUnpatched(); err != nil {
		return nil, err
	}
	m, err := s.FinalModel()
	if err != nil {
		return nil, err
	}
	snapshot := SnapshotOf(m, s.Settings.Seed)
	if snapshot.Study = s; snapshot.CanFight {
		if snapshot.Pool, err = s.Pool(); err != nil {
			return nil, err
		}
		if snapshot.Fields, err = fieldsOf(s); err != nil {
			s.Progress.Notice(err.Error() + ", so the model is served without fields to fight")
		}
	}
	if snapshot.Report, err = s.Folder.Get(findings.Page); err != nil && !errors.Is(err, store.ErrMissing) {
		s.Progress.Notice(err.Error() + ", so the model is served without it")
	}
	return snapshot, nil
}

// SnapshotPaths returns paths whose times change when a snapshot of the study
// in dir would. Muster writes by renaming, which the folder's own time shows.
func SnapshotPaths(dir string) []string { return []string{dir, filepath.Join(dir, study.ModelFile)} }
