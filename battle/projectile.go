package battle

import "github.com/lineuplab/muster/internal/mechanics"

// A projectile follows its unit, and takes the time that the distance at its launch needs.

// flight returns the steps that cells take at a speed: at least one.
func flight(cells int32, speed fixed) int32 {
	return max(mechanics.Steps(fixed(cells)*one*one/speed), 1)
}

// shoot sends u's attack on its way.
func (f *fight) shoot(u, target *unit) {
	f.note(EventLaunch, u, target, 0, "")
	steps := flight(int32(f.distance(u, target)), u.stat[mechanics.ProjectileSpeed])
	f.later(steps, &timer{kind: attackArrives, self: u.slot, target: target.slot, amount: u.blow})
}

// launch sends an effect on its way to each of its units. A chain flies from one to the next.
func (f *fight) launch(e *mechanics.Effect, s *scene) {
	var picked picks
	if e.To.PicksGroup() {
		f.pick(&e.To, s, &picked)
	} else if s.target.alive() || e.ReachesDead() {
		picked.add(s.target.slot)
	}
	share, last, cells := firstShare(e, picked.count), s.self, int32(0)
	for _, slot := range picked.list() {
		u := f.unit(slot)
		if e.To.Shape != mechanics.Chain {
			last, cells = s.self, 0
		}
		last, cells = u, cells+int32(f.distance(last, u))
		f.send(e, s, u, cells, int32(share))
		share -= mechanics.Scale(share, e.Falloff)
	}
}

// send makes an effect fly some cells to u. It carries its share or, in a chain that may return, its hop.
func (f *fight) send(e *mechanics.Effect, s *scene, u *unit, cells, carried int32) {
	aimed := s.at(u)
	t := aimed.putOff(effectArrives, e, carried)
	f.events++
	f.note(EventLaunch, s.self, u, 0, e.Origin.Label)
	f.later(flight(cells, e.Speed), &t)
}

func (f *fight) arrive(t *timer) {
	if s := f.sceneOf(t); t.effect.To.Revisit {
		f.landHop(t.effect, &s, s.target, t.left)
		f.bounce(t.effect, &s, t.left+1)
	} else if s.target.alive() || t.effect.ReachesDead() {
		f.land(t.effect, &s, s.target, s.target, fixed(t.left))
	}
}
