package study

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
)

// MaxBudget is the most fights that a study may be given.
const MaxBudget = 200_000_000

// budget fits a plan to a number of fights. Each stage gets at most a share of them,
// and never more than its preset gives it. The training set gets all that is left.
type budget struct {
	preset
	fights int
	game   *game.Game
}

// afford returns how many things of some cost a share of the budget pays for, from least to most.
func (b *budget) afford(share float64, cost, least, most int) int {
	return max(least, min(int(share*float64(b.fights))/cost, most))
}

// within returns the plan for a budget of fights. Its cost is at most that.
func (p preset) within(fights int, g *game.Game, stages []*Stage) (preset, error) {
	if fights < 0 || fights > MaxBudget {
		return p, fault.Inputf("--fights runs from 1 to %s, not %d", words.Count(MaxBudget), fights)
	}
	// The stages' shares can add up to so much that the training set gets less than its third.
	// They are then taken of less than the whole.
	for whole := fights; ; whole = whole * 9 / 10 {
		fitted := p.sharing(whole, g, stages)
		others := fitted.cost(g, stages)
		if least := 3 * others / 2; fights >= least {
			fitted.generated = trainingFor(fights - others)
			fitted.historical = fitted.generated
			return fitted, nil
		} else if whole == 0 {
			return p, fault.Inputf("--fights %d is too few to study %s, which takes at least %s",
				fights, g.Name, words.Count(least))
		}
	}
}

// sharing returns the plan with each stage fitted to its share of some fights, and no training set.
func (p preset) sharing(fights int, g *game.Game, stages []*Stage) preset {
	b := budget{p, fights, g}
	for _, stage := range stages {
		if stage.fit != nil {
			stage.fit(&b)
		}
	}
	b.generated = trainingSet{}
	return b.preset
}

// cost returns the most fights that some stages take, for a generated pool.
func (p *preset) cost(g *game.Game, stages []*Stage) (fights int) {
	for _, stage := range stages {
		if stage.cost != nil {
			fights += stage.cost(p, g)
		}
	}
	return fights
}

// trainingFor spreads fights over a training set: a third go to labels.
func trainingFor(fights int) trainingSet {
	labelled := max(1, fights/3/labelFights)
	return trainingSet{labelled, (fights - labelled*labelFights) / pairedFights}
}

// allow returns the budget of a stage whose fights show only as it goes. It has no
// limit unless the study has one.
func (s *Study) allow(cost func(*preset, *game.Game) int) *judge.Budget {
	if s.Settings.Fights == 0 {
		return new(judge.Budget)
	}
	return &judge.Budget{Limit: cost(&s.preset, s.Game)}
}

// announceBudget says how the fights that are left will be spent and, as soon as
// the first of them show the judge's rate, how long they will take.
func (s *Study) announceBudget() {
	if s.Settings.Fights == 0 || s.Game.HistoryOnly || isFinished(s.Folder) {
		return
	}
	var shares []string
	for _, stage := range s.stages {
		if stage.cost != nil {
			shares = append(shares, stage.Name+" "+words.Count(stage.cost(&s.preset, s.Game)))
		}
	}
	s.Progress.Notice(fmt.Sprintf("of the budget of %s fights, the stages take at most: %s",
		words.Count(s.Settings.Fights), strings.Join(shares, "; ")))
	left := s.preset.cost(s.Game, s.stages) - s.Folder.Fights()
	s.Session.Judge = s.Judges.Forecast(s.Session.Judge, left, s.Progress.Notice)
}
