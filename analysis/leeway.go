package analysis

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Which knobs a plan may turn, and how far.

// Leeway is how far a knob may be turned, as multiples of its present values. None
// is turned to less than a thousandth of them, or to more than a thousand times.
type Leeway struct{ Least, Most float64 }

var (
	// usualLeeway is that of a knob for which a designer sets none, and grossLeeway that of a gross outlier's.
	usualLeeway, grossLeeway = Leeway{0.4, 2.5}, Leeway{0.005, 10}
	// fixedKeys change what a thing is, and not only how strong.
	fixedKeys = []string{"cost", "range", "tiers"}
	// strongerKeys are the stats of which more is better. A plan that lowered one as a buff would be following luck.
	strongerKeys = []string{
		"health", "attack", "attack_speed", "armor", "resist", "crit_chance", "crit_damage", "start_mana",
	}
	// sharedKeys are the stats by which a whole cost is turned.
	sharedKeys = []string{"health", "attack"}
)

// Limits gives a designer's leeway for a knob, if there is one. A leeway of 1 to 1 locks it.
type Limits func(game.Knob) (Leeway, bool)

// dialsOf returns the knobs of a part that are free to turn. For a tier they turn it and those above.
func (r *roster) dialsOf(part Part, gross bool, given Limits) (dials []dial) {
	if given == nil {
		given = func(game.Knob) (Leeway, bool) { return Leeway{}, false }
	}
	leeway := usualLeeway
	if gross {
		leeway = grossLeeway
	}
	if part.Kind.IsPrice() {
		for _, key := range sharedKeys {
			dials = append(dials, r.sharedDial(part, key, leeway, given))
		}
	}
	for key, knob := range part.knobs(r.g) {
		if slices.Contains(fixedKeys, key) || part.Step > len(knob.Values) {
			continue
		}
		own, isGiven := given(knob)
		if !isGiven && isCount(knob) {
			continue
		} else if !isGiven {
			own = leeway
			if part.Kind == Piece {
				own = own.among(knob.Values[0], r.peerValues(game.PieceID(part.ID), key))
			}
		}
		d := newDial(knob, max(0, part.Step-1), own)
		d.moreIsStronger = part.Kind == Piece && slices.Contains(strongerKeys, key)
		dials = append(dials, d)
	}
	return slices.DeleteFunc(dials, func(d dial) bool { return len(d.settings) < 2 })
}

// isCount reports whether a knob begins with a small whole number, such as a radius or a number of
// targets. Another would make its owner a different thing.
func isCount(knob game.Knob) bool {
	const small = 4
	hasFraction := slices.ContainsFunc(knob.Values, func(x float64) bool { return x != math.Round(x) })
	leading := max(0, slices.IndexFunc(knob.Values, func(x float64) bool { return x != 0 }))
	return math.Abs(knob.Values[leading]) <= small && !hasFraction && !strings.HasSuffix(knob.Path, ".attack_speed")
}

// knobs yields those of a piece, trait or item, by their keys.
func (s Subject) knobs(g *game.Game) iter.Seq2[string, game.Knob] {
	return g.KnobsOf(string(s.Kind), s.Name(g))
}

// knobs returns those of some pieces that have a key.
func (r *roster) knobs(pieces []game.PieceID, key string) (knobs []game.Knob) {
	paths := map[string]bool{}
	for _, id := range pieces {
		paths["piece."+r.g.Pieces[id].Name+"."+key] = true
	}
	for _, knob := range r.g.Knobs {
		if paths[knob.Path] {
			knobs = append(knobs, knob)
		}
	}
	return knobs
}

func firstValues(knobs []game.Knob) (values []float64) {
	for _, knob := range knobs {
		values = append(values, knob.Values[0])
	}
	return values
}

// peerValues returns those of a key for the other pieces of a piece's cost or, if they are too
// few to show a range, for all the others.
func (r *roster) peerValues(piece game.PieceID, key string) []float64 {
	peers := slices.Clone(r.ofCost[r.g.Pieces[piece].Cost])
	if len(peers) < fewestPeers {
		for _, cost := range r.costs {
			peers = append(peers, r.ofCost[cost]...)
		}
	}
	return firstValues(r.knobs(slices.DeleteFunc(peers, func(id game.PieceID) bool { return id == piece }), key))
}

// among narrows a leeway, so that a value stays in the range of its peers' or moves towards it.
func (l Leeway) among(value float64, peers []float64) Leeway {
	if len(peers) < fewestPeers-1 || value <= 0 {
		return l
	}
	return Leeway{max(l.Least, min(1, slices.Min(peers)/value)), min(l.Most, max(1, slices.Max(peers)/value))}
}

// sharedDial returns the dial of a stat for all the pieces of a cost, or for one star of them. The typical
// piece stays between those of the costs on either side, and every piece within the designer's limits.
func (r *roster) sharedDial(part Part, key string, leeway Leeway, given Limits) dial {
	typical := func(cost int) float64 { return stat.Median(firstValues(r.knobs(r.ofCost[cost], key))) }
	knob := game.Knob{Path: fmt.Sprintf("cost.%d.%s", part.ID, key), Values: []float64{typical(part.ID)}}
	if knob.Values[0] <= 0 {
		return dial{}
	}
	if at := slices.Index(r.costs, part.ID); part.Kind == Star {
		// Its values are shares of what they are now, since those of a star follow from the growth.
		knob.Path, knob.Values[0] = fmt.Sprintf("%s.%d", knob.Path, part.Step), 100
	} else {
		if at > 0 {
			leeway.Least = max(leeway.Least, min(1, typical(r.costs[at-1])/knob.Values[0]))
		}
		if at+1 < len(r.costs) {
			leeway.Most = min(leeway.Most, max(1, typical(r.costs[at+1])/knob.Values[0]))
		}
	}
	for _, own := range r.knobs(r.ofCost[part.ID], key) {
		if limit, isGiven := given(own); isGiven {
			leeway = Leeway{max(leeway.Least, limit.Least), min(leeway.Most, limit.Most)}
		}
	}
	d := newSharedDial(knob, leeway)
	for _, own := range r.knobs(r.ofCost[part.ID], key) {
		d.covers = append(d.covers, own.Path)
	}
	return d
}
