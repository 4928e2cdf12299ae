package battle

import (
	"math"

	"github.com/lineuplab/muster/internal/mechanics"
)

type fixed = mechanics.Fixed

const (
	one = mechanics.One
	// subSteps divides a step for attack timing, so that rates need no rounding to steps.
	subSteps = 256
	// forever is a step that no fight reaches.
	forever = math.MaxInt16
)

// unit is the part of a fighter that most turns touch. A team holds one ready
// for each member, so that setting up a fight is a copy.
type unit struct {
	health, shield, mana fixed
	castAt               fixed // The mana at which it casts; unreachable without an ability.
	alarm                fixed // The health below which a low_health rule waits to fire.
	target               *unit

	slot, side, cell uint8
	reach            uint8
	triggers         uint16 // A bit for each Trigger that it has a rule for.
	controlled       int16  // No control outlasts this step.
	interval         int32  // Between attacks, in sub-steps; zero if it cannot attack.
	carry            int32  // Sub-steps left over from the last interval.
	stride           int16  // Steps to walk one cell; zero if it cannot walk.
	ready            int16  // The step at which its cooldown ends.
	casts, attacks   int32
	seed             uint64
	crit, dodge      proc
	draws            uint32 // Random numbers used for picking units and plain chances.
	touched          uint32 // A bit for each stat that a buff has changed.

	until           [mechanics.Statuses]int16
	taunter, killer uint8 // Slots.
	wake            int16 // The step of its next turn.
	stunnedWake     int16 // The step to which a stun last put its turn off.

	takes [mechanics.DamageTypes]fixed // The share of each type of damage that gets through.
	stat  mechanics.Stats

	form   *mechanics.Form
	member *member
}

func (u *unit) alive() bool { return u.health > 0 }

func (u *unit) listens(trigger mechanics.Trigger) bool { return u.triggers&(1<<trigger) != 0 }

// tally holds what has been added to each stat, and by what share it is boosted.
type tally struct{ adds, boosts mechanics.Stats }

func (t *tally) change(stat mechanics.Stat, boost bool, amount fixed) {
	if boost {
		t.boosts[stat] += amount
	} else {
		t.adds[stat] += amount
	}
}

// value applies the stacking rule: additions sum, boosts sum, and the boosts
// multiply once. A stat is always recomputed from these sums, so it returns
// exactly when a buff ends.
func (t *tally) value(stat mechanics.Stat, form *mechanics.Form) fixed {
	value := form.Base[stat] + t.adds[stat]
	if boost := t.boosts[stat]; boost != 0 {
		value = mechanics.Mul(value, max(0, one+boost))
	}
	info := &mechanics.StatTable[stat]
	return min(max(value, info.Min), info.Max)
}

// derive refreshes what is computed from a stat that has changed.
func (u *unit) derive(stat mechanics.Stat, combat *mechanics.Combat) {
	const slowest = one / 10 // A slowed unit still has a turn in every ten seconds.
	switch stat {
	case mechanics.AttackSpeed:
		if u.interval = 0; u.stat[stat] > 0 {
			speed := min(max(u.stat[stat], slowest), combat.MaxAttackSpeed)
			u.interval = int32(uint32(subSteps*mechanics.StepsPerSecond*one) / uint32(speed))
		}
	case mechanics.MoveSpeed:
		if u.stride = 0; u.stat[stat] > 0 {
			speed := uint32(max(u.stat[stat], slowest))
			u.stride = int16((uint32(mechanics.StepsPerSecond*one) + speed/2) / speed)
		}
	case mechanics.Range:
		u.reach = uint8(min(u.stat[stat]/one, mechanics.MaxDistance))
	case mechanics.Mana:
		if u.castAt = math.MaxInt64; u.form.Ability != nil {
			u.castAt = u.stat[stat]
		}
	case mechanics.Armor:
		u.takes[mechanics.Physical] = u.exposure(mechanics.Physical, u.stat[stat], combat)
	case mechanics.Resist:
		u.takes[mechanics.Magic] = u.exposure(mechanics.Magic, u.stat[stat], combat)
	case mechanics.DamageTaken:
		u.derive(mechanics.Armor, combat)
		u.derive(mechanics.Resist, combat)
		u.takes[mechanics.True] = u.exposure(mechanics.True, 0, combat)
	}
}

// exposure returns the share of a type of damage that gets past so much
// defence, the unit's armor kind and its damage_taken.
func (u *unit) exposure(kind mechanics.DamageType, defense fixed, combat *mechanics.Combat) fixed {
	share := one
	switch rule := combat.Defenses[kind]; {
	case defense == 0 || rule.Formula == mechanics.Subtract:
	case rule.Formula == mechanics.Percent:
		share = min(max(one-defense*one/rule.Scale, 0), mechanics.MaxRatio)
	case defense > 0:
		share = divide(rule.Scale*one, rule.Scale+defense)
	default: // Negative defence at most doubles damage.
		share = 2*one - divide(rule.Scale*one, rule.Scale-defense)
	}
	share = mechanics.Scale(mechanics.Scale(share, u.form.Takes[kind]), u.stat[mechanics.DamageTaken])
	return min(share, mechanics.MaxRatio)
}

// divide returns the nearest whole quotient of positive numbers.
func divide(a, b fixed) fixed { return fixed(uint64(a+b/2) / uint64(b)) }
