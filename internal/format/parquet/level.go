package parquet

import "github.com/lineuplab/muster/game"

// Level holds the columns that say which level a row is of.
type Level struct {
	LevelSize int32 `parquet:"level_size"`
	LevelGold int32 `parquet:"level_gold"`
}

// At returns the columns of a level.
func At(level game.Level) Level { return Level{int32(level.Size), int32(level.Gold)} }

// OfGame returns the level that the columns stand for.
func (l Level) OfGame() game.Level { return game.Level{Size: int(l.LevelSize), Gold: int(l.LevelGold)} }
