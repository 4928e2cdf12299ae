package battle

import (
	"math"

	"github.com/lineuplab/muster/internal/mechanics"
)

// slowest is the least speed above 0, so that a slowed unit still has a turn in every ten seconds.
const slowest = one / 10

// tally holds a stat's base plus what has been added to it, and the share by which it is boosted.
type tally struct{ sum, boost fixed }

// tallies holds a tally for each stat.
type tallies [mechanics.StatCount]tally

func (t *tally) change(boost bool, amount fixed) {
	add, share := amount, fixed(0)
	if boost {
		add, share = 0, amount
	}
	t.sum, t.boost = t.sum+add, t.boost+share
}

// value applies the stacking rule: additions sum, boosts sum, and the boosts
// multiply once. A stat is always recomputed from these sums, so it returns
// exactly when a buff ends.
func (t *tally) value(stat mechanics.Stat) fixed { return clamp(stat, t.total()) }

func (t *tally) total() fixed {
	if t.boost == 0 {
		return t.sum
	}
	return mechanics.Mul(t.sum, max(0, one+t.boost))
}

// clamp holds a value to a stat's range.
func clamp(stat mechanics.Stat, value fixed) fixed {
	info := &mechanics.StatTable[stat]
	return min(max(value, info.Min), info.Max)
}

// roots are the stats from which deriving refreshes everything.
var roots = [...]mechanics.Stat{
	mechanics.Attack, mechanics.AttackSpeed, mechanics.MoveSpeed, mechanics.Range, mechanics.Mana, mechanics.ManaGain,
	mechanics.CritChance, mechanics.Dodge, mechanics.Lifesteal, mechanics.Vamp,
	mechanics.Penetration, mechanics.DamageTaken, mechanics.ProjectileSpeed,
}

// derive refreshes what is computed from a stat that has changed.
func (u *body) derive(stat mechanics.Stat, combat *mechanics.Combat) {
	switch stat {
	case mechanics.Attack, mechanics.DamageDealt:
		u.blow = u.outgoing(u.stat[mechanics.Attack])
	case mechanics.ProjectileSpeed:
		u.set(shoots, u.stat[stat] > 0)
	case mechanics.AttackSpeed, mechanics.AttackSpeedCap:
		fastest := min(u.stat[mechanics.AttackSpeedCap], combat.MaxAttackSpeed)
		speed := min(max(u.stat[mechanics.AttackSpeed], slowest), fastest)
		u.interval = int32(uint32(subSteps*mechanics.StepsPerSecond*one) / uint32(speed))
		u.set(unarmed, u.stat[mechanics.AttackSpeed] == 0)
	case mechanics.ManaGain:
		u.attackMana = mechanics.Scale(combat.ManaPerAttack, u.stat[stat])
		u.hurtMana = min(mechanics.Scale(combat.ManaPerDamage, u.stat[stat]), mechanics.MaxRatio)
		u.hurtManaCap = mechanics.Scale(combat.ManaPerHitCap, u.stat[stat])
	case mechanics.CritChance, mechanics.AbilityCrit:
		chance := u.stat[mechanics.CritChance]
		u.set(crits, chance > 0)
		u.set(abilityCrits, chance > 0 && u.stat[mechanics.AbilityCrit] > 0)
		if chance > 0 && combat.Procs != mechanics.PlainChance {
			u.critOdds = oddsOf(chance)
		}
	case mechanics.Dodge:
		u.set(dodges, u.stat[stat] > 0)
	case mechanics.Lifesteal:
		u.set(lifesteals, u.stat[stat] > 0)
	case mechanics.Vamp:
		u.set(vamps, u.stat[stat] > 0)
	case mechanics.Penetration:
		u.set(penetrates, u.stat[stat] > 0)
	case mechanics.MoveSpeed:
		u.stride = 0
		if u.stat[stat] > 0 {
			speed := uint32(max(u.stat[stat], slowest))
			u.stride = int16((uint32(mechanics.StepsPerSecond*one) + speed/2) / speed)
		}
	case mechanics.Range:
		u.reach = uint8(min(u.stat[stat]/one, mechanics.MaxDistance))
	case mechanics.Mana:
		u.castAt = math.MaxInt64
		if u.ability != nil {
			u.castAt = u.stat[stat]
		}
	case mechanics.Armor:
		u.takes[mechanics.Physical] = u.exposure(mechanics.Physical, u.stat[stat], combat)
		u.pierced, u.takesPierced = 0, u.takes[mechanics.Physical]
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
func (u *body) exposure(kind mechanics.DamageType, defense fixed, combat *mechanics.Combat) fixed {
	share := one
	switch rule := &combat.Defenses[kind]; {
	case rule.Curve != nil && !rule.Curve.ReadsDamage:
		share = rule.Curve.Share(defense, 0)
	case defense == 0 || rule.PerHit():
	case rule.Formula == mechanics.Percent:
		share = min(max(one-defense*one/rule.Scale, 0), mechanics.MaxRatio)
	case defense > 0:
		share = divide(rule.Scale*one, rule.Scale+defense)
	default: // Negative defence at most doubles damage.
		share = 2*one - divide(rule.Scale*one, rule.Scale-defense)
	}
	return min(scale(scale(share, u.form.Takes[kind]), u.stat[mechanics.DamageTaken]), mechanics.MaxRatio)
}

// outgoing applies the unit's damage_dealt to an amount of damage.
func (u *body) outgoing(amount fixed) fixed {
	return mechanics.Scale(amount, u.stat[mechanics.DamageDealt])
}

// scale is mechanics.Scale for a result that the caller goes on to bound.
func scale(value, ratio fixed) fixed { return fixed(uint64(value*ratio) / uint64(one)) }

// divide returns the nearest whole quotient of positive numbers.
func divide(a, b fixed) fixed { return fixed(uint64(a+b/2) / uint64(b)) }
