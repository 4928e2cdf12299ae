package wire

import (
	"encoding/json"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Diff is what a patch does.
type Diff struct {
	Changes    []Change           `json:"changes"`
	Removed    []removalResult    `json:"removed"`
	Pieces     []deltaResult      `json:"pieces"`
	Traits     []deltaResult      `json:"traits"`
	Items      []deltaResult      `json:"items"`
	Costs      []deltaResult      `json:"costs"`
	Stars      []deltaResult      `json:"stars"`
	Band       float64            `json:"band"`
	Verdicts   []revisionResult   `json:"verdicts"`
	Outlook    diffOutlooks       `json:"outlook"`
	Meta       []metaShiftResult  `json:"meta"`
	Archetypes []driftResult      `json:"archetypes"`
	Levels     []successionResult `json:"levels"`
	Gate       *gateResult        `json:"gate,omitempty"`
	Lost       int                `json:"lost_lineups"`
	Pairs      int                `json:"pairs"`
	Paired     int                `json:"paired_fights"`
	Fights     int                `json:"fights"`
	Cautions   []string           `json:"cautions"`
	Warnings   []lint.Warning     `json:"warnings"`
	Report     string             `json:"report"`
}

// Change is one difference between two versions of a game. It has in Old
// and New the first star or tier that differs.
type Change struct {
	Path         string    `json:"path"`
	Kind         string    `json:"kind"`
	Name         string    `json:"name,omitempty"`
	Old          scalar    `json:"old"`
	New          scalar    `json:"new"`
	OldValues    []float64 `json:"old_values,omitempty"`
	NewValues    []float64 `json:"new_values,omitempty"`
	Modelled     bool      `json:"modelled"`
	Approximated string    `json:"approximated,omitempty"`
}

// scalar is a value at one star or tier: a number, text, or null where there is none.
type scalar struct {
	game.Value
	level int
}

func (s scalar) MarshalJSON() ([]byte, error) {
	switch {
	case len(s.Numbers) > 0:
		return json.Marshal(s.Numbers[min(s.level, len(s.Numbers)-1)])
	case s.Text != "":
		return json.Marshal(s.Text)
	default:
		return []byte("null"), nil
	}
}

type shiftResult struct {
	Value float64 `json:"delta"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

type removalResult struct {
	Kind analysis.Kind `json:"kind"`
	Name string        `json:"name"`
}

type deltaResult struct {
	Name string `json:"name"`
	Cost int    `json:"cost,omitempty"`
	Star int    `json:"star,omitempty"`
	shiftResult
	*ownResult
	Excess  shiftResult `json:"excess"`
	Lineups int         `json:"lineups"`
	Changed bool        `json:"changed"`
	Added   bool        `json:"added"`
	Moved   bool        `json:"moved"`
}

type ownResult struct {
	Own     float64 `json:"own"`
	OwnLow  float64 `json:"own_low"`
	OwnHigh float64 `json:"own_high"`
}

type driftResult struct {
	Name string `json:"name"`
	Size int    `json:"size"`
	Gold int    `json:"gold"`
	shiftResult
}

type successionResult struct {
	Size  int           `json:"size"`
	Gold  int           `json:"gold"`
	Holds bool          `json:"holds"`
	Old   *leaderResult `json:"old"`
	New   *leaderResult `json:"new"`
}

type leaderResult struct {
	Lineup string        `json:"lineup"`
	Traits []string      `json:"traits"`
	Before *foughtResult `json:"before"`
	After  *foughtResult `json:"after"`
}

type foughtResult struct {
	Simulated float64 `json:"simulated"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Fights    int     `json:"fights"`
}

type gateResult struct {
	Limit      float64     `json:"limit"`
	Passed     bool        `json:"passed"`
	Above      []string    `json:"above"`
	Unmeasured []gapResult `json:"unmeasured"`
}

type gapResult struct {
	Kind   string          `json:"kind"`
	Name   string          `json:"name"`
	Reason analysis.Reason `json:"reason"`
	Advice string          `json:"advice"`
}

// NewDiff describes a comparison, whose page is at a path.
func NewDiff(c *findings.Comparison, page string) Diff {
	before, after := c.Patch.Before, c.Patch.After
	deltas := func(kind analysis.Kind) []deltaResult {
		results := []deltaResult{}
		for _, d := range c.Deltas.All {
			if d.Kind == kind {
				results = append(results, newDeltaResult(after, d))
			}
		}
		return results
	}
	return Diff{
		Changes: List(c.Patch.Changes, func(change game.Change) Change {
			return newChange(change, c.Approximation(change))
		}),
		Removed: List(c.Patch.Removed(), func(s analysis.Subject) removalResult {
			return removalResult{s.Kind, s.Name(before)}
		}),
		Pieces: deltas(analysis.Piece), Traits: deltas(analysis.Trait), Items: deltas(analysis.Item),
		Costs: deltas(analysis.Cost), Stars: deltas(analysis.Star),
		Band: c.After.Band, Verdicts: List(c.Revisions(), newRevisionResult),
		Outlook: diffOutlooks{newDiffOutlook(c.Before), newDiffOutlook(c.After)},
		Meta: List(c.MetaShifts(), func(s findings.MetaShift) metaShiftResult {
			return metaShiftResult{
				s.Level.Size, s.Level.Gold, newMetaSide(before, s.Before), newMetaSide(after, s.After),
			}
		}),
		Archetypes: List(c.Drifts, func(d analysis.Drift) driftResult {
			return driftResult{d.Name, d.Level.Size, d.Level.Gold, shiftResult(d.Estimate)}
		}),
		Levels: List(c.Successions, func(s analysis.Succession) successionResult {
			return successionResult{
				s.Level.Size, s.Level.Gold, s.Holds, newLeaderResult(before, s.Old), newLeaderResult(after, s.New),
			}
		}),
		Gate: newGateResult(after, c.Deltas.Gate),
		Lost: c.Patch.Lost, Pairs: c.Deltas.Pairs, Paired: c.Deltas.Fights, Fights: c.Fights,
		Cautions: append([]string{}, c.Cautions()...), Warnings: append([]lint.Warning{}, c.Warnings...), Report: page,
	}
}

func newDeltaResult(g *game.Game, d analysis.Delta) deltaResult {
	result := deltaResult{
		Name: d.Name(g), shiftResult: shiftResult(d.Estimate), Excess: shiftResult(d.Excess.Estimate()),
		Lineups: d.Boards(), Changed: d.Changed, Added: d.Added(), Moved: d.Moved,
	}
	if d.Kind.IsPrice() {
		result.Cost, result.Star = d.ID, d.Step
	}
	if d.Own != nil {
		result.ownResult = &ownResult{d.Own.Value, d.Own.Low, d.Own.High}
	}
	return result
}

func newGateResult(g *game.Game, gate *analysis.Gate) *gateResult {
	if gate == nil {
		return nil
	}
	return &gateResult{
		Limit: gate.Limit, Passed: gate.Passed(),
		Above: List(gate.Above, func(b analysis.Breach) string { return b.Name(g) }),
		Unmeasured: List(gate.Unmeasured, func(gap analysis.Gap) gapResult {
			return gapResult{gap.Kind, gap.Name, gap.Reason, findings.Advice(gap)}
		}),
	}
}

func newChange(c game.Change, approximated string) Change {
	old, now, level := c.Old.Numbers, c.New.Numbers, 0
	for level < min(len(old), len(now)) && old[level] == now[level] {
		level++
	}
	return Change{c.Path, c.Kind, c.Name, scalar{c.Old, level}, scalar{c.New, level}, old, now, !c.Unread, approximated}
}

func newLeaderResult(g *game.Game, leader analysis.Leader) *leaderResult {
	if leader.Lineup.Units == nil {
		return nil
	}
	return &leaderResult{
		g.Format(leader.Lineup), g.FormatTraits(leader.Lineup),
		newFoughtResult(leader.Before), newFoughtResult(leader.After),
	}
}

func newFoughtResult(label dataset.Label) *foughtResult {
	if label.Fights == 0 {
		return nil
	}
	e := stat.Wilson(label.Strength, label.Fights)
	return &foughtResult{e.Value, e.Low, e.High, label.Fights}
}
