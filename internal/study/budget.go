package study

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
)

// MaxBudget is the most fights that a study may be given.
const MaxBudget = 200_000_000

// allowances are the most fights for the stages whose cost shows only as they
// go. Without a budget they are zero, for no limit.
type allowances struct{ assess, meta, reach int }

// budget fits a plan to so many fights. Each stage gets at most a share of them,
// and never more than its preset gives it. Training gets all that is left.
type budget struct {
	fights int
	game   *game.Game
	plan   plan
}

// fit returns how many things of some cost a share of the budget pays for.
func (b *budget) fit(share float64, cost, least, most int) int {
	return max(least, min(int(share*float64(b.fights))/cost, most))
}

// within returns the plan for a budget. Its cost is at most that.
func (p plan) within(fights int, g *game.Game) (plan, error) {
	if fights < 0 || fights > MaxBudget {
		return p, fault.Inputf("--fights runs from 1 to %s, not %d", report.Count(MaxBudget), fights)
	}
	b := budget{fights, g, p}
	b.fitLabels()
	b.fitSweep()
	b.fitStages()
	b.fitAnalyses()
	b.plan.generated = labelling{}
	others := b.plan.cost(g).total()
	if least := 3 * others / 2; fights < least {
		return p, fault.Inputf("--fights %d is too few to study %s, which takes at least %s", fights, g.Name, report.Count(least+least/10))
	}
	b.plan.generated = trainingFor(fights-others, b.plan.poolSize)
	b.plan.epochs = epochsFor(b.plan.generated.lineups, p.epochs)
	b.plan.historical = b.plan.generated
	return b.plan, nil
}

// trainingFor spreads fights over many lineups. Each needs a few, one from each
// band of the pool: with fewer than four, the network mostly learns their luck.
func trainingFor(fights, poolSize int) labelling {
	const fewest, usual, perFight, mostLineups = 4, 12, 12_000, 2_000_000
	each := min(max(fewest, min(fights/perFight, usual), fights/mostLineups), poolSize)
	return labelling{fights / each, each}
}

// epochsFor gives a small training set the passes that it needs to make enough steps.
func epochsFor(lineups, usual int) int {
	const leastSeen, most = 150_000, 100
	return min(max(usual, leastSeen/max(lineups, 1)), most)
}

// fitLabels shrinks the pool, which every test lineup and finalist must meet whole.
func (b *budget) fitLabels() {
	p := &b.plan
	p.poolSize = b.fit(0.1, 100, 12, p.poolSize)
	p.poolRounds = b.fit(0.02, p.poolSize, 2, p.poolRounds)
	p.draftLineups = b.fit(0.03, draftFights, 20, p.draftLineups)
	p.testLineups = b.fit(0.1, p.poolSize, 10, p.testLineups)
}

func (b *budget) fitSweep() {
	p, levels := &b.plan, len(b.game.Mining.Levels)
	searches := levels * (1 + len(b.game.Traits))
	p.findFights = b.fit(0.005, searches, 1, p.findFights)
	p.scout.Top = b.fit(0.005, searches*p.findFights, 1, p.scout.Top)
	p.neighbours = b.fit(0.04, searches*p.scout.Top*p.findFights, 1, 1+p.neighbours) - 1
	p.sweep.Top = b.fit(0.03, searches*p.sweptFights, 1, p.sweep.Top)
	p.sweptFights = b.fit(0.03, searches*p.sweep.Top, 1, min(p.sweptFights, p.poolSize))
	p.finalists = b.fit(0.03, levels*p.poolSize, 1, p.finalists)
	p.rivals = b.fit(0.01, levels*p.poolSize, 0, p.rivals)
}

// fitStages leaves them out if each level would get only a handful of boards.
func (b *budget) fitStages() {
	const leastLineups = 85
	s, levels := &b.plan.stages, b.game.TeamSize
	s.pool, s.training.fights = min(s.pool, b.plan.poolSize/4), 4
	s.rounds = b.fit(0.01, levels*s.pool, 1, s.rounds)
	s.test = b.fit(0.005, levels*s.pool, 1, s.test)
	if s.training.lineups = b.fit(0.05, levels*s.training.fights, 0, s.training.lineups); s.training.lineups < leastLineups {
		*s = stagePlan{}
	}
}

// fitAnalyses leaves out any analysis that could show nothing with its share.
func (b *budget) fitAnalyses() {
	const leastPairs, leastLobbies, lobbyFights = 40, 5, 160
	p, levels := &b.plan, len(b.game.Mining.Levels)
	p.assess.Pairs = b.fit(0.18, pairCost(b.game), 0, p.assess.Pairs)
	if p.assess.Homes = min(p.assess.Homes, 1+p.assess.Pairs/300); p.assess.Pairs < leastPairs {
		p.assess = analysis.Effort{}
	}
	if p.lobbies = b.fit(0.01, levels*lobbyFights, 0, p.lobbies); p.lobbies < leastLobbies {
		p.lobbies = 0
	}
	p.most = allowances{assess: p.assess.Pairs * pairCost(b.game), reach: p.lobbies * levels * lobbyFights}

	sketch := analysis.CounterPlan{Generations: 1, Survivors: 2, Trial: 1, Confirm: 40}
	type sized struct {
		analysis.MetaPlan
		cost int
	}
	sizes := []sized{
		{}, {analysis.MetaPlan{Archetypes: 5, Rounds: 1, Margin: p.meta.Margin, Fights: 24, Search: sketch, Check: sketch}, 1000},
		{presets[0].meta, presets[0].metaCost}, {p.meta, p.metaCost},
	}
	for _, size := range slices.Backward(sizes) {
		if levels*size.cost <= b.fights/10 {
			p.meta, p.most.meta = size.MetaPlan, levels*size.cost
			break
		}
	}
}

// pairCost is the most fights that an assessment takes for each of its pairs: two
// for each star and tier, half a fight of evidence for each piece and trait, and
// two fifths for each ban.
func pairCost(g *game.Game) int {
	steps := 0
	for id := range g.Pieces {
		steps += g.MiningStar(game.PieceID(id))
	}
	for _, trait := range g.Traits {
		steps += len(trait.Tiers)
	}
	bans := len(g.Mining.Levels) * min(4*g.TeamSize, steps+len(g.Pieces)+len(g.Traits))
	return 2*steps + (len(g.Pieces)+len(g.Traits)+1)/2 + 2*bans/5 + 1
}

// cost is the most fights that each part of a plan takes, for a generated pool.
type cost struct{ pool, test, training, stages, finds, analyses int }

func (c cost) total() int { return c.pool + c.test + c.training + c.stages + c.finds + c.analyses }

func (p plan) cost(g *game.Game) cost {
	levels := len(g.Mining.Levels)
	searches := levels * (1 + len(g.Traits))
	scouting := searches * p.scout.Top * (1 + p.neighbours) * p.findFights
	return cost{
		pool: p.poolSize*(draftRounds+p.poolRounds) + p.draftLineups*draftFights, test: p.testLineups * p.poolSize,
		training: p.generated.lineups*p.generated.fights + scouting, stages: p.stages.cost(g.TeamSize),
		finds:    searches*p.sweep.Top*p.sweptFights + levels*(p.finalists+1+p.rivals)*p.poolSize,
		analyses: p.most.assess + p.most.meta + p.most.reach,
	}
}
