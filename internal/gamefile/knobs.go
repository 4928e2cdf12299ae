package gamefile

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// Knob is a number of the file that an override can change.
type Knob struct {
	Path    string
	Numbers *Numbers

	key    string // The part of the path after the owner's name.
	levels int    // The stars or tiers that it has a value for.
	growth float64
	// flat is set for an amount, such as health, that no one means to be a share.
	flat bool
	// implied is set for a stat that the file does not mention at all.
	implied bool
	// heir, unless nil, is the unit that has the stat only from a default.
	heir *Unit
}

// knobGroup is the piece, summon, trait, item or augment that knobs belong to.
type knobGroup struct {
	kind  string
	owner *Owner
	knobs []Knob
}

// Knobs returns the file's knobs. A stat that a unit takes from the defaults
// section is a knob of that unit.
func (f *File) Knobs() []Knob {
	var knobs []Knob
	for _, group := range f.knobGroups() {
		knobs = append(knobs, slices.DeleteFunc(group.knobs, func(k Knob) bool { return k.implied })...)
	}
	return knobs
}

func (f *File) knobGroups() []*knobGroup {
	var groups []*knobGroup
	open := func(kind string, owner *Owner) *knobGroup {
		groups = append(groups, &knobGroup{kind: kind, owner: owner})
		return groups[len(groups)-1]
	}
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		group := open("piece", &piece.Owner)
		group.add(Knob{key: "cost", Numbers: &piece.Cost, levels: 1, flat: true})
		f.addUnit(group, &piece.Unit, f.MaxStar(piece))
		for j := range piece.Brings {
			number := &piece.Brings[j]
			group.add(Knob{
				key: "brings." + number.Key.Text, Numbers: &number.Value, levels: f.MaxStar(piece), growth: 1, flat: true,
			})
		}
	}
	topStar := f.TopStar()
	for i := range f.Summons {
		f.addUnit(open("summon", &f.Summons[i].Owner), &f.Summons[i], topStar)
	}
	for i := range f.Traits {
		trait := &f.Traits[i]
		group, tiers := open("trait", &trait.Owner), len(trait.Tiers.Values)
		group.add(Knob{key: "tiers", Numbers: &trait.Tiers, levels: tiers, growth: 1, flat: true})
		group.addVars("", tiers)
	}
	for i := range f.Items {
		open("item", &f.Items[i].Owner).addVars("", 1)
	}
	for i := range f.Augments {
		open("augment", &f.Augments[i].Owner).addVars("", 1)
	}
	return groups
}

// addUnit goes by the table of stats and not by the file, so that an override
// never changes the order of the knobs.
func (f *File) addUnit(group *knobGroup, unit *Unit, stars int) {
	for stat, info := range mechanics.StatTable {
		knob := Knob{
			key: info.Name, Numbers: unit.Stats.Get(info.Name), levels: stars, growth: f.Growth(info.Name),
			flat: info.Max == mechanics.MaxValue && mechanics.Stat(stat) != mechanics.Power,
		}
		if knob.Numbers == nil {
			shared := f.Defaults.Get(info.Name)
			values := cmp.Or(shared, &Numbers{Values: []float64{mechanics.ToFloat(info.Default)}}).Values
			knob.Numbers, knob.heir, knob.implied = &Numbers{slices.Clone(values), unit.Place}, unit, shared == nil
		}
		group.add(knob)
	}
	group.addVars("ability.", stars)
}

func (g *knobGroup) addVars(prefix string, levels int) {
	for i := range g.owner.Vars {
		v := &g.owner.Vars[i]
		g.add(Knob{key: prefix + v.Key.Text, Numbers: &v.Value, levels: levels, growth: 1})
	}
}

func (g *knobGroup) add(knob Knob) {
	if knob.Numbers.Values != nil {
		knob.Path = g.kind + "." + g.owner.Name.Text + "." + knob.key
		g.knobs = append(g.knobs, knob)
	}
}

func (k Knob) set(values []float64) {
	if k.heir != nil {
		k.heir.Stats = append(k.heir.Stats, entryAt(k.heir.Place, k.key, values))
	} else {
		k.Numbers.Values = values
	}
}
