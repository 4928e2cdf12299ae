package analysis

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/game"
)

// The thresholds of the verdicts that usage alone would give.
const (
	// NerfRatio and BuffRatio are multiples of the mean over peers.
	NerfRatio = 2.0
	BuffRatio = 0.25
	// Dominant is the share of the finalists from which that share alone can earn a nerf.
	Dominant = 0.5
)

// unmined is the Peers of what mining cannot field. None of them is ever used,
// so none stands out, and they leave the others' mean alone.
const unmined = "not mined"

// Usage is how often mined lineups hold a trait, at any tier, or a piece. In its
// shares, a mined lineup counts by the weight of its level; see LevelWeights.
type Usage struct {
	Subject Subject
	Name    string
	// Peers names what it is compared with: its kind, its cost, or "not mined".
	Peers string
	// Mined is its share of the swept lineups whose search did not force it.
	// For a piece, that leaves out the searches that forced one of its traits.
	Mined float64
	// Lineups is how many lineups that share is of.
	Lineups int
	// Uncorrected is its share of all swept lineups.
	Uncorrected float64
	// Top is its share of the finalists, the sweep's strongest lineups of each level.
	Top float64
	// Played is its share of the lineups that people play.
	Played float64
	// PeerMean is the mean of Mined over it and its peers.
	PeerMean float64
	// Verdict is from usage alone. That of Rule is far surer, where there are fights.
	Verdict Verdict
}

// TraitUsage returns the usage of every trait, highest first.
func TraitUsage(g *game.Game, finds []Find, played []game.Lineup) []Usage {
	usages := make([]Usage, len(g.Traits))
	for i, trait := range g.Traits {
		usages[i] = Usage{Subject: Subject{Trait, i}, Name: trait.Name, Peers: trait.Kind}
		if g.MinedPieces(game.TraitID(i)) < trait.Tiers[0] {
			usages[i].Peers = unmined
		}
	}
	held := func(l game.Lineup) (ids []int) {
		for _, active := range g.ActiveTraits(l) {
			ids = append(ids, int(active.Trait))
		}
		return ids
	}
	favoured := func(trait game.TraitID) []int { return []int{int(trait)} }
	return measure(g, usages, finds, played, held, favoured)
}

// PieceUsage returns the usage of every piece, highest first.
func PieceUsage(g *game.Game, finds []Find, played []game.Lineup) []Usage {
	usages := make([]Usage, len(g.Pieces))
	for i, piece := range g.Pieces {
		usages[i] = Usage{Subject: Subject{Piece, i}, Name: piece.Name, Peers: "cost " + strconv.Itoa(piece.Cost)}
		if slices.Contains(g.Mining.Without, game.PieceID(i)) {
			usages[i].Peers = unmined
		}
	}
	held := func(l game.Lineup) (ids []int) {
		for _, unit := range l.Units {
			if !slices.Contains(ids, int(unit.Piece)) {
				ids = append(ids, int(unit.Piece))
			}
		}
		return ids
	}
	favoured := func(trait game.TraitID) (ids []int) {
		for _, piece := range g.Traits[trait].Pieces {
			ids = append(ids, int(piece))
		}
		return ids
	}
	return measure(g, usages, finds, played, held, favoured)
}

// measure fills in usages. held lists those that a lineup has, and favoured
// those that forcing a trait would bring in.
func measure(
	g *game.Game, usages []Usage, finds []Find, played []game.Lineup,
	held func(game.Lineup) []int, favoured func(game.TraitID) []int,
) []Usage {
	var swept, finalists float64
	weights, unforced := LevelWeights(g, finds), make([]float64, len(usages))
	for _, find := range finds {
		weight := weights[find.Level]
		if find.Origin == Finalist {
			finalists += weight
			for _, id := range held(find.Lineup) {
				usages[id].Top += weight
			}
		}
		if find.Origin != Swept {
			continue
		}
		swept += weight
		forced := make([]bool, len(usages))
		for _, trait := range find.Forced {
			for _, id := range favoured(trait) {
				forced[id] = true
			}
		}
		for id := range usages {
			if !forced[id] {
				usages[id].Lineups++
				unforced[id] += weight
			}
		}
		for _, id := range held(find.Lineup) {
			usages[id].Uncorrected += weight
			if !forced[id] {
				usages[id].Mined += weight
			}
		}
	}
	for _, lineup := range played {
		for _, id := range held(lineup) {
			usages[id].Played++
		}
	}
	for i := range usages {
		u := &usages[i]
		u.Mined /= cmp.Or(unforced[i], 1)
		u.Uncorrected /= cmp.Or(swept, 1)
		u.Top /= cmp.Or(finalists, 1)
		u.Played /= float64(max(len(played), 1))
	}
	decideByUsage(usages)
	slices.SortStableFunc(usages, func(a, b Usage) int { return cmp.Compare(b.Mined, a.Mined) })
	return usages
}

// decideByUsage gives verdicts. Usage across the sweep finds what fits into any lineup,
// but misses what is only strong when built around, which the finalists show.
func decideByUsage(usages []Usage) {
	type totals struct{ mined, top, count float64 }
	peers := map[string]totals{}
	for _, u := range usages {
		t := peers[u.Peers]
		peers[u.Peers] = totals{t.mined + u.Mined, t.top + u.Top, t.count + 1}
	}
	for i := range usages {
		u, t := &usages[i], peers[usages[i].Peers]
		u.PeerMean = t.mined / t.count
		measured, topMean := u.Lineups > 0 && u.PeerMean > 0, t.top/t.count
		switch {
		case measured && u.Mined >= NerfRatio*u.PeerMean, u.Top >= max(Dominant, NerfRatio*topMean):
			u.Verdict = Nerf
		case measured && u.Mined <= BuffRatio*u.PeerMean && u.Top == 0:
			u.Verdict = Buff
		default:
			u.Verdict = OK
		}
	}
}
