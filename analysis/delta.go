package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Delta is how far a patch moves the value of a part, on the boards that were played before it.
type Delta struct {
	// Part is one of the patched game, and Was is the same in the earlier game. Was is zero for what is new.
	Part
	Was Part
	// Estimate is of the change in Gain, from the whole patch. A piece's is counted from the pieces of its
	// cost that are unchanged or, with none, from the other costs. What is new has its Excess instead.
	stat.Estimate
	// Excess is the change in that.
	Excess stat.Measure
	// Own is the change in Gain from its own changes alone. It is nil unless it has some that can stand alone.
	Own *stat.Estimate
	// Pairs is as for a Worth, in the version that has fewer. With none, the delta is not measured.
	Pairs int
	// Changed is set if the patch changes or adds the subject itself.
	Changed bool
	// Moved is set if chance does not explain the change in Gain or in Excess, allowing for the number of parts.
	Moved bool
}

// Added reports whether the earlier game lacks the part.
func (d Delta) Added() bool { return d.Was == Part{} }

// Deltas is what a patch does to every piece, trait, item, cost and star.
type Deltas struct {
	// All has the largest change first, of either sign. It has what is changed even if that is not measured.
	All []Delta
	// Before and After are the assessments of the two games, without evidence or holders.
	Before, After []Assessment
	// Pairs counts the pairs of fights that the figures rest on, and Fights the
	// fights that had to be fought for them.
	Pairs, Fights int
	// Loose is set if the fights ran out with an interval still wider than was asked.
	Loose bool
}

// Precision says when the intervals of Deltas are tight enough. The zero value is ready to use.
type Precision struct {
	// Within is how far the interval of a piece, a trait or anything changed may reach to each side.
	// Default: DefaultWithin.
	Within float64
	// Fights is the most that the whole patch takes. The changes on their own may take half
	// as many again. Default: DefaultFights.
	Fights int
	// Gate, unless zero, is a size of change that each is to be told apart from.
	Gate float64
}

// The defaults of Precision.
const (
	DefaultWithin = 0.01
	DefaultFights = 600_000
)

func (precision Precision) withDefaults() Precision {
	return Precision{cmp.Or(precision.Within, DefaultWithin), cmp.Or(precision.Fights, DefaultFights), precision.Gate}
}

// Comparing says what Deltas starts from.
type Comparing struct {
	Grounds []Ground
	// Known, unless nil, are assessments of the earlier game on those grounds. They then stand as
	// Before, and After is each of them plus its change, so that both agree with the study.
	Known []Assessment
	// JudgeOf returns the judge of a game that has only some of the patch. If it is nil, or returns nil,
	// a subject's own changes are measured only if they are the whole patch.
	JudgeOf func(*game.Game) (battle.Judge, error)
	Precision
}

// Deltas measures what the patch does: it appraises both games as Lab.Appraise does, on the same trials.
func (p *Patch) Deltas(ctx context.Context, c Comparing) (*Deltas, error) {
	c.Precision = c.withDefaults()
	grounds, err := p.shared(c.Grounds)
	if err != nil {
		return nil, err
	}
	pair := p.pair(p.lab.newSurvey(newRoster(p.Before), grounds, p.lab.seed("survey")))
	p.lab.start("Fighting before and after the patch", c.Fights)
	result, most := new(Deltas), max(1, c.Fights/(2*trialFights))
	var values [2]*valuation
	for wave, share := range slices.Concat(earlyWaves, []int{2, 1}) {
		if err := pair.extend(ctx, max(1, most/share)); err != nil {
			return nil, err
		}
		if wave >= len(earlyWaves)-1 {
			if result.All, values, err = pair.deltas(); err != nil {
				return nil, err
			}
			if result.Loose = slices.ContainsFunc(result.All, c.isLoose); !slices.ContainsFunc(result.All, c.isOpen) {
				break
			}
		}
		if wave < len(earlyWaves) {
			if err := pair.setAsideGross(); err != nil {
				return nil, err
			}
		}
	}
	result.Pairs = len(pair.after.trials) * trialFights
	result.Fights = result.Pairs + pair.fights
	result.assess(pair, values, c.Known)
	return result, result.measureOwn(ctx, pair, c)
}

func (precision Precision) isLoose(d Delta) bool {
	return (d.Changed || d.Kind == Piece || d.Kind == Trait) && !d.Added() && d.HalfWidth() > precision.Within
}

// isOpen reports whether a delta needs more fights: for its precision, for the way in which a changed
// part moves, or for its side of the gate.
func (precision Precision) isOpen(d Delta) bool {
	return precision.isLoose(d) || d.Changed && (d.Pairs == 0 || d.HalfWidth() > 0 && !d.ExcludesZero()) ||
		precision.Gate > 0 && math.Abs(d.Size()-precision.Gate) < d.HalfWidth()
}

