package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Worth is what a piece, a star, a trait or a tier is worth at equal gold.
type Worth struct {
	Part
	// Gain is the win rate that it adds over its replacements, in lineups where
	// it belongs and against opponents of their own strength. For a whole piece
	// it is the mean over its stars. For a whole trait it is the mean over its
	// tiers, each divided by the pieces that it takes beyond the tier below.
	Gain stat.Measure
	// Pairs counts the paired fights behind Gain. With none, it is not measured.
	Pairs int
	// Ban is how far the strength of a level's best lineup falls when it is
	// banned, as a mean over the levels.
	Ban stat.Measure
}

// Assessment is the worth of a whole piece or trait, held against its peers'.
type Assessment struct {
	Worth
	// Steps holds the worth of each star or tier.
	Steps []Worth
	// Excess is Gain less that of its peers.
	Excess   stat.Measure
	Evidence Evidence
}

// Evidence is a typical case behind an assessment. battle.FightSeries, and so
// muster fight, gives WinRate again from the same lineups, Fights and Seed.
type Evidence struct {
	// Lineup has the piece or tier, and Replaced is the same without.
	Lineup, Replaced game.Lineup
	Seed             uint64
	Fights           int
	WinRate          float64
}

// Effort sizes an assessment. Every count must be at least 1; a standard study
// has 3, 1,500 and 3.
type Effort struct {
	// Homes is how many lineups are mined for each tier at each level.
	Homes int
	// Pairs is the number of paired fights for each star and tier.
	Pairs int
	// BanRestarts sizes each search for a level's best lineup.
	BanRestarts int
}

func (e Effort) check() error {
	if min(e.Homes, e.Pairs, e.BanRestarts) < 1 {
		return fault.Inputf("every count of an assessment's effort must be at least 1, but they are %+v", e)
	}
	return nil
}

// Assess measures every piece and trait, in the game's order. The network
// chooses the lineups, and every figure comes from fights.
func (l *Lab) Assess(ctx context.Context, effort Effort) ([]Assessment, error) {
	if err := cmp.Or(l.ready(), effort.check()); err != nil {
		return nil, err
	}
	homes, err := l.mineHomes(ctx, effort.Homes)
	if err != nil {
		return nil, err
	}
	var assessments []Assessment
	for id := range l.Game.Pieces {
		assessments = append(assessments, Assessment{Worth: Worth{Part: Part{Subject: Subject{Piece, id}}}})
	}
	for id := range l.Game.Traits {
		assessments = append(assessments, Assessment{Worth: Worth{Part: Part{Subject: Subject{Trait, id}}}})
	}
	l.start("Fighting pieces and traits against their replacements", len(assessments))
	err = parallel.For(ctx, max(l.Together, 1), len(assessments), func(_, i int) (err error) {
		defer l.advance(1)
		a := &assessments[i]
		trial := l.newTrial(a.Subject, homes)
		if a.Worth, a.Steps, err = l.value(ctx, trial, effort.Pairs); err == nil {
			a.Evidence, err = l.evidence(ctx, trial, effort.Pairs)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	compareWithPeers(l.Game, assessments)
	return assessments, l.measureBans(ctx, assessments, effort)
}

// trial holds the contrasts for each star or tier of a subject.
type trial struct {
	Subject
	steps [][]contrast
}

func (l *Lab) newTrial(s Subject, homes []home) trial {
	t := trial{Subject: s}
	steps := 0
	if s.Kind == Trait {
		steps = len(l.Game.Traits[s.ID].Tiers)
	} else if l.mined(game.PieceID(s.ID)) {
		steps = l.Game.MiningStar(game.PieceID(s.ID))
	}
	for step := range steps {
		t.steps = append(t.steps, l.contrasts(Part{s, step + 1}, homes))
	}
	return t
}

// value fights a trial. It leaves the bans at zero.
func (l *Lab) value(ctx context.Context, t trial, pairs int) (whole Worth, steps []Worth, err error) {
	whole.Subject = t.Subject
	measured := 0.0
	for i, contrasts := range t.steps {
		w := Worth{Part: Part{t.Subject, i + 1}}
		if len(contrasts) > 0 {
			lead, err := l.fightContrasts(ctx, contrasts, l.equals, pairs, l.seed("value", w.keys()...))
			if err != nil {
				return whole, nil, err
			}
			w.Gain, w.Pairs = stat.Measure{Value: lead.Value, Error: lead.spread}, lead.pairs
			width := float64(w.width(l.Game))
			whole.Gain = stat.Measure{
				Value: whole.Gain.Value + w.Gain.Value/width, Error: math.Hypot(whole.Gain.Error, w.Gain.Error/width),
			}
			whole.Pairs, measured = whole.Pairs+w.Pairs, measured+1
		}
		steps = append(steps, w)
	}
	whole.Gain = stat.Measure{Value: whole.Gain.Value / max(measured, 1), Error: whole.Gain.Error / max(measured, 1)}
	return whole, steps, nil
}

// width returns how many pieces a star or tier takes beyond the one below.
func (p Part) width(g *game.Game) int {
	if p.Kind == Piece {
		return 1
	}
	tiers := append([]int{0}, g.Traits[p.ID].Tiers...)
	return tiers[p.Step] - tiers[p.Step-1]
}

// evidence has a few of a trial's lineups fight their replacements, and returns
// the median result: a typical case, and not the most striking.
func (l *Lab) evidence(ctx context.Context, t trial, pairs int) (Evidence, error) {
	const (
		cases, pairsPerFight = 5, 10
		seeds                = 1_000_000 // Short enough to type.
	)
	contrasts := slices.Concat(t.steps...)
	if len(contrasts) == 0 {
		return Evidence{}, nil
	}
	r := rng.New(l.seed("evidence", Part{Subject: t.Subject}.keys()...))
	tried := make([]Evidence, cases)
	for i := range tried {
		c := contrasts[(i*len(contrasts)+r.IntN(len(contrasts)))/cases]
		e := Evidence{
			Lineup: c.with, Replaced: rng.Pick(&r, c.without),
			Seed: uint64(r.IntN(seeds)), Fights: max(1, pairs/pairsPerFight),
		}
		series, err := battle.FightSeries(ctx, l.Judge, e.Lineup, e.Replaced, e.Fights, e.Seed)
		if err != nil {
			return Evidence{}, err
		}
		e.WinRate = series.Score()
		tried[i] = e
	}
	slices.SortStableFunc(tried, func(a, b Evidence) int { return cmp.Compare(a.WinRate, b.WinRate) })
	return tried[cases/2], nil
}
