package ask

import (
	"cmp"
	"context"
	"errors"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
)

// Place searches by fights for a lineup's cells. With no budget of its own it has the study's, if that has one.
func Place(ctx context.Context, s *study.Study, p mining.Placing) (none mining.Placement, err error) {
	if s.Game.HistoryOnly {
		return none, noCombatError(s, "and only fights can choose cells; leave out --place")
	}
	models, err := s.Models()
	if err != nil {
		return none, err
	}
	miner := s.Miner(models, nil)
	if p.Against == nil {
		if miner.Fields, err = fieldsOf(s); err != nil {
			return none, err
		}
	}
	p.Fights = cmp.Or(p.Fights, s.Settings.Fights)
	placement, err := miner.Place(ctx, p)
	switch {
	case errors.Is(err, judge.ErrSpent):
		return none, fault.Inputf("a budget of %s fights is too small to search for cells; give more with --fights",
			words.Count(p.Fights))
	case err != nil:
		return none, err
	case p.Against == nil:
		noteField(s, placement.Level)
	}
	notePredictions(s, models, []game.Lineup{p.Lineup}, p.Against)
	return placement, nil
}
