package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Delta is the mean change in win rate of the lineups that hold a piece or an
// item, or in which a trait is active, against a pool that is patched too. A
// lineup counts in proportion to the share of its gold that is in the subject.
type Delta struct {
	// Subject is one of the patched game.
	Subject
	stat.Estimate
	Lineups int
	// Changed is set if the patch changes the subject itself.
	Changed bool
	// Moved is set if chance does not explain the shift, allowing for the number of subjects.
	Moved bool
}

// Deltas is what a patch does to every piece and trait, and to the items that it changes.
type Deltas struct {
	// All has the largest change first, of either sign. What the patch adds or
	// removes has no lineups to compare, and is not among them.
	All []Delta
	// Pairs counts the pairs of fights that the figures rest on, and Fights the
	// fights that had to be fought for them.
	Pairs, Fights int
	// Loose is set if the fights ran out with an interval still wider than was asked.
	Loose bool
}

// Precision says when the intervals of Deltas are tight enough. The zero value
// is ready to use.
type Precision struct {
	// Within is how far an interval may reach to each side. Default: DefaultWithin.
	Within float64
	// Fights is the number after which no new round starts. Default: DefaultFights.
	Fights int
	// Gate, unless zero, is a size of change that each is to be told apart from.
	Gate float64
}

// The defaults of Precision.
const (
	DefaultWithin = 0.005
	DefaultFights = 600_000
)

func (precision Precision) withDefaults() Precision {
	return Precision{cmp.Or(precision.Within, DefaultWithin), cmp.Or(precision.Fights, DefaultFights), precision.Gate}
}

const (
	// The most and the fewest lineups drawn between two looks at the intervals.
	roundLineups, leastLineups = 8_000, 100
	// mostRounds ends a comparison whose open subjects are too rare to use up its fights.
	mostRounds = 80
	// An interval that leaves a question open is narrowed to 1/finer of what was asked.
	finer = 5
)

// tally gathers the gains of one subject's lineups.
type tally struct {
	Delta
	mean stat.Mean
	open bool
}

// Deltas measures what the patch does to each subject. Lineups come in rounds
// from one fixed distribution, and are fought only if they hold a subject whose
// interval is still too wide. So how long one subject goes on does not change
// what another's figure means.
func (p *Patch) Deltas(ctx context.Context, precision Precision) (*Deltas, error) {
	precision = precision.withDefaults()
	tallies, grafts := p.tallies()
	bySubject := make(map[Subject]*tally, len(tallies))
	for _, t := range tallies {
		bySubject[t.Subject] = t
	}
	result := new(Deltas)
	p.lab.start("Fighting before and after the patch", precision.Fights)
	for round, open := uint64(0), true; open && round < mostRounds && result.Fights < precision.Fights; round++ {
		count := min(max(precision.Fights/(2*pairsEach), leastLineups), roundLineups)
		twins, stakes := p.draw(count, grafts, p.lab.seed("patch lineups", round), func(s Subject) bool {
			return bySubject[s] != nil && bySubject[s].open
		})
		gains, fights, err := p.gains(ctx, twins, p.lab.seed("patch fights", round))
		if err != nil {
			return nil, err
		}
		for _, s := range stakes {
			bySubject[s.Subject].mean.Add(gains[s.lineup], s.share)
		}
		result.Pairs, result.Fights = result.Pairs+len(twins)*pairsEach, result.Fights+fights
		p.lab.advance(fights)
		open = precision.review(tallies, p.resolution())
	}
	for _, t := range tallies {
		if t.Lineups > 0 {
			result.All, result.Loose = append(result.All, t.Delta), result.Loose || t.HalfWidth() > precision.Within
		}
	}
	slices.SortStableFunc(result.All, func(a, b Delta) int { return cmp.Compare(b.Size(), a.Size()) })
	return result, nil
}

// tallies returns one for each subject to measure, and those subjects that the
// earlier game has too, as it numbers them.
func (p *Patch) tallies() (tallies []*tally, grafts []Subject) {
	add := func(kind Kind, fates []diff.Fate, firstID int) {
		for i, fate := range fates {
			if fate.Index != diff.Gone && (kind != Item || fate.Changed) {
				subject := Subject{kind, firstID + fate.Index}
				tallies = append(tallies, &tally{Delta: Delta{Subject: subject, Changed: fate.Changed}, open: true})
				grafts = append(grafts, Subject{kind, firstID + i})
			}
		}
	}
	add(Piece, p.diff.Pieces, 0)
	add(Trait, p.diff.Traits, 0)
	add(Item, p.diff.Items, 1)
	for id := range p.After.Traits { // A new trait of old pieces has lineups on both sides.
		if !slices.ContainsFunc(p.diff.Traits, func(f diff.Fate) bool { return f.Index == id }) {
			tallies = append(tallies, &tally{Delta: Delta{Subject: Subject{Trait, id}, Changed: true}, open: true})
		}
	}
	return tallies, grafts
}

// holding is a subject's stake in one of a list of lineups.
type holding struct {
	Subject
	lineup int
	share  float64
}

// draw makes count lineups, each from one of the pool and one of grafts, and
// returns those that hold a wanted subject.
func (p *Patch) draw(
	count int, grafts []Subject, seed uint64, wanted func(Subject) bool,
) (twins []twin, holdings []holding) {
	for i := range uint64(count) {
		r := rng.New(seed, i)
		l := graft(p.Before, rng.Pick(&r, p.pool).before, rng.Pick(&r, grafts), &r)
		crowd(p.Before, &l, &r)
		t, exists := p.twin(l)
		if !exists {
			continue
		}
		earlier := len(holdings)
		for _, s := range p.subjects(t) {
			if wanted(s) {
				holdings = append(holdings, holding{s, len(twins), stake(p.After, t.after, s)})
			}
		}
		if len(holdings) > earlier {
			twins = append(twins, t)
		}
	}
	return twins, holdings
}

// subjects includes the traits that the patch switches off, since their lineups feel it most.
func (p *Patch) subjects(t twin) []Subject {
	subjects := Subjects(p.After, t.after)
	if t.reached {
		for _, active := range p.Before.ActiveTraits(t.before) {
			s := Subject{Trait, p.diff.Traits[active.Trait].Index}
			if s.ID != diff.Gone && !slices.Contains(subjects, s) {
				subjects = append(subjects, s)
			}
		}
	}
	return subjects
}

// review updates the tallies, and reports whether any needs more fights. Beyond
// Within, fights go to three questions: which change is the largest, which way
// a changed subject moves, and on which side of the gate each lies.
func (precision Precision) review(tallies []*tally, step float64) (open bool) {
	for _, t := range tallies {
		e := t.mean.Measure(step)
		t.Estimate = e.Estimate()
		t.Lineups = t.mean.Count
		t.Moved = math.Abs(e.Value) > stat.Critical(len(tallies))*e.Error
	}
	largest := slices.MaxFunc(tallies, func(a, b *tally) int { return cmp.Compare(a.Size(), b.Size()) })
	rivals := func(t *tally) bool {
		return t != largest && t.Size()+t.HalfWidth() > largest.Size()-largest.HalfWidth()
	}
	for _, t := range tallies {
		undecided := rivals(t) || t == largest && slices.ContainsFunc(tallies, rivals) ||
			t.Changed && !t.ExcludesZero() ||
			precision.Gate > 0 && math.Abs(t.Size()-precision.Gate) < t.HalfWidth()
		t.open = t.HalfWidth() > precision.Within || undecided && t.HalfWidth() > precision.Within/finer
		open = open || t.open
	}
	return open
}
