package battle

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/prd"
)

type fixed = mechanics.Fixed

const (
	one = mechanics.One
	// subSteps divides a step for attack timing, so that rates need no rounding to steps.
	subSteps = 256
	forever  = mechanics.Forever
)

// flags holds what is special about a unit, so that one test can tell that
// nothing is. The low bits are the triggers that it has a rule for; the rare ones share a bit.
type flags uint32

const (
	triggerFlags flags = 1<<16 - 1

	crits flags = 1 << (iota + 15)
	abilityCrits
	dodges
	lifesteals
	vamps
	penetrates
	subtracts // A defence of the game depends on the size of each hit.
	recorded  // The fight is observed.
	protected // It has been invulnerable, warded or given a block, and may still be.
	shoots    // Its attacks are projectiles.
	intricate // It has a rule that may change a hit that it deals or takes.
	tracked   // A rule or a setting of the game has to see each hit that lands.
	unarmed   // It has no attack speed.
	refereed  // The fight is an encounter; see referee.go.
)

// unit is a fighter. As it enters a fight its body is copied and its history
// cleared. The rest keeps its memory from fight to fight.
type unit struct {
	body
	history
	states   []ruleState // One for each of its rules.
	auras    []aura
	tallies  tallies              // Valid for the stats in touched.
	newRules rulebook             // Its rules, once it has transformed or been given an item.
	gifts    [game.MaxItems]int32 // The items that effects have given it; see gifted.
}

// body is the part of a unit that follows from its lineup, with what most turns touch.
// A team holds one ready for each member, so that setting up a fight is a copy.
type body struct {
	health, mana fixed
	shield       fixed // What is left of its shields; see settleShields.
	alarm        fixed // The health below which a low_health rule waits to fire.
	castAt       fixed // The mana at which it casts; unreachable without an ability.
	target       *unit
	bit          uint64 // Its slot, as a set.
	spot         uint64 // Its cell, as a set; empty once it has fallen.
	zone         uint64 // The cells within its reach.
	flags        flags

	slot, side, cell uint8
	reach            uint8
	controlled       int16  // Until this step, its turns take the long way through actHindered.
	wake             int16  // The step of its next turn.
	interval         int32  // Between attacks, in sub-steps.
	due              uint32 // The sub-step at which its reload ends.
	attacks          int32

	// These follow from its stats; see derive.
	blow                  fixed // The damage of an attack, before crits and defences.
	attackMana            fixed
	hurtMana, hurtManaCap fixed                        // For each point of damage aimed at it, and for one hit.
	takes                 [mechanics.DamageTypes]fixed // The share of each type of damage that gets through.
	// A dealer's penetration, and the share of its physical damage that gets through.
	pierced, takesPierced fixed
	stat                  mechanics.Stats

	critOdds prd.Odds
	stride   int16              // Steps to walk one cell; zero if it cannot walk.
	layered  uint32             // A bit for each stat that starts with a boost, or that its range has cut.
	ability  *mechanics.Ability // Its form's.
	form     *mechanics.Form
	member   *member
	rules    *rulebook
}

// history is what a fight has done to a unit, and starts at zero.
type history struct {
	auraKeys    uint64 // The keyBit of every aura that it has had, which spares most searches.
	shielding   fixed  // The sum of its shields' amounts.
	seed        uint64
	crit, dodge proc
	draws       uint32 // Random numbers used for picking units and plain chances.
	touched     uint32 // A bit for each stat that a buff has changed.
	casts       int32
	ready       int16  // The step at which its cooldown ends.
	casting     int16  // The step at which its cast ends.
	arrives     int16  // The step at which it has walked into its cell.
	shape       uint16 // Counts its transformations.

	assailants            uint64 // The enemies that have damaged it, if the game tracks damage.
	multiplied            uint32 // A bit for each stat that a buff has multiplied.
	exposed               int16  // The step until which its cast can be interrupted.
	breaks                uint16 // Counts its interrupted casts.
	pursues               int16  // The step until which it goes after its quarry.
	parried               int16  // One past the step in which it last blocked a spell, of parriedCaster.
	quarry, parriedCaster uint8  // Slots.
	noticed               uint8  // One past the slot of the target that its retarget rules last saw.
	swinging              bool   // Its attack rules are firing, so that attack is still to land.
	gifted                uint8  // How many gifts it has.

	until           [mechanics.Statuses]int16
	taunter, killer uint8 // Slots.
}

func (u *unit) alive() bool { return u.health > 0 }

func (u *unit) healthShare() fixed {
	return fixed(uint64(u.health*one) / uint64(u.stat[mechanics.Health]))
}

func (u *unit) listens(trigger mechanics.Trigger) bool { return u.flags&(1<<(trigger%16)) != 0 }

// hasRule is listens for a rare trigger.
func (u *body) hasRule(trigger mechanics.Trigger) bool { return u.rules.first[trigger] != endOfChain }

// follow gives u its rules, and sends it the long way wherever they or its ability need that.
func (u *body) follow(rules *rulebook) {
	u.rules, u.flags = rules, u.flags&^triggerFlags|rules.link()
	if u.hasRule(mechanics.OnDealing) || u.hasRule(mechanics.OnTaking) {
		u.flags |= intricate
	}
	if u.hasRule(mechanics.OnRetarget) || u.ability != nil && u.ability.If != nil {
		u.controlled = forever
	}
}

func (u *body) set(flag flags, on bool) {
	u.flags &^= flag
	if on {
		u.flags |= flag
	}
}
