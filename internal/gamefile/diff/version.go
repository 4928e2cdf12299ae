package diff

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
)

// entryID is an entry of one version of the game.
type entryID struct {
	kind  string
	index int
}

// fileOf returns a copy of a game's file, which may be edited. Compare has read it once already.
func fileOf(g *game.Game) *gamefile.File { return gamefile.Parse(g.Resolved(), new(fault.List)) }

// find returns the entry that a name or an alias means in a file that has compiled.
func find(file *gamefile.File, kind, name string) entryID {
	isNamed := func(owner *gamefile.Owner) bool { return owner.AnswersTo(name) }
	return entryID{kind, slices.IndexFunc(file.Owners(kind), isNamed)}
}

// earlierIndex returns the place in the earlier game of an entry of the later, or Gone for a new one.
func (d *Diff) earlierIndex(later entryID) int {
	return slices.IndexFunc(d.fates(later.kind), func(f Fate) bool { return f.Index == later.index })
}

func (d *Diff) fates(kind string) []Fate {
	switch kind {
	case "piece":
		return d.Pieces
	case "summon":
		return d.summons
	case "trait":
		return d.Traits
	case "item":
		return d.Items
	}
	return d.Augments
}
