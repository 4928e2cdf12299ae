package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/model"
)

// Sweep mines every level and trait twice. The first sweep scouts where the
// network is most hopeful, and so most wrong; the network is retrained on
// fights from there; and the finds of the second sweep are fought on fresh seeds.
// A game that cannot be simulated is mined once, with the history model.
func (s *Study) Sweep(ctx context.Context) error {
	if s.done(minedFile, rivalsFile, generationsFile, modelFile) && (s.Game.HistoryOnly || s.done(scoutedFile)) {
		return nil
	}
	pool, err := s.rows(poolFile)
	if err != nil {
		return err
	}
	m, err := s.retrain(ctx, dataset.Lineups(pool))
	if err != nil {
		return err
	}
	finds, generations, err := s.mineLevels(ctx, m, dataset.Lineups(pool))
	if err != nil {
		return err
	}
	if err := s.confirm(ctx, finds, pool); err != nil {
		return err
	}
	if err := putTable(s.folder, generationsFile, generations, 0); err != nil {
		return err
	}
	if m, err = s.withStages(ctx, m); err != nil {
		return err
	}
	return s.putModel(modelFile, m, s.carried(finds))
}

// carried returns the finds that go with the model: the finalists, and then the
// best of each search, which give a player of any trait something to aim for.
func (s *Study) carried(finds []analysis.Find) (carried []model.Find) {
	seen := s.newLineupSet(nil)
	carry := func(find analysis.Find) {
		if !seen.has(find.Lineup) {
			seen.add(find.Lineup)
			carried = append(carried, model.Find{Lineup: find.Lineup, Strength: find.Strength(), Fights: find.Fights})
		}
	}
	for _, top := range standing.All(s.Game, finds, nil) {
		for _, find := range top.Best {
			carry(find)
		}
	}
	for i, find := range finds {
		if find.Stage == analysis.Swept && (i == 0 || find.Level != finds[i-1].Level || !slices.Equal(find.Forced, finds[i-1].Forced)) {
			carry(find)
		}
	}
	return carried
}

func (s *Study) retrain(ctx context.Context, pool []game.Lineup) (*model.Model, error) {
	if s.Game.HistoryOnly {
		return s.model(historyModelFile)
	}
	first, err := s.model(firstModelFile)
	if err != nil {
		return nil, err
	}
	if err := s.readExamples(ctx); err != nil {
		return nil, err
	}
	if !s.done(scoutedFile) {
		if err := s.scout(ctx, first, pool); err != nil {
			return nil, err
		}
	}
	scouted, err := s.rows(scoutedFile)
	if err != nil {
		return nil, err
	}
	examples := s.examples
	s.examples = nil // They are no longer the training set alone.
	addExamples(examples, scouted)
	return model.Train(ctx, examples, model.TrainOptions{
		Seed: s.seed("retrain"), From: first, Workers: s.workers, Progress: s.track("Retraining on the finds"),
	})
}

// scout labels what a sweep with the first network finds, and lineups close to
// those, where the next sweep will look. Lineups of the test set stay out.
func (s *Study) scout(ctx context.Context, first *model.Model, pool []game.Lineup) error {
	test, err := s.rows(testFile)
	if err != nil {
		return err
	}
	searches, err := s.sweep(ctx, first, s.Game.Mining.Levels, pool, s.search(s.plan.scout, "scout"), "Scouting")
	if err != nil {
		return err
	}
	found := s.distinctFinds(searches, nil)
	rows, sampler := dataset.Rows(dataset.Mined, found...), s.sampler(nil)
	for i, lineup := range found {
		for j := range s.plan.neighbours {
			rows = append(rows, dataset.Row{Entry: sampler.Neighbour(lineup, s.seed("neighbour", uint64(i), uint64(j)))})
		}
	}
	seen := s.newLineupSet(dataset.Lineups(test))
	rows = slices.DeleteFunc(rows, func(row dataset.Row) bool {
		defer seen.add(row.Lineup)
		return seen.has(row.Lineup)
	})
	fought := 0
	s.progress.Start("Labelling the finds", len(rows)*min(s.plan.findFights, len(pool)))
	if err := s.labeller(pool, &fought).Label(ctx, rows, s.plan.findFights, s.seed("scout fights")); err != nil {
		return err
	}
	return s.putRows(scoutedFile, rows, fought)
}

// mineLevels runs the sweep, picks each level's finalists from it, and runs one
// unconstrained search at each level to compare.
func (s *Study) mineLevels(ctx context.Context, m *model.Model, pool []game.Lineup) (finds []analysis.Find, generations []generation, err error) {
	levels := s.Game.Mining.Levels
	searches, err := s.sweep(ctx, m, levels, pool, s.search(s.plan.sweep, "sweep"), "Sweeping every trait and level")
	if err != nil {
		return nil, nil, err
	}
	for i, level := range levels {
		add := func(stage analysis.Stage, forced []game.TraitID, found []ga.Find) {
			for _, f := range found {
				finds = append(finds, analysis.Find{Lineup: f.Lineup, Level: level, Stage: stage, Forced: forced, Predicted: f.Fitness})
			}
		}
		var pooled []ga.Find
		for _, search := range searches {
			if search.Level == level {
				add(analysis.Swept, traitsOf(search.Forced), search.Finds)
				pooled = append(pooled, search.Finds...)
			}
		}
		add(analysis.Finalist, nil, ga.Varied(pooled, s.plan.finalists))

		constraints := game.Constraints{Size: level.Size, Gold: level.Gold, Without: s.Game.Mining.Without}
		options := s.search(s.plan.single, "single", uint64(i))
		options.Items = s.usualItems(pool, level.Gold)
		single, err := ga.Mine(ctx, s.Game, m.Strength, constraints, options)
		if err != nil {
			return nil, nil, err
		}
		add(standing.Single, nil, single.Finds[:1])
		for number, best := range single.BestByGeneration {
			generations = append(generations, generation{int32(level.Size), int32(level.Gold), int32(number), best})
		}
	}
	return finds, generations, nil
}

func traitsOf(counts []game.TraitCount) (traits []game.TraitID) {
	for _, count := range counts {
		traits = append(traits, count.Trait)
	}
	return traits
}
