package diff

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// entry is a piece, summon, trait, item or augment.
type entry struct {
	owner *gamefile.Owner
	// knobs holds its stats and variables, labels what only names or describes
	// it, and mechanics the rest.
	knobs             []knob
	labels, mechanics fields
	calls             calls
}

// calls names the summons that effects call or turn a unit into, and the items that they give.
type calls struct{ summons, items []string }

type knob struct {
	key     string
	numbers gamefile.Numbers
	growth  float64
	// inherited is set for a stat that the entry leaves to a default.
	inherited bool
}

func newEntry(owner *gamefile.Owner, ability *gamefile.Ability, varPrefix string, raw fields) entry {
	e := entry{
		owner: owner, labels: raw.drop("name", "aliases", "approximate", "kind"),
		mechanics: raw, calls: callsOf(owner.Rules, ability),
	}
	raw.drop("stats", "vars")
	for _, v := range owner.Vars {
		e.knobs = append(e.knobs, knob{key: varPrefix + v.Key.Text, numbers: v.Value, growth: 1})
	}
	return e
}

func newUnitEntry(file *gamefile.File, unit *gamefile.Unit, raw fields) entry {
	var stats []knob
	for _, stat := range mechanics.StatTable {
		own, implied := unit.Stats.Get(stat.Name), &gamefile.Numbers{Values: []float64{mechanics.ToFloat(stat.Default)}}
		numbers := *cmp.Or(own, file.Defaults.Get(stat.Name), implied)
		stats = append(stats, knob{stat.Name, numbers, file.Growth(stat.Name), own == nil})
	}
	e := newEntry(&unit.Owner, unit.Ability, "ability.", raw)
	e.knobs = append(stats, e.knobs...)
	return e
}

func callsOf(rules []gamefile.Rule, ability *gamefile.Ability) (named calls) {
	var waiting []gamefile.Effect
	if ability != nil {
		waiting = slices.Clone(ability.Effects)
	}
	for _, rule := range rules {
		waiting = append(waiting, rule.Effects...)
	}
	for ; len(waiting) > 0; waiting = append(waiting[1:], waiting[0].Do...) {
		if name := cmp.Or(waiting[0].Summon.Text, waiting[0].Transform.Text); name != "" {
			named.summons = append(named.summons, name)
		}
		for _, item := range waiting[0].Equip {
			named.items = append(named.items, item.Text)
		}
	}
	return named
}

func (e *entry) name() string { return e.owner.Name.Text }

// compare returns the changes that no fight can show, and those that one can.
func (e *entry) compare(path string, next *entry) (labels, mechanics []game.Change) {
	for _, k := range e.knobs {
		if change, changed := k.compare(next.knob(k.key)); changed {
			change.Path = path + "." + k.key
			mechanics = append(mechanics, change)
		}
	}
	for _, k := range next.knobs {
		if e.knob(k.key) == nil {
			mechanics = append(mechanics, game.Change{
				Path: path + "." + k.key, New: game.Value{Numbers: k.numbers.Values},
			})
		}
	}
	return compareFields(path, e.labels, next.labels),
		append(mechanics, compareFields(path, e.mechanics, next.mechanics)...)
}

func (e *entry) knob(key string) *knob {
	if at := slices.IndexFunc(e.knobs, func(k knob) bool { return k.key == key }); at >= 0 {
		return &e.knobs[at]
	}
	return nil
}

// compare passes over what follows from a change of defaults or of growth, since
// that is listed once, and over one number that was only written out by star.
func (k knob) compare(next *knob) (game.Change, bool) {
	old := k.numbers.Values
	if next == nil {
		return game.Change{Old: game.Value{Numbers: old}}, true
	}
	now := next.numbers.Values
	if levels := max(len(old), len(now)); len(old) == 1 && levels > 1 {
		old = k.numbers.Expand(levels, k.growth)
	} else if len(now) == 1 && levels > 1 {
		now = next.numbers.Expand(levels, next.growth)
	}
	change := game.Change{Old: game.Value{Numbers: old}, New: game.Value{Numbers: now}}
	return change, !slices.Equal(old, now) && (!k.inherited || !next.inherited)
}

// match returns the place in next of each old entry, or Gone. Entries are one
// if they share their name; failing that, any name or alias; and failing that,
// if just one new entry differs from the old in nothing but its labels.
func match(old, next []entry) []int {
	places, taken := slices.Repeat([]int{Gone}, len(old)), make([]bool, len(next))
	link := func(i, at int, found bool) {
		if found && places[i] == Gone && !taken[at] {
			places[i], taken[at] = at, true
		}
	}
	var byName, byAlias names.Index[int]
	for at := range next {
		byName.Add(next[at].name(), at)
		for _, name := range next[at].owner.Names() {
			byAlias.Add(name.Text, at)
		}
	}
	for i := range old {
		at, found := byName.Get(old[i].name())
		link(i, at, found)
	}
	for i := range old {
		for _, name := range old[i].owner.Names() {
			at, found := byAlias.Get(name.Text)
			link(i, at, found)
		}
	}
	for i := range old {
		if places[i] == Gone {
			at, found := old[i].onlyTwin(next, taken)
			link(i, at, found)
		}
	}
	return places
}

func (e *entry) onlyTwin(next []entry, taken []bool) (at int, found bool) {
	twins := 0
	for i := range next {
		if taken[i] {
			continue
		}
		if _, mechanics := e.compare("", &next[i]); mechanics == nil {
			at, twins = i, twins+1
		}
	}
	return at, twins == 1
}
