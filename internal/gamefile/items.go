package gamefile

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/names"
)

// BoostSuffix ends the name of a share by which an item raises a stat, as in attack_boost.
const BoostSuffix = "_boost"

// bindItems binds the file's items. If listed is set the records are the game's whole list, so an
// entry that gives nothing of its own must have one.
func (b *binder) bindItems(f *File, listed bool) {
	for i := range f.Items {
		item := &f.Items[i]
		idle := listed && item.Rules == nil && item.Emblem == nil
		if !b.has(&item.Owner) && !item.lacksVariables() && !idle {
			continue // The game file's own addition.
		}
		if record := b.bind("item", &item.Owner, nil); record != nil && listed {
			b.followName(&item.Owner, record)
			b.fillItem(item, record)
		}
	}
}

// addItems gives an entry to each row that has none and is not left out. They come in the order of
// their names, so that sorting the sheet changes nothing.
func (b *binder) addItems(f *File) {
	declared := len(f.Items)
	for at := range b.records {
		if b.uses[at] != nil || b.leftOut[at] {
			continue
		}
		record := &b.records[at]
		item := Item{Owner: Owner{Place: f.Data.Place, Name: Word{record.Name, f.Data.Place}}}
		b.fillItem(&item, b.attach("item", &item.Owner, at))
		if item.Rules == nil && item.Emblem == nil {
			item.Approximate = "Its row gives no stat, so it does nothing yet."
		}
		f.Items = append(f.Items, item)
	}
	slices.SortFunc(f.Items[declared:], func(a, b Item) int {
		return strings.Compare(names.Fold(a.Name.Text), names.Fold(b.Name.Text))
	})
}

// fillItem gives an item its row's traits, and a passive rule with the row's stats. Each is a
// variable, and so a knob. A stat that the item's own passive rules give is left to them.
func (b *binder) fillItem(item *Item, record *Record) {
	if b.take("traits", item.Emblem == nil) {
		for _, trait := range record.Traits {
			item.Emblem = append(item.Emblem, Word{trait, item.Place})
		}
	}
	item.Unique = item.Unique || record.Unique
	rule := Rule{Place: item.Place}
	for _, bonus := range record.Stats {
		name := bonus.Key.Text
		stat, boost := strings.CutSuffix(name, BoostSuffix)
		given := slices.ContainsFunc(item.Rules, func(own Rule) bool { return own.passive(boost).Get(stat) != nil })
		b.take(name, slices.Contains(b.latest.variables, name))
		if given {
			continue
		}
		if b.take(name, item.Vars.Get(name) == nil) {
			item.Vars = append(item.Vars, entryAt(item.Place, name, bonus.Value.Values))
			b.locateVariable(record, name, bonus.Value.Values)
		}
		amounts := rule.passive(boost)
		*amounts = append(*amounts, Entry[Expr]{Word{stat, item.Place}, Expr{Word{"$" + name, item.Place}}})
	}
	if rule.Add != nil || rule.Boost != nil {
		item.Rules = append(item.Rules, rule)
	}
}

// passive returns the rule's boosts, or else what it adds.
func (r *Rule) passive(boost bool) *Entries[Expr] {
	if boost {
		return &r.Boost
	}
	return &r.Add
}
