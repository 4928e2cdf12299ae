package pve

import "math"

// Pressure holds a number for each thing about enemies that difficulty changes.
// As multipliers, they make a wave harder above 1.
type Pressure struct {
	Health     float64 `json:"health" range:"0,10"`
	Accuracy   float64 `json:"accuracy" range:"0,10"`
	AttackRate float64 `json:"attack_rate" range:"0,10"`
	Count      float64 `json:"count" range:"0,10"`
}

// Neutral returns the pressure that changes nothing.
func Neutral() Pressure { return Pressure{1, 1, 1, 1} }

// DifficultySettings steer dynamic difficulty.
type DifficultySettings struct {
	// Pace is a wave's time over its Par, held from LeastPace to MostPace.
	Par       Ramp    `json:"par"`
	LeastPace float64 `json:"least_pace" range:"0,100"`
	MostPace  float64 `json:"most_pace" range:"0,100"`
	// Performance is pace x (1 + LossWeight x the share of the pool lost).
	LossWeight float64 `json:"loss_weight" range:"0,100"`
	// Difficulty is multiplied by 2^(-Gain x (performance - 1)). It moves by at
	// most Step in a wave, and stays from Least to Most.
	Gain  float64 `json:"gain" range:"0,10"`
	Step  float64 `json:"step" range:"0,10"`
	Least float64 `json:"least" range:"0.1,1"`
	Most  float64 `json:"most" range:"1,10"`
	// Exponents are the powers of difficulty that make a wave's pressure.
	Exponents Pressure `json:"exponents"`
	// Chosen is the pressure that the player has set. Any but a neutral one bypasses dynamic difficulty.
	Chosen Pressure `json:"chosen"`
	// WeakSkill and StrongSkill are those of simulated players, where a typical one has 1.
	WeakSkill   float64 `json:"weak_skill" range:"0.1,1"`
	StrongSkill float64 `json:"strong_skill" range:"1,10"`
	// Exposure is the share of a wave's fire that reaches a player who is played by formula.
	Exposure float64 `json:"exposure" range:"0,1"`
}

// Director keeps the dynamic difficulty of one run. It is not safe for concurrent use.
type Director struct {
	settings   DifficultySettings
	difficulty float64
}

// NewDirector returns a director at difficulty 1.
func NewDirector(s DifficultySettings) *Director { return &Director{s, 1} }

// Difficulty returns the current difficulty.
func (d *Director) Difficulty() float64 { return d.difficulty }

// Choose sets the player's own pressure. A [Neutral] one ends the bypass.
func (d *Director) Choose(p Pressure) { d.settings.Chosen = p }

// Bypassed reports whether the player has changed any difficulty setting.
func (d *Director) Bypassed() bool { return d.settings.Chosen != Neutral() }

// Pressure returns what to plan the next wave with.
func (d *Director) Pressure() Pressure {
	if d.Bypassed() {
		return d.settings.Chosen
	}
	e, power := d.settings.Exponents, func(exponent float64) float64 { return math.Pow(d.difficulty, exponent) }
	return Pressure{power(e.Health), power(e.Accuracy), power(e.AttackRate), power(e.Count)}
}

// Observe moves the difficulty after wave n, which took so long and cost a
// share of the pool. It does nothing when bypassed, or if a figure is not a number.
func (d *Director) Observe(n int, seconds, lost float64) {
	s := &d.settings
	performance := clamp(seconds/s.Par.At(n), s.LeastPace, s.MostPace) * (1 + s.LossWeight*clamp(lost, 0, 1))
	if d.Bypassed() || math.IsNaN(performance) {
		return
	}
	wanted := d.difficulty * math.Exp2(-s.Gain*(performance-1))
	d.difficulty = clamp(clamp(wanted, d.difficulty-s.Step, d.difficulty+s.Step), s.Least, s.Most)
}
