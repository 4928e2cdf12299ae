package battle

import (
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// collector is the observer that fills in a Record. It reuses the record's memory.
type collector struct {
	record  *Record
	sideOfA uint8
	// accounts has, for each slot, the record of its piece or of the piece that summoned it.
	accounts [slots]*UnitRecord
	// summoned has the slots that hold no piece of a lineup.
	summoned uint64
}

// play fights a against b, and fills in their record.
func (c *collector) play(f *fight, a, b *team, seed uint64, record *Record) Outcome {
	for side, t := range [2]*team{a, b} {
		units := slices.Grow(record[side][:0], len(t.members))[:len(t.members)]
		for i := range units {
			units[i] = UnitRecord{Sources: units[i].Sources[:0]}
		}
		record[side] = units
	}
	c.record = record
	f.observe(c)
	outcome := f.play(a, b, seed)
	f.observe(nil)
	for side, count := range f.fielded {
		for i := range int(count) {
			slot := side*slotsPerSide + i
			account := c.accounts[slot]
			if f.units[slot].alive() {
				account.SecondsAlive = seconds(f.now)
			}
			for _, source := range account.Sources {
				account.Add(source.Deeds, 1)
			}
		}
	}
	return outcome
}

func (c *collector) begin(sideOfA uint8) { c.sideOfA, c.summoned = sideOfA, 0 }

func (c *collector) enter(_ *fight, u *unit) {
	if units, index := c.record[u.side^c.sideOfA], int(u.slot%slotsPerSide); index < len(units) {
		c.accounts[u.slot] = &units[index]
	} else {
		c.summoned |= u.bit
	}
}

// own returns the record of what u suffers, or nil for a summon.
func (c *collector) own(u *unit) *UnitRecord {
	if c.summoned&u.bit != 0 {
		return nil
	}
	return c.accounts[u.slot]
}

// source returns the record of what an origin does through u.
func (c *collector) source(u *unit, origin *mechanics.Origin) *SourceRecord {
	source, account := origin.Source, c.accounts[u.slot]
	if source.Kind == "" {
		source.Kind, source.Name = "piece", u.member.start.form.Name
		if c.summoned&u.bit != 0 {
			source.Kind = "summon"
		}
	}
	for i := range account.Sources {
		if account.Sources[i].Source == source {
			return &account.Sources[i]
		}
	}
	account.Sources = append(account.Sources, SourceRecord{Source: source})
	return &account.Sources[len(account.Sources)-1]
}

func (c *collector) fired(u *unit, origin *mechanics.Origin) { c.source(u, origin).Fired++ }

func (c *collector) landed(from, to *unit, e *mechanics.Effect) {
	source := c.source(from, e.Origin)
	source.Landed |= 1 << e.Part
	if from == to {
		source.OnOwner |= 1 << e.Part
	}
}

func (c *collector) hit(_ *fight, from, to *unit, dealt fixed, h hit) {
	amount := mechanics.ToFloat(dealt)
	if victim := c.own(to); victim != nil {
		victim.Taken += amount
	}
	if from.side == to.side {
		return
	}
	var source *SourceRecord
	if h.effect != nil {
		source = c.source(from, h.effect.Origin)
	} else {
		source = c.source(from, byAttack)
		source.Fired++
	}
	source.Damage += amount
	*[...]*float64{&source.Physical, &source.Magic, &source.True}[h.kind] += amount
}

func (c *collector) heal(_ *fight, from, _ *unit, amount fixed, origin *mechanics.Origin) {
	c.source(from, origin).Healing += mechanics.ToFloat(amount)
}

func (c *collector) status(f *fight, from, to *unit, e *mechanics.Effect, steps int32) {
	if e.Status > mechanics.Confuse || from.side == to.side {
		return
	}
	lasts := seconds(min(steps, f.combat.TimeLimit-f.now))
	c.source(from, e.Origin).Control += lasts
	if victim := c.own(to); victim != nil {
		victim.Controlled += lasts
	}
}

func (c *collector) aura(_ *fight, from, _ *unit, e *mechanics.Effect, amounts changes, _ int32) {
	if e.Op == mechanics.OpShield {
		c.source(from, e.Origin).Shielding += mechanics.ToFloat(amounts[0])
	}
}

func (c *collector) note(f *fight, kind EventKind, u, other *unit, _ fixed, _ string) {
	switch own := c.own(u); {
	case kind == EventSummon:
		c.accounts[other.slot] = c.accounts[u.slot]
	case own == nil:
	case kind == EventDeath:
		own.SecondsAlive = seconds(f.now)
	case kind == EventCast:
		if own.Casts == 0 {
			own.FirstCast = seconds(f.now)
		}
		own.Casts++
	}
}
