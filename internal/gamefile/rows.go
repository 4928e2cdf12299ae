package gamefile

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// This file keeps a game in step with the rows of its data file: those that are
// new, renamed, or left out on purpose.

// leaveOut marks the rows that each word names, by name or id, and that have no entry.
// A word that marks none is a mistake, since the row that was meant would get in.
func leaveOut(words []Word, binders ...*binder) {
	if len(words) == 0 {
		return
	}
	var known []string
	named, marked := map[string]bool{}, map[string]bool{}
	for _, word := range words {
		named[names.Fold(names.Escape(word.Text))] = true
	}
	for _, b := range binders {
		for at, record := range b.records {
			for _, name := range append(record.ids(), record.Name) {
				known = append(known, name)
				if key := names.Fold(names.Escape(name)); named[key] && b.uses[at] == nil {
					b.leftOut[at], marked[key] = true, true
				}
			}
		}
	}
	problems, file := binders[0].problems, binders[0].file
	for _, word := range words {
		name := names.Escape(word.Text)
		entry := &Owner{Name: Word{Text: name}}
		switch {
		case marked[names.Fold(name)] || problems.Full():
		case slices.ContainsFunc(binders, func(b *binder) bool { return b.has(entry) }):
			problems.Add(word.Place, "%s is under leave_out, but has an entry too; delete one", word.Text)
		default:
			problems.Add(word.Place, "leave_out: in %s: %v", file, names.Unknown("row", word.Text, known))
		}
	}
}

// recallIDs gives each entry that has no row an alias of its earlier version that has one.
func (b *binder) recallIDs(owners, earlier []*Owner) {
	var index names.Index[int]
	for i, owner := range earlier {
		addNames(&index, owner, i)
	}
	for _, owner := range owners {
		at, found := index.Get(owner.Name.Text)
		if !found || b.has(owner) {
			continue
		}
		for _, alias := range earlier[at].Aliases {
			if _, hasRow := b.index.Get(alias.Text); hasRow {
				owner.Aliases = append(owner.Aliases, Word{alias.Text, owner.Place})
			}
		}
	}
}

// followName gives an entry that was found by its id the name that its row has now, and
// keeps the old name as an alias. An entry that lists the row's name keeps its own.
func (b *binder) followName(owner *Owner, record *Record) {
	name := names.Escape(record.Name)
	first, _ := b.index.Get(name)
	if _, shared := b.twin[first]; shared || names.Fold(name) == "" || owner.AnswersTo(name) {
		return
	}
	at, found := b.index.Get(owner.Name.Text)
	if found && &b.records[at] != record && !b.records[at].Summon {
		b.problems.Add(owner.Place, "in %s the id %s belongs to %s, and %s is another row; "+
			"correct this entry's name, or the id under its aliases", b.file, record.ID, name, owner.Name.Text)
		return
	}
	owner.Aliases = append(owner.Aliases, owner.Name)
	owner.Name.Text = name
}

// addPieces gives an entry to each row that has none, unless it is a summon or is left out.
func (b *binder) addPieces(f *File) {
	var taken names.Index[int]
	for i := range f.Pieces {
		addNames(&taken, &f.Pieces[i].Owner, i)
	}
	standIns, priced := f.standIns(), slices.ContainsFunc(b.records, func(r Record) bool { return r.Cost != 0 })
	for at := range b.records {
		record := &b.records[at]
		if record.Summon || b.uses[at] != nil || b.leftOut[at] {
			continue
		}
		var piece Piece
		piece.Owner = newOwner(names.Escape(record.Name), f.Data.Place, "has no ability yet")
		if _, clash := taken.Get(piece.Name.Text); clash || names.Fold(piece.Name.Text) == "" {
			piece.Name.Text = strings.TrimSpace(piece.Name.Text + " (" + record.ID + ")")
		}
		b.attach("piece", &piece.Owner, at)
		b.fillStats(f, &piece.Unit, record)
		b.fillPiece(f, &piece, record)
		if piece.makeUpStats(f, standIns) || piece.Cost.Values == nil && priced {
			f.Mining.Without = append(f.Mining.Without, piece.Name)
		}
		if piece.Cost.Values == nil {
			piece.Cost = Numbers{[]float64{1}, piece.Place}
			piece.Approximate += " Its cost is made up."
		}
		addNames(&taken, &piece.Owner, len(f.Pieces))
		f.Pieces = append(f.Pieces, piece)
	}
}

// combatStats are those without which a piece cannot fight.
var combatStats = []string{"health", "attack"}

// standIns returns the median at one star of each combat stat that any piece has.
func (f *File) standIns() map[string]float64 {
	medians := map[string]float64{}
	for _, stat := range combatStats {
		var values []float64
		for i := range f.Pieces {
			if own := f.Pieces[i].Stats.Get(stat); own != nil {
				values = append(values, own.At(1))
			}
		}
		if values != nil {
			slices.Sort(values)
			medians[stat] = values[len(values)/2]
		}
	}
	return medians
}

