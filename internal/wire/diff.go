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
	Pieces     []deltaResult      `json:"pieces"`
	Traits     []deltaResult      `json:"traits"`
	Items      []deltaResult      `json:"items"`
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

type deltaResult struct {
	Name string `json:"name"`
	shiftResult
	Lineups int  `json:"lineups"`
	Changed bool `json:"changed"`
	Moved   bool `json:"moved"`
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
	Limit  float64  `json:"limit"`
	Passed bool     `json:"passed"`
	Above  []string `json:"above"`
}

// NewDiff describes a comparison, whose page is at a path.
func NewDiff(c *findings.Comparison, page string) Diff {
	before, after := c.Patch.Before, c.Patch.After
	deltas := func(kind analysis.Kind) []deltaResult {
		results := []deltaResult{}
		for _, d := range c.Deltas.All {
			if d.Kind == kind {
				results = append(results, deltaResult{
					d.Name(after), shiftResult(d.Estimate), d.Pairs, d.Changed, d.Moved,
				})
			}
		}
		return results
	}
	result := Diff{
		Changes: List(c.Patch.Changes, func(change game.Change) Change {
			return newChange(change, c.Approximation(change))
		}),
		Pieces: deltas(analysis.Piece), Traits: deltas(analysis.Trait), Items: deltas(analysis.Item),
		Archetypes: List(c.Drifts, func(d analysis.Drift) driftResult {
			return driftResult{d.Name, d.Level.Size, d.Level.Gold, shiftResult(d.Estimate)}
		}),
		Levels: List(c.Successions, func(s analysis.Succession) successionResult {
			return successionResult{
				s.Level.Size, s.Level.Gold, s.Holds, newLeaderResult(before, s.Old), newLeaderResult(after, s.New),
			}
		}),
		Lost: c.Patch.Lost, Pairs: c.Deltas.Pairs, Paired: c.Deltas.Fights, Fights: c.Fights,
		Cautions: append([]string{}, c.Cautions()...), Warnings: append([]lint.Warning{}, c.Warnings...), Report: page,
	}
	if c.Gate > 0 {
		above := List(c.AboveGate(), func(d analysis.Delta) string { return d.Name(after) })
		result.Gate = &gateResult{c.Gate, len(above) == 0, above}
	}
	return result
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
