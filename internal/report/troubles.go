package report

import (
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Trouble is a finding that is no verdict on one thing.
type Trouble struct {
	Title string
	Text  findings.Text
}

// Troubles returns the dominant archetypes, the dead traits and the fights that run out of time.
func (f Study) Troubles() (troubles []Trouble) {
	for _, group := range groupByRemedy(f.Dominant()) {
		troubles = append(troubles, Trouble{"Dominant", dominantText(group)})
	}
	if dead := f.deadText(); dead != nil {
		troubles = append(troubles, Trouble{"Dead traits", dead})
	}
	if t := f.TimeOuts(); t != nil && t.Stalls {
		troubles = append(troubles, Trouble{"Time-outs", stallText(t)})
	}
	return troubles
}

// groupByRemedy keeps the order in which the remedies first appear. Those that have none come last.
func groupByRemedy(all []findings.Dominant) (groups [][]findings.Dominant) {
	var without []findings.Dominant
	places := map[string]int{}
	for _, d := range all {
		if d.Remedy == nil {
			without = append(without, d)
			continue
		}
		key := string(d.Remedy.Kind) + "." + d.Remedy.Name
		if _, seen := places[key]; !seen {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], d)
	}
	if without != nil {
		groups = append(groups, without)
	}
	return groups
}

// dominantText words archetypes that have one remedy, or none.
func dominantText(group []findings.Dominant) text {
	shares := make([]text, len(group))
	for i, d := range group {
		holds := words.Percent(d.Share) + " at " + words.Count(d.Gold) + " gold"
		switch {
		case d.Rare && !d.Settled:
			holds += " (rarely reached, provisional)"
		case d.Rare:
			holds += " (rarely reached)"
		case !d.Settled:
			holds += " (provisional)"
		}
		shares[i] = say("“{}” holds {}", d.Topic().Text(), plain(holds))
	}
	return say("{}. {}", findings.Join("; ", shares...), remedyText(group[0].Remedy))
}

// remedyText words the remedy for a dominant archetype, which may be nil.
func remedyText(remedy *findings.Remedy) text {
	if remedy == nil {
		return plain("No remedy was found: no part of its core is clearly above its peers there, unless by intent.")
	}
	name := findings.Topic{Kind: remedy.Kind, Name: remedy.Name}.Text()
	if remedy.Planned {
		return say("The remedy is to nerf {}, which the plan does.", name)
	}
	return say("The remedy is to nerf {}.", name)
}

func (f Study) deadText() text {
	var dead []text
	for _, j := range f.DeadTraits() {
		figures := "adds " + words.Points(j.Ruling.Gain.Value) + " points for each piece"
		if j.Fielded != nil {
			figures = "on " + words.Precise(*j.Fielded) + " of boards, " + figures
		}
		dead = append(dead, say("{} ({})", nameOf(f.Game, j.Ruling.Part), plain(figures)))
	}
	if dead == nil {
		return nil
	}
	return say("Hardly played on the field, or worth nothing there: {}.", firstFew(dead, 6))
}

func stallText(t *findings.TimeOuts) text {
	var levels []string
	for _, level := range t.Levels {
		levels = append(levels, words.Percent(level.TimedOut)+" at "+words.Count(level.Gold)+" gold")
	}
	var stallers []text
	for _, s := range t.Stallers {
		stallers = append(stallers, say("{} ({}, where {} is usual)", s.Topic().Text(),
			plain(words.Percent(s.TimedOut)), plain(words.Percent(s.Usual))))
	}
	where := plain("Fights on the field run out of time: " + strings.Join(levels, ", ") + ".")
	if stallers == nil {
		return say("{} No one piece or trait stands out in that.", where)
	}
	return say("{} Most of all those of boards with {}.", where, firstFew(stallers, 4))
}
