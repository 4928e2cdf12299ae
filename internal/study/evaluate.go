package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/store"
)

// Evaluation is a lineup's strength. Any of the figures may be absent.
type Evaluation struct {
	Lineup game.Lineup
	// The predictions of the models that learned from fights, from a user's own
	// labels and from the placements of history.
	Predicted, Labelled, Learned *float64
	Simulated                    *dataset.Label
	// Against is the win rate against the lineup that it was mined to beat.
	Against *analysis.WinRate
}

// Evaluate predicts the lineups' strength and, if asked, fights each against
// the whole pool. Fights need no network, so they also serve before training,
// or for a version of the game that the network has not learned.
func (s *Study) Evaluate(ctx context.Context, lineups []game.Lineup, simulate bool) ([]Evaluation, error) {
	m, err := s.models()
	switch {
	case simulate && s.Game.HistoryOnly:
		return nil, fault.Inputf("%s has no combat numbers, so nothing can be simulated; leave out --simulate", s.Game.Name)
	case simulate && (errors.Is(err, store.ErrMissing) || s.patched()):
		s.progress.Notice("the study has no network for this version of the game, so strength is simulated but not predicted")
	case s.patched():
		return nil, fault.Inputf("the study's network is stale for this version of the game; add --simulate to fight the lineups instead")
	case err != nil:
		return nil, err
	case slices.ContainsFunc(lineups, func(l game.Lineup) bool { return len(l.Units) > s.Game.TeamSize }):
		s.noteOversized()
	}
	if err == nil && !s.Game.Mining.Items && slices.ContainsFunc(lineups, func(l game.Lineup) bool { return l.ItemCount() > 0 }) {
		s.progress.Notice("the study was run without --items, so its predictions count items only as emblems")
	}
	return s.evaluate(ctx, m, lineups, simulate)
}

func (s *Study) evaluate(ctx context.Context, m models, lineups []game.Lineup, simulate bool) ([]Evaluation, error) {
	evaluations := make([]Evaluation, len(lineups))
	for i, l := range lineups {
		evaluations[i] = Evaluation{Lineup: l, Predicted: predict(m.fights, l), Labelled: predict(m.labels, l), Learned: predict(m.history, l)}
	}
	if !simulate {
		return evaluations, nil
	}
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	return evaluations, s.simulate(ctx, evaluations, dataset.Lineups(pool))
}

// simulate has each evaluation's lineup fight a whole pool.
func (s *Study) simulate(ctx context.Context, evaluations []Evaluation, pool []game.Lineup) error {
	rows := make([]dataset.Row, len(evaluations))
	for i := range rows {
		rows[i].Lineup, evaluations[i].Simulated = evaluations[i].Lineup, &rows[i].Label
	}
	s.progress.Start("Fighting the pool", len(rows)*len(pool))
	return s.labeller(pool, new(int)).Label(ctx, rows, len(pool), s.seed("evaluate"))
}

// sortBySimulated puts the strongest first.
func sortBySimulated(evaluations []Evaluation) {
	slices.SortStableFunc(evaluations, func(a, b Evaluation) int { return cmp.Compare(b.Simulated.Strength, a.Simulated.Strength) })
}

func (s *Study) noteOversized() {
	s.progress.Notice(fmt.Sprintf("the network learned from teams of up to %d pieces, so its predictions for larger ones are guesses", s.Game.TeamSize))
}

// patchedError says why the study's models do not serve a request that is patched.
func (s *Study) patchedError() error {
	if stored := s.folder.Settings().Rules; stored == "" && s.Game.Judged {
		return fault.Inputf("the study in %s was made without fights, so it takes no --judge. Name its model with --model %s, or make a study that fights with muster run --judge",
			s.Path(""), s.Path(modelFile))
	} else if stored != s.settings.Rules {
		return staleError(s.Path(""), fmt.Sprintf("judge, whose rules were %q and not %q", rulesName(stored), rulesName(s.settings.Rules)))
	}
	return staleError(s.Path(""), "game")
}
