package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// DominantShare is the share of a level's meta from which an archetype dominates it.
const DominantShare = 0.3

// CoreShare is the share of an archetype's play from which a part is in its core: half, less any rounding.
const CoreShare = 0.5 - 1e-9

// leastLeaning lets what every archetype plays be a remedy too, if it is strong enough.
const leastLeaning = 0.25

// Dominance is an archetype that holds too much of a level.
type Dominance struct {
	Level     game.Level
	Phase     Phase
	Archetype string
	Share     float64
	// Core is what at least half of its play has: pieces, items, each trait at its highest such
	// tier, and any cost or star that takes half of its gold.
	Core []Part
	// Remedy is the part of the core to nerf, and Excess is that part's where the archetype plays it.
	// Remedy is nil if nothing of the core is clearly above its peers there.
	Remedy *Part
	Excess float64
}

// dominances finds those of some metas, by their share of all play.
func dominances(g *game.Game, metas []Meta, rulings []Ruling, comparisons int, band float64) (all []Dominance) {
	// A gross outlier shapes the whole meta, so nothing less can be blamed for any of it.
	isGross := func(r Ruling) bool { return r.Low > grossExcess && r.Intended == "" }
	anyGross := slices.ContainsFunc(rulings, isGross)
	for _, m := range metas {
		phase := phaseOf(slices.Index(g.Mining.Levels, m.Level), len(g.Mining.Levels))
		for i, a := range m.Archetypes {
			if a.Share.Value < DominantShare {
				continue
			}
			d, best := Dominance{Level: m.Level, Phase: phase, Archetype: a.Name, Share: a.Share.Value}, 0.0
			for _, r := range rulings {
				part, mostly := r.playedBy(g, a.Builds)
				if !mostly {
					continue
				}
				d.Core = append(d.Core, part)
				excess := *cmp.Or(r.Phases[phase], &r.Excess)
				// The remedy is what this archetype leans on most, and the others least.
				leaning := excess.Value * (1 + leastLeaning - m.shareOfOthers(g, part, i))
				if r.mayRemedy(excess.Among(comparisons), band) && (isGross(r) || !anyGross) && leaning > best {
					d.Remedy, d.Excess, best = &part, excess.Value, leaning
				}
			}
			all = append(all, d)
		}
	}
	play := func(d Dominance) float64 { return d.Share * (1 + levelWeight(g, d.Level)) }
	slices.SortStableFunc(all, func(a, b Dominance) int { return cmp.Compare(play(b), play(a)) })
	return all
}

// mayRemedy reports whether a piece, trait or item is clearly out of band by its excess in one phase, and
// above its peers over all. A trait's excess is for each of its pieces, so less of it is enough.
func (r *Ruling) mayRemedy(excess stat.Estimate, band float64) bool {
	if r.Intended != "" || r.Waits || excess.Low <= 0 {
		return false
	} else if r.Kind == Trait {
		return excess.Value > band/2 && r.Value > 0
	}
	return !r.Kind.IsPrice() && excess.Value > band && r.Low > 0
}

// playedBy reports whether at least half of some builds have the part, and returns it at the highest such tier.
func (a *Assessment) playedBy(g *game.Game, builds game.Mix) (Part, bool) {
	switch a.Kind {
	case Trait:
		for tier := len(g.Traits[a.ID].Tiers); tier > 0; tier-- {
			if part := (Part{a.Subject, tier}); part.shareOf(g, builds) >= CoreShare {
				return part, true
			}
		}
		return a.Part, false
	case Cost, Star:
		share := 0.0
		for _, b := range builds {
			held := game.Lineup{}
			for _, at := range a.places(g, b.Lineup) {
				held.Units = append(held.Units, b.Lineup.Units[at])
			}
			share += b.Share * float64(g.Gold(held)) / float64(g.Gold(b.Lineup))
		}
		return a.Part, share >= CoreShare
	default:
		return a.Part, a.shareOf(g, builds) >= CoreShare
	}
}

// shareOfOthers returns the share of the play of all archetypes but one that has a part.
func (m *Meta) shareOfOthers(g *game.Game, part Part, but int) float64 {
	held, total := 0.0, 0.0
	for i, a := range m.Archetypes {
		if i != but {
			held, total = held+float64(a.Share.Value*part.shareOf(g, a.Builds)), total+a.Share.Value
		}
	}
	return held / cmp.Or(total, 1)
}
