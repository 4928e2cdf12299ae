package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Preview is what is known so far of a patch that is being tried.
type Preview struct {
	Step     findings.Maturity `json:"step" enum:"changes,rough,verdicts,settled"`
	Fights   int               `json:"fights" doc:"Those fought for it so far"`
	Changes  []previewChange   `json:"changes" doc:"From the game as it was studied"`
	Cells    []findings.Cell   `json:"cells" doc:"The edits of the game's table that would make the overrides"`
	Knobs    []Knob            `json:"knobs,omitempty" doc:"Those of the patched game, in the first and the last step"`
	Band     float64           `json:"band,omitempty"`
	Verdicts []previewVerdict  `json:"verdicts" doc:"Those that differ first"`
	Meta     []previewLevel    `json:"meta"`
	Outlook  *diffOutlooks     `json:"outlook,omitempty" doc:"Once it is settled"`

	Expectations []previewExpectation `json:"expectations"`
	Cautions     []string             `json:"cautions"`
	Warnings     []lint.Warning       `json:"warnings"`
	PatchFile    string               `json:"patch_file" doc:"The overrides, as a file for --patch"`
	Notes        string               `json:"notes,omitempty" doc:"Markdown for the team, once it is settled"`
}

type previewChange struct {
	Path     string `json:"path"`
	Old      string `json:"old" doc:"As an override would write it. It is empty for what is not there"`
	New      string `json:"new"`
	Modelled bool   `json:"modelled"`
}

type previewVerdict struct {
	revisionResult
	View    string       `json:"view,omitempty" doc:"The fragment of its view in the study's report, unless it is new"`
	Why     string       `json:"why,omitempty" doc:"For a verdict that does not follow from the excess alone"`
	Changed bool         `json:"changed" doc:"The patch changes it"`
	Moved   bool         `json:"moved" doc:"Chance does not explain its delta"`
	Shift   *shiftResult `json:"shift,omitempty" doc:"The change in its value"`
}

type previewLevel struct {
	Size       int                `json:"size"`
	Gold       int                `json:"gold"`
	Known      bool               `json:"known" doc:"Its fights after the patch have been had"`
	Moved      bool               `json:"moved" doc:"Otherwise chance explains what they showed, and the shares stay"`
	Archetypes []previewArchetype `json:"archetypes"`
}

type previewArchetype struct {
	Name   string   `json:"name"`
	Lineup string   `json:"lineup" doc:"Its most played build, in the latest version that has one"`
	View   string   `json:"view,omitempty" doc:"As for a verdict"`
	New    bool     `json:"new"`
	Before float64  `json:"before"`
	After  float64  `json:"after" doc:"Zero until the level is known"`
	In     []string `json:"in,omitempty" doc:"The pieces that its most played build takes in"`
	Out    []string `json:"out,omitempty" doc:"Those that it drops"`
}

type previewExpectation struct {
	Before *expectationResult `json:"before"`
	After  expectationResult  `json:"after"`
}

// NewPreview describes one.
func NewPreview(p *findings.Preview) Preview {
	result := Preview{
		Step: p.Step, Fights: p.Fights, Cells: append([]findings.Cell{}, p.Cells...),
		Changes: List(p.Patch.Changes, newPreviewChange),
		Band:    p.After.Band, Verdicts: []previewVerdict{}, Meta: []previewLevel{}, Cautions: []string{},
		Expectations: List(p.Expected, newPreviewExpectation), Warnings: append([]lint.Warning{}, p.Warnings...),
		PatchFile: string(game.PatchText(p.Overrides)),
	}
	for level := range p.Metas {
		result.Meta = append(result.Meta, newPreviewLevel(p, level))
	}
	if p.Step == findings.Listed || p.Step == findings.Settled {
		result.Knobs = newKnobs(p.Patch.After)
	}
	if p.Step != findings.Listed {
		result.Verdicts = List(p.Revisions(), newPreviewVerdict)
		result.Cautions = append(result.Cautions, p.Cautions()...)
	}
	if p.Step == findings.Settled {
		result.Outlook = &diffOutlooks{newDiffOutlook(p.Before), newDiffOutlook(p.After)}
		result.Notes = report.Preview{Preview: p}.Notes()
	}
	return result
}

func newPreviewChange(c game.Change) previewChange {
	return previewChange{c.Path, c.Old.String(), c.New.String(), !c.Unread}
}

func newPreviewVerdict(r findings.Revision) previewVerdict {
	v := previewVerdict{revisionResult: newRevisionResult(r), Changed: r.Delta.Changed, Moved: r.Delta.Moved}
	if r.After != nil {
		v.Why = findings.Remark(*r.After).String()
	}
	if !r.Added {
		v.View = view(r.Kind, r.Name)
	}
	if r.Delta.Pairs > 0 {
		v.Shift = new(shiftResult(r.Delta.Estimate))
	}
	return v
}

func newPreviewLevel(p *findings.Preview, index int) previewLevel {
	level, known := p.Metas[index].Level, p.Knows(index)
	build := func(g *game.Game, a *analysis.Archetype) string { return g.Format(a.Builds[0].Lineup) }
	archetypes := List(p.ShareShifts(index), func(s findings.ShareShift) previewArchetype {
		a := previewArchetype{Name: s.Name(), New: s.Before == nil}
		if a.Before, a.After = s.Shares(); s.After != nil {
			a.Lineup = build(p.Patch.After, s.After)
		} else {
			a.Lineup = build(p.Patch.Before, s.Before)
		}
		if s.Before != nil {
			a.View = findings.ArchetypeTopic(level, s.Before.Name).Fragment()
		}
		a.In, a.Out = p.Swapped(s)
		return a
	})
	return previewLevel{level.Size, level.Gold, known, known && p.Glances[index].Moved, archetypes}
}

func newPreviewExpectation(x findings.Expected) previewExpectation {
	result := previewExpectation{After: newExpectationResult(x.After)}
	if x.Before != nil {
		result.Before = new(newExpectationResult(x.Before))
	}
	return result
}
