package battle

import "github.com/lineuplab/muster/internal/mechanics"

// Record says what the units of one fight did: those of the lineup, and then those of its
// opponent, each in the order of game.Lineup.Sort. A side is empty if the judge does not tell.
type Record [2][]UnitRecord

// UnitRecord is what one unit did and suffered. What its summons do counts as its own,
// and what they suffer does not. A figure that an outside judge does not give is NaN.
type UnitRecord struct {
	Deeds
	// Taken is the health and shields that it lost, to anyone.
	Taken float64 `json:"taken"`
	// Controlled is the seconds of control that enemies put on it.
	Controlled float64 `json:"controlled"`
	Casts      float64 `json:"casts"`
	// FirstCast is in seconds, and zero if it never cast.
	FirstCast    float64 `json:"first_cast"`
	SecondsAlive float64 `json:"seconds_alive"`
	// Sources parts its deeds by what did them.
	Sources []SourceRecord `json:"sources,omitempty"`
}

// Deeds is what a unit, or one of its sources, did to others.
type Deeds struct {
	// Damage is the health and shields that enemies lost, never overkill. The next three are its types.
	Damage   float64 `json:"damage"`
	Physical float64 `json:"physical"`
	Magic    float64 `json:"magic"`
	True     float64 `json:"true"`
	// Healing is the health restored, and Shielding the size of the shields given.
	Healing   float64 `json:"healing"`
	Shielding float64 `json:"shielding"`
	// Control is the seconds of stuns, silences and the like put on enemies, up to the time limit.
	Control float64 `json:"control"`
}

// Add adds other deeds, times a weight.
func (d *Deeds) Add(other Deeds, weight float64) {
	// The conversions forbid fusing a product with its sum, which would round differently.
	d.Damage += float64(weight * other.Damage)
	d.Physical += float64(weight * other.Physical)
	d.Magic += float64(weight * other.Magic)
	d.True += float64(weight * other.True)
	d.Healing += float64(weight * other.Healing)
	d.Shielding += float64(weight * other.Shielding)
	d.Control += float64(weight * other.Control)
}

// Source names an attack, an ability or a rule.
type Source = mechanics.Source

// SourceRecord is what one source did for a unit.
type SourceRecord struct {
	Source
	Deeds
	// Fired counts an attack's hits, an ability's casts or a rule's firings.
	Fired float64 `json:"fired"`
	// Landed has a bit for each of its first 64 effects that landed on anyone, and OnOwner
	// for each that landed on the unit whose effect it is.
	Landed, OnOwner uint64 `json:"-"`
}
