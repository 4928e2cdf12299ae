package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Evidence is a fight that shows an excess: the board with the part wins clearly if that is above zero,
// and loses clearly if it is below. It is an example, and no measure. battle.FightSeries, and so
// muster fight, gives WinRate again from the same lineups, Fights and Seed.
type Evidence struct {
	// Lineup has the part, and Replaced has a peer in its place.
	Lineup, Replaced game.Lineup
	Seed             uint64
	// Fights is zero if no case was found.
	Fights  int
	WinRate float64
}

const (
	// A case shows its point if the right side leads by clearLead, and at most mostDrawn of it is draws.
	clearLead, mostDrawn = 0.15, 0.25
	// mostCases is how many are tried for one part, of which the first plainCases may come from any level.
	mostCases, plainCases = 40, 3
)

// findEvidence tries random cases, and keeps each part's first that shows its point. If its fights
// run short, the parts that stand farthest from their peers have them.
func (s *survey) findEvidence(ctx context.Context, assessments []Assessment, fights int) error {
	const casesExpected, shortest, longest = 4, 10, 40
	var open []*Assessment
	for i := range assessments {
		if assessments[i].Pairs > 0 {
			open = append(open, &assessments[i])
		}
	}
	slices.SortStableFunc(open, func(a, b *Assessment) int {
		return cmp.Compare(math.Abs(b.Excess.Value), math.Abs(a.Excess.Value))
	})
	series := min(max(fights/casesExpected/max(len(open), 1), shortest), longest)
	for round := uint64(0); round < mostCases && len(open) > 0 && fights >= series; round++ {
		// A round leaves half of the fights, for the parts whose cases it does not settle.
		tried := open[:min(len(open), max(1, fights/series/2))]
		if err := s.tryCases(ctx, tried, round, series); err != nil {
			return err
		}
		fights -= len(tried) * series
		open = slices.DeleteFunc(open, func(a *Assessment) bool { return a.Evidence.Fights > 0 })
	}
	return nil
}

// where returns the survey on the grounds of the phase in which an excess is greatest. It is for drawing boards alone.
func (s *survey) where(a *Assessment) *survey {
	narrowed, most := *s, 0.0
	for phase, excess := range a.Phases {
		if excess != nil && excess.Value*a.Excess.Value > most {
			most = excess.Value * a.Excess.Value
			isOther := func(d *dealer) bool { return d.Phase != Phase(phase) }
			narrowed.dealers = slices.DeleteFunc(slices.Clone(s.dealers), isOther)
		}
	}
	return &narrowed
}

// tryCases fights one case for each assessment.
func (s *survey) tryCases(ctx context.Context, assessments []*Assessment, round uint64, series int) error {
	const seeds = 1_000_000 // Short enough to type.
	var batch battle.Batch
	var owners []*Assessment
	var cases []Evidence
	for _, a := range assessments {
		r := rng.New(rng.For(s.seed, "evidence", a.keys()...), round)
		from := s
		if round >= plainCases {
			from = s.where(a)
		}
		d, board, found := from.holding(a.Part, &r)
		if !found {
			continue
		}
		e := Evidence{Lineup: board, Seed: uint64(r.IntN(seeds)), Fights: series}
		if e.Replaced, found = d.replacing(a.Part, board, &r); !found {
			continue
		}
		for fight := range series {
			at, seed := int32(len(cases)), battle.SeriesSeed(e.Seed, fight)
			batch.Matches = append(batch.Matches, battle.Match{Lineup: at, Opponent: at, Seed: seed})
		}
		batch.Lineups, batch.Opponents = append(batch.Lineups, e.Lineup), append(batch.Opponents, e.Replaced)
		owners, cases = append(owners, a), append(cases, e)
	}
	if cases == nil {
		return nil
	}
	outcomes, err := battle.Decide(ctx, s.lab.Judge, batch)
	if err != nil {
		return err
	}
	for i, e := range cases {
		wins, draws := 0.0, 0.0
		for _, outcome := range outcomes[i*series:][:series] {
			wins += outcome.Result.Score()
			if outcome.Result == battle.Draw {
				draws++
			}
		}
		e.WinRate = wins / float64(series)
		if lead := (e.WinRate - 0.5) * math.Copysign(1, owners[i].Excess.Value); lead >= clearLead &&
			draws <= mostDrawn*float64(series) {
			owners[i].Evidence = e
		}
	}
	return nil
}
