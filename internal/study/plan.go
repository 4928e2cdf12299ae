package study

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/study/setup"
)

// labelling is the size of a training set.
type labelling struct{ lineups, fights int }

// plan says how much of everything a study does.
type plan struct {
	name string

	poolSize   int
	poolRounds int // Each reference is rated on 2 × poolRounds fights.
	// A generated pool is hardened by a draft network, trained on this many lineups.
	draftLineups int

	testLineups int
	// Real boards are close in strength, so one piece moves a win rate against
	// them much further, and the same accuracy takes more fights.
	generated, historical labelling
	epochs                int
	levels                levelPlan

	// scout is the sweep with the first network, whose finds it is retrained on.
	scout      ga.Options
	neighbours int // Labelled beside each of those finds.
	findFights int // For each of them.

	sweep             ga.Options
	single            ga.Options
	sweptFights       int // For each find of the sweep. Finalists meet the whole pool.
	finalists, rivals int // At each level.

	assess analysis.Effort
	meta   analysis.MetaPlan
	// metaCost is about the most fights that a level's meta takes.
	metaCost int
	// lobbies is how many are played for the best lineup of each level.
	lobbies int
}

var presets = []plan{
	{
		name: "quick", poolSize: 1000, poolRounds: 12, draftLineups: 4_000,
		testLineups: 100,
		generated:   labelling{30_000, 4}, historical: labelling{30_000, 6}, epochs: 8,
		levels:  levelPlan{pool: 90, rounds: 6, test: 10, training: labelling{1_000, 6}, epochs: 6},
		lobbies: 20,
		scout:   ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 1}, neighbours: 15, findFights: 8,
		sweep:  ga.Options{Population: 24, Generations: 30, Restarts: 1, Top: 1},
		single: ga.Options{Restarts: 4, Top: 1}, sweptFights: 48, finalists: 3, rivals: 2, metaCost: 20_000,
		assess: analysis.Effort{Homes: 1, Pairs: 300, BanRestarts: 1},
		meta: analysis.MetaPlan{
			Archetypes: 6, Rounds: 4, Margin: 0.05, Fights: 48,
			Search: analysis.CounterPlan{Generations: 2, Survivors: 3, Trial: 3, Confirm: 60},
			Check:  analysis.CounterPlan{Generations: 7, Survivors: 4, Trial: 4, Confirm: 300},
		},
	},
	{
		name: "standard", poolSize: 1000, poolRounds: 64, draftLineups: 20_000,
		testLineups: 1000,
		generated:   labelling{180_000, 6}, historical: labelling{900_000, 8}, epochs: 11,
		levels:  levelPlan{pool: 300, rounds: 12, test: 30, training: labelling{7_000, 8}, epochs: 8},
		lobbies: 100,
		scout:   ga.Options{Population: 24, Generations: 40, Restarts: 2, Top: 3}, neighbours: 23, findFights: 16,
		sweep:  ga.Options{Top: 3},
		single: ga.Options{Top: 1}, sweptFights: 100, finalists: 6, rivals: 8, metaCost: 140_000,
		assess: analysis.Effort{Homes: 3, Pairs: 1500, BanRestarts: 3},
		meta: analysis.MetaPlan{
			Archetypes: 8, Rounds: 12, Margin: 0.05, Fights: 128,
			Search: analysis.CounterPlan{Generations: 4, Survivors: 4, Trial: 4, Confirm: 128},
			Check:  analysis.CounterPlan{Generations: 14, Survivors: 6, Trial: 6, Confirm: 1000},
		},
	},
	{
		name: "thorough", poolSize: 1000, poolRounds: 150, draftLineups: 60_000,
		testLineups: 1000,
		generated:   labelling{600_000, 8}, historical: labelling{2_000_000, 10}, epochs: 14,
		levels:  levelPlan{pool: 600, rounds: 24, test: 60, training: labelling{25_000, 10}, epochs: 12},
		lobbies: 400,
		scout:   ga.Options{Top: 4}, neighbours: 39, findFights: 24,
		sweep:  ga.Options{Restarts: 8, Top: 4},
		single: ga.Options{Top: 1}, sweptFights: 250, finalists: 12, rivals: 8, metaCost: 1_200_000,
		assess: analysis.Effort{Homes: 6, Pairs: 5000, BanRestarts: 8},
		meta: analysis.MetaPlan{
			Archetypes: 12, Rounds: 24, Margin: 0.05, Fights: 320,
			Search: analysis.CounterPlan{Generations: 8, Survivors: 6, Trial: 6, Confirm: 256},
			Check:  analysis.CounterPlan{Generations: 30, Survivors: 10, Trial: 10, Confirm: 3000},
		},
	},
}

// Presets returns the names of the plans.
func Presets() []string {
	list := make([]string, len(presets))
	for i, p := range presets {
		list[i] = p.name
	}
	return list
}

func findPlan(name string) (plan, error) {
	if at := slices.Index(Presets(), name); at >= 0 {
		return presets[at], nil
	}
	return plan{}, fault.Input(names.Unknown("preset", name, Presets()))
}

func (s *Study) resolvePlan() (err error) {
	if s.plan, err = findPlan(s.Settings.Preset); err == nil && s.Settings.Fights != 0 {
		s.plan, err = s.plan.within(s.Settings.Fights, s.Game, s.stages)
	}
	if err != nil && s.HasStoredPlan() {
		s.unplanned = err
		s.plan, err = findPlan(setup.DefaultPreset)
	}
	return err
}

// numbers lists all of a plan that bears on a study's tables. The list is stored, as
// a checksum, so it names no field: a plan may be rearranged without stranding a study.
func (p *plan) numbers() []int {
	search := func(o ga.Options) []int { return []int{o.Population, o.Generations, o.Restarts, o.Top} }
	counter := func(c analysis.CounterPlan) []int { return []int{c.Generations, c.Survivors, c.Trial, c.Confirm} }
	l, m := p.levels, p.meta
	return slices.Concat(
		[]int{p.poolSize, p.poolRounds, p.draftLineups, p.testLineups},
		[]int{p.generated.lineups, p.generated.fights, p.historical.lineups, p.historical.fights, p.epochs},
		[]int{l.pool, l.rounds, l.test, l.training.lineups, l.training.fights, l.epochs},
		search(p.scout), []int{p.neighbours, p.findFights},
		search(p.sweep), search(p.single), []int{p.sweptFights, p.finalists, p.rivals},
		[]int{p.assess.Homes, p.assess.Pairs, p.assess.BanRestarts},
		[]int{m.Archetypes, m.Rounds, int(math.Round(1e6 * m.Margin)), m.Fights}, counter(m.Search), counter(m.Check),
		[]int{p.metaCost, p.lobbies},
	)
}

// Effort returns that of the study's assessment, for checking a patch as the game was checked.
func (s *Study) Effort() analysis.Effort { return s.plan.assess }

// TrainingLineups returns the size of the study's training set, and that of a study with no history.
func (s *Study) TrainingLineups() (own, generated int) {
	return s.training().lineups, s.plan.generated.lineups
}
