package findings

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Unfound is a strong archetype that history's players have not found.
type Unfound struct {
	analysis.Archetype
	Level game.Level
	// Settled is false if the check beat the meta in which it is strong.
	Settled bool
}

// Unfound returns those of every level, by their share of all play: that of
// their level's meta, times how often the level is reached.
func (f *Study) Unfound() (unfound []Unfound) {
	for _, m := range f.Metas {
		for _, a := range m.Archetypes {
			if a.Unfound() {
				unfound = append(unfound, Unfound{a, m.Level, m.Settled()})
			}
		}
	}
	play := func(u Unfound) float64 { return u.Share.Value * f.StandingAt(u.Level).Chance }
	slices.SortStableFunc(unfound, func(a, b Unfound) int { return cmp.Compare(play(b), play(a)) })
	return unfound
}

// ComparesPlay reports whether history has enough boards of any level to set beside its meta.
func (f *Study) ComparesPlay() bool {
	return slices.ContainsFunc(f.Metas, func(m analysis.Meta) bool { return m.Played != nil })
}
