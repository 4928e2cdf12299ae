package pve

import (
	"cmp"
	"reflect"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/names"
)

// Build is what fights are sized to.
type Build struct {
	// Power is expected damage a second.
	Power float64
	// Pool is health, armor and a share of healing.
	Pool float64
	// Efficiency is the share of Power that becomes enemy health removed.
	Efficiency float64
}

// BuildSettings weigh the parts of a build. All but HealingWeight are for loadouts alone.
type BuildSettings struct {
	Efficiency   float64 `json:"efficiency" range:"0.001,100"`
	HeadshotRate float64 `json:"headshot_rate" range:"0,1"`
	Uptime       float64 `json:"uptime" range:"0,1"`
	// The weapons beside the best count for SideShare x SideWeight of their damage.
	SideShare     float64 `json:"side_share" range:"0,1"`
	SideWeight    float64 `json:"side_weight" range:"0,1"`
	GrenadeWeight float64 `json:"grenade_weight" range:"0,100"`
	MeleeWeight   float64 `json:"melee_weight" range:"0,100"`
	RocketTargets float64 `json:"rocket_targets" range:"0,100"`
	RocketBlast   float64 `json:"rocket_blast" range:"0,100"`
	EnergyCharge  float64 `json:"energy_charge" range:"0,100"`
	EnergyDuty    float64 `json:"energy_duty" range:"0,1"`
	LeastPower    float64 `json:"least_power" range:"0.01,1e8"`
	// UnarmedPower takes the place of LeastPower for a loadout with no weapon.
	UnarmedPower  float64 `json:"unarmed_power" range:"0.01,1e8"`
	HealingWeight float64 `json:"healing_weight" range:"0,1"`
}

// Loadout is what the player of an action game carries.
type Loadout struct {
	Name    string  `json:"name"`
	Health  float64 `json:"health" range:"0,1e8"`
	Armor   float64 `json:"armor" range:"0,1e8"`
	Healing float64 `json:"healing" range:"0,1e8"`
	// HeadshotMultiplier counts as 1 if it is zero.
	HeadshotMultiplier float64    `json:"headshot_multiplier" range:"0,100"`
	CritRate           float64    `json:"crit_rate" range:"0,100"`
	Weapons            []Weapon   `json:"weapons"`
	GrenadeDPS         float64    `json:"grenade_dps" range:"0,1e8"`
	MeleeDPS           float64    `json:"melee_dps" range:"0,1e8"`
	Mechanics          []Mechanic `json:"mechanics"`
}

// Mechanic is something whose worth is given as a fixed amount of power.
type Mechanic struct {
	Name  string  `json:"name"`
	Power float64 `json:"power" range:"0,1e8"`
}

// WeaponKind selects the formula for a weapon's damage a second.
type WeaponKind string

// The kinds of weapon. One with no kind is a Gun.
const (
	Gun    WeaponKind = "gun"
	Rocket WeaponKind = "rocket"
	Energy WeaponKind = "energy"
)

// Weapon is one weapon of a loadout. Pellets and RangeMultiplier count as 1 if they are zero.
type Weapon struct {
	Name   string     `json:"name"`
	Kind   WeaponKind `json:"kind"`
	Damage float64    `json:"damage" range:"0,1e8"`
	// ShotsPerSecond is for a gun or a rocket.
	ShotsPerSecond float64 `json:"shots_per_second" range:"0,1000"`
	// Pellets and DoubleShot are for a gun or an energy weapon. Double shot adds one to a single pellet.
	Pellets    int  `json:"pellets" range:"0,1000"`
	DoubleShot bool `json:"double_shot"`
	// RangeMultiplier is for a rocket.
	RangeMultiplier float64 `json:"range_multiplier" range:"0,100"`
	// EnergyRegeneration, a second, and EnergyCost, a shot, are for an energy weapon.
	EnergyRegeneration float64 `json:"energy_regeneration" range:"0,1e6"`
	EnergyCost         float64 `json:"energy_cost" range:"0,1e6"`
}

