package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The verdicts and the meta on both sides of a patch.

type revisionResult struct {
	Kind    analysis.Kind `json:"kind"`
	Name    string        `json:"name"`
	Differs bool          `json:"differs"`
	Before  *rulingSide   `json:"before"`
	After   *rulingSide   `json:"after"`
}

type rulingSide struct {
	Verdict analysis.Verdict `json:"verdict"`
	Sure    bool             `json:"sure"`
	Value   float64          `json:"value"`
	Excess  float64          `json:"excess"`
	Low     float64          `json:"low"`
	High    float64          `json:"high"`
}

func newRevisionResult(r findings.Revision) revisionResult {
	side := func(r *analysis.Ruling) *rulingSide {
		if r == nil {
			return nil
		}
		return &rulingSide{r.Verdict, r.Sure, r.Gain.Value, r.Value, r.Low, r.High}
	}
	return revisionResult{r.Kind, r.Name, r.Differs(), side(r.Before), side(r.After)}
}

type diffOutlooks struct {
	Before diffOutlook `json:"before"`
	After  diffOutlook `json:"after"`
}

type diffOutlook struct {
	Worst        string  `json:"worst,omitempty"`
	WorstExcess  float64 `json:"worst_excess"`
	Largest      string  `json:"largest,omitempty"`
	LargestShare float64 `json:"largest_share,omitempty"`
	Viable       float64 `json:"viable,omitempty"`
}

func newDiffOutlook(b findings.Balance) diffOutlook {
	o := b.Outlook()
	result := diffOutlook{
		WorstExcess: o.Worst.Value, Largest: o.Largest.Name, LargestShare: o.Largest.Share.Value, Viable: o.Viable,
	}
	if o.Worst.Pairs > 0 {
		result.Worst = o.Worst.Name(b.Game)
	}
	return result
}

type metaShiftResult struct {
	Size   int       `json:"size"`
	Gold   int       `json:"gold"`
	Before *metaSide `json:"before"`
	After  *metaSide `json:"after"`
}

type metaSide struct {
	Viable     float64          `json:"viable"`
	Archetypes []archetypeShare `json:"archetypes"`
}

type archetypeShare struct {
	Name   string  `json:"name"`
	Share  float64 `json:"share"`
	Lineup string  `json:"lineup"`
}

func newMetaSide(g *game.Game, m *analysis.Meta) *metaSide {
	if m == nil {
		return nil
	}
	return &metaSide{m.Viable.Value, List(m.Archetypes, func(a analysis.Archetype) archetypeShare {
		return archetypeShare{a.Name, a.Share.Value, g.Format(a.Builds[0].Lineup)}
	})}
}
