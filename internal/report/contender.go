package report

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// archetypeView words the profile of an archetype.
type archetypeView struct {
	findings.ArchetypeProfile
	study Study
}

// levelViews is the views of one level's archetypes.
type levelViews struct {
	MetaLevel
	Views []archetypeView
}

func (f Study) levelViews(profiles []findings.ArchetypeProfile) (levels []levelViews) {
	for _, m := range f.MetaLevels() {
		level := levelViews{MetaLevel: m}
		for _, p := range profiles {
			if p.Meta == m.Meta {
				level.Views = append(level.Views, archetypeView{p, f})
			}
		}
		levels = append(levels, level)
	}
	return levels
}

// Explanation says whether it dominates, and what the remedy is.
func (v archetypeView) Explanation() text {
	bar := plain(words.Percent(analysis.DominantShare))
	switch {
	case v.Dominant != nil:
		return say("It dominates, since it holds {} or more of its level. {}", bar, remedyText(v.Dominant.Remedy))
	case v.Dominates:
		return say("It dominates, since it holds {} or more of its level. "+
			"The study has no verdicts by value, so it names no remedy.", bar)
	case v.Archetype().Share.Value == 0:
		return plain("A player who knew what beats what would not choose it.")
	default:
		return say("It would be played, and does not dominate. That takes {} of its level.", bar)
	}
}

// Entries returns the plan's changes to it.
func (v archetypeView) Entries() []Repair { return v.study.entries(v.Repairs) }

// Outlook says what the plan does to it, beside its Entries.
func (v archetypeView) Outlook() text {
	p := v.study.Plan
	if p == nil {
		return plain("The study has no plan.")
	}
	var said text
	if len(v.Repairs) == 0 {
		said = plain("The plan changes nothing of its core.")
	}
	if p.After.Viable > 0 && largestTopic(p.After) == v.Topic() {
		said = findings.Join(" ", said, say("With the plan, a shorter search gives the largest share "+
			"of any level to an archetype of this name: {}.", plain(words.Percent(p.After.Largest.Share.Value))))
	}
	return said
}

// shareOf writes an archetype's share of its level.
func shareOf(c findings.Contender) Ranged { return MetaLevel{Meta: c.Meta}.Share(c.Index) }

// countersText names the first few archetypes that beat one, each with its win rate against it.
func countersText(c findings.Contender) text {
	var counters []text
	for _, m := range c.Counters() {
		counters = append(counters, say("{} wins\u00a0{}", m.Winner.Topic().Text(), plain(words.Percent(m.Rate))))
	}
	return firstFew(counters, countersShown)
}
