package analysis

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Archetype is a family of lineups that have most of their pieces in common.
type Archetype struct {
	// Name gives its main traits and its carry, as in "6 Warrior (Ash Knight)".
	// No other archetype of the level has it.
	Name string
	// Builds are the lineups that stand for it, the most played first. Their
	// shares add up to 1.
	Builds []Build
	// Mined counts the sweep's distinct finds that belong to it. If there are
	// none, only the search for best responses found it.
	Mined int
	// Share is how much it is played at the equilibrium.
	Share stat.Estimate
}

// akin reports whether two lineups of one size share two thirds of their pieces.
func akin(a, b game.Lineup) bool {
	shared := 0
	for _, unit := range a.Units {
		if b.Has(unit.Piece) {
			shared++
		}
	}
	return 3*shared >= 2*len(a.Units)
}

// families groups lineups, which are given best first, and returns their
// indexes. Each joins the first family whose head it is akin to, or heads a new one.
func families(lineups []game.Lineup) (groups [][]int) {
	for i, lineup := range lineups {
		if at := slices.IndexFunc(groups, func(group []int) bool { return akin(lineups[group[0]], lineup) }); at >= 0 {
			groups[at] = append(groups[at], i)
		} else {
			groups = append(groups, []int{i})
		}
	}
	return groups
}

// archetypes groups the featured lineups, and returns the groups, unnamed, with
// their matchups. A group plays its lineups as the equilibrium does, so the sums
// of their shares are an equilibrium of these matchups too.
func (g *league) archetypes() ([]Archetype, [][]WinRate) {
	var order []int
	for i := range g.lineups {
		if g.featured(i) {
			order = append(order, i)
		}
	}
	rates := g.rates()
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(
			cmp.Compare(g.shares[b], g.shares[a]),
			cmp.Compare(floats.Dot(rates[b], g.shares), floats.Dot(rates[a], g.shares)),
		)
	})
	lineups := make([]game.Lineup, len(order))
	for place, i := range order {
		lineups[place] = g.lineups[i]
	}
	var groups []group
	for _, family := range families(lineups) {
		for i, place := range family {
			family[i] = order[place]
		}
		groups = append(groups, g.group(family))
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.share, a.share) })

	archetypes := make([]Archetype, len(groups))
	for i, group := range groups {
		archetypes[i].Share.Value = group.share
		for _, m := range group.members {
			archetypes[i].Builds = append(archetypes[i].Builds, Build{g.lineups[m.index], m.share})
		}
	}
	return archetypes, crossTable(len(groups), WinRate{Rate: 0.5}, func(i, j int) (WinRate, WinRate) {
		w := g.between(groups[i].members, groups[j].members)
		return w, w.reversed()
	})
}

// group is a family of a league's lineups, and its share of the equilibrium.
type group struct {
	members []member
	share   float64
}

// group keeps those of a family that are played or, if none is, its head.
func (g *league) group(family []int) (kept group) {
	for _, i := range family {
		kept.share += g.shares[i]
	}
	if kept.share == 0 {
		return group{members: []member{{family[0], 1}}}
	}
	for _, i := range family {
		if g.shares[i] > 0 {
			kept.members = append(kept.members, member{i, g.shares[i] / kept.share})
		}
	}
	return kept
}
