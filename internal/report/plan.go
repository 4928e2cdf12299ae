package report

import (
	"fmt"
	"strconv"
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
func (p Plan) Entries() (entries []Repair) {
	g := p.Study.Game
	for _, r := range p.Repairs() {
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
		if p.Checked() && r.After.Pairs > 0 {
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

// EvidenceSentence says what the fight that shows an excess came to.
func EvidenceSentence(e findings.Evidence) string {
	if e.Fights == 0 {
		return "No fight was found that shows it clearly."
	}
	return fmt.Sprintf("For example, a board with it wins %s of %d fights against itself with a replacement.",
		words.Percent(e.WinRate), e.Fights)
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
func (p Plan) Cautions() (cautions []string) {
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
		if p.Study.Of(r.Part).Verdict != analysis.OK {
			waiting = append(waiting, r)
		} else if !r.Sure {
			risen = append(risen, r)
		}
	}
	for _, caution := range []struct {
		applies bool
		text    string
	}{
		{p.Cut, "The budget of fights cut the search short, so this is the best that it had."},
		{p.Turns != nil && !p.Checked(), "The budget left no fresh fights to check the plan, so it is unproven."},
		{unhelped != nil, "The fights showed no free knob to help " + p.names(unhelped) + "."},
		{upset != nil, "The plan puts out of band: " + p.names(upset) + "."},
		{p.Narrows(), "The check found fewer viable archetypes than before. Study the changed game first."},
		{p.Crowns(), fmt.Sprintf("With the plan, “%s” may take over at %s gold.",
			p.After.Largest.Name, words.Count(p.After.Level.Gold))},
		{waiting != nil, "Outliers that the plan leaves for later: " + p.names(waiting) + "."},
		{risen != nil, "With the plan, these may need a change next: " + p.names(risen) + "."},
	} {
		if caution.applies {
			cautions = append(cautions, caution.text)
		}
	}
	return cautions
}

func (p Plan) names(rulings []analysis.Ruling) string {
	names := make([]string, len(rulings))
	for i, r := range rulings {
		names[i] = r.Name(p.Study.Game)
	}
	return firstFew(names, 5)
}

// firstFew lists up to most texts, and counts the rest.
func firstFew(texts []string, most int) string {
	if len(texts) <= most {
		return strings.Join(texts, ", ")
	}
	return strings.Join(texts[:most], ", ") + ", and " + strconv.Itoa(len(texts)-most) + " more"
}

// RunFlags returns those with which muster run studies the game under the plan.
func (p Plan) RunFlags() string { return setFlags(p.Applied()) }

// DiffFlags returns those with which muster diff compares the study with the plan.
func (p Plan) DiffFlags() string { return setFlags(p.Overrides()) }

func setFlags(overrides []string) string {
	flags := make([]string, len(overrides))
	for i, override := range overrides {
		flags[i] = "--set " + words.ShellWord(override)
	}
	return strings.Join(flags, " ")
}

// ShownPlan returns the study's plan, or nil if it has none.
func (f Study) ShownPlan() *Plan {
	if f.Plan == nil {
		return nil
	}
	return &Plan{f.Plan}
}

// PlanAdvice says how a study that has no plan can get one.
func (f Study) PlanAdvice() string {
	switch {
	case f.Game.HistoryOnly:
		return "A plan of changes takes fights: give the pieces their combat numbers, or name an engine with --judge."
	case f.Rulings == nil:
		return "For a plan of changes, run the study with more --fights."
	default:
		return fmt.Sprintf("The study has no plan for this band. To make one, run muster tune --band %.4g%%.",
			100*f.Band)
	}
}
