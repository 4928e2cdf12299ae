package report

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// A view names archetypesShown archetypes that play its subject, and countersShown counters to each.
const (
	archetypesShown = 4
	countersShown   = 3
)

// partView words the profile of a piece, trait, item, cost or star.
type partView struct {
	findings.Profile
	study Study
}

// viewGroup is the views of one heading of the index.
type viewGroup struct {
	Title string
	Views []partView
}

// viewGroups sorts the profiles by kind, and pieces by their cost too.
func (f Study) viewGroups(profiles []findings.Profile) (groups []viewGroup) {
	add := func(title string, belongs func(analysis.Part) bool) {
		group := viewGroup{Title: title}
		for _, p := range profiles {
			if belongs(p.Part) {
				group.Views = append(group.Views, partView{p, f})
			}
		}
		if group.Views != nil {
			groups = append(groups, group)
		}
	}
	var costs []int
	for _, piece := range f.Game.Pieces {
		costs = append(costs, piece.Cost)
	}
	slices.Sort(costs)
	for _, cost := range slices.Compact(costs) {
		add(fmt.Sprintf("Pieces of cost %d", cost), func(p analysis.Part) bool {
			return p.Kind == analysis.Piece && f.Game.Pieces[p.ID].Cost == cost
		})
	}
	add("Traits", func(p analysis.Part) bool { return p.Kind == analysis.Trait })
	add("Items", func(p analysis.Part) bool { return p.Kind == analysis.Item })
	add("Costs and stars", func(p analysis.Part) bool { return p.Kind.IsPrice() })
	return groups
}

// Measured reports whether fights measured its worth.
func (v partView) Measured() bool { return v.Judged != nil && v.Judged.Measured != nil }

// Identity says what it is.
func (v partView) Identity() text {
	g, kin := v.study.Game, namesOf(v.Kin)
	labelled := func(label string, names text) text {
		if names == nil {
			return nil
		}
		return say("{} {}", plain(label), names)
	}
	switch v.Part.Kind {
	case analysis.Piece:
		cost := findings.SubjectTopic(g, analysis.Cost, g.Pieces[v.Part.ID].Cost)
		return findings.Join(" · ", plain("Piece"), cost.Text(), kin)
	case analysis.Trait:
		return findings.Join(" · ", plain("Trait"), plain(g.Traits[v.Part.ID].Kind),
			labelled("its pieces:", kin), labelled("given by", namesOf(v.Emblems)))
	case analysis.Item:
		return findings.Join(" · ", plain("Item"), plain(g.Item(game.ItemID(v.Part.ID)).Kind), labelled("gives", kin))
	default:
		return labelled("Its pieces:", kin)
	}
}

// Firmness follows the verdict of what was measured.
func (v partView) Firmness() string {
	if r := v.Prospect.Repair; r != nil && r.ForMeta() && r.Changes != nil {
		return fmt.Sprintf("but the plan has a %s of it, for the meta", r.Advice)
	}
	return firmness(v.Judged.Ruling)
}

// Explanation is why it has its verdict, or has none.
func (v partView) Explanation() text {
	f := v.study
	switch {
	case f.AllDrawn:
		return plain("Every fight was a draw, so it has no verdict.")
	case v.Judged == nil:
		return plain("Its worth was not measured, so it has no verdict.")
	case f.Rulings == nil:
		return plain(fmt.Sprintf("Its worth was not measured, so this goes by usage alone: it is in %s of mined "+
			"lineups, where its peers' mean is %s.", words.Percent(v.Judged.Usage), words.Percent(v.Judged.PeerMean)))
	case !v.Measured():
		return plain("Too few boards had it to measure its worth, so it has no verdict.")
	}
	r, explanation := v.Judged.Ruling, v.Why
	if r.Intended != "" || r.HeldBy != nil || r.Watch && r.Remedies == nil {
		explanation = findings.Join(" ", explanation, f.remark(r))
	}
	if r.Dead {
		explanation = say("{} It is a dead trait: hardly played on the field, or worth nothing there.", explanation)
	}
	return explanation
}

// fact is a figure of a view, with where it comes from.
type fact struct{ Text, Basis string }

// Facts returns its figures beside the excess.
func (v partView) Facts() (facts []fact) {
	f, j := v.study, v.Judged
	if j == nil {
		return nil
	}
	if v.Measured() && v.Part.Kind == analysis.Item {
		gain := pointsText(j.Ruling.Gain.Estimate())
		facts = append(facts, fact{"Over no item it adds " + gain.Value + " points (" + gain.Range + ").", "simulated"})
	}
	if j.Fielded != nil {
		facts = append(facts, fact{"It is on " + shareText(*j.Fielded) + " of the field's boards.", f.CrowdBasis()})
	}
	if v.Measured() && j.Ban >= leastShown {
		ban := fact{fmt.Sprintf("Without it, a level's best board loses %.1f points.", 100*j.Ban), "predicted"}
		if len(f.Stalls) == 0 { // An earlier method fought its bans.
			ban.Basis = "simulated"
		}
		facts = append(facts, ban)
	}
	if s := v.Staller; s != nil {
		facts = append(facts, fact{fmt.Sprintf("Its boards run out of time in %s of their fights, where %s is usual.",
			words.Percent(s.TimedOut), words.Percent(s.Usual)), "simulated"})
	}
	if j.Forecast != nil {
		basis := "played"
		if f.ComparesForecasts() {
			basis = "played and simulated"
		}
		facts = append(facts, fact{"Its forecast is " + placesText(*j.Forecast) + " places gained.", basis})
	}
	return facts
}

