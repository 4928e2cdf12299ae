package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The tables of the sweep, and the findings that come from them.

// mined is a row of mined.parquet and of ranked.parquet.
type mined struct {
	parquet.Lineup
	parquet.Level
	Origin    string   `parquet:"stage"`
	Forced    []string `parquet:"forced,list"`
	Predicted float64  `parquet:"predicted"`
	Simulated *float64 `parquet:"simulated,optional"`
	Low       *float64 `parquet:"low,optional"`
	High      *float64 `parquet:"high,optional"`
	Fights    int32    `parquet:"fights"`
	// These are against the level's field.
	Field       *float64 `parquet:"field,optional"`
	FieldFights *int32   `parquet:"field_fights,optional"`
}

// generation is a row of generations.parquet.
type generation struct {
	parquet.Level
	Generation int32   `parquet:"generation"`
	Predicted  float64 `parquet:"predicted"`
}

func (s *Study) putFinds(name string, finds []analysis.Find, fights int) error {
	rows := make([]mined, len(finds))
	for i, f := range finds {
		rows[i] = mined{
			Lineup: parquet.Describe(s.Game, f.Lineup), Level: parquet.At(f.Level),
			Origin: string(f.Origin), Predicted: f.Prediction(), Fights: int32(f.Simulated.Fights),
		}
		if f.Simulated.Fights > 0 {
			e := f.Simulated.Estimate()
			rows[i].Simulated, rows[i].Low, rows[i].High = &e.Value, &e.Low, &e.High
		}
		if f.Field.Fights > 0 {
			rows[i].Field, rows[i].FieldFights = &f.Field.Rate, new(int32(f.Field.Fights))
		}
		for _, trait := range f.Forced {
			rows[i].Forced = append(rows[i].Forced, s.Game.Traits[trait].Name)
		}
	}
	return putTable(s, name, rows, fights)
}

// Finds returns the lineups that the sweep mined.
func (s *Study) Finds() ([]analysis.Find, error) { return read(s, minedFile, decodeFinds) }

func decodeFinds(g *game.Game, data []byte) ([]analysis.Find, error) {
	rows, err := parquet.Read[mined](data)
	finds := make([]analysis.Find, len(rows))
	for i, row := range rows {
		if finds[i], err = row.find(g); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return finds, err
}

func (row mined) find(g *game.Game) (f analysis.Find, err error) {
	f.Level, f.Origin, f.Predicted = row.OfGame(), analysis.FindOrigin(row.Origin), &row.Predicted
	if row.Simulated != nil {
		f.Simulated = analysis.WinRate{Rate: *row.Simulated, Fights: int(row.Fights)}
	}
	if row.Field != nil && row.FieldFights != nil {
		f.Field = analysis.WinRate{Rate: *row.Field, Fights: int(*row.FieldFights)}
	}
	for _, name := range row.Forced {
		trait, err := g.FindTrait(name)
		if err != nil {
			return f, err
		}
		f.Forced = append(f.Forced, trait)
	}
	f.Lineup, err = g.ParseLineup(row.Text)
	return f, err
}

// gatherFought gives the pool the better labels of the rivals that were re-fought,
// and holds the final network against the test sets.
func (s *Study) gatherFought(f *findings.Study) error {
	pool, errPool := s.rows(poolFile)
	rivals, errRivals := s.rows(rivalsFile)
	test, errTest := s.rows(testFile)
	m, errModel := s.FinalModel()
	if err := cmp.Or(errPool, errRivals, errTest, errModel); err != nil {
		return err
	}
	labels := map[string]dataset.Label{}
	for _, rival := range rivals {
		labels[s.Game.Format(rival.Lineup)] = rival.Label
	}
	for i := range pool {
		pool[i].Label = cmp.Or(labels[s.Game.Format(pool[i].Lineup)], pool[i].Label)
	}
	f.Pool, f.Test = pool, trials(m, test)
	f.AllDrawn = allDrawn(pool)
	f.Accuracy = findings.Score(s.Game, f.Test)
	var err error
	if f.LevelAccuracy, err = s.levelAccuracy(m); err != nil {
		return err
	}
	if f.Fields, err = s.Fields(); err != nil {
		return err
	}
	return s.gatherFinds(f)
}

// allDrawn reports whether no fight of the pool had a winner.
func allDrawn(pool []dataset.Row) bool {
	return !slices.ContainsFunc(pool, func(row dataset.Row) bool { return row.Strength != 0.5 })
}

// gatherPredicted gives the pool the model's predictions for strengths.
func (s *Study) gatherPredicted(f *findings.Study) error {
	pool, errPool := s.rows(poolFile)
	m, errModel := s.FinalModel()
	if err := cmp.Or(errPool, errModel); err != nil {
		return err
	}
	for i := range pool {
		pool[i].Strength = m.Strength(pool[i].Lineup)
	}
	f.Pool = pool
	return s.gatherFinds(f)
}

func (s *Study) gatherFinds(f *findings.Study) (err error) {
	if f.Finds, err = s.Finds(); err != nil {
		return err
	}
	f.Standings = findings.Standings(s.Game, f.Finds, f.Pool)
	f.Gap, f.AbsoluteGap = findings.Gap(s.Game, f.Finds)
	if !f.AllDrawn {
		played := playedLineups(f.Pool, s.History != nil)
		f.Played = len(played)
		f.Traits, f.Pieces = analysis.TraitUsage(s.Game, f.Finds, played), analysis.PieceUsage(s.Game, f.Finds, played)
	}
	generations, err := readTable[generation](s, generationsFile)
	for _, row := range generations {
		if row.Generation == 0 || f.Generations == nil {
			f.Generations = append(f.Generations, findings.Curve{Level: row.OfGame()})
		}
		last := &f.Generations[len(f.Generations)-1]
		last.Best = append(last.Best, row.Predicted)
	}
	return err
}

// playedLineups returns history's most played lineups or, with no history,
// the unmined lineups of the pool.
func playedLineups(pool []dataset.Row, hasHistory bool) []game.Lineup {
	const mostPlayed = 300
	rows := slices.DeleteFunc(slices.Clone(pool), func(row dataset.Row) bool {
		return row.Origin == dataset.Mined || hasHistory && row.Origin != dataset.Historical
	})
	if hasHistory {
		slices.SortStableFunc(rows, func(a, b dataset.Row) int { return cmp.Compare(b.Plays, a.Plays) })
		rows = rows[:min(mostPlayed, len(rows))]
	}
	return dataset.Lineups(rows)
}
