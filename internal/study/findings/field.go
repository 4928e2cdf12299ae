package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// FieldAt returns the field of a level, which is empty if the study has none.
func (f *Study) FieldAt(level game.Level) analysis.Field { return analysis.FieldAt(f.Fields, level) }

// The origins of an Opposition.
const (
	PlayedField = "played"
	SolvedField = "solved"
)

// Opposition is what a level's best lineups were ranked against.
type Opposition struct {
	// Origin is PlayedField for boards of history, and else SolvedField.
	Origin  string `json:"origin"`
	Lineups int    `json:"lineups"`
	// Tried counts the lineups that a solved field was solved over.
	Tried int `json:"tried,omitempty"`
}

// Opposition returns that of a standing, or nil if it was not ranked.
func (f *Study) Opposition(s Standing) *Opposition {
	switch field := f.FieldAt(s.Level); {
	case !s.Ranked():
		return nil
	case field.Played != nil:
		return &Opposition{Origin: PlayedField, Lineups: len(field.Played)}
	default:
		return &Opposition{Origin: SolvedField, Lineups: len(field.Solved), Tried: field.Tried}
	}
}

// Ranked reports whether the best lineups were ranked against their fields.
func (f *Study) Ranked() bool { return slices.ContainsFunc(f.Standings, Standing.Ranked) }
