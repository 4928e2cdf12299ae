package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// compareWithPeers sets each Excess. A piece's peers are the pieces of its cost,
// and a trait's are all the traits.
func compareWithPeers(g *game.Game, assessments []Assessment) {
	const traits = 0 // No piece has this cost.
	groups := map[int][]*Assessment{}
	for i := range assessments {
		if a, group := &assessments[i], traits; a.Pairs > 0 {
			if a.Kind == Piece {
				group = g.Pieces[a.ID].Cost
			}
			groups[group] = append(groups[group], a)
		}
	}
	for _, peers := range groups {
		norm := medianGain(peers)
		for _, a := range peers {
			a.Excess = stat.Measure{Value: a.Gain.Value - norm.Value, Error: math.Hypot(a.Gain.Error, norm.Error)}
		}
	}
	allowForTraits(g, assessments[:len(g.Pieces)])
}

// medianGain is not moved by the outliers that it is there to find.
func medianGain(peers []*Assessment) stat.Measure {
	const inefficiency = math.Pi / 2 // The variance of a median over that of a mean.
	gains, variance, n := make([]float64, len(peers)), 0.0, len(peers)
	for i, a := range peers {
		gains[i], variance = a.Gain.Value, variance+a.Gain.Error*a.Gain.Error
	}
	slices.Sort(gains)
	return stat.Measure{Value: (gains[(n-1)/2] + gains[n/2]) / 2, Error: math.Sqrt(inefficiency*variance) / float64(n)}
}

// allowForTraits takes from each piece's excess what the other pieces of its
// traits have in common. A replacement lacks the bonus that a trait gives to its
// members, so one strong trait would otherwise make all of them look too strong.
func allowForTraits(g *game.Game, pieces []Assessment) {
	const priorMembers = 2 // A trait's share is shrunk as if it had these further members, with no excess.
	shares := make([]float64, len(pieces))
	for id, piece := range g.Pieces {
		for _, trait := range piece.Traits {
			sum, mates := 0.0, 0.0
			for _, mate := range g.Traits[trait].Pieces {
				if int(mate) != id && pieces[mate].Pairs > 0 {
					sum, mates = sum+pieces[mate].Excess.Value, mates+1
				}
			}
			shares[id] += sum / (mates + priorMembers)
		}
	}
	for id := range pieces {
		if pieces[id].Pairs > 0 {
			pieces[id].Excess.Value -= shares[id]
		}
	}
}
