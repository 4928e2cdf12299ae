package battle

import "github.com/lineuplab/muster/internal/mechanics"

// A chain that may return chooses each hop only once the last has landed, since
// a path that was fixed beforehand would go on visiting a unit that it had killed.

// bounce carries a chain on from a hop, counted from 0. The scene's target is where the
// hop before it landed. It returns on how many units it landed at once.
func (f *fight) bounce(e *mechanics.Effect, s *scene, hop int32) (hits uint8) {
	oneHop := e.To
	oneHop.Count = 1
	for at := *s; hop < e.To.Count && !f.runaway(); hop++ {
		from, except := at.self, uint64(0)
		if hop > 0 {
			from, except = at.target, at.target.spot
		}
		u := f.pickOne(&oneHop, &at, except)
		if u == nil {
			break
		}
		if e.Speed != 0 {
			f.send(e, s, u, int32(f.distance(from, u)), hop)
			break
		}
		at = s.at(u)
		if f.landHop(e, s, u, hop) {
			hits++
		}
	}
	return hits
}

// landHop lands on u, if it lives, the share of a chain's effect that belongs to a hop.
func (f *fight) landHop(e *mechanics.Effect, s *scene, u *unit, hop int32) bool {
	share := firstShare(e, e.To.Count)
	for range hop {
		share -= mechanics.Scale(share, e.Falloff)
	}
	return u.alive() && f.land(e, s, u, u, share)
}
