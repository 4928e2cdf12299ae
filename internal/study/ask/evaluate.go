// Package ask puts questions to a study: how strong lineups are, which are the best, what
// a patch does, and how well the study agrees with real matches. It writes nothing.
package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Evaluate predicts the lineups' strength and, unless it is nil, their matchup with an opponent. If
// asked, it fights each against the whole pool and that opponent. Fights need no network, so
// they also serve before training, or for a version of the game that the network has not learned.
func Evaluate(
	ctx context.Context, s *study.Study, lineups []game.Lineup, opponent *game.Lineup, simulate bool,
) ([]analysis.Rated, error) {
	models, err := s.Models()
	switch {
	case simulate && s.Game.HistoryOnly:
		return nil, noCombatError(s, "so nothing can be simulated; leave out --simulate")
	case simulate && (errors.Is(err, store.ErrMissing) || s.IsPatched()):
		s.Progress.Notice("the study has no network for this version of the game, " +
			"so strength is simulated but not predicted")
	case s.IsPatched():
		return nil, fault.Inputf("the study's network is stale for this version of the game; " +
			"add --simulate to fight the lineups instead")
	case err != nil:
		return nil, err
	default:
		notePredictions(s, models, lineups, opponent)
	}
	var pool []game.Lineup
	if simulate {
		if pool, err = s.Pool(); err != nil {
			return nil, err
		}
	}
	return s.Miner(models, pool).Evaluate(ctx, lineups, opponent, simulate)
}

const unseenNotice = "predictions count augments only for traits, and take the numbers that units bring " +
	"at their defaults; simulated figures use both"

const ratingsNotice = "the study's model has not learned matchups from single fights, so a predicted " +
	"matchup is only the difference of two ratings, and does not know what counters what"

// notePredictions tells what predictions leave out, for some lineups and an opponent, which may be nil.
func notePredictions(s *study.Study, models mining.Models, lineups []game.Lineup, opponent *game.Lineup) {
	if opponent != nil {
		lineups = append(slices.Clip(lineups), *opponent)
		if !models.Preferred().HasMatchups() {
			s.Progress.Notice(ratingsNotice)
		}
	}
	noteUnlearned(s, lineups)
}

// noteUnlearned tells of what the lineups hold that the network never saw.
func noteUnlearned(s *study.Study, lineups []game.Lineup) {
	if slices.ContainsFunc(lineups, func(l game.Lineup) bool { return s.Game.Size(l) > s.Game.TeamSize }) {
		s.Progress.Notice(fmt.Sprintf("the network learned from teams of up to %s, "+
			"so its predictions for larger ones are guesses", s.Game.SizeText(s.Game.TeamSize)))
	}
	if !s.Game.Mining.Items && slices.ContainsFunc(lineups, func(l game.Lineup) bool { return l.ItemCount() > 0 }) {
		s.Progress.Notice("the study was run without --items, so its predictions count items only as emblems")
	}
	if slices.ContainsFunc(lineups, func(l game.Lineup) bool { return model.Unseen(s.Game, l) != nil }) {
		s.Progress.Notice(unseenNotice)
	}
}

func noCombatError(s *study.Study, consequence string) error {
	return fault.Inputf("%s has no combat numbers, %s", s.Game.Name, consequence)
}
