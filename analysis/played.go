package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

const (
	// A real board is one of a level if it has its size, and gold within goldLeeway of its own.
	goldLeeway = 0.25
	// A level's real boards make its field if there are leastPlayed. It takes the mostPlayed nearest in gold.
	leastPlayed, mostPlayed = 30, 300
	// An archetype is strong if it has strongShare of the meta, and players have not found
	// it if under foundShare of their boards are its own.
	strongShare, foundShare = 0.05, 0.01
)

// PlayedAt returns the real boards that a player of a level meets, or none if history has too few.
func PlayedAt(g *game.Game, boards []game.Lineup, level game.Level) game.Mix {
	gap := func(l game.Lineup) int { return max(g.Gold(l)-level.Gold, level.Gold-g.Gold(l)) }
	near := slices.DeleteFunc(slices.Clone(boards), func(l game.Lineup) bool {
		return g.Size(l) != level.Size || float64(gap(l)) > goldLeeway*float64(level.Gold)
	})
	if len(near) < leastPlayed {
		return nil
	}
	slices.SortStableFunc(near, func(a, b game.Lineup) int { return cmp.Compare(gap(a), gap(b)) })
	return game.EvenMix(near[:min(len(near), mostPlayed)]...)
}

// Played is an archetype of real boards.
type Played struct {
	Name string
	// Lineup is the board that stands for it.
	Lineup game.Lineup
	// Share is that of the level's real boards, and Solved that of the meta's builds that are akin to it.
	Share, Solved float64
}

// Beside sets what players field, which may be nothing, beside the meta. It keeps their top archetypes.
func (l *Lab) Beside(m *Meta, played game.Mix, top int) {
	if played == nil {
		return
	}
	for i, a := range m.Archetypes {
		share := 0.0
		for _, board := range played {
			if slices.ContainsFunc(a.Builds, func(b game.Build) bool { return akin(b.Lineup, board.Lineup) }) {
				share += board.Share
			}
		}
		m.Archetypes[i].Played = new(min(share, 1))
	}
	var archetypes []Archetype
	solved := m.Mix()
	for rest := slices.Clone(played); len(rest) > 0 && len(archetypes) < top; {
		head, share := commonest(rest)
		archetypes = append(archetypes, Archetype{Builds: game.EvenMix(head)})
		m.Played = append(m.Played, Played{Lineup: head, Share: share, Solved: shareAkin(solved, head)})
		rest = slices.DeleteFunc(rest, func(b game.Build) bool { return akin(head, b.Lineup) })
	}
	l.nameArchetypes(archetypes)
	for i, a := range archetypes {
		m.Played[i].Name = a.Name
	}
}

// commonest returns the first board that the greatest share of a mix is akin to, and that share.
func commonest(mix game.Mix) (head game.Lineup, most float64) {
	for i, build := range mix {
		if share := shareAkin(mix, build.Lineup); i == 0 || share > most {
			head, most = build.Lineup, share
		}
	}
	return head, most
}

func shareAkin(mix game.Mix, to game.Lineup) (share float64) {
	for _, build := range mix {
		if akin(to, build.Lineup) {
			share += build.Share
		}
	}
	return min(share, 1)
}

// Unfound reports whether the archetype is strong, and history shows that players have not found it.
func (a Archetype) Unfound() bool {
	return a.Played != nil && a.Share.Value >= strongShare && *a.Played < foundShare
}
