package study

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// DefaultPreset is the plan of a study for which none is chosen.
const DefaultPreset = "standard"

// labelling is the size of a training set.
type labelling struct{ lineups, fights int }

// plan says how much of everything a study does.
type plan struct {
	name string

	poolSize   int
	poolRounds int // Each reference is rated on twice so many fights.
	// A generated pool is hardened by a draft network, trained on this many lineups.
	draftLineups int

	testLineups int
	// Real boards are close in strength, so one piece moves a win rate against
	// them much further, and the same accuracy takes more fights.
	generated, historical labelling
	epochs                int
	stages                stagePlan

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
	most    allowances
}

var presets = []plan{
	{
		name: "quick", poolSize: 1000, poolRounds: 12, draftLineups: 4_000,
		testLineups: 100, generated: labelling{30_000, 4}, historical: labelling{30_000, 6}, epochs: 8,
		stages: stagePlan{pool: 90, rounds: 6, test: 10, training: labelling{1_000, 6}, epochs: 6}, lobbies: 20,
		scout: ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: 1}, neighbours: 15, findFights: 8,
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
		testLineups: 1000, generated: labelling{180_000, 6}, historical: labelling{900_000, 8}, epochs: 11,
		stages: stagePlan{pool: 300, rounds: 12, test: 30, training: labelling{7_000, 8}, epochs: 8}, lobbies: 100,
		scout: ga.Options{Population: 24, Generations: 40, Restarts: 2, Top: 3}, neighbours: 23, findFights: 16,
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
		testLineups: 1000, generated: labelling{600_000, 8}, historical: labelling{2_000_000, 10}, epochs: 14,
		stages: stagePlan{pool: 600, rounds: 24, test: 60, training: labelling{25_000, 10}, epochs: 12}, lobbies: 400,
		scout: ga.Options{Top: 4}, neighbours: 39, findFights: 24,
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
