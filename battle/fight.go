package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// slotsPerSide bounds the units that one side can have standing at once.
	slotsPerSide = 32
	slots        = 2 * slotsPerSide
	// maxEvents ends a fight whose effects multiply without bound. It is
	// over a thousand times what a full board needs.
	maxEvents = 2_000_000
)

// fight is the state of one fight. Sets of units are words with a bit for each
// slot, and sets of cells are words with a bit for each cell.
type fight struct {
	combat mechanics.Combat
	flags  flags    // Those that every unit of the fight has.
	log    observer // Nil unless the fight is observed.

	now    int32
	events int32
	depth  int32 // See maxDepth.

	cells    [2]uint64 // Of each side's living units.
	occupied uint64    // Those cells, and the cells of the dying.
	at       [mechanics.Cells]uint8

	dying      uint64   // Units that have fallen in this step.
	charged    uint64   // Units that may have become able to cast in this step.
	newborn    uint64   // Units summoned by the deaths that are being dealt with.
	hidden     uint64   // Units that may be hidden.
	mourners   uint64   // Units with a rule for others' deaths.
	watchers   uint64   // Units that may have a rule for enemies' casts.
	onlookers  uint64   // Units that may have a rule for enemies' wounds.
	tended     uint64   // Units that may have an always rule, or an aura that more than time can end.
	sustainers uint64   // Those of them that may have an always rule.
	removing   uint8    // The slot whose death is being dealt with, or slots for none.
	used       [2]uint8 // Slots of each side.
	fielded    [2]uint8 // Slots from this number on hold summons.

	tables  *mechanics.Tables
	summons map[*mechanics.Form]*member
	ranks   [mechanics.Cells]int64 // Scratch for pickByScore.
	nobody  unit                   // The dead target of a unit that has none.
	// Through a pointer, the compiler reaches each field of a unit in one instruction.
	units [slots]*unit
	board mechanics.Board // A copy, which spares every lookup a pointer.
	schedule
	encounter *encounter // Nil unless the fight is a party's.
}

func newFight(tables *mechanics.Tables) *fight {
	f := &fight{board: *tables.Board, combat: tables.Combat, tables: tables, summons: map[*mechanics.Form]*member{}}
	units := new([slots]unit)
	for slot := range units {
		f.units[slot] = &units[slot]
	}
	if f.combat.TracksDamage {
		f.flags |= tracked
	}
	for _, defense := range f.combat.Defenses {
		if defense.PerHit() {
			f.flags |= subtracts
		}
	}
	return f
}

// play fights a against b.
//
// Within a step one side has to go first, and that is an advantage. A coin
// from the seed decides which lineup gets that side, so no rule or tie-break
// anywhere in the engine can favour the first lineup or the second.
func (f *fight) play(a, b *team, seed uint64) Outcome {
	seed = rng.Derive(seed)
	sideOfA := uint8(seed & 1)
	f.reset()
	if f.log != nil {
		f.log.begin(sideOfA)
	}
	f.field(a, sideOfA, seed, 0)
	f.field(b, 1-sideOfA, seed, slotsPerSide)
	f.begin()
	f.runSteps()
	return f.outcome(sideOfA)
}

// decided reports whether a side has nobody left.
func (f *fight) decided() bool { return f.cells[0] == 0 || f.cells[1] == 0 }

func (f *fight) runaway() bool { return f.events > maxEvents }

func (f *fight) reset() {
	f.now, f.events, f.depth, f.removing = 0, 0, 0, slots
	f.cells, f.used = [2]uint64{}, [2]uint8{}
	f.occupied, f.dying, f.hidden, f.mourners, f.watchers = 0, 0, 0, 0, 0
	f.charged, f.onlookers, f.tended, f.sustainers = 0, 0, 0, 0
	f.clearSchedule()
}

