package battle

import "github.com/lineuplab/muster/internal/mechanics"

// observer is told what happens in a fight: a recorder for a replay, or a collector for
// statistics. A fight that has one takes the long way through every hit and effect. One
// that has none pays a comparison, and only off its short ways.
type observer interface {
	begin(sideOfA uint8)
	enter(f *fight, u *unit)
	// fired tells of a cast, or of a rule that was let through.
	fired(u *unit, origin *mechanics.Origin)
	// landed tells of an effect that nothing has kept off a unit, before it acts.
	landed(from, to *unit, e *mechanics.Effect)
	hit(f *fight, from, to *unit, dealt fixed, h hit)
	heal(f *fight, from, to *unit, amount fixed, origin *mechanics.Origin)
	status(f *fight, from, to *unit, e *mechanics.Effect, steps int32)
	aura(f *fight, from, to *unit, e *mechanics.Effect, amounts changes, steps int32)
	// note tells of any other event.
	note(f *fight, kind EventKind, u, other *unit, amount fixed, source string)
}

// The origins of what any unit may do. They are of whichever piece or summon does it.
var (
	byAttack    = &mechanics.Origin{Source: Source{Part: "attack"}}
	byLifesteal = &mechanics.Origin{Source: Source{Part: "lifesteal"}, Label: "lifesteal"}
	byVamp      = &mechanics.Origin{Source: Source{Part: "vamp"}, Label: "vamp"}
)

// observe gives the next fights an observer, or none.
func (f *fight) observe(o observer) {
	f.log, f.flags = o, f.flags&^recorded
	if o != nil {
		f.flags |= recorded
	}
}

// These are small enough to be inlined.

func (f *fight) note(kind EventKind, u, other *unit, amount fixed, source string) {
	if f.log != nil {
		f.log.note(f, kind, u, other, amount, source)
	}
}

func (f *fight) noteHit(from, to *unit, dealt fixed, h hit) {
	if f.log != nil {
		f.log.hit(f, from, to, dealt, h)
	}
}

func (f *fight) noteFired(u *unit, origin *mechanics.Origin) {
	if f.log != nil {
		f.log.fired(u, origin)
	}
}
