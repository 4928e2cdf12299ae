package study

import (
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// lineupSet holds lineups by their units. Two that differ only in surplus are
// one, since the network may see them as the same.
type lineupSet struct {
	game  *game.Game
	texts map[string]bool
}

func newLineupSet(g *game.Game, lineups []game.Lineup) *lineupSet {
	set := &lineupSet{g, map[string]bool{}}
	for _, l := range lineups {
		set.add(l)
	}
	return set
}

func (set *lineupSet) key(l game.Lineup) string { return set.game.Format(game.Lineup{Units: l.Units}) }
func (set *lineupSet) has(l game.Lineup) bool   { return set.texts[set.key(l)] }

// add reports whether the lineup was new.
func (set *lineupSet) add(l game.Lineup) bool {
	before := len(set.texts)
	set.texts[set.key(l)] = true
	return len(set.texts) > before
}

// newFinds returns the searches' lineups that were new to the set, and adds them.
func (set *lineupSet) newFinds(searches []ga.Search) (lineups []game.Lineup) {
	for _, search := range searches {
		for _, find := range search.Finds {
			if set.add(find.Lineup) {
				lineups = append(lineups, find.Lineup)
			}
		}
	}
	return lineups
}
