package boards

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
)

// tally counts one kind of thing that was left out, and the names behind it.
type tally struct {
	count int
	first string // The place of the first.
	names map[string]int
}

func (t *tally) add(place string) {
	t.count++
	if t.count == 1 {
		t.first = place
	}
}

func (t *tally) blame(name string) {
	if t.names == nil {
		t.names = map[string]int{}
	}
	t.names[name]++
}

// detail gives the commonest names and the first place, in brackets.
func (t *tally) detail() string {
	list := slices.SortedFunc(maps.Keys(t.names), func(a, b string) int {
		return cmp.Or(t.names[b]-t.names[a], cmp.Compare(a, b))
	})
	var parts []string
	for i, name := range list {
		list[i] = fmt.Sprintf("%.40q", name)
	}
	if len(list) > 0 {
		parts = append(parts, abridge(list))
	}
	if t.first != "" {
		parts = append(parts, "first in "+t.first)
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// Notes says, in sentences, what has been left out or trimmed so far. The noun
// is what the file calls a board, in the plural: "boards" or "lineups".
func (f *Fielder) Notes(noun string) (notes []string) {
	note := func(t tally, format string, args ...any) {
		if t.count > 0 {
			text := fmt.Sprintf(format, args...)
			notes = append(notes, fmt.Sprintf("%s%s: %d%s.", strings.ToUpper(text[:1]), text[1:], t.count, t.detail()))
		}
	}
	note(f.empty, "empty %s left out", noun)
	note(f.strangers, "%s left out for units that the game lacks", noun)
	note(f.oversized, "%s cut down to their %d dearest units, which is all that a side holds", noun, f.room)
	note(f.misplaced, "%s whose cells are taken twice or off the board, and are not used", noun)
	note(f.summons, "summons listed as units, and dropped")
	note(f.lowered, "units lowered to their piece's highest star")
	if len(f.game.Items) > 0 {
		note(f.unknownItems, "items dropped because the game lacks them")
	} else if f.unknownItems.count > 0 {
		notes = append(notes, "Items are not read, since the game declares none.")
	}
	if len(f.game.Augments) > 0 {
		note(f.unknownAugments, "augments dropped because the game lacks them")
	} else if f.unknownAugments.count > 0 {
		notes = append(notes, "Augments are not read, since the game declares none.")
	}
	note(f.spareAugments, "augments dropped because a lineup holds only %d", game.MaxAugments)
	note(f.badNumbers, "numbers dropped because their piece does not bring them, or cannot bring that many")
	note(f.looseItems, "%s whose items are dropped, since the table does not say which piece holds each", noun)
	note(f.spareItems, "items dropped because a unit holds only %d", f.game.ItemSlots())
	note(tally{count: len(f.unknownTraits.names), names: f.unknownTraits.names},
		"traits that the game lacks, and that count for nothing")
	return notes
}
