package evolve

import (
	"cmp"
	"slices"
)

// archive keeps the best legal individuals that it is offered. It sorts only
// when it holds twice its size, so most offers cost one comparison.
type archive[G any] struct {
	size    int
	members []Individual[G]
	trimmed bool // The first size members are ranked, and the last of them is the bar.
}

func (a *archive[G]) offer(candidate Individual[G]) {
	if candidate.Illegal || a.trimmed && !candidate.Beats(a.members[a.size-1].Score) {
		return
	}
	a.members = append(a.members, candidate)
	if len(a.members) == 2*a.size {
		a.members, a.trimmed = a.best(), true
	}
}

// best returns the archive's members, best first.
func (a *archive[G]) best() []Individual[G] {
	rank(a.members)
	return a.members[:min(a.size, len(a.members))]
}

// merge returns the best of several archives, without repeats.
func merge[G any](archives [][]Individual[G], size int) []Individual[G] {
	all := slices.Concat(archives...)
	rank(all)
	seen := make(map[uint64]bool)
	var best []Individual[G]
	for _, member := range all {
		if len(best) < size && !seen[member.fingerprint] {
			seen[member.fingerprint] = true
			best = append(best, member)
		}
	}
	return best
}

// rank sorts individuals best first. Ties go by fingerprint, so that the order
// does not depend on the sorting algorithm.
func rank[G any](individuals []Individual[G]) {
	slices.SortFunc(individuals, func(a, b Individual[G]) int {
		if order := a.Compare(b.Score); order != 0 {
			return order
		}
		return cmp.Compare(a.fingerprint, b.fingerprint)
	})
}
