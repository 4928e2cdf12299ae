// Package findings holds what a study, a comparison, a scan and a plan found, and
// draws the conclusions from it. The terminal, JSON, tables and pages only show it.
package findings

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/study/forecast"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/model"
)

// Study is all that a study found.
type Study struct {
	Game      *game.Game
	Preset    string
	Seed      uint64
	Overrides []string
	// Fights counts those that it fought itself.
	Fights int
	// From is nil for a study that was made afresh.
	From *Start
	// Commands writes those that a reader can paste.
	Commands Commands
	// Boards counts those of match history; zero means that there is none.
	Boards int
	// BotBoards counts those of them that bots played.
	BotBoards    int
	HistoryNotes []string
	// Warnings are what may be wrong with the game's numbers.
	Warnings []lint.Warning
	// AllDrawn says that no fight had a winner. Nothing then has a verdict, a usage or a meta.
	AllDrawn bool
	// Validation is nil unless the history has placements.
	Validation *validation.Validation
	// Forecasts has none unless the history has placements.
	Forecasts []forecast.Row
	// Played counts the lineups that Usage.Played is a share of.
	Played int

	Pool           []dataset.Row
	Test           []Trial
	Finds          []analysis.Find
	Generations    []Curve
	Standings      []Standing
	Traits, Pieces []analysis.Usage
	// Verdicts has no rulings if nothing could be simulated.
	analysis.Verdicts
	// Stalls is empty in a study that did not count them.
	Stalls []analysis.Stall
	// Plan is nil if the study made none, or made it for another band.
	Plan     *Plan
	Accuracy Accuracy
	// LevelAccuracy is that of strength against boards of each player level.
	LevelAccuracy model.Accuracy
	// Fields, Metas and Reaches have none if nothing could be simulated.
	Fields  []analysis.Field
	Metas   []analysis.Meta
	Reaches []lobby.Reach
	// Conducts and Lengths are of even fights among the pool. They are empty if none was watched.
	Conducts []analysis.Conduct
	Lengths  analysis.Lengths
	// Crowd is what partners are counted on.
	Crowd Crowd
	// Past has the earlier studies of the game, the oldest first.
	Past []Past
	// Gap and AbsoluteGap are those of the function Gap.
	Gap, AbsoluteGap float64
}

// Curve is the best predicted strength in each generation of a search.
type Curve struct {
	Level game.Level
	Best  []float64
}
