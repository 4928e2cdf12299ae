package study

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/model"
)

// The middle of the sweep stage, in which the network learns the strong lineups of each level.

const (
	fieldsFile      = "fields.parquet"
	fieldFightsFile = "fights/fields.parquet"
	// teachingEpochs is how many each round of the fields' fights is learned in.
	teachingEpochs = 2
)

// fieldwork is what the solving of the fields starts from.
type fieldwork struct {
	starts []game.Lineup
	plan   analysis.FieldPlan
	seed   uint64
	// lessons are those that are already known, and fights counts what they took.
	lessons game.Results
	fights  int
}

// keepFieldwork goes on from the earlier study's finds, fields and lessons. One short
// round of new lessons takes the place of the oldest, so that the network follows the fields.
func (s *Study) keepFieldwork(ctx context.Context, e *earlier, scene analysis.Scene) (work fieldwork, err error) {
	const newOneIn = 4 // Of a round's fights.
	work = fieldwork{starts: e.patch.Starts(scene), plan: s.preset.fields, seed: s.laterSeed("fields")}
	work.plan.Rounds, work.plan.Fights = min(work.plan.Rounds, 1), work.plan.Fights/newOneIn
	work.plan.Warm = true
	s.Progress.Start("Bringing the fields' lessons up to date", 2)
	if err := s.keepTable(ctx, e, scoutedFightsFile, scoutedFile); err != nil {
		return work, err
	}
	lessons, err := read(e.Study, fieldFightsFile, dataset.ReadResults)
	if err != nil {
		return work, err
	}
	fresh := work.plan.Rounds * work.plan.Fights * len(scene.Fields)
	lessons.Fights = lessons.Fights[min(len(lessons.Fights), fresh):]
	work.lessons, work.fights, err = s.refight(ctx, e, lessons, fresh, work.seed)
	return work, err
}

// retrain returns the study's final network, and writes the fields that it was taught on.
func (s *Study) retrain(ctx context.Context, pool []game.Lineup, work fieldwork) (*model.Model, error) {
	first, errFirst := s.FirstModel()
	boards, errBoards := s.boards()
	test, errTest := s.rows(testFile)
	fights, errFights := s.trainingFights(ctx)
	if err := cmp.Or(errFirst, errBoards, errTest, errFights); err != nil {
		return nil, err
	}
	s.fights = nil // They are about to be more than the training set.
	if err := s.readFights(ctx, fights, []string{scoutedFightsFile}); err != nil {
		return nil, err
	}
	taught := work.lessons
	fights.Add(taught)
	heldOut, budget := game.NewSet(dataset.Lineups(test)...), new(judge.Budget)
	teach := func(ctx context.Context, from *model.Model, lessons game.Results) (*model.Model, error) {
		lessons = lessons.Without(heldOut)
		fights.Add(lessons)
		taught.Append(lessons)
		return model.TrainMatchups(ctx, fights, boards, model.TrainOptions{
			Seed: s.Seed("retrain", uint64(fights.Len())), From: from, Workers: s.Workers,
			Epochs: epochsFor(fights.Len(), teachingEpochs),
		})
	}
	lab := s.labOf(first, pool, "fields", budget)
	lab.Seed = work.seed
	fields, err := lab.Fields(ctx, work.starts, s.playedBoards(), work.plan, teach)
	if err != nil {
		return nil, err
	}
	boards.Fields = map[game.Level]game.Mix{}
	for _, field := range fields {
		boards.Fields[field.Level] = field.Met()
	}
	err = cmp.Or(s.putResults(fieldFightsFile, taught, work.fights+budget.Spent()), s.putFields(fields))
	return lab.Model.WithBoards(boards), err
}

// fieldBoard is a row of fields.parquet.
type fieldBoard struct {
	parquet.Lineup
	parquet.Level
	Origin string  `parquet:"origin,dict"`
	Share  float64 `parquet:"share"`
	Tried  int32   `parquet:"tried"`
}

func (s *Study) putFields(fields []analysis.Field) error {
	var rows []fieldBoard
	for _, field := range fields {
		add := func(origin dataset.Origin, mix game.Mix) {
			for _, b := range mix {
				lineup, level := parquet.Describe(s.Game, b.Lineup), parquet.At(field.Level)
				rows = append(rows, fieldBoard{lineup, level, string(origin), b.Share, int32(field.Tried)})
			}
		}
		add(dataset.Mined, field.Solved)
		add(dataset.Historical, field.Played)
	}
	return putTable(s, fieldsFile, rows, 0)
}

// Fields returns that of each level. A study of an earlier method has none.
func (s *Study) Fields() ([]analysis.Field, error) { return read(s, fieldsFile, decodeFields) }

func decodeFields(g *game.Game, data []byte) (fields []analysis.Field, err error) {
	rows, err := parquet.Read[fieldBoard](data)
	for i, r := range rows {
		lineup, err := g.ParseLineup(r.Text)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if i == 0 || r.Level != rows[i-1].Level {
			fields = append(fields, analysis.Field{Level: r.OfGame(), Tried: int(r.Tried)})
		}
		mix := &fields[len(fields)-1].Solved
		if dataset.Origin(r.Origin) == dataset.Historical {
			mix = &fields[len(fields)-1].Played
		}
		*mix = append(*mix, game.Build{Lineup: lineup, Share: r.Share})
	}
	return fields, err
}
