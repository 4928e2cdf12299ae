package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/report"
)

type judgedResult struct {
	Name    string           `json:"name"`
	Verdict analysis.Verdict `json:"verdict"`
	*valueResult
	Peers        string           `json:"peers"`
	Mined        float64          `json:"usage"`
	Lineups      int              `json:"lineups"`
	Uncorrected  float64          `json:"uncorrected"`
	Top          float64          `json:"top"`
	Played       float64          `json:"played"`
	PeerMean     float64          `json:"peer_mean"`
	UsageVerdict analysis.Verdict `json:"usage_verdict"`
}

type valueResult struct {
	Excess float64 `json:"excess"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	worthResult
	Steps    []stepResult   `json:"steps"`
	Evidence evidenceResult `json:"evidence"`
}

type worthResult struct {
	Value     float64 `json:"value"`
	ValueLow  float64 `json:"value_low"`
	ValueHigh float64 `json:"value_high"`
	Ban       float64 `json:"ban"`
	BanLow    float64 `json:"ban_low"`
	BanHigh   float64 `json:"ban_high"`
	Pairs     int     `json:"pairs"`
}

type stepResult struct {
	Step int `json:"step"`
	worthResult
}

type evidenceResult struct {
	Lineup   string  `json:"lineup"`
	Replaced string  `json:"replaced"`
	Seed     uint64  `json:"seed"`
	Fights   int     `json:"fights"`
	WinRate  float64 `json:"win_rate"`
	Replay   string  `json:"replay"`
}

func newWorthResult(w analysis.Worth) worthResult {
	result := worthResult{Value: w.Gain.Value, Ban: w.Ban.Value, Pairs: w.Pairs}
	result.ValueLow, result.ValueHigh = w.Gain.Interval(1)
	result.BanLow, result.BanHigh = w.Ban.Interval(1)
	return result
}

func judgedResults(f *report.Findings, kind analysis.Kind) []judgedResult {
	return List(f.Judged(kind), func(j report.Judged) judgedResult {
		u, e := j.Usage, j.Evidence
		result := judgedResult{j.Name, j.Verdict, nil, u.Peers, u.Mined, u.Lineups, u.Uncorrected, u.Top, u.Played, u.PeerMean, u.Verdict}
		if j.Pairs == 0 {
			return result
		}
		result.valueResult = &valueResult{
			Excess: j.Excess.Value, Low: j.Low, High: j.High, worthResult: newWorthResult(j.Worth),
			Evidence: evidenceResult{f.Game.Format(e.Lineup), f.Game.Format(e.Replaced), e.Seed, e.Fights, e.WinRate, f.Replay(e)},
		}
		for _, step := range j.Steps {
			if step.Pairs > 0 {
				result.Steps = append(result.Steps, stepResult{step.Step, newWorthResult(step)})
			}
		}
		return result
	})
}
