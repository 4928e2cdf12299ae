package parquet

import "github.com/lineuplab/muster/game"

// Lineup holds the columns with which every table of lineups begins. The text
// says everything; the rest spare a notebook from parsing it.
type Lineup struct {
	Text   string   `parquet:"lineup"`
	Pieces []string `parquet:"pieces,list"`
	Stars  []int32  `parquet:"stars,list"`
	// Traits holds the active traits with their counts, as in "4 Warrior".
	Traits []string `parquet:"traits,list"`
	Size   int32    `parquet:"size"`
	Gold   int32    `parquet:"gold"`
}

// Describe returns the columns for a lineup.
func Describe(g *game.Game, l game.Lineup) Lineup {
	n := len(l.Units)
	out := Lineup{
		Text: g.Format(l), Pieces: make([]string, n), Stars: make([]int32, n),
		Traits: g.FormatTraits(l), Size: int32(g.Size(l)), Gold: int32(g.Gold(l)),
	}
	for i, unit := range l.Units {
		out.Pieces[i], out.Stars[i] = g.Pieces[unit.Piece].Name, int32(unit.Star)
	}
	return out
}
