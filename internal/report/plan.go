package report

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Plan words a plan, alike for the page and for the terminal.
type Plan struct{ *findings.Plan }

// Repair words what a plan does about one outlier.
type Repair struct {
	findings.Repair
	// Action is Nerf or Buff, Kind says what Name is, and Firmness how sure the verdict is.
	Action, Name, Kind, Firmness string
	// Excess gives that before and, if the plan was checked, after. Outcome says whether that will do.
	Excess, Outcome string
	Edits           []Edit
}

// Edit words one change.
type Edit struct {
	findings.Change
	// Text gives the old and new numbers: the table's own, with their cells, if it has them.
	Text string
}

// Entries returns the repairs that change something, the most important first.
func (p Plan) Entries() []Repair { return Study{p.Study}.entries(p.Repairs()) }

// entries words those of some repairs that change something.
func (f Study) entries(repairs []findings.Repair) (entries []Repair) {
	g := f.Game
	for _, r := range repairs {
		if r.Changes == nil {
			continue
		}
		entry := Repair{
			Repair: r, Action: VerdictTitle(r.Advice), Name: r.Before.Name(g), Kind: kindText(g, r.Before.Part),
			Firmness: firmness(r.Before), Excess: words.Points(r.Before.Value), Outcome: "not checked",
		}
		if r.ForMeta() {
			entry.Firmness = "for the meta"
		}
		if r.Checked {
			entry.Excess, entry.Outcome = entry.Excess+" → "+words.Points(r.After.Value), outcome(r)
		}
		for _, change := range r.Changes {
			entry.Edits = append(entry.Edits, Edit{change, editText(change)})
		}
		entries = append(entries, entry)
	}
	return entries
}

// outcome says what the check found of a repair.
func outcome(r findings.Repair) string {
	switch {
	case r.InBand:
		return "in band"
	case !r.After.ExcludesZero():
		return "which may be chance"
	case r.After.Value*r.Before.Value < 0:
		return "past the band"
	default:
		return "not yet in band"
	}
}

func editText(c findings.Change) string {
	numbers := game.Value{Numbers: c.Old.Values}.String() + " → " + game.Value{Numbers: c.New.Values}.String()
	switch percent := fmt.Sprintf("%+.3g%%", 100*(c.Scale()-1)); {
	case c.Kind == analysis.Star:
		return fmt.Sprintf("%s for every piece of cost %d, at %d★ only", percent, c.ID, c.Step)
	case c.Kind == analysis.Cost && c.Cells != nil:
		return fmt.Sprintf("%s for every piece of cost %d", percent, c.ID)
	case c.Kind == analysis.Cost:
		return fmt.Sprintf("%s for every piece of cost %d (a typical one: %s)", percent, c.ID, numbers)
	case c.Cells != nil:
		return cellsText(c.Cells)
	default:
		return numbers
	}
}

func cellsText(cells []findings.Cell) string {
	edits := make([]string, len(cells))
	for i, cell := range cells {
		edits[i] = CellText(cell)
	}
	return strings.Join(edits, "; ")
}

// CellText words an edit of the designer's table.
func CellText(c findings.Cell) string {
	return fmt.Sprintf("%s → %s in cell %s", oneLine(c.Old), oneLine(c.New), oneLine(c.Cell))
}

// Idle says why a plan has taken nothing on. It is empty if it has.
func (p Plan) Idle() string {
	switch {
	case len(p.Taken) > 0:
		return ""
	case p.Cut:
		return "The budget of fights ran out before any change was settled. More --fights would find some."
	case len(p.Study.Outliers()) > 0:
		return "There is nothing to repair among those that were named."
	default:
		return fmt.Sprintf("There is nothing to change: no outlier was found, with a band of ±%.1f points.",
			100*p.Study.Band)
	}
}

// Cautions returns what the plan leaves undone or unchecked.
func (p Plan) Cautions() (cautions []findings.Text) {
	if len(p.Taken) == 0 {
		return nil
	}
	var unhelped []analysis.Ruling
	for _, r := range p.Repairs() {
		if r.Changes == nil {
			unhelped = append(unhelped, r.Before)
		}
	}
	left, upset := p.Left()
	var waiting, risen []analysis.Ruling
	for _, r := range left {
		if fate := p.FateOf(r); fate == findings.Deferred {
			waiting = append(waiting, r)
		} else if fate == findings.Risen {
			risen = append(risen, r)
		}
	}
	for _, caution := range []struct {
		applies bool
		text    text
	}{
		{p.Cut, plain("The budget of fights cut the search short, so this is the best that it had.")},
		{
			p.Turns != nil && !p.Checked(),
			plain("The budget left no fresh fights to check the plan, so it is unproven."),
		},
		{unhelped != nil, say("The fights showed no free knob to help {}.", p.names(unhelped))},
		{upset != nil, say("The plan puts out of band: {}.", p.names(upset))},
		{p.Narrows(), plain("The check found fewer viable archetypes than before. Study the changed game first.")},
		{p.Crowns(), say("With the plan, “{}” may take over at {} gold.",
			largestTopic(p.After).Text(), plain(words.Count(p.After.Level.Gold)))},
		{waiting != nil, say("Outliers that the plan leaves for later: {}.", p.names(waiting))},
		{risen != nil, say("With the plan, these may need a change next: {}.", p.names(risen))},
	} {
		if caution.applies {
			cautions = append(cautions, caution.text)
		}
	}
	return cautions
}

func (p Plan) names(rulings []analysis.Ruling) text {
	names := make([]text, len(rulings))
	for i, r := range rulings {
		names[i] = nameOf(p.Study.Game, r.Part)
	}
	return firstFew(names, 5)
}

// ShownPlan returns the study's plan, or nil if it has none.
func (f Study) ShownPlan() *Plan {
	if f.Plan == nil {
		return nil
	}
	return &Plan{f.Plan}
}

// Advice is a sentence, and any command that it leads up to.
type Advice struct{ Text, Command string }

// PlanAdvice says how a study that has no plan can get one.
func (f Study) PlanAdvice(commands findings.Commands) Advice {
	switch {
	case f.Game.HistoryOnly:
		return Advice{Text: "A plan of changes takes fights: " +
			"give the pieces their combat numbers, or name an engine with --judge."}
	case f.Rulings == nil:
		return Advice{Text: "For a plan of changes, run the study with more --fights."}
	default:
		return Advice{"The study has no plan for this band. To make one:", commands.Tune(f.Band)}
	}
}

// DrawnAdvice stands in for the verdicts of a study in which no fight had a winner.
func (f Study) DrawnAdvice() Advice {
	return Advice{findings.AllDrawn + " To list the knobs:", f.Commands.Knobs()}
}
