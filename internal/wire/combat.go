package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Conduct is what a piece, trait or item does in a fight, on average. It lacks
// the figures that an outside judge does not give.
type Conduct struct {
	Kind  analysis.Kind `json:"kind"`
	Name  string        `json:"name"`
	Step  int           `json:"step"`
	Count int           `json:"count"`
	Deeds
	DamageShare  *float64      `json:"damage_share,omitempty"`
	Taken        *float64      `json:"taken,omitempty"`
	Controlled   *float64      `json:"controlled,omitempty"`
	Casts        *float64      `json:"casts,omitempty"`
	CastShare    *float64      `json:"cast_share,omitempty"`
	FirstCast    *float64      `json:"first_cast,omitempty"`
	SecondsAlive *float64      `json:"seconds_alive,omitempty"`
	Sources      []SourceDeeds `json:"sources"`
}

// Deeds is what something does to others.
type Deeds struct {
	Damage    *float64 `json:"damage,omitempty"`
	Physical  *float64 `json:"physical,omitempty"`
	Magic     *float64 `json:"magic,omitempty"`
	True      *float64 `json:"true,omitempty"`
	Healing   *float64 `json:"healing,omitempty"`
	Shielding *float64 `json:"shielding,omitempty"`
	Control   *float64 `json:"control,omitempty"`
}

// SourceDeeds is what one attack, ability or rule does.
type SourceDeeds struct {
	battle.Source
	Fired float64 `json:"fired"`
	Deeds
}

func newDeeds(d battle.Deeds) Deeds {
	return Deeds{
		finite(d.Damage), finite(d.Physical), finite(d.Magic), finite(d.True),
		finite(d.Healing), finite(d.Shielding), finite(d.Control),
	}
}

// NewConducts describes those of a game.
func NewConducts(g *game.Game, conducts []analysis.Conduct) []Conduct {
	return List(conducts, func(c analysis.Conduct) Conduct {
		return Conduct{
			Kind: c.Kind, Name: c.Name(g), Step: c.Step, Count: c.Count, Deeds: newDeeds(c.Deeds),
			DamageShare: finite(c.DamageShare), Taken: finite(c.Taken), Controlled: finite(c.Controlled),
			Casts: finite(c.Casts), CastShare: finite(c.CastShare), FirstCast: finite(c.FirstCast),
			SecondsAlive: finite(c.SecondsAlive),
			Sources: List(c.Sources, func(s battle.SourceRecord) SourceDeeds {
				return SourceDeeds{s.Source, s.Fired, newDeeds(s.Deeds)}
			}),
		}
	})
}
