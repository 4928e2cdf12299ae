package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/mining"
)

// The searches of the sweep stage.

// mineLevels runs the sweep, picks each level's finalists from it, and runs one unconstrained search
// at each level to compare. It writes that search's generations. With the known finds of an earlier
// study, each search is brief, and its finds only take the places of those that they beat.
func (s *Study) mineLevels(
	ctx context.Context, miner *mining.Miner, known []analysis.Find,
) (finds []analysis.Find, err error) {
	sweep, single := miner.Options(s.preset.sweep, "sweep"), s.preset.single
	if known != nil {
		sweep, single.Restarts = miner.Options(briefSearch, "sweep", uint64(s.Settings.From.Steps)), 1
	}
	searches, err := miner.Sweep(ctx, s.Game.Mining.Levels, sweep, s.track("Sweeping every trait and level"))
	if err != nil {
		return nil, err
	}
	var generations []generation
	for i, level := range s.Game.Mining.Levels {
		// add lists the best of some new finds and of the known ones of their kind, and returns them.
		add := func(origin analysis.FindOrigin, forced []game.TraitID, found []ga.Find, top int) []ga.Find {
			kind := analysis.Find{Level: level, Origin: origin, Forced: forced}
			if rivals := s.stillLegal(miner, known, kind); rivals != nil {
				found = ga.Varied(slices.Concat(rivals, found), top)
			}
			for _, f := range found {
				kind.Rated = analysis.Rated{Lineup: f.Lineup, Predicted: &f.Fitness}
				finds = append(finds, kind)
			}
			return found
		}
		var pooled []ga.Find
		for _, search := range searches {
			if search.Level == level {
				best := add(analysis.Swept, traitsOf(search.Forced), search.Finds, s.preset.sweep.Top)
				pooled = append(pooled, best...)
			}
		}
		add(analysis.Finalist, nil, ga.Varied(pooled, s.preset.finalists), s.preset.finalists)

		alone, err := miner.Unconstrained(ctx, level, miner.Options(single, "single", uint64(i)))
		if err != nil {
			return nil, err
		}
		add(analysis.Single, nil, alone.Finds[:1], 1)
		for number, best := range alone.BestByGeneration {
			generations = append(generations, generation{parquet.At(level), int32(number), best})
		}
	}
	return finds, putTable(s, generationsFile, generations, 0)
}

// stillLegal rates those of some known finds that came of one kind of search, and that it could still find.
func (s *Study) stillLegal(miner *mining.Miner, known []analysis.Find, kind analysis.Find) (legal []ga.Find) {
	limits := s.Game.AtLevel(kind.Level)
	limits.Without = s.Game.Mining.Without
	for _, trait := range kind.Forced {
		limits.Traits = append(limits.Traits, game.TraitCount{Trait: trait, Count: s.Game.Traits[trait].Tiers[0]})
	}
	for _, f := range known {
		if f.Level == kind.Level && f.Origin == kind.Origin && slices.Equal(f.Forced, kind.Forced) &&
			s.Game.Allows(limits, f.Lineup) {
			legal = append(legal, ga.Find{Lineup: f.Lineup, Fitness: miner.Models.Preferred().Strength(f.Lineup)})
		}
	}
	return legal
}

func traitsOf(counts []game.TraitCount) (traits []game.TraitID) {
	for _, count := range counts {
		traits = append(traits, count.Trait)
	}
	return traits
}
