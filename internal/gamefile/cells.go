package gamefile

import "slices"

// Cell is a cell of a table that gives numbers to a knob, with all that is needed to write others there.
type Cell struct {
	// Name is such as Heroes!D7, or D7 in a text file.
	Name string `json:"name"`
	// Text is empty for a tier that was left blank.
	Text string `json:"text"`
	// Levels holds, for each number in Text, the star or tier that it gives, or 0 if it is not the knob's.
	Levels []int `json:"levels"`
	// Extensible says that the numbers of further stars or tiers may follow in this cell.
	Extensible bool `json:"extensible,omitzero"`
	// Decimal is the decimal mark. It is empty for a number that a workbook stores as one.
	Decimal string `json:"decimal,omitzero"`
	Conversion
}

// Conversion says how a cell's number became a knob's. The zero value takes it as it is.
type Conversion struct {
	// Scale, unless zero, multiplied the number, after any percent sign had.
	Scale float64 `json:"scale,omitzero"`
	// Inverse says that the knob is 1 over that, as attack speed is of an interval.
	Inverse bool `json:"inverse,omitzero"`
	// Words stand for 1, 2 and so on, in place of a number. Some may be empty.
	Words []string `json:"words,omitzero"`
	// Least and Most, unless zero, bound what the cell can give.
	Least float64 `json:"least,omitzero"`
	Most  float64 `json:"most,omitzero"`
}

// KnobCells says where a knob stands in a table.
type KnobCells struct {
	Path string `json:"path"`
	// Values are the knob's, as the cells give them.
	Values []float64 `json:"values"`
	// Growth is what each star multiplies a single value by.
	Growth float64 `json:"growth"`
	// Counted says that the number of values matters, as that of a trait's tiers does.
	Counted bool   `json:"counted,omitzero"`
	Cells   []Cell `json:"cells"`
}

// VariablePrefix begins the key under which [Record.Cells] knows a variable.
const VariablePrefix = "$"

// located is a knob that an entry took from a table. Its path still lacks the entry's
// name, which binding may yet change.
type located struct {
	kind  string
	owner *Owner
	KnobCells
}

// locate notes that the latest bound entry took a knob, whose Path is its key, from a field of the record.
func (b *binder) locate(record *Record, field string, knob KnobCells) {
	if record.Cells == nil {
		return
	}
	if knob.Cells = record.Cells(field); knob.Cells != nil {
		b.located = append(b.located, located{b.entryKind, b.entry, knob})
	}
}

// locateVariable is locate for a variable.
func (b *binder) locateVariable(record *Record, name string, values []float64) {
	key := name
	if b.entryKind == "piece" || b.entryKind == "summon" {
		key = abilityPrefix + name
	}
	b.locate(record, VariablePrefix+name, KnobCells{Path: key, Values: values, Growth: 1})
}

// ownCells returns the knobs that share no number with another, which an edit would move too.
func ownCells(all []located) (own []KnobCells) {
	type number struct {
		cell  string
		index int
	}
	numbersOf := func(knob located) (numbers []number) {
		for _, cell := range knob.Cells {
			for i, level := range cell.Levels {
				if level != 0 {
					numbers = append(numbers, number{cell.Name, i})
				}
			}
		}
		return numbers
	}
	readers := map[number]int{}
	for _, knob := range all {
		for _, n := range numbersOf(knob) {
			readers[n]++
		}
	}
	for _, knob := range all {
		if !slices.ContainsFunc(numbersOf(knob), func(n number) bool { return readers[n] > 1 }) {
			knob.Path, knob.Values = knob.kind+"."+knob.owner.Name.Text+"."+knob.Path, slices.Clone(knob.Values)
			own = append(own, knob.KnobCells)
		}
	}
	return own
}
