package findings

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
)

// stallShare is the share of a level's fights from which running out of time is a finding.
const stallShare = 0.1

// TimeOuts is how many of the fights on the field ran out of time. Each field is a key of the JSON.
type TimeOuts struct {
	// Stalls is set if some level has too many, in a game where the time limit names no winner.
	Stalls bool           `json:"stalls"`
	Levels []LevelTimeOut `json:"levels"`
	// Stallers are the pieces and traits whose boards time out far more than the rest, the most first.
	// There are none unless Stalls is set.
	Stallers []Staller `json:"stallers"`
}

// LevelTimeOut is the share of a level's fights that ran out of time.
type LevelTimeOut struct {
	Size     int     `json:"size"`
	Gold     int     `json:"gold"`
	Fights   int     `json:"fights"`
	TimedOut float64 `json:"timed_out"`
}

// Staller has the share of its boards' fights that ran out of time, and the median of that among its kind.
type Staller struct {
	Kind     analysis.Kind `json:"kind"`
	Name     string        `json:"name"`
	TimedOut float64       `json:"timed_out"`
	Usual    float64       `json:"usual"`
}

// Topic returns that of its profile.
func (s Staller) Topic() Topic { return Topic{Kind: s.Kind, Name: s.Name} }

// TimeOuts returns nil for a study that did not count them.
func (f *Study) TimeOuts() *TimeOuts {
	if len(f.Stalls) == 0 {
		return nil
	}
	t, meant := &TimeOuts{Stallers: []Staller{}}, f.Game.Tables != nil && f.Game.Tables.Combat.HealthDecides
	for _, s := range f.Stalls {
		t.Levels = append(t.Levels, LevelTimeOut{s.Level.Size, s.Level.Gold, s.Fights, s.Share()})
		t.Stalls = t.Stalls || !meant && s.Share() >= stallShare
	}
	if t.Stalls {
		t.Stallers = append(t.Stallers, slices.Concat(f.stallers(analysis.Piece), f.stallers(analysis.Trait))...)
		slices.SortStableFunc(t.Stallers, func(a, b Staller) int { return cmp.Compare(b.TimedOut, a.TimedOut) })
	}
	return t
}

// of returns nil unless a topic is among the stallers. The time-outs may be nil.
func (t *TimeOuts) of(topic Topic) *Staller {
	if t == nil {
		return nil
	}
	if at := slices.IndexFunc(t.Stallers, func(s Staller) bool { return s.Topic() == topic }); at >= 0 {
		return &t.Stallers[at]
	}
	return nil
}

func (f *Study) stallers(kind analysis.Kind) (stallers []Staller) {
	var shares []float64
	for _, r := range f.Rulings {
		if r.Kind == kind && r.Pairs > 0 {
			stallers = append(stallers, Staller{Kind: kind, Name: r.Name(f.Game), TimedOut: r.TimedOut})
			shares = append(shares, r.TimedOut)
		}
	}
	if shares == nil {
		return nil
	}
	usual := stat.Median(shares)
	for i := range stallers {
		stallers[i].Usual = usual
	}
	// The others share boards with a staller, which raises their median too.
	least := max(1.5*usual, usual+stallShare)
	return slices.DeleteFunc(stallers, func(s Staller) bool { return s.TimedOut < least })
}