// makeUpStats supplies and marks each combat stat that the piece lacks and others have.
// It reports whether there was any.
func (p *Piece) makeUpStats(f *File, standIns map[string]float64) (madeUp bool) {
	for _, stat := range combatStats {
		median, othersHave := standIns[stat]
		if !othersHave || p.Stats.Get(stat) != nil {
			continue
		}
		if f.Defaults.Get(stat) == nil {
			p.Stats = append(p.Stats, entryAt(p.Place, stat, []float64{median}))
		}
		p.Approximate += " Its " + stat + " is made up."
		madeUp = true
	}
	return madeUp
}

// addTraits gives an entry to each trait that has none, and that the data file gives
// to a piece of the game. It takes a trait that is left out from its pieces.
func (b *binder) addTraits(f *File, ownTraits map[int]bool) {
	var known names.Index[int]
	for i := range f.Traits {
		addNames(&known, &f.Traits[i].Owner, i)
	}
	declared := len(f.Traits)
	members := map[int]int{}
	for i := range f.Pieces {
		if ownTraits[i] {
			continue // An unknown trait in the game file is a mistake.
		}
		piece := &f.Pieces[i]
		piece.Traits = slices.DeleteFunc(piece.Traits, func(name Word) bool {
			at, found := b.index.Get(name.Text)
			return found && b.leftOut[at]
		})
		for _, name := range piece.Traits {
			id, found := known.Get(name.Text)
			if !found {
				id, f.Traits = len(f.Traits), append(f.Traits, b.newTrait(name.Text, f.Data.Place))
				addNames(&known, &f.Traits[id].Owner, id)
			}
			members[id]++
		}
	}
	for id := declared; id < len(f.Traits); id++ {
		if trait := &f.Traits[id]; !Rising(trait.Tiers.Values) {
			trait.Tiers, trait.MaxCount = Numbers{GuessTiers(members[id]), trait.Place}, 0
			trait.Approximate += " Its tiers are guessed."
		}
	}
	if len(f.Traits) > declared {
		b.checkLostTraits(f, declared, &known)
	}
}

func (b *binder) newTrait(name string, place fault.Place) Trait {
	trait := Trait{Owner: newOwner(name, place, "does nothing yet")}
	if at, found := b.index.Get(name); found && b.uses[at] == nil {
		b.fillTrait(&trait, b.attach("trait", &trait.Owner, at))
	}
	return trait
}

// checkLostTraits refuses a declared trait that nothing has, at a time when the data file
// has a new one. Most likely it was renamed, and its pieces would lose its effect.
func (b *binder) checkLostTraits(f *File, declared int, known *names.Index[int]) {
	held := make([]bool, len(f.Traits))
	hold := func(traits []Word) {
		for _, name := range traits {
			if id, found := known.Get(name.Text); found {
				held[id] = true
			}
		}
	}
	for i := range f.Pieces {
		hold(f.Pieces[i].Traits)
	}
	for i := range f.Items {
		hold(f.Items[i].Emblem)
	}
	for id := range declared {
		if trait := &f.Traits[id]; !held[id] && !b.has(&trait.Owner) && trait.Tiers.Values != nil {
			b.problems.Add(trait.Place, "no piece has the trait %s, and %s has a new one, %s. %s",
				trait.Name.Text, b.file, f.Traits[declared].Name.Text, lostRowAdvice)
		}
	}
}

const lostRowAdvice = "If it was renamed, give this entry the new name, and keep the old one under aliases. " +
	"If it was removed, delete this entry"

// noteLostRow reports an entry for which the data file has no row. The cause may end in a question.
func (b *binder) noteLostRow(owner *Owner, cause error) {
	text := cause.Error()
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	b.problems.Add(owner.Place, "in %s: %s %s", b.file, text, lostRowAdvice)
}

// Rising reports whether counts can be a trait's tiers.
func Rising(counts []float64) bool {
	return len(counts) > 0 && counts[0] >= 1 &&
		slices.IsSorted(counts) && len(slices.Compact(slices.Clone(counts))) == len(counts)
}

// GuessTiers returns the genre's usual 2/4/6, as far as a trait's pieces reach.
func GuessTiers(members int) []float64 {
	if members == 1 {
		return []float64{1}
	}
	return []float64{2, 4, 6}[:min(members/2, 3)]
}

// newOwner returns the owner of a new row, marked with what it lacks.
func newOwner(name string, place fault.Place, lack string) Owner {
	return Owner{Place: place, Name: Word{name, place}, Approximate: "It is new in the data file, and " + lack + "."}
}

func addNames(index *names.Index[int], owner *Owner, id int) {
	for _, name := range owner.Names() {
		index.Add(name.Text, id)
	}
}
