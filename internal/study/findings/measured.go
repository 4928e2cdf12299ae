package findings

import (
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
)

// Measured is what fights showed of a piece, trait, item, cost or star. Only Ban is predicted.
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

// Phases holds the excess in each part of a match. One that was not measured is nil.
type Phases struct {
	Early  *Excess `json:"early,omitempty"`
	Middle *Excess `json:"middle,omitempty"`
	Late   *Excess `json:"late,omitempty"`
}

// Excess is how far something stands from its peers, with its interval.
type Excess struct {
	Value float64 `json:"excess"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Holders are the pieces that gain most from an item, the best first.
type Holders []Holder

// Holder is a piece, and the win rate that an item adds when that piece holds it.
type Holder struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func (h Holders) String() string {
	names := make([]string, len(h))
	for i, holder := range h {
		names[i] = holder.Name
	}
	return strings.Join(names, ", ")
}

// holdersOf returns an item's. The list is empty for anything else.
func (f *Study) holdersOf(r analysis.Ruling) Holders {
	holders := Holders{}
	for _, h := range r.Holders {
		gain := h.Gain.Estimate()
		holders = append(holders, Holder{f.Game.Pieces[h.Piece].Name, gain.Value, gain.Low, gain.High})
	}
	return holders
}

func (f *Study) measured(r analysis.Ruling) *Measured {
	if r.Pairs == 0 {
		return nil
	}
	evidence := f.evidence(r)
	m := &Measured{
		Value: r.Gain.Value, Excess: r.Excess.Value, Low: r.Low, High: r.High, Ban: r.Ban,
		Precision: precisionOf(r.Worth), Steps: []Step{}, Evidence: evidence, Replay: evidence.Replay,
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

func phasesOf(r analysis.Ruling) Phases {
	excess := func(m *stat.Measure) *Excess {
		if m == nil {
			return nil
		}
		return new(Excess(m.Estimate()))
	}
	return Phases{excess(r.Phases[analysis.Early]), excess(r.Phases[analysis.Middle]), excess(r.Phases[analysis.Late])}
}

// Evidence is an analysis.Evidence, with the command that fights it again, which names no study.
// It is zero if no case was found.
type Evidence struct {
	Lineup   string  `json:"lineup"`
	Replaced string  `json:"replaced"`
	Seed     uint64  `json:"seed"`
	Fights   int     `json:"fights"`
	WinRate  float64 `json:"win_rate"`
	Replay   string  `json:"replay"`
}

func (f *Study) evidence(r analysis.Ruling) Evidence {
	e := r.Evidence
	// A remedy can be a little below its peers over all, and the case that shows that is none for a nerf.
	if e.Fights == 0 || r.Remedies != nil && e.WinRate <= 0.5 {
		return Evidence{}
	}
	shown := Evidence{
		Lineup: f.Game.Format(e.Lineup), Replaced: f.Game.Format(e.Replaced),
		Seed: e.Seed, Fights: e.Fights, WinRate: e.WinRate,
	}
	shown.Replay = Commands{}.Replay(shown)
	return shown
}
