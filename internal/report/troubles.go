package report

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Trouble is a finding that is no verdict on one thing.
type Trouble struct{ Title, Text string }

// Troubles returns the dominant archetypes, the dead traits and the fights that run out of time.
func (f Study) Troubles() (troubles []Trouble) {
	for _, group := range groupByRemedy(f.Dominant()) {
		troubles = append(troubles, Trouble{"Dominant", dominantText(group)})
	}
	if text := f.deadText(); text != "" {
		troubles = append(troubles, Trouble{"Dead traits", text})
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
func dominantText(group []findings.Dominant) string {
	shares := make([]string, len(group))
	for i, d := range group {
		shares[i] = fmt.Sprintf("“%s” holds %s at %s gold", d.Archetype, words.Percent(d.Share), words.Count(d.Gold))
		switch {
		case d.Rare && !d.Settled:
			shares[i] += " (rarely reached, provisional)"
		case d.Rare:
			shares[i] += " (rarely reached)"
		case !d.Settled:
			shares[i] += " (provisional)"
		}
	}
	text := strings.Join(shares, "; ") + ". "
	switch remedy := group[0].Remedy; {
	case remedy == nil:
		return text + "No remedy was found: no part of its core is clearly above its peers there, unless by intent."
	case remedy.Planned:
		return text + "The remedy is to nerf " + remedy.Name + ", which the plan does."
	default:
		return text + "The remedy is to nerf " + remedy.Name + "."
	}
}

func (f Study) deadText() string {
	var dead []string
	for _, j := range f.DeadTraits() {
		figures := "adds " + words.Points(j.Ruling.Gain.Value) + " points for each piece"
		if j.Fielded != nil {
			figures = "on " + words.Precise(*j.Fielded) + " of boards, " + figures
		}
		dead = append(dead, j.Name+" ("+figures+")")
	}
	if dead == nil {
		return ""
	}
	return "Hardly played on the field, or worth nothing there: " + firstFew(dead, 6) + "."
}

func stallText(t *findings.TimeOuts) string {
	var levels, stallers []string
	for _, level := range t.Levels {
		levels = append(levels, words.Percent(level.TimedOut)+" at "+words.Count(level.Gold)+" gold")
	}
	for _, s := range t.Stallers {
		stallers = append(stallers, fmt.Sprintf("%s (%s, where %s is usual)",
			s.Name, words.Percent(s.TimedOut), words.Percent(s.Usual)))
	}
	text := "Fights on the field run out of time: " + strings.Join(levels, ", ") + "."
	if stallers == nil {
		return text + " No one piece or trait stands out in that."
	}
	return text + " Most of all those of boards with " + firstFew(stallers, 4) + "."
}
