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

// preset says how much of everything a study does.
type preset struct {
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

	meta     analysis.MetaPlan
	assess   analysis.Effort
	rank     analysis.RankPlan
	planning planning
	// lobbies is how many are played for the best lineup of each level.
	lobbies int
}

// metaMargin is the gain by which a check must beat a meta. A softened equilibrium leaves
// a few points to its own best builds.
const metaMargin = 0.1

// briefSearch is that for a trait's best response, of which a level has dozens.
var briefSearch = ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 1}

// briefHunt ends the meta after a patch, which only sets shares beside the study's.
var briefHunt = ga.HuntPlan{Generations: 1, Survivors: 2, Trial: 2, Confirm: 100}

var presets = []preset{
	{
		name: "quick", poolSize: 1000, poolRounds: 12, draftLineups: 4_000, testLineups: 100,
		generated: trainingSet{10_000, 25_000}, historical: trainingSet{15_000, 40_000}, epochs: 8,
		levels: levelPlan{pool: 90, rounds: 4, test: 10, training: 1_500},
		scout:  briefSearch, neighbours: 7, findFights: 8,
		fields: analysis.FieldPlan{Rounds: 1, Fights: 6_000, Search: briefSearch, Climbs: 60},
		sweep:  ga.Options{Population: 24, Generations: 30, Restarts: 1, Top: 1},
		single: ga.Options{Restarts: 4, Top: 1}, sweptFights: 48, finalists: 3, rivals: 2,
		assess: analysis.Effort{Fights: 80_000, CaseFights: 8_000, ItemFights: 500},
		meta: analysis.MetaPlan{
			Builds: 20, Fights: 12, Rounds: 2, Climbers: 8, Generations: 2, Checks: 3, Archetypes: 6,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 7, Survivors: 4, Trial: 4, Confirm: 300},
		},
		rank: analysis.RankPlan{Top: 3, Generations: 1, Fights: 200}, lobbies: 20,
		planning: planning{boards: 400, check: 40_000, sequel: analysis.SequelPlan{
			Relabelled: 3_000, Fields: analysis.FieldPlan{Search: briefSearch, Climbs: 60},
			Meta: analysis.MetaPlan{
				Builds: 20, Fights: 12, Rounds: 1, Climbers: 8, Generations: 2, Checks: 1, Archetypes: 6,
				Margin: metaMargin, Check: briefHunt,
			},
		}},
	},
	{
		name: "standard", poolSize: 1000, poolRounds: 40, draftLineups: 10_000, testLineups: 1000,
		generated: trainingSet{30_000, 100_000}, historical: trainingSet{260_000, 1_200_000}, epochs: 8,
		levels: levelPlan{pool: 300, rounds: 4, test: 30, training: 6_000},
		scout:  ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 2}, neighbours: 11, findFights: 8,
		fields: analysis.FieldPlan{Rounds: 2, Fights: 24_000, Search: briefSearch, Climbs: 300},
		sweep:  ga.Options{Restarts: 2, Top: 3},
		single: ga.Options{Restarts: 12, Top: 1}, sweptFights: 100, finalists: 6, rivals: 8,
		assess: analysis.Effort{Fights: 250_000, CaseFights: 16_000, ItemFights: 2_500},
		meta: analysis.MetaPlan{
			Builds: 80, Fights: 8, Rounds: 4, Climbers: 24, Generations: 3, Checks: 5, Archetypes: 8,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 14, Survivors: 6, Trial: 6, Confirm: 1000},
		},
		rank: analysis.RankPlan{Top: 6, Generations: 2, Fights: 600}, lobbies: 100,
		planning: planning{boards: 1_200, check: 100_000, sequel: analysis.SequelPlan{
			Relabelled: 10_000, Fields: analysis.FieldPlan{Search: briefSearch, Climbs: 150},
			Meta: analysis.MetaPlan{
				Builds: 80, Fights: 8, Rounds: 2, Climbers: 24, Generations: 3, Checks: 1, Archetypes: 8,
				Margin: metaMargin, Check: briefHunt,
			},
		}},
	},
	{
		name: "thorough", poolSize: 1000, poolRounds: 150, draftLineups: 60_000, testLineups: 1000,
		generated: trainingSet{150_000, 600_000}, historical: trainingSet{800_000, 3_400_000}, epochs: 12,
		levels: levelPlan{pool: 600, rounds: 12, test: 60, training: 30_000},
		scout:  ga.Options{Top: 4}, neighbours: 39, findFights: 16,
		fields: analysis.FieldPlan{Rounds: 4, Fights: 90_000, Search: ga.Options{Restarts: 2, Top: 3}, Climbs: 1500},
		sweep:  ga.Options{Restarts: 8, Top: 4},
		single: ga.Options{Top: 1}, sweptFights: 250, finalists: 12, rivals: 8,
		assess: analysis.Effort{Fights: 1_000_000, CaseFights: 30_000, ItemFights: 10_000},
		meta: analysis.MetaPlan{
			Builds: 120, Fights: 24, Rounds: 8, Climbers: 48, Generations: 5, Checks: 6, Archetypes: 12,
			Margin: metaMargin, Check: ga.HuntPlan{Generations: 30, Survivors: 10, Trial: 10, Confirm: 3000},
		},
		rank: analysis.RankPlan{Top: 12, Generations: 10, Fights: 3000}, lobbies: 400,
		planning: planning{boards: 5_000, check: 500_000, sequel: analysis.SequelPlan{
			Relabelled: 60_000, Fields: analysis.FieldPlan{Rounds: 2, Fights: 24_000, Search: briefSearch, Climbs: 300},
			Meta: analysis.MetaPlan{
				Builds: 120, Fights: 24, Rounds: 5, Climbers: 48, Generations: 5, Checks: 1, Archetypes: 12,
				Margin: metaMargin, Check: briefHunt,
			},
		}},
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

func findPreset(name string) (preset, error) {
	if at := slices.Index(Presets(), name); at >= 0 {
		return presets[at], nil
	}
	return preset{}, fault.Input(names.Unknown("preset", name, Presets()))
}

func (s *Study) resolvePreset() (err error) {
	if s.preset, err = findPreset(s.Settings.Preset); err == nil && s.Settings.Fights != 0 {
		s.preset, err = s.preset.within(s.Settings.Fights, s.Game, s.stages)
	}
	if err != nil && s.HasStoredPlan() {
		s.unplanned = err
		s.preset, err = findPreset(setup.DefaultPreset)
	}
	return err
}

// numbers lists all of a plan that bears on a study's tables. The list is stored, as
// a checksum, so it names no field: a plan may be rearranged without stranding a study.
func (p *preset) numbers() []int {
	search := func(o ga.Options) []int { return []int{o.Population, o.Generations, o.Restarts, o.Top} }
	fields := func(f analysis.FieldPlan) []int {
		return append([]int{f.Rounds, f.Fights, f.Climbs}, search(f.Search)...)
	}
	meta := func(m analysis.MetaPlan) []int {
		return []int{
			m.Builds, m.Fights, m.Rounds, m.Climbers, m.Generations, m.Checks, m.Archetypes,
			int(math.Round(1e6 * m.Margin)), m.Check.Generations, m.Check.Survivors, m.Check.Trial, m.Check.Confirm,
		}
	}
	l, sequel := p.levels, p.planning.sequel
	return slices.Concat(
		[]int{p.poolSize, p.poolRounds, p.draftLineups, p.testLineups},
		[]int{p.generated.labelled, p.generated.paired, p.historical.labelled, p.historical.paired, p.epochs},
		[]int{l.pool, l.rounds, l.test, l.training},
		search(p.scout), []int{p.neighbours, p.findFights}, fields(p.fields),
		search(p.sweep), search(p.single), []int{p.sweptFights, p.finalists, p.rivals},
		meta(p.meta), []int{p.assess.Fights, p.assess.CaseFights, p.assess.ItemFights},
		[]int{p.rank.Top, p.rank.Generations, p.rank.Fights, p.lobbies},
		[]int{p.planning.boards, p.planning.check, sequel.Relabelled}, fields(sequel.Fields), meta(sequel.Meta),
	)
}
