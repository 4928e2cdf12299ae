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

// groups sorts the league's builds into families: all that are played, and the best of the others until there are
// least. The first families form round the main builds of some known archetypes, and take their names.
func (g *league) groups(known []Archetype, least int) (groups []group) {
	var lineups []game.Lineup
	for _, a := range known {
		lineups = append(lineups, a.Builds[0].Lineup)
	}
	order := g.ranking()
	for _, i := range order {
		lineups = append(lineups, g.Builds[i])
	}
	for _, places := range families(lineups) {
		var family []int
		for _, place := range places {
			if place >= len(known) {
				family = append(family, order[place-len(known)])
			}
		}
		if family == nil {
			continue
		}
		group := g.group(family)
		if places[0] < len(known) {
			group.name = known[places[0]].Name
		}
		if group.share > 0 || group.name != "" || len(groups) < least {
			groups = append(groups, group)
		}
	}
	return groups
}

// describe gives a meta an archetype for each of some groups, and returns the builds of each.
func (g *league) describe(m *Meta, groups []group) (members [][]int) {
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.share, a.share) })
	for i, group := range groups {
		a := Archetype{Name: group.name, Share: stat.Estimate{Value: group.share}}
		for _, member := range group.members {
			g.Builds[member.index].Sort()
			a.Builds = append(a.Builds, game.Build{Lineup: g.Builds[member.index], Share: member.share})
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
	name    string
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
