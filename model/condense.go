package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/model/internal/kernel"
)

const (
	// mostProbes is how many of a field's own lineups are asked how its opponents differ.
	mostProbes = 64
	// condenseRounds is how often opponents change groups.
	condenseRounds = 6
)

// Condense returns a field of at most size opponents, against which a lineup wins nearly
// as often as against all the codes, in a fraction of the time. The size is 2 or more, and
// weights are as for NewField.
//
// It groups the opponents that some probes fare alike against, by k-means. A group is
// replaced by its mean, scaled by 1/sqrt(1 + πs²/8) for the variance s² of the logit
// within the group. That is MacKay's approximation of the mean of a logistic.
func Condense(codes []Code, weights []float64, size int) *Field {
	opponents := slices.DeleteFunc(opponentsOf(codes, weights), func(o opponent) bool { return o.weight == 0 })
	if len(opponents) <= size {
		return layOut(opponents)
	}
	probes := make([]vector, min(mostProbes, len(codes)))
	for i := range probes {
		probes[i] = codes[(2*i+1)*len(codes)/(2*len(probes))].own
	}
	opponents, merged := setEmptyApart(opponents)
	for _, group := range cluster(opponents, probes, max(size-len(merged), 1)) {
		if len(group) > 0 {
			merged = append(merged, merge(group, probes))
		}
	}
	return layOut(merged)
}

// setEmptyApart makes one opponent of any that are empty, since they would swamp the mean of a group.
func setEmptyApart(opponents []opponent) (others, apart []opponent) {
	for _, o := range opponents {
		switch {
		case !o.empty():
			others = append(others, o)
		case apart == nil:
			apart = append(apart, o)
		default:
			apart[0].weight += o.weight
		}
	}
	return others, apart
}

// profile is how an opponent fares against each probe. Its logits are softened, so that it
// also tells apart opponents that lose to nearly all.
type profile [mostProbes]float32

func profileOf(o *vector, probes []vector) (p profile) {
	const softening = 0.5
	for i := range probes {
		p[i] = softening * kernel.Dot(probes[i][:], o[:])
	}
	kernel.Logistic(p[:], p[:])
	return p
}

// cluster starts from opponents that are evenly spread over the total weight, in order of rating.
func cluster(opponents []opponent, probes []vector, size int) [][]opponent {
	slices.SortStableFunc(opponents, func(a, b opponent) int { return cmp.Compare(a.vector[1], b.vector[1]) })
	profiles := make([]profile, len(opponents))
	var centres []profile
	var passed float32
	total := mean(opponents).weight
	for i := range opponents {
		profiles[i] = profileOf(&opponents[i].vector, probes)
		if passed += opponents[i].weight; passed/total*float32(size) > float32(len(centres))+0.5 {
			centres = append(centres, profiles[i])
		}
	}
	var groups [][]opponent
	for range condenseRounds {
		groups = make([][]opponent, len(centres))
		nearest := nearestOf(centres)
		for i, o := range opponents {
			at := nearest(&profiles[i])
			groups[at] = append(groups[at], o)
		}
		for i, group := range groups {
			if len(group) > 0 {
				centre := mean(group)
				centres[i] = profileOf(&centre.vector, probes)
			}
		}
	}
	return groups
}

// nearestOf returns a search for the centre nearest to a profile p: that with the greatest c·p - c·c/2.
func nearestOf(centres []profile) func(*profile) int {
	halves := make([]float32, len(centres))
	for i := range centres {
		halves[i] = kernel.Dot(centres[i][:], centres[i][:]) / 2
	}
	return func(p *profile) (nearest int) {
		most := float32(math.Inf(-1))
		for i := range centres {
			if closeness := kernel.Dot(centres[i][:], p[:]) - halves[i]; closeness > most {
				nearest, most = i, closeness
			}
		}
		return nearest
	}
}

// mean returns the weighted mean of a group, with the weight of all of it.
func mean(group []opponent) (sum opponent) {
	for _, o := range group {
		sum.weight += o.weight
	}
	for _, o := range group {
		kernel.AddProduct(sum.vector[:], []float32{o.weight / sum.weight}, 1, o.vector[:])
	}
	return sum
}

// merge measures the variance on the probes to which it matters: those that the group is a match for.
func merge(group []opponent, probes []vector) opponent {
	merged := mean(group)
	var squares, total float64
	for i := range probes {
		centre := kernel.Dot(probes[i][:], merged.vector[:])
		relevance := 1 / (1 + float64(centre*centre*centre*centre)/64)
		for _, o := range group {
			gap := float64(kernel.Dot(probes[i][:], o.vector[:]) - centre)
			weight := float64(relevance * float64(o.weight))
			squares, total = squares+float64(weight*gap*gap), total+weight
		}
	}
	scale := float32(1 / math.Sqrt(1+math.Pi/8*squares/total))
	for i := range merged.vector {
		merged.vector[i] *= scale
	}
	return merged
}
