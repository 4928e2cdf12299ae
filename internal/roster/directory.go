package roster

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// directory holds the names of traits, by kind and then by id.
type directory map[string]map[string]string

// unnamed is what tables call the id that stands for no trait.
var unnamed = words("undefined, unknown, empty, default, 未定义, 空")

func newDirectory(sheets []*sheet.Table) directory {
	d := directory{}
	for _, t := range sheets {
		id, name, kind := cmp.Or(t.Column(idField), leftmost(t)), t.Column(nameField), kindIn(t.Sheet.Name)
		if isKind(id.Key) {
			kind = id.Key
		}
		if name == nil && kind != "" {
			name = t.Column(kind)
		}
		if kind == "" || d[kind] != nil || name == nil || name == id || id.Key != idField && id.Key != kind {
			continue
		}
		d[kind] = map[string]string{}
		for _, row := range t.Rows {
			text := name.Text(row)
			if sheet.Blank(text) || slices.Contains(unnamed, names.Fold(text)) {
				text = ""
			}
			d[kind][keyOf(id.Text(row))] = text
		}
	}
	return d
}

// name returns the trait that an entry of some kind stands for, or "" for none.
// It reports false for an id that the sheet of that kind lacks.
func (d directory) name(kind, entry string) (string, bool) {
	ids := d[kind]
	if ids == nil {
		ids = d[traitsField]
	}
	if name, ok := ids[keyOf(entry)]; ok {
		return name, true
	}
	switch {
	case entry == "0" || entry == "-1":
		return "", true
	case !wholeNumber.MatchString(entry):
		return entry, true
	}
	return cmp.Or(singular(kind), "trait") + " " + entry, d[kind] == nil
}
