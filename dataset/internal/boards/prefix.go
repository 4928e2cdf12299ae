package boards

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
)

const maxIDBytes = 200

// splits yields each way to part an id into a prefix that ends with a
// separator, and a name: "TFT_" and "Item_Bow", then "TFT_Item_" and "Bow".
func splits(id string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for at := 1; at < min(len(id), maxIDBytes); at++ {
			if strings.IndexByte("_.:-/", id[at-1]) >= 0 && !yield(id[:at], id[at:]) {
				return
			}
		}
	}
}

// spellings returns the dump's names as the game is to look them up, and the
// prefixes that were dropped. Units, traits, items and augments each lose a prefix
// only if most of them need that, so a lone Dark_Knight does not become a Knight.
func (d *dump) spellings(matches []*match) (names, dropped []string) {
	byName := func() []int { return make([]int, len(d.names)) }
	units, traits, items, augments := byName(), byName(), byName(), byName()
	uses := [...][]int{
		unitEntry: units, itemEntry: items, totalEntry: traits, surplusEntry: traits,
		numberEntry: byName(), augmentEntry: augments,
	}
	for _, m := range matches {
		for _, b := range m.boards {
			for _, entries := range [...][]entry{b.units, b.traits} {
				for _, e := range entries {
					uses[e.kind][e.name]++
				}
			}
		}
	}
	names = slices.Clone(d.names)
	for _, prefix := range []string{
		dropPrefix(names, units, d.fielder.knowsName),
		dropPrefix(names, traits, d.fielder.knowsTrait),
		dropPrefix(names, items, d.fielder.knowsItem),
		dropPrefix(names, augments, d.fielder.knowsAugment),
	} {
		if prefix != "" {
			dropped = appendNew(dropped, prefix)
		}
	}
	return names, dropped
}

// dropPrefix finds the prefix without which most uses of the names become
// known, if there is one, and takes it off the names that it helps.
func dropPrefix(names []string, uses []int, knows func(string) bool) (dropped string) {
	total, gains, helped := 0, map[string]int{}, map[string][]int{}
	for i, id := range names {
		total += uses[i]
		if uses[i] == 0 || knows(id) {
			continue
		}
		for prefix, name := range splits(id) {
			if key := strings.ToLower(prefix); len(key) == len(prefix) && knows(name) {
				gains[key], helped[key] = gains[key]+uses[i], append(helped[key], i)
			}
		}
	}
	best := cmp.Or(slices.SortedFunc(maps.Keys(gains), func(a, b string) int {
		return cmp.Or(gains[b]-gains[a], cmp.Compare(a, b))
	})...)
	if 2*gains[best] <= total {
		return ""
	}
	for _, i := range helped[best] {
		dropped, names[i] = cmp.Or(dropped, names[i][:len(best)]), names[i][len(best):]
	}
	return dropped
}

// knowsID reports whether knows passes an id as it is, or after a prefix.
func knowsID(id string, knows func(string) bool) bool {
	for _, name := range splits(id) {
		if !isNumber(name) && knows(name) {
			return true
		}
	}
	return knows(id)
}
