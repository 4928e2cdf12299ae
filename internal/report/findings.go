// Package report writes a study's findings as one HTML page that needs no
// network, and as CSV tables.
package report

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/accuracy"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/model"
)

// Page is the name of the report.
const Page = "report.html"

// Findings is everything that a report shows.
type Findings struct {
	Game      *game.Game
	Preset    string
	Seed      uint64
	Overrides []string
	Fights    int
	// Boards counts those of match history; zero means that there is none.
	Boards int
	// BotBoards counts those of them that bots played.
	BotBoards    int
	HistoryNotes []string
	// Warnings are what may be wrong with the game's numbers.
	Warnings []lint.Slip
	// AllDrawn says that no fight had a winner. Nothing then has a verdict, a usage or a meta.
	AllDrawn bool
	// Validation is nil unless the history has placements.
	Validation *validation.Validation
	// Played counts the lineups that Usage.Played is a share of.
	Played int

	Pool           []dataset.Row
	Test           []accuracy.Trial
	Finds          []analysis.Find
	Generations    []Curve
	Standings      []standing.Standing
	Traits, Pieces []analysis.Usage
	// Rulings are for this Band. There are none if nothing could be simulated.
	Rulings  []analysis.Ruling
	Band     float64
	Accuracy accuracy.Accuracy
	// StageAccuracy is that of strength against boards of each player level.
	StageAccuracy model.Accuracy
	// Metas and Reaches have none if nothing could be simulated.
	Metas   []analysis.Meta
	Reaches []lobby.Reach
	// Gap and AbsoluteGap are those of accuracy.Gap.
	Gap, AbsoluteGap float64
}

// Curve is the best predicted strength in each generation of a search.
type Curve struct {
	Level game.Level
	Best  []float64
}

// outputs lists the files of a report. The page comes last, so that a study
// which has it has the rest.
var outputs = []struct {
	name   string
	render func(*Findings) ([]byte, error)
}{
	{"traits.csv", func(f *Findings) ([]byte, error) { return f.judgedCSV(analysis.Trait) }},
	{"pieces.csv", func(f *Findings) ([]byte, error) { return f.judgedCSV(analysis.Piece) }},
	{"lineups.csv", (*Findings).lineupsCSV},
	{"levels.csv", (*Findings).levelsCSV},
	{"meta.csv", (*Findings).metaCSV},
	{"archetypes.csv", (*Findings).archetypesCSV},
	{"matchups.csv", (*Findings).matchupsCSV},
	{"reach.csv", (*Findings).reachCSV},
	{"accuracy.csv", (*Findings).accuracyCSV},
	{Page, (*Findings).html},
}

// Files returns the names of the files that Write makes.
func Files() []string {
	names := make([]string, len(outputs))
	for i, output := range outputs {
		names[i] = output.name
	}
	return names
}

// Write hands each file of the report to put.
func (f *Findings) Write(put func(name string, data []byte) error) error {
	for _, output := range outputs {
		data, err := output.render(f)
		if err != nil {
			return err
		}
		if err := put(output.name, data); err != nil {
			return err
		}
	}
	return nil
}
