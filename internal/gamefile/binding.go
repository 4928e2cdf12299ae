package gamefile

import "github.com/lineuplab/muster/internal/fault"

// The formats of a data file.
const (
	TableFormat           = "table"
	CommunityDragonFormat = "communitydragon"
)

// Binding says what kind of data file holds the game's numbers.
type Binding struct {
	Place    fault.Place      `json:"-"`
	Format   Word             `json:"format" enum:"data" doc:"The kind of data file."`
	File     Word             `json:"file,omitzero" doc:"The data file, relative to this file. --data overrules it."`
	Set      Word             `json:"set,omitzero" doc:"Which set of a CommunityDragon file to read."`
	Sheet    Word             `json:"sheet,omitzero" doc:"The sheet of a workbook that lists the pieces. Default: guessed."`
	Encoding Word             `json:"encoding,omitzero" doc:"The encoding of a table that is text, such as gbk or windows-1252. Default: guessed."`
	Decimal  Word             `json:"decimal,omitzero" doc:"A table's decimal mark, point or comma, where its cells leave that open."`
	Columns  Entries[[]Word]  `json:"columns,omitzero" doc:"For a field such as cost or health, its heading in a table, or none. The field others stands for all the rest. Default: guessed."`
	Scale    Entries[float64] `json:"scale,omitzero" doc:"What to multiply a table's numbers by, for a stat in another unit. Default: guessed."`
	Rarities []Word           `json:"rarities,omitzero" doc:"The words that a table has for cost 1, cost 2 and so on. Default: guessed."`
	Items    *ItemBinding     `json:"items,omitzero" doc:"Read the game's items from a sheet of the workbook. Default: none are read."`
}

// ItemBinding says how to read the items of a workbook.
type ItemBinding struct {
	Place   fault.Place      `json:"-"`
	Sheet   Word             `json:"sheet,omitzero" doc:"The sheet that lists the items. Default: guessed."`
	Columns Entries[[]Word]  `json:"columns,omitzero" doc:"For a field such as name, emblem, health or health_boost, its heading, or none. The field others stands for all the rest. Default: guessed."`
	Scale   Entries[float64] `json:"scale,omitzero" doc:"What to multiply a field's numbers by. Default: guessed."`
}

// Table returns the binding under which the sheets of items are read as a table of their own.
func (b *ItemBinding) Table() *Binding {
	return &Binding{Sheet: b.Sheet, Columns: b.Columns, Scale: b.Scale}
}

// IsForTable reports whether the binding has any key that only a table takes.
func (b *Binding) IsForTable() bool {
	return b.Sheet.Given() || b.Encoding.Given() || b.Decimal.Given() ||
		b.Columns != nil || b.Scale != nil || b.Rarities != nil || b.Items != nil
}

// AddColumns adds headings to those of a field.
func (b *Binding) AddColumns(field string, headings ...string) {
	if pins := b.Columns.Get(field); pins != nil {
		*pins = append(*pins, Words(headings)...)
	} else {
		b.Columns = append(b.Columns, Entry[[]Word]{Word{Text: field}, Words(headings)})
	}
}

// Words returns texts as words that have no place.
func Words(texts []string) (words []Word) {
	for _, text := range texts {
		words = append(words, Word{Text: text})
	}
	return words
}
