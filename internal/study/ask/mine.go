package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
)

// Mine returns the best lineups that meet a query. They fight the pool if the study has a
// network that learned from fights. A query with no budget has the study's, if it has one.
func Mine(ctx context.Context, s *study.Study, q mining.Query) ([]analysis.Rated, error) {
	if q.Against != nil && s.Game.HistoryOnly {
		return nil, noCombatError(s, "and only fights can find counters; leave out --against")
	}
	models, err := s.Models()
	if err != nil {
		return nil, err
	} else if q.Bag != nil && len(*q.Bag) > 0 && !s.Game.Mining.Items {
		return nil, fault.Inputf("the study's network has not learned items; make one that has with muster run --items")
	}
	q.Simulate, q.Fights = models.Fights != nil, cmp.Or(q.Fights, s.Settings.Fights)
	miner, err := minerFor(s, models, q)
	if err != nil {
		return nil, err
	}
	if habits := miner.Habits(q); habits != nil {
		s.Progress.Notice(fmt.Sprintf("each lineup gets about %d items, as the pool's of its size and gold do; "+
			"name others with --bag, or none with --bag ''", habits.Count))
	}
	best, err := miner.Mine(ctx, q)
	switch {
	case errors.As(err, new(*ga.ConstraintError)):
		return nil, fault.Input(err)
	case errors.Is(err, judge.ErrSpent):
		return nil, fault.Inputf("a budget of %s fights is too small for this search; "+
			"give more with --fights, or ask for fewer lineups with --top", words.Count(q.Fights))
	case err != nil:
		return nil, err
	}
	notePredictions(s, models, []game.Lineup{best[0].Lineup}, q.Against)
	noteRanking(s, miner, q, best[0].Lineup)
	if q.Bag != nil && len(*q.Bag) > best[0].Lineup.ItemCount() {
		s.Progress.Notice(fmt.Sprintf("items left in the bag, "+
			"since no unit of the best lineup has room or use for them: %d", len(*q.Bag)-best[0].Lineup.ItemCount()))
	}
	return best, nil
}

// minerFor returns a miner with what the study has of all that a query may fight.
func minerFor(s *study.Study, models mining.Models, q mining.Query) (*mining.Miner, error) {
	pool, err := s.Pool()
	if err := unlessMissing(err); err != nil { // A study of a user's own labels has none.
		return nil, err
	}
	miner := s.Miner(models, pool)
	if !q.WantsField() {
		return miner, nil
	}
	miner.Fields, err = fieldsOf(s)
	return miner, err
}

// noteRanking tells what the finds for a level were ranked by, where fights might have done it.
func noteRanking(s *study.Study, miner *mining.Miner, q mining.Query, best game.Lineup) {
	if field, ok := miner.Field(q); ok {
		noteField(s, field.Level)
		if gold := s.Game.Gold(best); gold > field.Level.Gold {
			s.Progress.Notice(fmt.Sprintf("the best lineup has %d gold; for an even match, add --gold %d",
				gold, field.Level.Gold))
		}
	} else if q.WantsField() {
		s.Progress.Notice(fmt.Sprintf("the study has no field of level %d, so lineups are in the order "+
			"of their predicted win rate against boards of that size", q.Size))
	}
}
