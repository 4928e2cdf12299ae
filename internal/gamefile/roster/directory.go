package roster

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// directory holds the names of traits, by kind and then by id.
type directory map[string]map[string]string

// unnamed is what tables call the id that stands for no trait.
var unnamed = words("undefined, unknown, empty, default, 未定义, 空")

// newDirectory also makes the names on the sheets of traits known.
func (r *reader) newDirectory(sheets []*sheet.Table) directory {
	d := directory{}
	for _, t := range sheets {
		id, name, kind := cmp.Or(t.Column(idField), leftmost(t)), t.Column(nameField), kindIn(t.Sheet.Name)
		if isKind(id.Key) {
			kind = id.Key
		}
		if name == nil && kind != "" {
			name = t.Column(kind)
		}
		if kind != "" && name != nil {
			maps.Copy(r.known, distinct(t.Rows, name))
		}
		if kind == "" || d[kind] != nil || name == nil || name == id || id.Key != idField && id.Key != kind {
			continue
		}
		d[kind] = map[string]string{}
		r.checkCells(t.Rows, id, name)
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

// ids returns the names of a kind's traits, by id.
func (d directory) ids(kind string) map[string]string {
	if d[kind] == nil {
		return d[traitsField]
	}
	return d[kind]
}

func (d directory) lists(kind, id string) bool {
	_, listed := d.ids(kind)[id]
	return listed
}

// traitName returns the trait that an entry of some kind stands for, or "" for none.
// It reports false for an id that the sheet of that kind lacks.
func (r *reader) traitName(d directory, kind, entry string) (string, bool) {
	if name, ok := d.ids(kind)[keyOf(entry)]; ok {
		return name, true
	}
	switch {
	case entry == "0" && r.isKnown(numberedTrait(kind, entry)):
		return numberedTrait(kind, entry), true
	case entry == "0" || entry == "-1":
		return "", true
	case !wholeNumber.MatchString(entry):
		return entry, true
	}
	return numberedTrait(kind, entry), d[kind] == nil
}

// numberedTrait names a trait that has only an id.
func numberedTrait(kind, id string) string { return cmp.Or(singular(kind), "trait") + " " + id }
