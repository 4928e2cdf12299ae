package analysis

import (
	"cmp"
	"slices"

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
	Builds game.Mix
	// Mined counts the sweep's distinct finds that belong to it. If there are
	// none, only the search for best responses found it.
	Mined int
	// Share is how much it is played at the equilibrium.
	Share stat.Estimate
	// Played is the share of the level's real boards that are akin to a build of it, or nil
	// if history has too few.
	Played *float64
}

// akin reports whether a lineup has two thirds of its pieces in common with another.
func akin(a, b game.Lineup) bool { return 3*sharedPieces(a, b) >= 2*len(a.Units) }

func sharedPieces(a, b game.Lineup) (shared int) {
	for i := range a.Units {
		if b.Has(a.Units[i].Piece) {
			shared++
		}
	}
	return shared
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

// describe groups the league's lineups into a meta's archetypes, which it leaves unnamed: all that
// are played, and the best of the others until there are least. It returns the lineups of each.
func (g *league) describe(m *Meta, least int) (members [][]int) {
	order := g.ranking()
	lineups := make([]game.Lineup, len(order))
	for place, i := range order {
		lineups[place] = g.lineups[i]
	}
	var groups []group
	for _, family := range families(lineups) {
		for i, place := range family {
			family[i] = order[place]
		}
		if group := g.group(family); group.share > 0 || len(groups) < least {
			groups = append(groups, group)
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.share, a.share) })
	for i, group := range groups {
		a := Archetype{Share: stat.Estimate{Value: group.share}}
		for _, member := range group.members {
			g.lineups[member.index].Sort()
			a.Builds = append(a.Builds, game.Build{Lineup: g.lineups[member.index], Share: member.share})
		}
		m.Archetypes, members = append(m.Archetypes, a), append(members, group.family)
		m.Matchups = append(m.Matchups, slices.Repeat([]WinRate{{Rate: 0.5}}, len(groups)))
		for j := range i {
			m.Matchups[i][j] = g.between(group.members, groups[j].members)
			m.Matchups[j][i] = m.Matchups[i][j].reversed()
		}
	}
	return members
}

// group is a family of a league's lineups, and its share of the equilibrium.
type group struct {
	family  []int
	members []member
	share   float64
}

// group keeps those of a family that are played or, if none is, its head.
func (g *league) group(family []int) group {
	kept := group{family: family, share: sumAt(g.shares, family)}
	if kept.share == 0 {
		kept.members = []member{{family[0], 1}}
	}
	for _, i := range family {
		if g.shares[i] > 0 {
			kept.members = append(kept.members, member{i, g.shares[i] / kept.share})
		}
	}
	return kept
}
