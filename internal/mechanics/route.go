package mechanics

import "math"

// Forever is a step that no fight reaches.
const Forever = math.MaxInt16

// Route is the way that a fight takes through an effect. It is chosen when a game is
// loaded, so that the commonest effects pay for no test of what they do not use.
type Route uint8

// The routes. The first is the general way through a selector, and that of an effect without Finish.
const (
	ToPicks      Route = iota // Its units are picked in an order, or share it.
	ToArea                    // It lands in full on every unit of an area.
	DamageTarget              // Plain damage to the target.
	StatusTarget              // A plain status of a fixed length, on the target.
	BuffOne                   // A plain buff, slow or mark on one unit.
	HealSelf                  // Plain healing of its owner.
	ToOne                     // Any other effect that names one unit.
	PutOff                    // It is scheduled.
)

func (e *Effect) route() Route {
	switch {
	case e.Scheduled:
		return PutOff
	case e.To.Who == Target && e.Plain && e.Op == OpDamage:
		return DamageTarget
	case e.To.Who == Target && e.Plain && e.Op == OpStatus && e.Steps > 0:
		return StatusTarget
	case !e.To.PicksGroup() && e.Plain && (e.Op == OpBuff || e.Op == OpSlow || e.Op == OpMark):
		return BuffOne
	case e.To.Who == Self && e.Plain && e.Op == OpHeal:
		return HealSelf
	case !e.To.PicksGroup():
		return ToOne
	case e.CoversArea():
		return ToArea
	}
	return ToPicks
}

// CoversArea reports whether an effect lands in full on every unit of an area.
func (e *Effect) CoversArea() bool {
	return e.To.PicksGroup() && e.To.Pick == All && e.To.Shape != Chain && !e.Split && e.Falloff == 0
}

// steps returns how long an effect's status or aura lasts, or zero if that depends on the fight.
func (e *Effect) steps() int32 {
	seconds := &e.Seconds
	if e.Op == OpStatus {
		seconds = &e.Amount
	} else if !e.Lasts {
		return Forever
	}
	if len(seconds.Terms) > 0 {
		return 0
	}
	return Steps(seconds.Constant)
}
