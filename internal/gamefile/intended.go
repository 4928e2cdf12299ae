package gamefile

import (
	"slices"
	"strconv"
	"strings"
)

// CutIntent parts a key of the intended section, such as piece.Ogre, into its kind and its name.
func CutIntent(path string) (kind, name string) {
	kind, name, _ = strings.Cut(path, ".")
	return strings.TrimSpace(kind), strings.TrimSpace(name)
}

// Costs returns the costs that pieces have, in rising order and in digits.
func (f *File) Costs() []string {
	var costs []int
	for i := range f.Pieces {
		if f.Pieces[i].Cost.Values != nil {
			costs = append(costs, f.Pieces[i].cost())
		}
	}
	slices.Sort(costs)
	var digits []string
	for _, cost := range slices.Compact(costs) {
		digits = append(digits, strconv.Itoa(cost))
	}
	return digits
}

// DropEmptyCosts takes from the intended section each cost that no piece has. After a
// change of price that is no mistake of the file's author.
func (f *File) DropEmptyCosts() {
	costs := f.Costs()
	f.Intended = slices.DeleteFunc(f.Intended, func(intent Entry[string]) bool {
		kind, name := CutIntent(intent.Key.Text)
		return kind == "cost" && !slices.Contains(costs, name)
	})
	if len(f.Intended) == 0 {
		f.Intended = nil
	}
}
