package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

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

// Scan is how the value of what a knob belongs to follows the knob.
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

// Scan measures settings of one knob on some grounds, in order of their values. It takes about
// the given fights in all, or DefaultFights if that is zero.
func (l *Lab) Scan(ctx context.Context, grounds []Ground, settings []Setting, fights int) (*Scan, error) {
	scan, patches, priced := new(Scan), make([]*Patch, len(settings)), false
	for i, setting := range settings {
		var err error
		if patches[i], err = l.Patch(setting.Game, setting.Judge); err != nil {
			return nil, err
		}
		scan.Subjects = append(scan.Subjects, patches[i].changed()...)
		priced = priced || slices.ContainsFunc(patches[i].Changes, func(c game.Change) bool {
			return strings.HasSuffix(c.Path, ".cost") || strings.HasSuffix(c.Path, ".tiers")
		})
	}
	slices.SortFunc(scan.Subjects, Subject.Compare)
	scan.Subjects, fights = slices.Compact(scan.Subjects), cmp.Or(fights, DefaultFights)
	if grounds = l.orPool(grounds); len(scan.Subjects) == 0 || len(grounds) == 0 {
		return nil, errUnheld
	} else if priced {
		return scan, scan.appraise(ctx, grounds, settings, patches, max(1, fights/len(settings)))
	}
	return scan, scan.fight(ctx, l.newSurvey(newRoster(l.Game), grounds, l.seed("scan")), settings, fights)
}

var errUnheld = fault.Inputf("over that range the knob changes no piece, trait or item that lineups hold")

// appraise compares each setting as a patch. A price or a tier changes what its owner is held against, which no
// single fight shows.
func (scan *Scan) appraise(
	ctx context.Context, grounds []Ground, settings []Setting, patches []*Patch, fights int,
) error {
	for i, p := range patches {
		deltas, err := p.Deltas(ctx, Comparing{Grounds: grounds, Precision: Precision{Fights: fights}})
		if err != nil {
			return err
		}
		point := Point{At: settings[i].Value}
		if at := slices.IndexFunc(deltas.All, func(d Delta) bool { return d.Subject == scan.Subjects[0] }); at >= 0 {
			point.Estimate, scan.Lineups = deltas.All[at].Estimate, max(scan.Lineups, deltas.All[at].Boards())
		}
		scan.Points, scan.Fights = append(scan.Points, point), scan.Fights+deltas.Fights
	}
	return nil
}

// fight has one bench of the subjects fight at every setting.
func (scan *Scan) fight(ctx context.Context, s *survey, settings []Setting, fights int) error {
	const mostBoards = 100_000
	var parts []Part
	for _, subject := range scan.Subjects {
		parts = append(parts, Part{Subject: subject})
	}
	s.lab.start("Fighting at each value", len(settings))
	b, err := s.bench(ctx, min(max(1, fights/(1+len(settings))), mostBoards), parts...)
	if err != nil {
		return err
	} else if b.takes == nil {
		return errUnheld
	}
	scan.Lineups, scan.Fights = len(b.takes), len(b.takes)*(1+len(settings))
	c := curve{settings, make([][]float64, len(settings))}
	for i, setting := range settings {
		outcomes, err := battle.Decide(ctx, setting.Judge, b.batch)
		if err != nil {
			return err
		}
		for board, outcome := range outcomes {
			c.gains[i] = append(c.gains[i], b.gain(board, outcome))
		}
		s.lab.advance(1)
	}
	for i, setting := range settings {
		point := Point{At: setting.Value, Estimate: c.mean(func(j int) float64 { return c.gains[i][j] }).Estimate()}
		if i > 0 {
			point.Step = c.mean(func(j int) float64 { return c.gains[i][j] - c.gains[i-1][j] }).Estimate()
			point.Breakpoint = point.Step.ExcludesZero() && c.breaksAt(i)
		}
		scan.Points = append(scan.Points, point)
	}
	return nil
}

// curve holds the gain of each lineup at each setting.
type curve struct {
	settings []Setting
	gains    [][]float64
}

func (c curve) mean(of func(lineup int) float64) stat.Measure {
	var mean stat.Mean
	for lineup := range c.gains[0] {
		mean.Add(of(lineup), 1)
	}
	return mean.Measure(0)
}

// slope returns how fast a lineup's win rate rises on the way to a setting.
func (c curve) slope(to, lineup int) float64 {
	return (c.gains[to][lineup] - c.gains[to-1][lineup]) / (c.settings[to].Value - c.settings[to-1].Value)
}

// breaksAt compares the step to a setting with its neighbours lineup by lineup,
// so that the noise which they share cancels.
func (c curve) breaksAt(to int) bool {
	own := c.mean(func(lineup int) float64 { return c.slope(to, lineup) }).Value
	sign, steps := math.Copysign(1, own), len(c.settings)-1
	for _, beside := range []int{to - 1, to + 1} {
		if beside < 1 || beside > steps {
			continue
		}
		excess := c.mean(func(lineup int) float64 { return sign * (c.slope(to, lineup) - c.slope(beside, lineup)) })
		if excess.Value < math.Abs(own)/2 || excess.Value <= stat.Critical(steps)*excess.Error {
			return false
		}
	}
	return steps > 1
}
