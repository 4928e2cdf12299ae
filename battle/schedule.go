package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// horizon is a power of two above the last step of any fight.
const horizon = 8192

// schedule is the event queue: an entry for each step of the fight, and a
// bitmap that skips the steps in which nothing happens.
type schedule struct {
	busy   [horizon / 64]uint64
	steps  [horizon]agenda
	timers []timer // Timer 0 is unused, so that 0 can end a list.
	spare  int32   // The head of the list of timers that can be reused.
}

// agenda is what happens in one step: timers in the order set, then turns.
type agenda struct {
	turns       uint64
	first, last int32
}

type timerKind uint8

const (
	cancelled timerKind = iota
	repeatEffect
	tickEffect
	expireAura
	intervalRule
	startForm
	endWindup
	attackArrives
	effectArrives
)

// timer is something that a fight has put off.
type timer struct {
	next           int32
	left           int32 // Repeats, or steps of ticks, to go; a rule's index; an aura's key; or what send carries.
	kind           timerKind
	self, target   uint8
	reaction       bool
	crit, physical bool
	byAttack       bool
	ground         ground
	shape, breaks  uint16 // Of self, when the timer was set.
	amount         fixed
	effect         *mechanics.Effect
}

func (f *fight) clearSchedule() {
	for word := range f.busy[:f.combat.TimeLimit/64+1] {
		for ; f.busy[word] != 0; f.busy[word] &= f.busy[word] - 1 {
			f.steps[(word*64+bits.TrailingZeros64(f.busy[word]))%horizon] = agenda{}
		}
	}
	f.timers, f.spare = append(f.timers[:0], timer{}), 0
}

// advance moves to the next step in which something happens, and returns its
// agenda. It returns nil when there is none within the time limit.
func (f *fight) advance() *agenda {
	word := uint(f.now) / 64 % uint(len(f.busy))
	for f.busy[word] == 0 {
		word++
		if word >= uint(len(f.busy)) {
			f.now = f.combat.TimeLimit
			return nil
		}
	}
	busy := f.busy[word]
	now := word*64 + uint(bits.TrailingZeros64(busy))
	f.now, f.busy[word] = int32(now), busy&(busy-1)
	return &f.steps[now%horizon]
}

// scheduleTurn gives u its next turn after steps, which must be at least one.
func (f *fight) scheduleTurn(u *unit, steps int32) { f.turnAt(u, f.now+steps) }

// turnAt gives u its next turn at a later step.
func (f *fight) turnAt(u *unit, step int32) {
	u.wake = int16(step)
	if step <= f.combat.TimeLimit {
		at := uint(step) % horizon
		f.steps[at].turns |= u.bit
		f.busy[at/64] |= 1 << (at % 64)
	}
}

func (f *fight) cancelTurn(u *unit) {
	f.steps[uint32(u.wake)%horizon].turns &^= u.bit
}

// later sets a timer to fire after steps, which must be at least one.
func (f *fight) later(steps int32, t *timer) {
	if set := f.newTimer(steps); set != nil {
		*set = *t
		set.next = 0
	}
}

// remind is later for a timer that concerns only u, and a rule or aura of its.
func (f *fight) remind(u *unit, steps int32, kind timerKind, which int32) {
	if t := f.newTimer(steps); t != nil {
		t.next, t.kind, t.left = 0, kind, which
		t.self, t.target, t.shape = u.slot, u.slot, u.shape
	}
}

// newTimer puts a timer last on the agenda, steps ahead of now, for the caller
// to fill in. It returns nil if that is past the time limit.
func (f *fight) newTimer(steps int32) *timer {
	at := uint32(f.now + steps)
	if at > uint32(f.combat.TimeLimit) {
		return nil
	}
	id := f.spare
	if id == 0 {
		id = int32(len(f.timers))
		f.timers = append(f.timers, timer{})
	}
	t, step := &f.timers[id], &f.steps[at%horizon]
	f.spare = t.next
	first := step.first
	if first == 0 {
		first = id
	}
	f.timers[step.last].next = id // On an empty agenda, that is the unused timer.
	step.first, step.last = first, id
	f.busy[at%horizon/64] |= 1 << (at % 64)
	return t
}

// runTimers fires the timers of a step. None can add another to the same step.
func (f *fight) runTimers(step *agenda) {
	id := step.first
	for step.first, step.last = 0, 0; id != 0; {
		t := f.timers[id] // A copy: firing may reuse the timer or move the slice.
		f.timers[id].next, f.timers[id].kind, f.spare = f.spare, cancelled, id
		id = t.next
		f.events++
		switch t.kind {
		case repeatEffect:
			f.repeat(&t)
		case tickEffect:
			f.tick(&t)
		case expireAura:
			f.expire(&t)
		case intervalRule:
			f.interval(&t)
		case startForm:
			f.startForm(&t)
		case endWindup:
			f.endWindup(&t)
		case attackArrives:
			f.strike(f.unit(t.self), f.unit(t.target), t.amount, false)
		case effectArrives:
			f.arrive(&t)
		}
	}
}

// after returns the step that lies steps ahead of now, in the form that units store.
func (f *fight) after(steps int32) int16 { return int16(min(f.now+steps, forever)) }
