package expect

import (
	"math"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/stat"
)

// Measure is a figure of a fight, or of a piece in it, whose mean can be expected.
type Measure struct {
	// Name is its key in a file.
	Name    string
	IsShare bool
	// One of these is set. They return NaN if the judge does not tell. A unit
	// for which the figure has no meaning does not count.
	ofFight func(battle.Outcome) float64
	ofUnit  func(unit *battle.UnitRecord, teamDamage float64) (value float64, counts bool)
}

const (
	wins = iota
	seconds
	timedOut
	castsIn
	firstCast
	secondsAlive
	damageShare
)

var measures = [...]Measure{
	wins: {Name: "wins", IsShare: true, ofFight: func(o battle.Outcome) float64 { return o.Result.Score() }},
	seconds: {Name: "seconds", ofFight: func(o battle.Outcome) float64 {
		if o.Seconds == 0 && o.Events == 0 {
			return math.NaN()
		}
		return float64(o.Seconds)
	}},
	timedOut: {Name: "timed_out", IsShare: true, ofFight: func(o battle.Outcome) float64 {
		if o.TimedOut {
			return 1
		}
		return 0
	}},
	castsIn: {Name: "casts_in", IsShare: true, ofUnit: func(u *battle.UnitRecord, _ float64) (float64, bool) {
		return min(u.Casts, 1), true
	}},
	firstCast: {Name: "first_cast", ofUnit: func(u *battle.UnitRecord, _ float64) (float64, bool) {
		return u.FirstCast, u.Casts != 0
	}},
	secondsAlive: {Name: "seconds_alive", ofUnit: func(u *battle.UnitRecord, _ float64) (float64, bool) {
		return u.SecondsAlive, true
	}},
	damageShare: {Name: "damage_share", IsShare: true, ofUnit: func(u *battle.UnitRecord, all float64) (float64, bool) {
		return u.Damage / all, all != 0
	}},
}

// Check is one range of an expectation, and how the fights so far stand against it.
type Check struct {
	*Measure
	Range
	// Estimate has an interval that allows for every look that Settle may take.
	stat.Estimate
	mean stat.Mean
}

// Samples returns how many fights gave a figure.
func (c *Check) Samples() int { return c.mean.Count }

// Passed reports whether the figure is in range. One that no fight gave is not.
func (c *Check) Passed() bool { return c.Samples() > 0 && c.Least <= c.Value && c.Value <= c.Most }

// Settled reports whether the whole interval is inside the range, or outside it.
func (c *Check) Settled() bool {
	return c.Samples() > 0 && (c.Least <= c.Low && c.High <= c.Most || c.High < c.Least || c.Most < c.Low)
}

func (c *Check) update(looks int) {
	most := math.Inf(1)
	if c.IsShare {
		most = 1
	}
	c.Estimate = c.mean.Measure(1).Among(looks).Within(0, most)
}
