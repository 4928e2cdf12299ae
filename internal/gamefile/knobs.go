package gamefile

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// abilityPrefix begins the key of a unit's variable.
const abilityPrefix = "ability."

// Knob is a number of the file that an override can change.
type Knob struct {
	Path string
	// Values holds one number, or one for each star or tier.
	Values []float64

	key    string // The part of the path after the owner's name.
	levels int    // The stars or tiers that it has a value for.
	growth float64
	// flat is set for an amount, such as health, that no one means to be a share.
	flat bool
	// whole is set if the file can hold no fraction here, and single if it can hold no list.
	whole, single bool
	// implied is set for a stat that the file does not mention at all.
	implied bool
	// set writes new values into the file.
	set func([]float64)
}

// Key returns the part of the path that follows the owner's name, such as "health" or "ability.damage".
func (k Knob) Key() string { return k.key }

// knobGroup is the entry that knobs belong to, such as a piece, or else the shop or the lobby.
type knobGroup struct {
	kind string
	// owner is nil for the shop and the lobby, and cost is 0 for all but a piece.
	owner *Owner
	cost  int
	knobs []Knob
}

// Knobs is a file, seen as the numbers that overrides can change.
type Knobs struct {
	file     *File
	teamSize int
}

// Knobs returns those of a file that has compiled. teamSize is the one that it compiled to.
func (f *File) Knobs(teamSize int) Knobs { return Knobs{f, teamSize} }

// List returns every knob but the stats that the file does not mention. A stat that a
// unit takes from the defaults section is a knob of that unit.
func (k Knobs) List() []Knob {
	var knobs []Knob
	for _, group := range k.groups() {
		knobs = append(knobs, slices.DeleteFunc(group.knobs, func(k Knob) bool { return k.implied })...)
	}
	return knobs
}

func (k Knobs) groups() []*knobGroup { return append(k.file.entryGroups(), k.economyGroups()...) }

func (f *File) entryGroups() []*knobGroup {
	var groups []*knobGroup
	open := func(kind string, owner *Owner) *knobGroup {
		groups = append(groups, &knobGroup{kind: kind, owner: owner})
		return groups[len(groups)-1]
	}
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		group := open("piece", &piece.Owner)
		group.cost = piece.cost()
		group.addNumbers(&piece.Cost, Knob{key: "cost", levels: 1, flat: true})
		f.addUnit(group, &piece.Unit, f.MaxStar(piece))
		for j := range piece.Brings {
			number := &piece.Brings[j]
			knob := Knob{key: "brings." + number.Key.Text, levels: f.MaxStar(piece), growth: 1, flat: true}
			group.addNumbers(&number.Value, knob)
		}
	}
	topStar := f.TopStar()
	for i := range f.Summons {
		f.addUnit(open("summon", &f.Summons[i].Owner), &f.Summons[i], topStar)
	}
	for i := range f.Traits {
		trait := &f.Traits[i]
		group, tiers := open("trait", &trait.Owner), len(trait.Tiers.Values)
		group.addNumbers(&trait.Tiers, Knob{key: "tiers", levels: tiers, growth: 1, flat: true})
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
		given := cmp.Or(unit.Stats.Get(info.Name), f.Defaults.Get(info.Name))
		group.add(Knob{
			Values: cmp.Or(given, &Numbers{Values: []float64{mechanics.ToFloat(info.Default)}}).Values,
			key:    info.Name, levels: stars, growth: f.Growth(info.Name), implied: given == nil,
			flat: info.Max == mechanics.MaxValue && mechanics.Stat(stat) != mechanics.Power,
			set:  func(values []float64) { unit.setStat(info.Name, values) },
		})
	}
	group.addVars(abilityPrefix, stars)
}

func (g *knobGroup) addVars(prefix string, levels int) {
	for i := range g.owner.Vars {
		v := &g.owner.Vars[i]
		g.addNumbers(&v.Value, Knob{key: prefix + v.Key.Text, levels: levels, growth: 1})
	}
}

func (u *Unit) setStat(stat string, values []float64) {
	if own := u.Stats.Get(stat); own != nil {
		own.Values = values
	} else {
		u.Stats = append(u.Stats, entryAt(u.Place, stat, values))
	}
}

// addNumbers adds a knob that reads and writes numbers.
func (g *knobGroup) addNumbers(numbers *Numbers, knob Knob) {
	knob.Values, knob.set = numbers.Values, func(values []float64) { numbers.Values = values }
	g.add(knob)
}

func (g *knobGroup) add(knob Knob) {
	if knob.Values != nil {
		knob.Path = g.stem() + knob.key
		g.knobs = append(g.knobs, knob)
	}
}

// stem returns what the paths of the group's knobs begin with.
func (g *knobGroup) stem() string {
	if g.owner == nil {
		return g.kind + "."
	}
	return g.kind + "." + g.owner.Name.Text + "."
}

// names returns those of the group's owner. The shop and the lobby have one that is empty.
func (g *knobGroup) names() []Word {
	if g.owner == nil {
		return []Word{{}}
	}
	return g.owner.Names()
}
