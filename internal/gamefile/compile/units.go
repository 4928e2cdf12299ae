package compile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// units compiles pieces and summons. Summons' forms exist before any is
// filled in, because an effect may summon any of them, its own included.
func (c *compiler) units() {
	f, topStar := c.file, c.file.TopStar()
	c.HistoryOnly = !canFight(f.Defaults) &&
		!slices.ContainsFunc(f.Pieces, func(p gamefile.Piece) bool { return canFight(p.Stats) })
	for _, stat := range f.Defaults {
		c.stat(stat.Key)
		c.checkLength(stat, topStar, "star")
	}
	c.summoned = make([]bool, len(f.Summons))
	for range f.Summons {
		c.forms = append(c.forms, newForms(topStar))
	}
	for i := range f.Summons {
		if role := f.Summons[i].Role; role.Given() {
			c.problems.Add(role.Place, "a summon has no role: it appears where its effect's \"to\" says")
		}
		if !isPlain(&f.Summons[i]) {
			c.fill(c.forms[i], &f.Summons[i], 0)
		}
	}
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		c.count(piece.Place, "max_star", piece.MaxStar, 1, 1, gamefile.MaxStars)
		if c.within(piece.Place, "the number of a piece's traits", float64(len(piece.Traits)), 0, maxPieceTraits) {
			c.findAll(&c.Traits, "trait", piece.Traits)
		}
		cost := 1
		if len(piece.Cost.Values) == 1 {
			cost = c.whole(piece.Cost.Place, "the cost of "+piece.Name.Text, piece.Cost.At(1), 1, gamefile.MaxCost)
		} else {
			c.problems.Add(piece.Place, "%s needs a cost, as one number", piece.Name.Text)
		}
		forms := newForms(f.MaxStar(piece))
		c.fill(forms, &piece.Unit, cost)
		c.checkWeight(piece)
		c.brings(piece, forms)
		c.Tables.Pieces = append(c.Tables.Pieces, forms)
	}
}

// plainSummons compiles the summons that have no effects, once all effects are
// known. One that no effect names is a prop: it stands on real boards and in no
// fight, so it needs no usable numbers.
func (c *compiler) plainSummons() {
	for i := range c.file.Summons {
		switch summon := &c.file.Summons[i]; {
		case !isPlain(summon):
		case c.summoned[i]:
			c.fill(c.forms[i], summon, 0)
		default:
			c.checkOwner(&summon.Owner, nil, len(c.forms[i]), "star")
			c.checkStats(summon, len(c.forms[i]))
			c.takes(summon)
		}
	}
}

func isPlain(unit *gamefile.Unit) bool { return unit.Ability == nil && len(unit.Rules) == 0 }

func canFight(stats gamefile.Entries[gamefile.Numbers]) bool {
	return stats.Get("health") != nil || stats.Get("attack") != nil
}

func newForms(stars int) []*mechanics.Form {
	forms := make([]*mechanics.Form, stars)
	for i := range forms {
		forms[i] = &mechanics.Form{Star: i + 1}
	}
	return forms
}

func (c *compiler) fill(forms []*mechanics.Form, unit *gamefile.Unit, cost int) {
	c.checkOwner(&unit.Owner, unit.Ability, len(forms), "star")
	c.baseStats(forms, unit)
	for _, rule := range unit.Rules {
		if unit.Ability == nil && rule.On.Text == mechanics.TriggerNames[mechanics.OnCast] {
			c.problems.Add(rule.On.Place, "%s has no ability, so it never casts", unit.Name.Text)
		}
	}
	for _, form := range forms {
		form.Name, form.Cost = unit.Name.Text, cost
		form.Role, form.Takes = c.role(unit, forms[0]), c.takes(unit)
		s := c.newScope(&unit.Owner, form.Star, form.Star)
		if unit.Ability != nil {
			s.source = cmp.Or(unit.Ability.Name, s.source)
			form.Ability = s.ability(unit.Ability)
			if form.Base[mechanics.Mana] == 0 && form.Base[mechanics.Cooldown] == 0 {
				c.problems.Add(unit.Ability.Place, "%s has an ability, so its stats need mana or a cooldown", form.Name)
			}
		}
		for _, grant := range s.grants(ofUnit) {
			form.Passive = append(form.Passive, grant.Passive...)
			if grant.Rule != nil {
				form.Rules = append(form.Rules, grant.Rule)
			}
		}
	}
}

func (c *compiler) checkStats(unit *gamefile.Unit, stars int) {
	for _, stat := range unit.Stats {
		c.stat(stat.Key)
		c.checkLength(stat, stars, "star")
	}
}

func (c *compiler) baseStats(forms []*mechanics.Form, unit *gamefile.Unit) {
	c.checkStats(unit, len(forms))
	for stat, info := range mechanics.StatTable {
		given := cmp.Or(unit.Stats.Get(info.Name), c.file.Defaults.Get(info.Name))
		if given == nil && (stat == int(mechanics.Health) || stat == int(mechanics.Attack)) {
			if !c.HistoryOnly {
				c.problems.Add(unit.Place, "%s has no %s in its stats", unit.Name.Text, info.Name)
			}
			continue
		}
		if given == nil { // Growth applies to the built-in value too.
			given = &gamefile.Numbers{Values: []float64{mechanics.ToFloat(info.Default)}, Place: unit.Place}
		}
		for i, value := range given.Expand(len(forms), c.file.Growth(info.Name)) {
			if low, high := mechanics.ToFloat(info.Min), mechanics.ToFloat(info.Max); !(value >= low && value <= high) {
				what := fmt.Sprintf("the %s of %s at star %d", info.Name, unit.Name.Text, i+1)
				c.within(given.Place, what, value, low, high)
				break
			}
			forms[i].Base[stat] = mechanics.FromFloat(value)
		}
	}
}

func (c *compiler) stat(key gamefile.Word) mechanics.Stat {
	return mechanics.Stat(c.choose(key, "stat", mechanics.StatNames()))
}

func (c *compiler) role(unit *gamefile.Unit, first *mechanics.Form) mechanics.Role {
	switch reach := first.Base[mechanics.Range] / mechanics.One; {
	case unit.Role.Given():
		return mechanics.Role(c.choose(unit.Role, "role", mechanics.RoleNames))
	case reach <= 1:
		return mechanics.Front
	case reach == 2:
		return mechanics.Middle
	default:
		return mechanics.Back
	}
}

func (c *compiler) takes(unit *gamefile.Unit) [mechanics.DamageTypes]mechanics.Fixed {
	if !unit.ArmorKind.Given() {
		return [...]mechanics.Fixed{mechanics.One, mechanics.One, mechanics.One}
	}
	takes, err := c.armorKinds.Find("armor kind", unit.ArmorKind.Text)
	if err != nil {
		c.problems.Add(unit.ArmorKind.Place, "%v", err)
	}
	return takes
}
