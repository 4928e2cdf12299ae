package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/store"
	"github.com/lineuplab/muster/model"
)

// Evaluation is a lineup's strength. Either figure may be absent.
type Evaluation struct {
	Lineup    game.Lineup
	Predicted *float64
	Simulated *dataset.Label
}

// Evaluate predicts the lineups' strength and, if asked, fights each against
// the whole pool. Fights need no network, so they also serve before training,
// or for a version of the game that the network has not learned.
func (s *Study) Evaluate(ctx context.Context, lineups []game.Lineup, simulate bool) ([]Evaluation, error) {
	m, err := s.latestModel()
	if simulate && (errors.Is(err, store.ErrMissing) || s.patched()) {
		s.progress.Notice("the study has no network for this version of the game, so strength is simulated but not predicted")
	} else if s.patched() {
		return nil, fault.Inputf("the study's network is stale for this version of the game; add --simulate to fight the lineups instead")
	} else if err != nil {
		return nil, err
	}
	if m != nil && slices.ContainsFunc(lineups, func(l game.Lineup) bool { return len(l.Units) > s.Game.TeamSize }) {
		s.noteOversized()
	}
	return s.evaluate(ctx, m, lineups, simulate)
}

func (s *Study) evaluate(ctx context.Context, m *model.Model, lineups []game.Lineup, simulate bool) ([]Evaluation, error) {
	rows := dataset.Rows("", lineups...)
	evaluations := make([]Evaluation, len(lineups))
	for i, lineup := range lineups {
		if evaluations[i].Lineup = lineup; m != nil {
			evaluations[i].Predicted = new(m.Strength(lineup))
		}
		if simulate {
			evaluations[i].Simulated = &rows[i].Label
		}
	}
	if !simulate {
		return evaluations, nil
	}
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	s.progress.Start("Fighting the pool", len(rows)*len(pool))
	return evaluations, s.labeller(dataset.Lineups(pool), new(int)).Label(ctx, rows, len(pool), s.seed("evaluate"))
}

// Mine returns up to top lineups that meet the constraints, strongest in
// simulation first. The network proposes more than that, and fights decide.
func (s *Study) Mine(ctx context.Context, c game.Constraints, top int) ([]Evaluation, error) {
	const spare = 5
	m, err := s.latestModel()
	if err != nil {
		return nil, err
	}
	c.Without = slices.Concat(c.Without, s.unasked(c))
	result, err := ga.Mine(ctx, s.Game, m.Strength, c, s.search(ga.Options{Top: top + max(spare, top/2)}, "mine"))
	if errors.As(err, new(*ga.ConstraintError)) {
		return nil, fault.Input(err)
	} else if err != nil {
		return nil, err
	}
	if c.Size > s.Game.TeamSize {
		s.noteOversized()
	}
	lineups := make([]game.Lineup, len(result.Finds))
	for i, find := range result.Finds {
		lineups[i] = find.Lineup
	}
	evaluations, err := s.evaluate(ctx, m, lineups, true)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(evaluations, func(a, b Evaluation) int { return cmp.Compare(b.Simulated.Strength, a.Simulated.Strength) })
	return evaluations[:min(top, len(evaluations))], nil
}

// unasked returns the pieces that the game keeps from mining, but for those
// that the constraints ask for, by name or through a trait.
func (s *Study) unasked(c game.Constraints) []game.PieceID {
	return slices.DeleteFunc(slices.Clone(s.Game.Mining.Without), func(piece game.PieceID) bool {
		return slices.Contains(c.With, piece) || slices.ContainsFunc(c.Traits, func(t game.TraitCount) bool {
			return slices.Contains(s.Game.Traits[t.Trait].Pieces, piece) && s.Game.MinedPieces(t.Trait) < t.Count
		})
	})
}

func (s *Study) noteOversized() {
	s.progress.Notice(fmt.Sprintf("the network learned from teams of up to %d pieces, so its predictions for larger ones are guesses", s.Game.TeamSize))
}

// patched reports whether the request's game differs from the study's.
func (s *Study) patched() bool { return store.Sum(s.Game.Resolved()) != s.folder.Inputs().Game }

// latestModel returns the retrained network, or the first if the sweep has not run.
func (s *Study) latestModel() (*model.Model, error) {
	if s.patched() {
		return nil, staleError(s.folder.Path(""), "game")
	}
	m, err := s.model(modelFile)
	if errors.Is(err, store.ErrMissing) {
		if m, err = s.model(firstModelFile); err == nil {
			s.progress.Notice(s.folder.Path(modelFile) + " is missing, so the network from before the sweep is used")
		}
	}
	return m, err
}
