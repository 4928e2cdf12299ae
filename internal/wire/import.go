package wire

import (
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/gamefile/starter"
)

// Import is what import made of a roster.
type Import struct {
	File        string         `json:"file"`
	Pieces      int            `json:"pieces"`
	Traits      int            `json:"traits"`
	Items       int            `json:"items"`
	HistoryOnly bool           `json:"history_only"`
	Sheet       string         `json:"sheet,omitempty"`
	ItemSheet   string         `json:"item_sheet,omitempty"`
	Encoding    string         `json:"encoding,omitempty"`
	Decimal     string         `json:"decimal,omitempty"`
	Columns     []Column       `json:"columns"`
	Unused      []string       `json:"unused"`
	Notes       []string       `json:"notes"`
	Warnings    []lint.Warning `json:"warnings"`
	Missing     []string       `json:"missing"`
}

// Column says where a field of the pieces, or of the items, is read from.
type Column struct {
	Field   string   `json:"field"`
	Columns []string `json:"headings"`
	Scale   float64  `json:"scale"`
	Pinned  bool     `json:"pinned"`
}

// NewImport describes a draft that was written to a path.
func NewImport(draft *starter.Draft, path string) *Import {
	result := &Import{
		File: path, Pieces: len(draft.Game.Pieces), Traits: len(draft.Game.Traits), HistoryOnly: draft.Game.HistoryOnly,
		Sheet:    draft.Roster.Sheet,
		Encoding: draft.Roster.Encoding,
		Decimal:  draft.Roster.Decimal,
		Columns:  List(draft.Roster.Choices, func(c roster.Choice) Column { return Column(c) }),
		Unused:   append([]string{}, draft.Roster.Unused...),
		Notes:    append([]string{}, draft.Roster.Notes...),
		Warnings: append([]lint.Warning{}, lint.InValues(draft.Game)...), // Notes has the others.
		Missing:  draft.Missing,
	}
	if items := draft.Roster.ItemReading; items != nil {
		result.Items, result.ItemSheet = len(draft.Game.Items), items.Sheet
		for _, c := range items.Choices {
			c.Field = roster.ItemPrefix + c.Field
			result.Columns = append(result.Columns, Column(c))
		}
		for _, heading := range draft.Roster.UnusedOfItems {
			result.Unused = append(result.Unused, heading+" (items)")
		}
	}
	return result
}
