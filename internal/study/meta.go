package study

import (
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
)

// Meta groups the sweep's finds into archetypes, fights them against one
// another, and mines best responses to their equilibrium.
func (s *Study) Meta(ctx context.Context) error {
	if s.Game.HistoryOnly || s.done(archetypesFile, matchupsFile, responsesFile) {
		return nil
	}
	finds, err := read(s.folder, minedFile, s.decodeFinds)
	if err != nil {
		return err
	}
	fought := 0
	lab, err := s.lab("meta", &fought, s.plan.most.meta)
	if err != nil {
		return err
	}
	var metas []analysis.Meta
	if lab.Together = s.together(s.plan.most.meta); s.plan.meta.Rounds > 0 {
		metas, err = lab.Metas(ctx, finds, s.plan.meta)
	}
	if err != nil && !errors.Is(err, errSpent) {
		return err
	}
	return s.putMetas(metas, fought)
}

// metas returns the meta of each level, or none if the study cannot simulate.
func (s *Study) metas() ([]analysis.Meta, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	metas, err := read(s.folder, archetypesFile, s.decodeArchetypes)
	if err != nil {
		return nil, err
	}
	if _, err := read(s.folder, matchupsFile, func(data []byte) ([]analysis.Meta, error) { return metas, addMatchups(metas, data) }); err != nil {
		return nil, err
	}
	return read(s.folder, responsesFile, func(data []byte) ([]analysis.Meta, error) { return metas, s.addResponses(metas, data) })
}
