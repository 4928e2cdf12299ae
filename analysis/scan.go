package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
)

// Setting is a lab's game with one knob at some value, and the judge of its fights.
type Setting struct {
	Value float64
	Game  *game.Game
	Judge battle.Judge
}

// Scan is how the win rate of the lineups that a knob belongs to follows its value.
type Scan struct {
	// Subjects are the knob's owner or, for a summon's, whatever calls it.
	Subjects []Subject
	// Points has one for each setting.
	Points []Point
	// Every point rests on the same Lineups, opponents and seeds.
	Lineups, Fights int
}

// Point is the change from the lab's own game at one value of a knob.
type Point struct {
	At float64
	stat.Estimate
	// Step is the change from the point before.
	Step stat.Estimate
	// Breakpoint is set if that step is at least twice as steep as those on either
	// side, and steeper by more than chance explains, allowing for the number of steps.
	Breakpoint bool
}

// Scan measures settings of one knob, which come in order of their values. It
// takes about the given fights in all, or DefaultFights if that is zero.
func (l *Lab) Scan(ctx context.Context, settings []Setting, fights int) (*Scan, error) {
	scan := new(Scan)
	patches := make([]*Patch, len(settings)+1)
	for i, setting := range slices.Concat([]Setting{{Game: l.Game, Judge: l.Judge}}, settings) {
		var err error
		if patches[i], err = l.Patch(setting.Game, setting.Judge); err != nil {
			return nil, err
		}
		scan.Subjects = append(scan.Subjects, patches[i].changed()...)
	}
	slices.SortFunc(scan.Subjects, Subject.Compare)
	scan.Subjects = slices.Compact(scan.Subjects)
	lineups, weights := scanned(patches, scan.Subjects, max(1, cmp.Or(fights, DefaultFights)/pairsEach/len(patches)))
	if len(lineups) == 0 {
		return nil, fault.Inputf("over that range the knob changes no piece, trait or item that lineups hold")
	}
	matches := patches[0].matches(len(lineups), l.seed("scan fights"))
	pool, _ := sides(patches[0].pool)
	scan.Lineups, scan.Fights = len(lineups), len(matches)*len(patches)
	l.start("Fighting at each value", scan.Fights)
	rates := make([][]float64, len(patches))
	for i, p := range patches {
		var err error
		rates[i], err = winRates(ctx, p.judge, battle.Batch{Lineups: lineups, Opponents: pool, Matches: matches})
		if err != nil {
			return nil, err
		}
		l.advance(len(matches))
	}
	c := curve{settings, rates[1:], weights}
	for i, setting := range settings {
		gain := func(j int) float64 { return c.rates[i][j] - rates[0][j] }
		point := Point{At: setting.Value, Estimate: c.mean(patches[i+1].resolution(), gain).Estimate()}
		if i > 0 {
			step := func(j int) float64 { return c.rates[i][j] - c.rates[i-1][j] }
			point.Step = c.mean(1.0/pairsEach, step).Estimate()
			point.Breakpoint = point.Step.ExcludesZero() && c.breaksAt(i)
		}
		scan.Points = append(scan.Points, point)
	}
	return scan, nil
}

// scanned draws up to count lineups that hold any of the subjects, as Deltas
// would. It keeps them, and the first patch's pool, to those that exist under
// every patch: a piece that costs more may have fewer stars.
func scanned(patches []*Patch, subjects []Subject, count int) (lineups []game.Lineup, weights []float64) {
	vanishes := func(t twin) bool {
		return slices.ContainsFunc(patches, func(p *Patch) bool { return p.After.Check(t.before) != nil })
	}
	base := patches[0]
	base.pool = slices.DeleteFunc(base.pool, vanishes)
	_, grafts := base.tallies()
	for _, s := range subjects {
		if s.Kind == Item {
			grafts = append(grafts, s)
		}
	}
	canDraw := len(subjects) > 0 && len(base.pool) > 0
	for round := uint64(0); canDraw && round < mostRounds && len(lineups) < count; round++ {
		wanted := func(s Subject) bool { return slices.Contains(subjects, s) }
		twins, holdings := base.draw(roundLineups, grafts, base.lab.seed("scan lineups", round), wanted)
		shares := make([]float64, len(twins))
		for _, h := range holdings {
			shares[h.lineup] += h.share
		}
		for i, t := range twins {
			if len(lineups) < count && !vanishes(t) {
				lineups, weights = append(lineups, t.before), append(weights, shares[i])
			}
		}
	}
	return lineups, weights
}

// curve holds the win rate of each lineup at each setting.
type curve struct {
	settings []Setting
	rates    [][]float64
	weights  []float64
}

func (c curve) mean(step float64, of func(lineup int) float64) stat.Measure {
	var mean stat.Mean
	for lineup, weight := range c.weights {
		mean.Add(of(lineup), weight)
	}
	return mean.Measure(step)
}

// slope returns how fast a lineup's win rate rises on the way to a setting.
func (c curve) slope(to, lineup int) float64 {
	return (c.rates[to][lineup] - c.rates[to-1][lineup]) / (c.settings[to].Value - c.settings[to-1].Value)
}

// breaksAt compares the step to a setting with its neighbours lineup by lineup,
// so that the noise which they share cancels.
func (c curve) breaksAt(to int) bool {
	own := c.mean(0, func(lineup int) float64 { return c.slope(to, lineup) }).Value
	sign, steps := math.Copysign(1, own), len(c.settings)-1
	for _, beside := range []int{to - 1, to + 1} {
		if beside < 1 || beside > steps {
			continue
		}
		excess := c.mean(0, func(lineup int) float64 { return sign * (c.slope(to, lineup) - c.slope(beside, lineup)) })
		if excess.Value < math.Abs(own)/2 || excess.Value <= stat.Critical(steps)*excess.Error {
			return false
		}
	}
	return steps > 1
}