// field puts a team on a side. Its units' random streams are keyed by lineup
// and position in it, not by side or by the numbers of the game.
func (f *fight) field(t *team, side uint8, seed, firstKey uint64) {
	f.used[side], f.fielded[side] = uint8(len(t.members)), uint8(len(t.members))
	for i := range t.members {
		m := &t.members[i]
		cell := m.start.cell
		if side == 1 {
			cell = f.board.Opposite(cell)
		}
		f.enter(m, side*slotsPerSide+uint8(i), cell, rng.At(seed, firstKey+uint64(i)))
	}
}

// summoned reports whether u is no piece of a lineup.
func (f *fight) summoned(u *unit) bool { return u.slot%slotsPerSide >= f.fielded[u.side%2] }

// enter puts a member on the board, with a first turn in the next step.
func (f *fight) enter(m *member, slot, cell uint8, seed uint64) *unit {
	u := f.unit(slot)
	u.body, u.history = m.start, history{}
	u.slot, u.side, u.bit = slot, slot/slotsPerSide, 1<<(slot%slots)
	u.seed, u.target = seed, &f.nobody
	u.flags |= f.flags
	u.auras = u.auras[:0]
	u.clearStates(len(m.rules.entries))
	f.occupy(u, cell)
	f.scheduleTurn(u, 1)
	if f.log != nil {
		f.log.enter(f, u)
	}
	return u
}

// removeDead frees the cells of the fallen and fires what their deaths trigger,
// which may fell others.
func (f *fight) removeDead() {
	for f.dying != 0 {
		u := f.firstOf(f.dying)
		f.dying &= f.dying - 1
		f.removing = u.slot
		f.occupied &^= 1 << u.cell
		f.mourners &^= u.bit
		f.cancelTurn(u)
		f.interrupt(u, u)
		killer := f.unit(u.killer)
		f.note(EventDeath, u, killer, 0, "")
		f.trigger(mechanics.OnDeath, u, killer)
		if killer.alive() && killer.side != u.side {
			f.trigger(mechanics.OnKill, killer, u)
		}
		if f.combat.TracksDamage {
			f.announceTakedown(u, killer)
		}
		for rest := f.mourners &^ f.newborn; rest != 0; rest &= rest - 1 {
			switch other := f.firstOf(rest); {
			case !other.alive():
			case other.side == u.side:
				f.trigger(mechanics.OnAllyDeath, other, u)
			default:
				f.trigger(mechanics.OnEnemyDeath, other, u)
			}
		}
	}
	f.removing, f.newborn = slots, 0
	if f.flags&refereed != 0 {
		f.reinforce()
	}
}

func (f *fight) outcome(sideOfA uint8) Outcome {
	shareA, piecesA := f.remains(sideOfA)
	shareB, piecesB := f.remains(1 - sideOfA)
	margin := shareA - shareB
	standsA, standsB := f.cells[sideOfA] != 0, f.cells[1-sideOfA] != 0
	outcome := Outcome{
		TimedOut: standsA && standsB,
		Standing: [2]uint8{piecesA, piecesB},
		Events:   f.events,
		Seconds:  float32(f.now) / mechanics.StepsPerSecond,
		Margin:   float32(margin) / float32(one),
	}
	byHealth := outcome.TimedOut && f.combat.HealthDecides
	switch {
	case standsA && !standsB, byHealth && margin > 0:
		outcome.Result = Win
	case standsB && !standsA, byHealth && margin < 0:
		outcome.Result = Loss
	}
	return outcome
}

// remains returns the share of their full health that a side's pieces have
// left, and how many of them have any.
func (f *fight) remains(side uint8) (share fixed, standing uint8) {
	var left, full fixed
	for i := range f.fielded[side] {
		u := f.units[(side*slotsPerSide+i)%slots]
		left, full = left+u.health, full+u.stat[mechanics.Health]
		if u.health > 0 {
			standing++
		}
	}
	return left * one / max(full, 1), standing
}

func (f *fight) unit(slot uint8) *unit { return f.units[slot%slots] }

// firstOf returns the unit with the lowest slot of a set that is not empty.
func (f *fight) firstOf(units uint64) *unit { return f.units[bits.TrailingZeros64(units)%slots] }
