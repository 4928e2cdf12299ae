package gamefile

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// A key or a value that could not be read leaves a gap, which later checks would
// blame on the author again. These functions mute those sequels, and nothing else.

// muteSequels reports false for a mistake that could make any entry of the file look wrong.
func muteSequels(root *yamltree.Node, problems *fault.List) bool {
	entries := []string{"pieces", "traits", "summons", "items", "augments"}
	settings := []string{"defaults", "data", "stars"}
	for i, key := range root.Keys {
		resembles := func(name string) bool { return levenshtein.ComputeDistance(key.Text, name) <= 2 }
		switch section := root.Items[i]; {
		case problems.Has(key.Place):
			if slices.ContainsFunc(slices.Concat(entries, settings), resembles) {
				return false
			}
		case slices.Contains(entries, key.Text) && section.Kind == yamltree.List:
			for _, entry := range section.Items {
				if muteWithin(entry, problems) && entry.Get("vars") != nil {
					muteAll(entry.Get("vars"), problems) // What uses them may be in the gap.
				}
			}
		case muteWithin(section, problems) && slices.Contains(slices.Concat(entries, settings), key.Text):
			return false
		}
	}
	return true
}

// muteWithin reports whether a node holds a mistake. An unknown key mutes all of its map,
// and any other mistake its own value. Both mute the maps and lists around them.
func muteWithin(node *yamltree.Node, problems *fault.List) (found bool) {
	isMistake := func(n *yamltree.Node) bool { return problems.Has(n.Place) }
	if isMistake(node) || slices.ContainsFunc(node.Keys, isMistake) {
		muteAll(node, problems)
		return true
	}
	for _, item := range node.Items {
		found = muteWithin(item, problems) || found
	}
	if found {
		problems.Mute(node.Place)
	}
	return found
}

func muteAll(node *yamltree.Node, problems *fault.List) {
	problems.Mute(node.Place)
	for _, inner := range slices.Concat(node.Keys, node.Items) {
		muteAll(inner, problems)
	}
}
