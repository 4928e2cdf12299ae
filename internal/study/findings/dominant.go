package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
)

// Dominant is an analysis.Dominance. Each field is a key of the JSON.
type Dominant struct {
	Archetype string  `json:"archetype"`
	Size      int     `json:"size"`
	Gold      int     `json:"gold"`
	Share     float64 `json:"share"`
	// Rare is set if hardly anyone reaches the level.
	Rare bool `json:"rare"`
	// Settled is false if the check beat the meta that it dominates.
	Settled bool     `json:"settled"`
	Core    []string `json:"core"`
	// Remedy is nil if nothing of the core is clearly above its peers.
	Remedy *Remedy `json:"remedy"`
}

// Topic returns that of the archetype.
func (d Dominant) Topic() Topic {
	return ArchetypeTopic(game.Level{Size: d.Size, Gold: d.Gold}, d.Archetype)
}

// Remedy is what to nerf for a dominant archetype.
type Remedy struct {
	Kind analysis.Kind `json:"kind"`
	Name string        `json:"name"`
	// Excess is that in Phase, where the archetype is played.
	Phase  string  `json:"phase"`
	Excess float64 `json:"excess"`
	// Planned reports whether the study's plan changes it.
	Planned bool `json:"planned"`
}

// Dominant returns the archetypes that hold too much of a level, by their share of all play.
func (f *Study) Dominant() []Dominant {
	list := []Dominant{}
	for _, d := range f.Dominances {
		settled := slices.ContainsFunc(f.Metas, func(m analysis.Meta) bool { return m.Level == d.Level && m.Settled() })
		dominant := Dominant{
			Archetype: d.Archetype, Size: d.Level.Size, Gold: d.Level.Gold, Share: d.Share,
			Rare: f.StandingAt(d.Level).Rare(), Settled: settled, Core: []string{}, Remedy: f.remedy(d),
		}
		for _, part := range d.Core {
			dominant.Core = append(dominant.Core, part.Name(f.Game))
		}
		list = append(list, dominant)
	}
	return list
}

func (f *Study) remedy(d analysis.Dominance) *Remedy {
	if d.Remedy == nil {
		return nil
	}
	kind, name := d.Remedy.Kind, d.Remedy.Name(f.Game)
	turns := func(t analysis.Turn) bool { return t.Kind == kind && t.Name(f.Game) == name }
	return &Remedy{kind, name, d.Phase.String(), d.Excess, f.Plan != nil && slices.ContainsFunc(f.Plan.Turns, turns)}
}

// DescribeDominance names an archetype and how much it holds, for the end of a sentence.
func DescribeDominance(d analysis.Dominance) Text {
	return Say("“{}”, which holds {} of the meta at {} gold",
		ArchetypeTopic(d.Level, d.Archetype).Text(), Plain(words.Percent(d.Share)), Plain(words.Count(d.Level.Gold)))
}

// Remark explains a verdict that does not follow from the excess alone. For any other it is nil.
func Remark(r analysis.Ruling) Text {
	switch {
	case r.Intended != "":
		return Plain("Intended: " + r.Intended)
	case r.Waits:
		return Plain("Mend the whole cost that is out of band first, since that will move this too.")
	case r.HeldBy != nil:
		return Say("Weak, but a buff would strengthen {}.", DescribeDominance(*r.HeldBy))
	case r.Remedies != nil:
		return Say("The remedy for {}.", DescribeDominance(*r.Remedies))
	case r.Watch:
		return Plain("Efficient, but hardly played.")
	default:
		return nil
	}
}
