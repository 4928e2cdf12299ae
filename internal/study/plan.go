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
	generated, historical trainingSet
	epochs                int
	levels                levelPlan

	// scout is the sweep with the first network, whose finds it is retrained on.
	scout      ga.Options
	neighbours int // Labelled beside each of those finds.
	findFights int // For each of them.
	fields     analysis.FieldPlan

	sweep             ga.Options
	single            ga.Options
	sweptFights       int // For each find of the sweep. Finalists meet the whole pool.
	finalists, rivals int // At each level.

	assess analysis.Effort
	meta   analysis.MetaPlan
	rank   analysis.RankPlan
	// lobbies is how many are played for the best lineup of each level.
	lobbies int
}

// metaMargin is the gain by which a check must beat a meta. A softened equilibrium leaves
// a few points to its own best builds.
const metaMargin = 0.1

// briefSearch is that for a trait's best response, of which a level has dozens.
var briefSearch = ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 1}

var presets = []plan{
	{
		name: "quick", poolSize: 1000, poolRounds: 12, draftLineups: 4_000, testLineups: 100,
		generated: trainingSet{10_000, 25_000}, historical: trainingSet{15_000, 40_000}, epochs: 8,
		levels: levelPlan{pool: 90, rounds: 4, test: 10, training: 1_500},
		scout:  briefSearch, neighbours: 7, findFights: 8,
		fields: analysis.FieldPlan{Rounds: 1, Fights: 6_000, Search: briefSearch, Climbs: 60},
		sweep:  ga.Options{Population: 24, Generations: 30, Restarts: 1, Top: 1},
		single: ga.Options{Restarts: 4, Top: 1}, sweptFights: 48, finalists: 3, rivals: 2,
		assess: analysis.Effort{Homes: 1, Pairs: 300, BanRestarts: 1},
		meta: analysis.MetaPlan{
			Builds: 20, Fights: 12, Rounds: 2, Climbers: 8, Generations: 2, Checks: 3, Archetypes: 6,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 7, Survivors: 4, Trial: 4, Confirm: 300},
		},
		rank: analysis.RankPlan{Top: 3, Generations: 1, Fights: 200}, lobbies: 20,
	},
	{
		name: "standard", poolSize: 1000, poolRounds: 40, draftLineups: 10_000, testLineups: 1000,
		generated: trainingSet{30_000, 100_000}, historical: trainingSet{260_000, 1_200_000}, epochs: 8,
		levels: levelPlan{pool: 300, rounds: 4, test: 30, training: 6_000},
		scout:  ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 2}, neighbours: 11, findFights: 8,
		fields: analysis.FieldPlan{Rounds: 2, Fights: 24_000, Search: briefSearch, Climbs: 300},
		sweep:  ga.Options{Restarts: 2, Top: 3},
		single: ga.Options{Restarts: 12, Top: 1}, sweptFights: 100, finalists: 6, rivals: 8,
		assess: analysis.Effort{Homes: 3, Pairs: 1500, BanRestarts: 3},
		meta: analysis.MetaPlan{
			Builds: 80, Fights: 8, Rounds: 4, Climbers: 24, Generations: 3, Checks: 5, Archetypes: 8,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 14, Survivors: 6, Trial: 6, Confirm: 1000},
		},
		rank: analysis.RankPlan{Top: 6, Generations: 2, Fights: 600}, lobbies: 100,
	},
	{
		name: "thorough", poolSize: 1000, poolRounds: 150, draftLineups: 60_000, testLineups: 1000,
		generated: trainingSet{150_000, 600_000}, historical: trainingSet{800_000, 3_400_000}, epochs: 12,
		levels: levelPlan{pool: 600, rounds: 12, test: 60, training: 30_000},
		scout:  ga.Options{Top: 4}, neighbours: 39, findFights: 16,
		fields: analysis.FieldPlan{Rounds: 4, Fights: 90_000, Search: ga.Options{Restarts: 2, Top: 3}, Climbs: 1500},
		sweep:  ga.Options{Restarts: 8, Top: 4},
		single: ga.Options{Top: 1}, sweptFights: 250, finalists: 12, rivals: 8,
		assess: analysis.Effort{Homes: 6, Pairs: 5000, BanRestarts: 8},
		meta: analysis.MetaPlan{
			Builds: 120, Fights: 24, Rounds: 8, Climbers: 48, Generations: 5, Checks: 6, Archetypes: 12,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 30, Survivors: 10, Trial: 10, Confirm: 3000},
		},
		rank: analysis.RankPlan{Top: 12, Generations: 10, Fights: 3000}, lobbies: 400,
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
	l, f, m := p.levels, p.fields, p.meta
	return slices.Concat(
		[]int{p.poolSize, p.poolRounds, p.draftLineups, p.testLineups},
		[]int{p.generated.labelled, p.generated.paired, p.historical.labelled, p.historical.paired, p.epochs},
		[]int{l.pool, l.rounds, l.test, l.training},
		search(p.scout), []int{p.neighbours, p.findFights},
		[]int{f.Rounds, f.Fights, f.Climbs}, search(f.Search),
		search(p.sweep), search(p.single), []int{p.sweptFights, p.finalists, p.rivals},
		[]int{p.assess.Homes, p.assess.Pairs, p.assess.BanRestarts},
		[]int{m.Builds, m.Fights, m.Rounds, m.Climbers, m.Generations, m.Checks, m.Archetypes},
		[]int{int(math.Round(1e6 * m.Margin)), m.Check.Generations, m.Check.Survivors, m.Check.Trial, m.Check.Confirm},
		[]int{p.rank.Top, p.rank.Generations, p.rank.Fights, p.lobbies},
	)
}

// Effort returns that of the study's assessment, for checking a patch as the game was checked.
func (s *Study) Effort() analysis.Effort { return s.plan.assess }

// TrainingLineups returns the size of the study's training set, and that of a study with no history.
func (s *Study) TrainingLineups() (own, generated int) {
	return s.training().labelled + s.training().paired, s.plan.generated.labelled + s.plan.generated.paired
}
