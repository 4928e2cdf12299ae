package ask

import (
	"errors"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/store"
)

// fieldsOf returns each level's field as it is fought. A study without fights, of an earlier method
// or short of its sweep has none, and the boards of one without a meta have no cells.
func fieldsOf(s *study.Study) (map[game.Level]analysis.Opposition, error) {
	fields, err := s.Fields()
	if len(fields) == 0 || err != nil {
		return nil, unlessMissing(err)
	}
	metas, err := s.Metas()
	if err := unlessMissing(err); err != nil {
		return nil, err
	}
	metaAt := map[game.Level]*analysis.Meta{}
	for i := range metas {
		metaAt[metas[i].Level] = &metas[i]
	}
	met := make(map[game.Level]analysis.Opposition, len(fields))
	for _, field := range fields {
		met[field.Level] = field.Opposition(s.Game, metaAt[field.Level])
	}
	return met, nil
}

// unlessMissing lets off a file that the study has not made.
func unlessMissing(err error) error {
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	return err
}

// noteField tells which field was fought.
func noteField(s *study.Study, level game.Level) {
	s.Progress.Notice(fmt.Sprintf("the field is that of level %d with %d gold", level.Size, level.Gold))
}
