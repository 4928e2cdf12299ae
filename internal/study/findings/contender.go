package findings

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
)

// Contender is an archetype, by its place in a meta.
type Contender struct {
	Meta  *analysis.Meta
	Index int
}

// Archetype returns what the meta has of it.
func (c Contender) Archetype() analysis.Archetype { return c.Meta.Archetypes[c.Index] }

// Topic returns that of its profile.
func (c Contender) Topic() Topic { return ArchetypeTopic(c.Meta.Level, c.Archetype().Name) }

// Matchup is the simulated win rate of one archetype against another, which the fights show it to beat.
type Matchup struct {
	Winner, Loser Contender
	analysis.WinRate
	// Hard is set for a hard counter.
	Hard bool
}

// Counters returns the matchups that it loses, the worst first.
func (c Contender) Counters() []Matchup {
	return c.matchups(func(other Contender) (winner, loser Contender) { return other, c })
}

// Victims returns the matchups that it wins, the best first.
func (c Contender) Victims() []Matchup {
	return c.matchups(func(other Contender) (winner, loser Contender) { return c, other })
}

func (c Contender) matchups(sides func(other Contender) (winner, loser Contender)) (matchups []Matchup) {
	for i := range c.Meta.Archetypes {
		winner, loser := sides(Contender{c.Meta, i})
		if edge := c.Meta.Edge(winner.Index, loser.Index); edge == analysis.Counters || edge == analysis.Beats {
			rate := c.Meta.Matchups[winner.Index][loser.Index]
			matchups = append(matchups, Matchup{winner, loser, rate, edge == analysis.Counters})
		}
	}
	slices.SortStableFunc(matchups, func(a, b Matchup) int { return cmp.Compare(b.Rate, a.Rate) })
	return matchups
}

func contendersOf(metas []analysis.Meta) (contenders []Contender) {
	for at := range metas {
		for i := range metas[at].Archetypes {
			contenders = append(contenders, Contender{&metas[at], i})
		}
	}
	return contenders
}

// ArchetypeProfile is all that a study says of an archetype.
type ArchetypeProfile struct {
	Contender
	// Dominates says that it holds too much of its level. Dominant has the remedy, and is nil
	// if it does not, or if the study has no verdicts by value.
	Dominates bool
	Dominant  *Dominant
	// Core is what at least half of its play has: its pieces, traits and items, in that order.
	Core []Staple
	// Repairs are those of the plan that change its core, or the price of a unit of its main build.
	Repairs []Repair
	// Trend is empty unless an earlier study has an archetype of its name at its level.
	Trend []Point[Contender]
}

// Staple is a part of an archetype's core.
type Staple struct {
	Part analysis.Part
	// Share is that of the archetype's play which has it.
	Share float64
	// Ruling is zero if the study has no verdicts by value.
	Ruling analysis.Ruling
}

func (f *Study) archetypeProfile(c Contender, dominant []Dominant) ArchetypeProfile {
	a := c.Archetype()
	p := ArchetypeProfile{Contender: c, Dominates: a.Share.Value >= analysis.DominantShare}
	for _, d := range dominant {
		if d.Topic() == c.Topic() {
			p.Dominant = &d
		}
	}
	shares := map[analysis.Subject]float64{}
	for _, build := range a.Builds {
		for _, subject := range analysis.Subjects(f.Game, build.Lineup) {
			shares[subject] += build.Share
		}
	}
	for _, subject := range subjectsOf(f.Game) {
		if part := (analysis.Part{Subject: subject}); shares[subject] >= analysis.CoreShare {
			p.Core = append(p.Core, Staple{part, min(shares[subject], 1), f.Of(part)})
		}
	}
	return p
}

func (p ArchetypeProfile) hasInCore(part analysis.Part) bool {
	return slices.ContainsFunc(p.Core, func(s Staple) bool { return s.Part == part })
}

// playedBy returns the archetypes that have a part in their core: the dominant ones
// first, which its verdict may name, and otherwise by their share of all play.
func (f *Study) playedBy(part analysis.Part, archetypes []ArchetypeProfile) []Contender {
	var dominant, others []Contender
	for _, a := range archetypes {
		if a.hasInCore(part) && a.Dominates {
			dominant = append(dominant, a.Contender)
		} else if a.hasInCore(part) {
			others = append(others, a.Contender)
		}
	}
	play := func(c Contender) float64 { return c.Archetype().Share.Value * f.StandingAt(c.Meta.Level).Chance }
	byPlay := func(a, b Contender) int { return cmp.Compare(play(b), play(a)) }
	slices.SortStableFunc(dominant, byPlay)
	slices.SortStableFunc(others, byPlay)
	return append(dominant, others...)
}