// deltas compares the valuations of the two versions, which it also returns.
func (p *pairing) deltas() (deltas []Delta, values [2]*valuation, err error) {
	before, errBefore := p.before.value(false)
	after, errAfter := p.after.value(false)
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return nil, values, err
	}
	parts, changed := p.after.layout.judgedParts(), p.patch.changed()
	for _, part := range parts {
		d := Delta{Part: part, Was: p.patch.earlier(part), Changed: slices.Contains(changed, part.Subject)}
		gain, excess := after.gains[part].less(before.gains[d.Was]), after.excesses[part].less(before.excesses[d.Was])
		if d.Added() {
			gain, excess = after.excesses[part], after.excesses[part]
		} else if part.Kind == Piece && d.Changed && p.lacksYardstick(part, changed) {
			gain = after.priced(p.patch.After, part).less(before.priced(p.patch.Before, d.Was))
		}
		d.Estimate, d.Excess, d.Pairs = gain.measure().Estimate(), excess.measure(), gain.pairs
		d.Moved = gain.measure().Among(len(parts)).ExcludesZero() || d.Excess.Among(len(parts)).ExcludesZero()
		if d.Pairs > 0 || d.Changed {
			deltas = append(deltas, d)
		}
	}
	slices.SortStableFunc(deltas, func(a, b Delta) int { return cmp.Compare(b.Size(), a.Size()) })
	return deltas, [2]*valuation{before, after}, nil
}

// lacksYardstick reports whether the patch changes every piece of a piece's cost.
func (p *pairing) lacksYardstick(piece Part, changed []Subject) bool {
	peers := p.after.layout.ofCost[p.patch.After.Pieces[piece.ID].Cost]
	return !slices.ContainsFunc(peers, func(id game.PieceID) bool { return !slices.Contains(changed, Subject{Piece, int(id)}) })
}

// priced returns a piece's excess together with that of its cost.
func (v *valuation) priced(g *game.Game, piece Part) figure {
	sum, cost := v.excesses[piece], v.excesses[Part{Subject: Subject{Cost, g.Pieces[piece.ID].Cost}}]
	if sum.pairs > 0 && cost.pairs > 0 {
		sum.values = floats.AddTo(make([]float64, len(sum.values)), sum.values, cost.values)
	}
	return sum
}

// less returns the difference from a figure of the same trials. Their doubts are one, and cancel.
func (f figure) less(other figure) figure {
	if f.pairs == 0 || other.pairs == 0 {
		return figure{}
	}
	return figure{values: floats.SubTo(make([]float64, len(f.values)), f.values, other.values), pairs: min(f.pairs, other.pairs)}
}

// assess sets Before and After.
func (result *Deltas) assess(pair *pairing, values [2]*valuation, known []Assessment) {
	result.Before, result.After = known, values[1].assessments(pair.after.layout.roster)
	if known == nil {
		result.Before = values[0].assessments(pair.before.layout.roster)
	}
	for _, d := range result.All {
		was := slices.IndexFunc(known, func(a Assessment) bool { return a.Part == d.Was && a.Pairs > 0 })
		if was < 0 || d.Pairs == 0 {
			continue
		}
		a := &result.After[slices.IndexFunc(result.After, func(a Assessment) bool { return a.Part == d.Part })]
		moved := func(m stat.Measure, by stat.Measure) stat.Measure {
			return stat.Measure{Value: m.Value + by.Value, Error: math.Hypot(m.Error, by.Error)}
		}
		a.Excess, a.Fielded = moved(known[was].Excess, d.Excess), known[was].Fielded
		a.Gain = moved(known[was].Gain, values[1].gains[d.Part].less(values[0].gains[d.Was]).measure())
		for phase, excess := range known[was].Phases {
			if excess != nil {
				a.Phases[phase] = new(moved(*excess, d.Excess))
			}
		}
	}
}

// measureOwn sets Own, by comparing the earlier game with one that has a single subject's changes.
func (result *Deltas) measureOwn(ctx context.Context, pair *pairing, c Comparing) error {
	var owners []*Delta
	for i := range result.All {
		if d := &result.All[i]; d.Changed && !d.Added() && d.Pairs > 0 {
			owners = append(owners, d)
		}
	}
	p := pair.patch
	if len(owners) == 1 && !slices.ContainsFunc(p.Changes, func(change game.Change) bool {
		return change.Kind != string(owners[0].Kind) || change.Name != owners[0].Name(p.After)
	}) {
		owners[0].Own = &owners[0].Estimate
		return nil
	}
	// About half of a subject's fights are out of its changes' reach.
	trials := min(len(pair.before.trials), c.Fights/trialFights/max(1, len(owners)))
	p.lab.start("Fighting each change on its own", len(owners)*trials*trialFights)
	for _, d := range owners {
		alone, err := p.alone(d.Subject, c.JudgeOf)
		if err != nil {
			return err
		} else if alone == nil {
			continue
		}
		before := *pair.before
		before.trials = before.trials[:trials]
		single := alone.pair(&before)
		if err := single.extend(ctx, trials); err != nil {
			return err
		}
		deltas, _, err := single.deltas()
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(deltas, func(own Delta) bool { return own.Was == d.Was && own.Pairs > 0 }); at >= 0 {
			d.Own = &deltas[at].Estimate
		}
		result.Fights += single.fights
	}
	return nil
}

// alone returns the patch of one subject's own changes, or nil if they cannot be fought without the rest.
func (p *Patch) alone(s Subject, judgeOf func(*game.Game) (battle.Judge, error)) (*Patch, error) {
	_, first := p.fates(s.Kind)
	g, needsRest := p.diff.Alone(string(s.Kind), s.ID-first)
	if needsRest != nil || judgeOf == nil {
		return nil, nil
	}
	judge, err := judgeOf(g)
	if judge == nil || err != nil {
		return nil, err
	}
	return p.lab.Patch(g, judge)
}
