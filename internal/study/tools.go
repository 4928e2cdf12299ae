package study

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/model"
)

// The tools that stages and questions fight and search with.

// Labeller returns a labeller for a pool, whose fights a budget counts.
func (s *Study) Labeller(pool []game.Lineup, budget *judge.Budget) *dataset.Labeller {
	return s.labellerOf(pool, budget.Before(s.Session.Judge))
}

func (s *Study) labellerOf(pool []game.Lineup, judge battle.Judge) *dataset.Labeller {
	return &dataset.Labeller{Game: s.Game, Judge: judge, Pool: pool, Fought: s.Progress.Advance}
}

// Miner returns a miner with the study's judge and seed.
func (s *Study) Miner(models mining.Models, pool []game.Lineup) *mining.Miner {
	return &mining.Miner{
		Game: s.Game, Models: models, Judge: s.Session.Judge, Pool: pool, Cluster: s.Session.Cluster,
		Seed: s.Settings.Seed, Workers: s.Workers, Progress: s.Progress,
	}
}

// Lab returns a lab of the study's pool and final network, for one purpose and within a budget.
func (s *Study) Lab(purpose string, budget *judge.Budget) (*analysis.Lab, error) {
	pool, err := s.Pool()
	if err != nil {
		return nil, err
	}
	m, err := s.FinalModel()
	return s.labOf(m, pool, purpose, budget), err
}

func (s *Study) labOf(m *model.Model, pool []game.Lineup, purpose string, budget *judge.Budget) *analysis.Lab {
	return &analysis.Lab{
		Game: s.Game, Judge: budget.Before(s.Session.Judge), Pool: pool, Model: m,
		Seed: s.Seed(purpose), Workers: s.Workers, Progress: s.Progress,
	}
}

// stageLab is a Lab that keeps a cluster busy with several batches at once. Where
// the fights could run out it has one, since their order must not be left to chance.
func (s *Study) stageLab(purpose string, budget *judge.Budget) (*analysis.Lab, error) {
	const together = 8
	lab, err := s.Lab(purpose, budget)
	if err == nil && budget.Limit == 0 && s.Session.Cluster != nil {
		lab.Together = together
	}
	return lab, err
}

// sampler returns a sampler of the study's history and of parents.
func (s *Study) sampler(parents []game.Lineup) *dataset.Sampler {
	return dataset.NewSampler(s.Game, s.playedBoards(), parents)
}

// track starts a task, and returns a callback for work that reports its own total.
func (s *Study) track(title string) func(done, total int) {
	const steps = 1000
	s.Progress.Start(title, steps)
	shown := 0
	return func(done, total int) {
		if now := steps * done / max(total, 1); now > shown {
			s.Progress.Advance(now - shown)
			shown = now
		}
	}
}

// playedBoards returns the history's boards as the pool and the training set take them.
// A label that owed something to augments would teach the network to credit the pieces.
func (s *Study) playedBoards() []game.Lineup {
	boards := s.History.Lineups()
	for i, board := range boards {
		if len(board.Augments) > 0 || board.BringsNumbers() {
			boards[i] = dataset.WithoutAugments(s.Game, board)
		}
	}
	return boards
}