// leastShown is the least share that does not round to nothing.
const leastShown = 0.0005

// shareText gives a small share the decimal that keeps it from reading as none.
func shareText(share float64) string {
	if share < 0.095 {
		return words.Precise(share)
	}
	return words.Percent(share)
}

// Approximation returns the game's note on how it is approximated, if any.
func (v partView) Approximation() string { return v.study.approximation(v.Part.Subject) }

// Conduct returns a header and a row of what it does in a fight, or nil if no fight told.
func (v partView) Conduct() [][]string {
	f := v.study
	at := slices.IndexFunc(f.Conducts, func(c analysis.Conduct) bool {
		return c.Subject == v.Part.Subject && c.Step == 0
	})
	if at < 0 {
		return nil
	}
	table := ConductTable(f.Game, f.Conducts[at:at+1])
	return [][]string{table[0][1:], table[1][1:]}
}

// Repairs returns the plan's changes to it: its own, and then those that it shares.
func (v partView) Repairs() []Repair {
	repairs := v.Prospect.Shared
	if own := v.Prospect.Repair; own != nil {
		repairs = slices.Concat([]findings.Repair{*own}, repairs)
	}
	return v.study.entries(repairs)
}

// Outlook says what the plan and the verdicts leave for later, and what the plan's check found of it.
func (v partView) Outlook() text {
	var sentences []text
	p := v.Prospect
	add := func(applies bool, pattern string, texts ...text) {
		if applies {
			sentences = append(sentences, say(pattern, texts...))
		}
	}
	changed := p.Repair != nil && p.Repair.Changes != nil
	add(v.study.Plan == nil, "The study has no plan.")
	add(v.study.Plan != nil && p.Repair == nil && p.Shared == nil, "The plan does not change it.")
	add(p.Repair != nil && !changed, "The plan takes it on, but the fights showed no free knob to help.")
	add(p.Awaits != nil, "It waits: mend {} first, since that will move this too.", namesOf(p.Awaits))
	add(p.Awaited != nil, "These wait until it is mended: {}.", namesOf(p.Awaited))
	if p.After != nil && !changed {
		add(true, "With the plan's changes, fresh fights put its excess at {}.", plain(excessText(*p.After).String()))
		add(v.Measured() && v.Judged.Verdict != analysis.OK && p.After.Verdict == analysis.OK,
			"It then has no verdict.")
	}
	add(p.Fate == findings.Deferred, "It is left for later.")
	add(p.Fate == findings.Risen, "It may need a change next.")
	add(p.Fate == findings.Upset, "The plan puts it out of band.")
	return findings.Join(" ", sentences...)
}

// Archetypes returns the first few that play it.
func (v partView) Archetypes() []findings.Contender {
	return v.PlayedBy[:min(archetypesShown, len(v.PlayedBy))]
}

// MoreArchetypes counts the others.
func (v partView) MoreArchetypes() int { return len(v.PlayedBy) - len(v.Archetypes()) }

// TrendGauge places a ruling on a scale that holds every interval of the trend.
func (v partView) TrendGauge(r analysis.Ruling) template.CSS {
	reach := 2 * max(v.study.Band, analysis.DefaultBand)
	for _, point := range v.Trend {
		if found := point.Found; found != nil {
			reach = max(reach, found.High, -found.Low)
		}
	}
	return gaugeStyle(r, v.study.Band, reach)
}

// changesText says what an entry of the game had in an earlier study.
func changesText(changes []game.Change) string {
	const shown = 3
	value := func(v game.Value) text { return plain(fmt.Sprintf("%.40s", cmp.Or(oneLine(v.String()), "none"))) }
	var had []text
	for _, c := range changes {
		key, _ := c.Key()
		had = append(had, say("{} {} (now {})", plain(key), value(c.Old), value(c.New)))
	}
	return firstFew(had, shown).String()
}

func excessText(r analysis.Ruling) Ranged { return pointsText(r.Estimate) }

func pointsText(e stat.Estimate) Ranged {
	return Ranged{words.Points(e.Value), words.Points(e.Low) + " to " + words.Points(e.High)}
}

// phaseText writes the excess in one part of a match, if that was measured.
func phaseText(title string, e *findings.Excess) string {
	if e == nil {
		return ""
	}
	return title + " " + pointsText(stat.Estimate(*e)).String()
}

// CrowdBasis says where the boards that partners are counted on come from.
func (f Study) CrowdBasis() string {
	var bases []string
	if f.Crowd.Played {
		bases = append(bases, strings.ToLower(f.playedTitle()))
	}
	if f.Crowd.Predicted || bases == nil {
		bases = append(bases, "predicted")
	}
	return strings.Join(bases, " and ")
}

// CrowdName says what those boards are.
func (f Study) CrowdName() string {
	switch {
	case f.Crowd.Field:
		return "the field's boards"
	case f.Crowd.Played:
		return "history's boards"
	default:
		return "the sweep's lineups"
	}
}
