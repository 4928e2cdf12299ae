package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Plan is a proposed patch, and what it does.
type Plan struct {
	// Succeeded is set if every outlier that was taken on is now in band.
	Succeeded bool `json:"succeeded"`
	// Checked is set if fresh fights appraised the game under the plan, and Cut if its search ran out of fights.
	Checked bool            `json:"checked"`
	Cut     bool            `json:"cut"`
	Band    float64         `json:"band"`
	Changes []plannedChange `json:"changes"`
	Set     []string        `json:"set"`
	Repairs []repairResult  `json:"repairs"`
	Before  outlookResult   `json:"before"`
	// After is nil unless it was checked.
	After *outlookResult `json:"after"`
	// Left names the other outliers, as they stand after the patch.
	Left []string `json:"left"`
	// Upset names those of them that had no verdict, and are now surely out of band.
	Upset []string `json:"upset"`
	// Fights is zero for a study's own plan, which counts among the study's.
	Fights int `json:"fights"`
}

type plannedChange struct {
	Change
	Verdict analysis.Verdict `json:"verdict"`
	// ForMeta is set for a change to something that is in band.
	ForMeta bool   `json:"for_meta"`
	Set     string `json:"set"`
	// Scale is given for a change to every piece of a cost.
	Scale    float64           `json:"scale,omitempty"`
	Cells    []findings.Cell   `json:"cells"`
	Reason   string            `json:"reason"`
	Evidence findings.Evidence `json:"evidence"`
}

type repairResult struct {
	Kind    analysis.Kind `json:"kind"`
	Name    string        `json:"name"`
	Before  rulingResult  `json:"before"`
	After   rulingResult  `json:"after"`
	Changes int           `json:"changed_knobs"`
	InBand  bool          `json:"in_band"`
}

type rulingResult struct {
	findings.Excess
	Verdict analysis.Verdict `json:"verdict"`
}

// outlookResult has no Worst if nothing stands apart from its peers, and only that if there is no meta.
type outlookResult struct {
	Worst   *worstResult   `json:"worst"`
	Largest *largestResult `json:"largest"`
	Viable  *float64       `json:"viable"`
}

type worstResult struct {
	Kind analysis.Kind `json:"kind"`
	Name string        `json:"name"`
	findings.Excess
}

type largestResult struct {
	Archetype string  `json:"archetype"`
	Size      int     `json:"size"`
	Gold      int     `json:"gold"`
	Share     float64 `json:"share"`
}

// NewPlan describes a plan.
func NewPlan(p *findings.Plan) Plan {
	g := p.Study.Game
	result := Plan{
		Succeeded: p.Succeeded(), Checked: p.Checked(), Cut: p.Cut, Band: p.Study.Band, Fights: p.Fights,
		Set: append([]string{}, p.Overrides()...), Changes: []plannedChange{}, Repairs: []repairResult{},
		Before: newOutlookResult(g, p.Before),
	}
	if p.Checked() {
		result.After = new(newOutlookResult(g, p.After))
	}
	ruling := func(r analysis.Ruling) rulingResult { return rulingResult{findings.Excess(r.Estimate), r.Verdict} }
	for _, r := range p.Repairs() {
		result.Repairs = append(result.Repairs, repairResult{
			r.Before.Kind, r.Before.Name(g), ruling(r.Before), ruling(r.After), len(r.Changes), r.InBand,
		})
		for _, change := range r.Changes {
			result.Changes = append(result.Changes, newPlannedChange(g, r, change))
		}
	}
	left, upset := p.Left()
	name := func(r analysis.Ruling) string { return r.Name(g) }
	result.Left, result.Upset = List(left, name), List(upset, name)
	return result
}

func newPlannedChange(g *game.Game, r findings.Repair, c findings.Change) plannedChange {
	result := plannedChange{
		Change: newChange(game.Change{
			Path: c.Old.Path, Kind: string(c.Kind), Name: c.Name(g),
			Old: game.Value{Numbers: c.Old.Values}, New: game.Value{Numbers: c.New.Values},
		}, ""),
		Verdict: r.Advice, ForMeta: r.ForMeta(), Set: c.Set, Cells: append([]findings.Cell{}, c.Cells...),
		Reason: r.Reason.String(), Evidence: r.Evidence,
	}
	if c.Shared() {
		result.Scale = c.Scale()
	}
	return result
}

func newOutlookResult(g *game.Game, o analysis.Outlook) (result outlookResult) {
	if o.Worst.Pairs > 0 {
		result.Worst = &worstResult{o.Worst.Kind, o.Worst.Name(g), findings.Excess(o.Worst.Estimate)}
	}
	if o.Viable > 0 {
		result.Largest = &largestResult{o.Largest.Name, o.Level.Size, o.Level.Gold, o.Largest.Share.Value}
		result.Viable = &o.Viable
	}
	return result
}
