package compile

import (
	"cmp"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Words of the settings that have no constant in package mechanics.
var (
	BoardNames   = []string{"square", "hex"}
	TimeoutNames = []string{"draw", "health"}
	SlowsNames   = []string{"add", "multiply"}
	AroundNames  = []string{"self", "target"}
	DataNames    = []string{gamefile.TableFormat, gamefile.CommunityDragonFormat}
)

const (
	maxValue  = float64(mechanics.MaxValue / mechanics.One)
	maxRatio  = float64(mechanics.MaxRatio / mechanics.One)
	maxLevels = 32
)

func (c *compiler) settings() {
	c.board()
	c.combat()
	c.stars()
	c.shop()
	c.lobby()
	c.mining()
}

// count returns an optional whole setting, checked against its range.
func (c *compiler) count(place fault.Place, what string, value *int, fallback, low, high int) int {
	if value == nil {
		return fallback
	}
	return c.whole(place, what, float64(*value), low, high)
}

// number returns an optional setting, checked against its range.
func (c *compiler) number(place fault.Place, what string, value *float64, fallback, low, high float64) mechanics.Fixed {
	if value != nil && c.within(place, what, *value, low, high) {
		return mechanics.FromFloat(*value)
	}
	return mechanics.FromFloat(fallback)
}

func (c *compiler) board() {
	b := c.file.Board
	columns := c.count(b.Place, "columns", b.Columns, 8, 1, mechanics.MaxSide)
	rows := c.count(b.Place, "rows (of each side)", b.Rows, 4, 1, mechanics.MaxSide/2)
	room := min(MaxUnits, columns*rows, max(c.oneSlotPieces(nil), 1))
	c.TeamSize = c.count(b.Place, "team_size (at most the number of cells, or of pieces that fill one slot)",
		b.TeamSize, min(10, room), 1, room)
	c.ItemSlots = c.count(b.Place, "item_slots", b.ItemSlots, 3, 0, MaxItems)
	c.Tables.Board = mechanics.NewBoard(c.choose(b.Shape, "board shape", BoardNames) == 1, columns, rows)
}

func (c *compiler) combat() {
	s, at := c.file.Combat, c.file.Combat.Place
	c.castSteps = mechanics.Steps(c.number(at, "cast_time", s.CastTime, 0.5, 0, mechanics.MaxSeconds))
	c.Tables.Combat = mechanics.Combat{
		TimeLimit:      mechanics.Steps(c.number(at, "time_limit", s.TimeLimit, 60, 1, mechanics.MaxSeconds)),
		HealthDecides:  c.choose(s.Timeout, "timeout rule", TimeoutNames) == 1,
		Procs:          mechanics.Procs(c.choose(s.Procs, "kind of procs", mechanics.ProcsNames)),
		ManaPerAttack:  c.number(at, "mana_per_attack", s.ManaPerAttack, 10, 0, maxValue),
		ManaPerDamage:  c.number(at, "mana_per_damage", s.ManaPerDamage, 0, 0, maxRatio),
		ManaPerLoss:    c.number(at, "mana_per_loss", s.ManaPerLoss, 0, 0, maxRatio),
		ManaPerDealt:   c.number(at, "mana_per_dealt", s.ManaPerDealt, 0, 0, maxRatio),
		ManaPerHitCap:  c.number(at, "mana_per_hit_cap", s.ManaPerHitCap, 50, 0, maxValue),
		MaxAttackSpeed: c.number(at, "max_attack_speed", s.MaxAttackSpeed, 5, 0.1, mechanics.StepsPerSecond),
		Defenses: [mechanics.DamageTypes]mechanics.Defense{
			mechanics.Physical: c.defense(s.Armor),
			mechanics.Magic:    c.defense(s.Resist),
		},
	}
	c.Tables.Combat.TracksDamage = c.Tables.Combat.ManaPerLoss+c.Tables.Combat.ManaPerDealt > 0
	c.slowsMultiply = c.choose(s.Slows, "way for slows to combine", SlowsNames) == 1
	if s.ManaPerHitCap != nil && cmp.Or(s.ManaPerDamage, s.ManaPerLoss, s.ManaPerDealt) == nil {
		c.problems.Add(at, "mana_per_hit_cap caps mana_per_damage, mana_per_loss and mana_per_dealt; none is set")
	}
	for _, kind := range s.ArmorKinds {
		var takes [mechanics.DamageTypes]mechanics.Fixed
		for i, share := range []*float64{kind.Value.Physical, kind.Value.Magic, kind.Value.True} {
			takes[i] = c.number(kind.Key.Place, mechanics.DamageTypeNames[i], share, 1, 0, maxRatio)
		}
		if !c.armorKinds.Add(kind.Key.Text, takes) {
			c.problems.Add(kind.Key.Place, "another armor kind is named %q too", kind.Key.Text)
		}
	}
}

func (c *compiler) stars() {
	s := c.file.Stars
	c.count(s.Place, "the highest star", s.Max, 1, 1, gamefile.MaxStars)
	for _, star := range s.MaxByCost {
		c.count(s.Place, "a star in max_by_cost", &star, 1, 1, gamefile.MaxStars)
	}
	for _, growth := range s.Growth {
		c.stat(growth.Key)
		c.within(growth.Key.Place, "growth", growth.Value, 0, maxRatio)
	}
}

func (c *compiler) mining() {
	m := c.file.Mining
	for _, star := range m.MaxStarByCost {
		c.count(m.Place, "a star in max_star_by_cost", &star, 1, 1, gamefile.MaxStars)
	}
	if m.Rare != nil {
		c.count(m.Rare.Place, "the rare star", &m.Rare.Star, 2, 2, gamefile.MaxStars)
		c.count(m.Rare.Place, "at_most", &m.Rare.AtMost, 0, 0, MaxUnits)
	}
	without := c.findAll(&c.Pieces, "piece", m.Without)
	if left := c.oneSlotPieces(without); len(without) > 0 && left < c.TeamSize {
		c.problems.Add(m.Place, "mining is left with %d pieces of one slot, too few for a team of %d", left, c.TeamSize)
	}
	if m.Items && (len(c.file.Items) == 0 || c.ItemSlots == 0) {
		c.problems.Add(m.Place, "mining can use items only in a game that has items and item_slots")
	}
	if m.Reach != nil {
		c.within(m.Place, "reach", *m.Reach, 0, 1)
	}
	c.within(m.Place, "the number of levels", float64(len(m.Levels)), 0, maxLevels)
	for _, level := range m.Levels {
		c.count(level.Place, "a level's size", &level.Size, 1, 1, c.TeamSize)
	}
}
