package diff

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

var valuedKinds = []string{"piece", "trait", "item"}

// Alone returns the earlier game with only the changes of one piece, trait or item, and of the
// summons that it calls. The index is its place in the later game's list.
//
// Every entry of the earlier game keeps its id and its name. A new entry follows those of its
// kind, and after it come any other new ones that it names. It is an error if the changes make no
// game without the rest of the patch.
func (d *Diff) Alone(kind string, index int) (*game.Game, error) {
	if !slices.Contains(valuedKinds, kind) {
		return nil, names.Unknown("kind", kind, valuedKinds)
	}
	g := graft{diff: d, onto: fileOf(d.before), from: fileOf(d.after), places: map[entryID]int{}}
	owners := g.from.Owners(kind)
	if index < 0 || index >= len(owners) {
		return nil, fmt.Errorf("%s has %d %ss, and none at index %d", d.after.Name, len(owners), kind, index)
	}
	g.take(entryID{kind, index}, true)
	g.onto.DropEmptyCosts()
	source, err := g.onto.Marshal()
	if err != nil {
		return nil, err
	}
	alone, err := game.Parse(d.before.Name, source, game.Options{Origin: d.before.Origin, Judged: d.before.Judged})
	if err != nil {
		return nil, fmt.Errorf("the changes of the %s %s need the rest of the patch: %w",
			kind, owners[index].Name.Text, err)
	}
	return alone, nil
}

// graft copies entries from the later game's file onto the earlier's.
type graft struct {
	diff       *Diff
	onto, from *gamefile.File
	// places holds where each entry that was taken went.
	places map[entryID]int
}

// take copies an entry, and the new ones that it names. If withSummons is set, so it does
// all the summons that the entry calls. It returns the entry's place.
func (g *graft) take(later entryID, withSummons bool) int {
	if at, taken := g.places[later]; taken {
		return at
	}
	at := g.copyEntry(later)
	g.places[later] = at
	// An entry shares its rules and lists with its copy, and unlike that is not moved by further copies.
	g.from.Retarget(later.kind, later.index, func(kind, name string) string {
		named := find(g.from, kind, name)
		place := g.diff.earlierIndex(named)
		if calls := withSummons && kind == "summon"; calls || place == Gone {
			place = g.take(named, calls)
		}
		if owner := g.onto.Owners(kind)[place]; !owner.AnswersTo(name) {
			return owner.Name.Text
		}
		return name
	})
	return at
}

// copyEntry puts an entry in the place of its earlier version and under that one's names, or else last.
func (g *graft) copyEntry(later entryID) int {
	at, owners := g.diff.earlierIndex(later), g.onto.Owners(later.kind)
	source := g.from.Owners(later.kind)[later.index]
	name, aliases := source.Name, slices.DeleteFunc(slices.Clone(source.Aliases), func(alias gamefile.Word) bool {
		return find(g.onto, later.kind, alias.Text).index >= 0
	})
	if at == Gone {
		at = len(owners)
	} else {
		name, aliases = owners[at].Name, owners[at].Aliases
	}
	switch later.kind {
	case "piece":
		piece := g.from.Pieces[later.index]
		g.fitUnit(&piece.Unit, slot(&g.onto.Pieces, at).Stats, at == len(owners))
		g.onto.Pieces[at] = piece
	case "summon":
		summon := g.from.Summons[later.index]
		g.fitUnit(&summon, slot(&g.onto.Summons, at).Stats, at == len(owners))
		g.onto.Summons[at] = summon
	case "trait":
		*slot(&g.onto.Traits, at) = g.from.Traits[later.index]
	case "item":
		*slot(&g.onto.Items, at) = g.from.Items[later.index]
	}
	copied := g.onto.Owners(later.kind)[at]
	copied.Name, copied.Aliases = name, aliases
	return at
}

// slot returns an element of a list, which grows by one if at is its length.
func slot[T any](list *[]T, at int) *T {
	if at == len(*list) {
		*list = append(*list, *new(T))
	}
	return &(*list)[at]
}

// fitUnit gives a later unit what it needs of the later game's settings: its kind of armor, if that is
// new, and the defaults that it has come to depend on, by being new or by giving up an earlier stat.
func (g *graft) fitUnit(unit *gamefile.Unit, earlier gamefile.Entries[gamefile.Numbers], isNew bool) {
	for _, stat := range mechanics.StatTable {
		if unit.Stats.Get(stat.Name) != nil || !isNew && earlier.Get(stat.Name) == nil {
			continue
		}
		implied := &gamefile.Numbers{Values: []float64{mechanics.ToFloat(stat.Default)}}
		was, now := cmp.Or(g.onto.Defaults.Get(stat.Name), implied), cmp.Or(g.from.Defaults.Get(stat.Name), implied)
		if !slices.Equal(was.Values, now.Values) {
			unit.Stats = append(unit.Stats, gamefile.Entry[gamefile.Numbers]{
				Key: gamefile.Word{Text: stat.Name}, Value: *now,
			})
		}
	}
	isOwn := func(row gamefile.Entry[gamefile.ArmorKind]) bool {
		return names.Fold(row.Key.Text) == names.Fold(unit.ArmorKind.Text)
	}
	kinds, later := &g.onto.Combat.ArmorKinds, g.from.Combat.ArmorKinds
	if at := slices.IndexFunc(later, isOwn); at >= 0 && !slices.ContainsFunc(*kinds, isOwn) {
		*kinds = append(*kinds, later[at])
	}
}
