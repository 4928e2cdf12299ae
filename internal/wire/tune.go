package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Tuning is a proposed patch, and what it does.
type Tuning struct {
	// Succeeded is set if every outlier that was taken on is now in band.
	Succeeded bool     `json:"succeeded"`
	Band      float64  `json:"band"`
	Changes   []Change `json:"changes"`
	Set       []string `json:"set"`
	Repairs   []Repair `json:"repairs"`
	// Left names the other outliers, as they stand after the patch.
	Left []string `json:"left"`
	// Upset names those of them that had no verdict, and are now surely out of band.
	Upset  []string `json:"upset"`
	Fights int      `json:"fights"`
}

// Repair is what a patch does about one outlier.
type Repair struct {
	Kind    analysis.Kind `json:"kind"`
	Name    string        `json:"name"`
	Before  Excess        `json:"before"`
	After   Excess        `json:"after"`
	Changes int           `json:"changed_knobs"`
	InBand  bool          `json:"in_band"`
}

// Excess is how far a piece or trait stands from its peers.
type Excess struct {
	Excess  float64          `json:"excess"`
	Low     float64          `json:"low"`
	High    float64          `json:"high"`
	Verdict analysis.Verdict `json:"verdict"`
}

// NewTuning describes a proposal.
func NewTuning(tuned *findings.Plan) Tuning {
	g := tuned.Study.Game
	result := Tuning{
		Succeeded: tuned.Succeeded(), Band: tuned.Study.Band,
		Fights: tuned.Fights, Set: append([]string{}, tuned.Overrides()...),
		Changes: []Change{}, Repairs: []Repair{},
	}
	excess := func(r analysis.Ruling) Excess { return Excess{r.Excess.Value, r.Low, r.High, r.Verdict} }
	for _, r := range tuned.Repairs() {
		result.Repairs = append(result.Repairs, Repair{
			r.Before.Kind, r.Before.Name(g), excess(r.Before), excess(r.After), len(r.Turns), r.InBand,
		})
		for _, turn := range r.Turns {
			result.Changes = append(result.Changes, newChange(game.Change{
				Path: turn.Old.Path, Kind: string(r.Before.Kind), Name: r.Before.Name(g),
				Old: game.Value{Numbers: turn.Old.Values}, New: game.Value{Numbers: turn.New.Values},
			}, ""))
		}
	}
	left, upset := tuned.Left()
	name := func(r analysis.Ruling) string { return r.Name(g) }
	result.Left, result.Upset = List(left, name), List(upset, name)
	return result
}
