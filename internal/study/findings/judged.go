package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/forecast"
)

// Judged is a piece or trait, with all that the study says of it. Each field is a key
// of the JSON and, unless its csv tag says otherwise, a column of pieces.csv and
// traits.csv. So a new one needs only its value below, and its place on the page.
type Judged struct {
	Heading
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
	Remarks
}

// JudgedItem is as a Judged, for an item.
type JudgedItem struct {
	Heading
	*Measured
	Forecast *float64 `json:"forecast,omitempty"`
	Remarks
	Holders Holders `json:"holders"`
}

// JudgedPrice is as a Judged, for all the pieces of a cost or, unless Star is zero, for them at one star.
type JudgedPrice struct {
	Cost int `json:"cost"`
	Star int `json:"star,omitempty"`
	Heading
	*Measured
	Remarks
}

// Heading names what was judged, and gives its verdict.
type Heading struct {
	// Ruling is what the verdict and the measured figures come from.
	Ruling analysis.Ruling `json:"-"`

	Name    string           `json:"name"`
	Peers   string           `json:"peers"`
	Verdict analysis.Verdict `json:"verdict"`
}

// Remarks qualify a verdict, as the fields of an analysis.Ruling do. Remedies and HeldBy name archetypes.
type Remarks struct {
	Sure     bool     `json:"sure"`
	Watch    bool     `json:"watch"`
	Dead     bool     `json:"dead"`
	Remedies string   `json:"remedies,omitempty"`
	HeldBy   string   `json:"held_by,omitempty"`
	Intended string   `json:"intended,omitempty"`
	Fielded  *float64 `json:"fielded,omitempty"`
	Phases   `json:"phases,omitzero"`
}

// Judged returns what is of one kind, the greatest excess first. Where nothing could
// be simulated, pieces and traits are in the order of their usage, and have its verdict.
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
		u, counted := usages[r.Subject]
		if !counted {
			u.Peers = r.Peers(f.Game)
		}
		list = append(list, Judged{
			Heading: Heading{r, r.Name(f.Game), u.Peers, r.Verdict}, Measured: f.measured(r), Remarks: remarksOn(r),
			Usage: u.Mined, Lineups: u.Lineups, PeerMean: u.PeerMean, Uncorrected: u.Uncorrected,
			Top: u.Top, Played: u.Played, UsageVerdict: u.Verdict,
			Forecast: forecast.Of(f.Forecasts, r.Subject),
		})
	}
	return list
}

// JudgedItems returns the items, the greatest excess first.
func (f *Study) JudgedItems() []JudgedItem {
	list := []JudgedItem{}
	for _, j := range f.Judged(analysis.Item) {
		list = append(list, JudgedItem{j.Heading, j.Measured, j.Forecast, j.Remarks, f.holdersOf(j.Ruling)})
	}
	return list
}

// JudgedPrices returns the costs or the stars, the greatest excess first.
func (f *Study) JudgedPrices(kind analysis.Kind) []JudgedPrice {
	list := []JudgedPrice{}
	for _, j := range f.Judged(kind) {
		list = append(list, JudgedPrice{j.Ruling.ID, j.Ruling.Step, j.Heading, j.Measured, j.Remarks})
	}
	return list
}

func remarksOn(r analysis.Ruling) Remarks {
	remarks := Remarks{
		Sure: r.Sure, Watch: r.Watch, Dead: r.Dead, Intended: r.Intended, Fielded: r.Fielded, Phases: phasesOf(r),
	}
	if r.Remedies != nil {
		remarks.Remedies = r.Remedies.Archetype
	}
	if r.HeldBy != nil {
		remarks.HeldBy = r.HeldBy.Archetype
	}
	return remarks
}

// Flagged returns what is of one kind and has a verdict, the clearest case first.
func (f *Study) Flagged(kind analysis.Kind, verdict analysis.Verdict) []Judged {
	list := slices.DeleteFunc(f.Judged(kind), func(j Judged) bool { return j.Verdict != verdict })
	if verdict == analysis.Buff {
		slices.Reverse(list)
	}
	return list
}

// DeadTraits returns those that are hardly played, or that add nothing.
func (f *Study) DeadTraits() []Judged {
	return slices.DeleteFunc(f.Judged(analysis.Trait), func(j Judged) bool { return !j.Dead })
}
