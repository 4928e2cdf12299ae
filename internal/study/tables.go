package study

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/stat"
)

// mined is a row of mined.parquet.
type mined struct {
	parquet.Lineup
	LevelSize int32    `parquet:"level_size"`
	LevelGold int32    `parquet:"level_gold"`
	Stage     string   `parquet:"stage"`
	Forced    []string `parquet:"forced,list"`
	Predicted float64  `parquet:"predicted"`
	Simulated *float64 `parquet:"simulated,optional"`
	Low       *float64 `parquet:"low,optional"`
	High      *float64 `parquet:"high,optional"`
	Fights    int32    `parquet:"fights"`
}

// generation is a row of generations.parquet.
type generation struct {
	LevelSize  int32   `parquet:"level_size"`
	LevelGold  int32   `parquet:"level_gold"`
	Generation int32   `parquet:"generation"`
	Predicted  float64 `parquet:"predicted"`
}

// prediction is a row of predictions.parquet.
type prediction struct {
	parquet.Lineup
	Predicted float64 `parquet:"predicted"`
	Simulated float64 `parquet:"simulated"`
}

func (s *Study) putFinds(finds []analysis.Find, fought int) error {
	records := make([]mined, len(finds))
	for i, f := range finds {
		records[i] = mined{
			Lineup: parquet.Describe(s.Game, f.Lineup), LevelSize: int32(f.Level.Size), LevelGold: int32(f.Level.Gold),
			Stage: string(f.Stage), Predicted: f.Predicted, Fights: int32(f.Fights),
		}
		if low, high := stat.Wilson(f.Simulated, f.Fights); f.Fights > 0 {
			records[i].Simulated, records[i].Low, records[i].High = &f.Simulated, &low, &high
		}
		for _, trait := range f.Forced {
			records[i].Forced = append(records[i].Forced, s.Game.Traits[trait].Name)
		}
	}
	return putTable(s.folder, minedFile, records, fought)
}

func (s *Study) decodeFinds(data []byte) ([]analysis.Find, error) {
	records, err := parquet.Read[mined](data)
	if err != nil {
		return nil, err
	}
	finds := make([]analysis.Find, len(records))
	for i, r := range records {
		finds[i] = analysis.Find{
			Level: game.Level{Size: int(r.LevelSize), Gold: int(r.LevelGold)}, Stage: analysis.Stage(r.Stage),
			Predicted: r.Predicted, Fights: int(r.Fights),
		}
		if r.Simulated != nil {
			finds[i].Simulated = *r.Simulated
		}
		if finds[i].Lineup, err = s.Game.ParseLineup(r.Text); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		for _, name := range r.Forced {
			trait, err := s.Game.FindTrait(name)
			if err != nil {
				return nil, fmt.Errorf("row %d: %w", i+1, err)
			}
			finds[i].Forced = append(finds[i].Forced, trait)
		}
	}
	return finds, nil
}
