package findings

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/forecast"
)

// Judged is a piece or trait, with all that the study says of it. Each field is a key
// of the JSON and, unless its csv tag says otherwise, a column of pieces.csv and
// traits.csv. So a new one needs only its value below, and its place on the page.
type Judged struct {
	// Ruling is what the verdict and the measured figures come from.
	Ruling analysis.Ruling `json:"-"`

	Name    string           `json:"name"`
	Peers   string           `json:"peers"`
	Verdict analysis.Verdict `json:"verdict"`
	// These are the figures of an analysis.Usage.
	Usage        float64          `json:"usage"`
	Lineups      int              `json:"lineups"`
	PeerMean     float64          `json:"peer_mean"`
	Uncorrected  float64          `json:"uncorrected"`
	Top          float64          `json:"top"`
	Played       float64          `json:"played"`
	UsageVerdict analysis.Verdict `json:"usage_verdict"`
	// Measured is nil if no fight measured the subject's worth.
	*Measured
	// Forecast is in places gained. It is nil unless the history has placements.
	Forecast *float64 `json:"forecast,omitempty"`
}

// Measured is what fights showed of a piece or trait.
type Measured struct {
	Value  float64 `json:"value"`
	Excess float64 `json:"excess"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Ban    float64 `json:"ban"`
	Replay string  `json:"-" csv:"replay"`

	Precision `csv:"-"`
	Steps     []Step   `json:"steps" csv:"-"`
	Evidence  Evidence `json:"evidence" csv:"-"`
}

// Precision has the interval of a value, and the fights behind it.
type Precision struct {
	ValueLow  float64 `json:"value_low"`
	ValueHigh float64 `json:"value_high"`
	Pairs     int     `json:"pairs"`
}

// Step is the worth of one star or tier.
type Step struct {
	Step  int     `json:"step"`
	Value float64 `json:"value"`
	Ban   float64 `json:"ban"`
	Precision
}

// Evidence is an analysis.Evidence, with the command that fights it again.
type Evidence struct {
	Lineup   string  `json:"lineup"`
	Replaced string  `json:"replaced"`
	Seed     uint64  `json:"seed"`
	Fights   int     `json:"fights"`
	WinRate  float64 `json:"win_rate"`
	Replay   string  `json:"replay"`
}

// Judged returns the pieces or traits, the greatest excess first. Where nothing
// could be simulated they are in the order of their usage, and have its verdict.
func (f *Study) Judged(kind analysis.Kind) []Judged {
	rulings, usages := slices.Clone(f.Rulings), map[analysis.Subject]analysis.Usage{}
	for _, u := range slices.Concat(f.Pieces, f.Traits) {
		usages[u.Subject] = u
		if f.Rulings == nil {
			byUsage := analysis.Ruling{Verdict: u.Verdict}
			byUsage.Subject = u.Subject
			rulings = append(rulings, byUsage)
		}
	}
	list := []Judged{}
	for _, r := range rulings {
		if r.Kind != kind {
			continue
		}
		u := usages[r.Subject]
		list = append(list, Judged{
			Ruling: r, Name: r.Name(f.Game), Peers: u.Peers, Verdict: r.Verdict, Measured: f.measured(r),
			Usage: u.Mined, Lineups: u.Lineups, PeerMean: u.PeerMean, Uncorrected: u.Uncorrected,
			Top: u.Top, Played: u.Played, UsageVerdict: u.Verdict,
			Forecast: forecast.Of(f.Forecasts, r.Subject),
		})
	}
	return list
}

func (f *Study) measured(r analysis.Ruling) *Measured {
	if r.Pairs == 0 {
		return nil
	}
	evidence := f.evidence(r.Evidence)
	m := &Measured{
		Value: r.Gain.Value, Excess: r.Excess.Value, Low: r.Low, High: r.High, Ban: r.Ban,
		Precision: precisionOf(r.Worth), Evidence: evidence, Replay: evidence.Replay,
	}
	for _, step := range r.Steps {
		if step.Pairs > 0 {
			m.Steps = append(m.Steps, Step{step.Step, step.Gain.Value, step.Ban, precisionOf(step)})
		}
	}
	return m
}

func precisionOf(w analysis.Worth) Precision {
	gain := w.Gain.Estimate()
	return Precision{gain.Low, gain.High, w.Pairs}
}

func (f *Study) evidence(e analysis.Evidence) Evidence {
	with, without := f.Game.Format(e.Lineup), f.Game.Format(e.Replaced)
	replay := fmt.Sprintf("muster fight -n %d --seed %d -- %s %s",
		e.Fights, e.Seed, words.ShellWord(with), words.ShellWord(without))
	return Evidence{with, without, e.Seed, e.Fights, e.WinRate, replay}
}

// Flagged returns the pieces or traits that have a verdict, the clearest case first.
func (f *Study) Flagged(kind analysis.Kind, verdict analysis.Verdict) []Judged {
	list := slices.DeleteFunc(f.Judged(kind), func(j Judged) bool { return j.Verdict != verdict })
	if verdict == analysis.Buff {
		slices.Reverse(list)
	}
	return list
}
