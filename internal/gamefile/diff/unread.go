package diff

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
)

// compareUnread lists the changes among values that the game file does not read. A
// value that only one version reads is not one of them: it is listed already.
func (d *Diff) compareUnread(before, after []game.Datum) {
	listed := map[string]bool{}
	for _, change := range d.Changes {
		listed[names.Fold(change.Path)] = true
	}
	before = slices.Clone(before)
	for i, datum := range before {
		before[i].Name = cmp.Or(d.newNames[entryName{datum.Kind, datum.Name}], datum.Name)
	}
	old, next := byPath(before), byPath(after)
	for _, datum := range slices.Concat(after, before) {
		path := datum.Path()
		if key := names.Fold(path); old[path] != next[path] && !listed[key] {
			listed[key] = true
			d.add(datum.Kind, datum.Name, game.Change{
				Path: path, Old: parseValue(old[path]), New: parseValue(next[path]), Unread: true,
			})
		}
	}
}

func byPath(data []game.Datum) map[string]string {
	texts := make(map[string]string, len(data))
	for _, datum := range data {
		texts[datum.Path()] = datum.Text
	}
	return texts
}