// Measure returns the build of a loadout, or an error that lists its mistakes.
func (s *Settings) Measure(l Loadout) (Build, error) {
	problems := fault.List{File: cmp.Or(l.Name, "loadout")}
	checkRanges(reflect.ValueOf(l), "", nil, &problems)
	l.checkTogether(nil, &problems)
	if problems.Len() > 0 {
		return Build{}, problems.Err()
	}
	return Build{
		Power: s.Build.power(l), Pool: s.Build.pool(l.Health, l.Armor, l.Healing), Efficiency: s.Build.Efficiency,
	}, nil
}

func (s *BuildSettings) pool(health, armor, healing float64) float64 {
	return health + armor + s.HealingWeight*healing
}

func (s *BuildSettings) power(l Loadout) float64 {
	best, all := 0.0, 0.0
	for _, w := range l.Weapons {
		damage := s.damagePerSecond(w)
		best, all = max(best, damage), all+damage
	}
	aim := (1 + (cmp.Or(l.HeadshotMultiplier, 1)-1)*s.HeadshotRate) * (1 + min(1, l.CritRate))
	power := (best+s.SideWeight*s.SideShare*(all-best))*aim*s.Uptime + s.GrenadeWeight*l.GrenadeDPS +
		s.MeleeWeight*l.MeleeDPS
	for _, m := range l.Mechanics {
		power += m.Power
	}
	if len(l.Weapons) == 0 {
		return max(power, s.UnarmedPower)
	}
	return max(power, s.LeastPower)
}

func (s *BuildSettings) damagePerSecond(w Weapon) float64 {
	pellets := float64(max(w.Pellets, 1))
	if w.DoubleShot && pellets == 1 {
		pellets = 2
	}
	switch w.Kind {
	case Rocket:
		return w.Damage * w.ShotsPerSecond * s.RocketTargets * s.RocketBlast * cmp.Or(w.RangeMultiplier, 1)
	case Energy:
		return w.Damage * s.EnergyCharge * s.EnergyDuty * w.EnergyRegeneration / w.EnergyCost * pellets
	default:
		return w.Damage * w.ShotsPerSecond * pellets
	}
}

// checkTogether finds the mistakes that no range does. The root is what the loadout was read from, or nil.
func (l Loadout) checkTogether(root *yamltree.Node, problems *fault.List) {
	if l.Health < leastAmount {
		problems.Add(fault.Place{}, "a loadout needs health, of at least %v", leastAmount)
	}
	for i, w := range l.Weapons {
		var place fault.Place
		if root != nil {
			place = itemOf(root.Get("weapons"), i).Place
		}
		if mistake := w.mistake(); mistake != "" {
			problems.Add(place, "weapon %d: %s", i+1, mistake)
		}
	}
}

// mistake says what a weapon lacks, or has that its formula would ignore.
func (w Weapon) mistake() string {
	switch kind := cmp.Or(w.Kind, Gun); {
	case kind != Gun && kind != Rocket && kind != Energy:
		return names.Unknown("kind", string(kind), []string{string(Gun), string(Rocket), string(Energy)}).Error()
	case kind == Energy && w.EnergyCost < leastAmount:
		return "an energy weapon needs an energy_cost of at least 0.01"
	case kind == Energy && w.ShotsPerSecond != 0:
		return "an energy weapon fires as its energy allows, so it has no shots_per_second"
	case kind == Energy && w.EnergyRegeneration == 0 && w.Damage > 0:
		return "it has damage, but no energy_regeneration"
	case kind != Energy && w.EnergyCost+w.EnergyRegeneration != 0:
		return "energy_cost and energy_regeneration need kind: energy"
	case kind != Energy && w.ShotsPerSecond == 0 && w.Damage > 0:
		return "it has damage, but no shots_per_second"
	case kind != Rocket && w.RangeMultiplier != 0:
		return "range_multiplier needs kind: rocket"
	case kind == Rocket && (w.Pellets > 1 || w.DoubleShot):
		return "a rocket has no pellets or double_shot"
	}
	return ""
}
