// Package diff compares two versions of a game: what changed, which entry
// became which, and which fights the changes can reach.
package diff

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
)

// Diff is how a later version of a game differs from an earlier one.
type Diff struct {
	Changes []game.Change
	// These have a fate for each entry of the earlier game, in its order.
	Pieces, Traits, Items, Augments []Fate

	before, after *game.Game
	summons       []Fate
	// unseen holds the paths of the changes that neither game shows.
	unseen []string
	// everywhere is set if a change can reach any fight.
	everywhere bool
	// newNames holds the later name of each entry that was kept.
	newNames map[entryName]string
}

type entryName struct{ kind, name string }

// Fate is what became of a piece, summon, trait, item or augment.
type Fate struct {
	// Index is its place in the later game's list, or Gone.
	Index int
	// Changed is set if it fights differently, or calls a summon or gives an item that does.
	Changed bool
}

// Gone is the Index of an entry that was removed.
const Gone = -1

// Compare returns how after differs from before.
func Compare(before, after *game.Game) (*Diff, error) {
	old, next, err := outlinesOf(before, after)
	if err != nil {
		return nil, err
	}
	d := &Diff{before: before, after: after, newNames: map[entryName]string{}}
	d.compareSettings(old.settings, next.settings)
	d.Pieces = d.compareEntries("piece", old.pieces, next.pieces)
	d.summons = d.compareEntries("summon", old.summons, next.summons)
	d.Traits = d.compareEntries("trait", old.traits, next.traits)
	d.Items = d.compareEntries("item", old.items, next.items)
	d.Augments = d.compareEntries("augment", old.augments, next.augments)
	d.followCalls(old)
	if before.Origin != nil && after.Origin != nil {
		d.compareUnread(before.Origin.Unread, after.Origin.Unread)
	}
	return d, nil
}

// AddUnseen adds changes that neither game shows, and that may therefore reach any fight.
func (d *Diff) AddUnseen(changes ...game.Change) {
	d.Changes, d.everywhere = append(d.Changes, changes...), d.everywhere || len(changes) > 0
	for _, change := range changes {
		d.unseen = append(d.unseen, change.Path)
	}
}

// calmSections are the settings that no fight reads.
var calmSections = []string{"name", "approximate", "intended", "judged", "shop", "lobby", "mining"}

func (d *Diff) compareSettings(old, next fields) {
	for _, section := range keysOf(old, next) {
		changes := compareJSON(section, old[section], next[section])
		if changes != nil && gamefile.IsEconomy(section) {
			changes = d.compareKnobs(section)
		}
		d.everywhere = d.everywhere || changes != nil && !slices.Contains(calmSections, section)
		d.add("game", "", changes...)
	}
}

// compareKnobs returns the changes in a section, with the default for a side that gives no number.
func (d *Diff) compareKnobs(section string) (changes []game.Change) {
	valuesIn := func(g *game.Game, path string) game.Value {
		if at := slices.IndexFunc(g.Knobs, func(k game.Knob) bool { return k.Path == path }); at >= 0 {
			return game.Value{Numbers: g.Knobs[at].Values}
		}
		return game.Value{}
	}
	listed := map[string]bool{}
	for _, knob := range slices.Concat(d.after.Knobs, d.before.Knobs) {
		if !strings.HasPrefix(knob.Path, section+".") || listed[knob.Path] {
			continue
		}
		listed[knob.Path] = true
		old, next := valuesIn(d.before, knob.Path), valuesIn(d.after, knob.Path)
		if !slices.Equal(old.Numbers, next.Numbers) {
			changes = append(changes, game.Change{Path: knob.Path, Old: old, New: next})
		}
	}
	return changes
}

func (d *Diff) add(kind, name string, changes ...game.Change) {
	for _, change := range changes {
		change.Kind, change.Name = kind, name
		d.Changes = append(d.Changes, change)
	}
}

func (d *Diff) compareEntries(kind string, old, next []entry) []Fate {
	fates, kept := make([]Fate, len(old)), []int{}
	for i, at := range match(old, next) {
		fates[i] = Fate{Index: at, Changed: true}
		if at == Gone {
			name := old[i].name()
			d.add(kind, name, game.Change{Path: kind + "." + name, Old: game.Value{Text: name}})
			continue
		}
		name := next[at].name()
		d.newNames[entryName{kind, old[i].name()}] = name
		labels, mechanics := old[i].compare(kind+"."+name, &next[at])
		d.add(kind, name, slices.Concat(labels, mechanics)...)
		fates[i].Changed, kept = mechanics != nil, append(kept, at)
	}
	for at := range next {
		if !slices.Contains(kept, at) {
			name := next[at].name()
			d.add(kind, name, game.Change{Path: kind + "." + name, New: game.Value{Text: name}})
		}
	}
	// The order of the file breaks ties: for a cell, and among rules that fire together.
	if kind != "summon" && !slices.IsSorted(kept) {
		d.everywhere = true
		d.add("game", "", game.Change{
			Path: kind + "s", Old: game.Value{Text: "in one order"}, New: game.Value{Text: "in another"},
		})
	}
	return fates
}

// followCalls marks as changed whatever calls a changed summon or gives a changed item, however indirectly.
func (d *Diff) followCalls(old *outline) {
	namesChanged := func(names []string, entries []entry, fates []Fate) bool {
		for i := 0; i < len(fates) && names != nil; i++ {
			if fates[i].Changed && slices.ContainsFunc(names, entries[i].owner.AnswersTo) {
				return true
			}
		}
		return false
	}
	callsChanged := func(c calls) bool {
		return namesChanged(c.summons, old.summons, d.summons) || namesChanged(c.items, old.items, d.Items)
	}
	mark := func(entries []entry, fates []Fate) (marked bool) {
		for i := range fates {
			if !fates[i].Changed && callsChanged(entries[i].calls) {
				fates[i].Changed, marked = true, true
			}
		}
		return marked
	}
	for more := true; more; {
		more = mark(old.summons, d.summons) || mark(old.items, d.Items)
	}
	mark(old.pieces, d.Pieces)
	mark(old.traits, d.Traits)
	mark(old.augments, d.Augments)
	d.everywhere = d.everywhere || callsChanged(old.calls)
}
