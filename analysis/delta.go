package analysis

import (
	"cmp"
	"context"
	"slices"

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
	// Excess is the change in that. Where half of a cost's pieces are new, theirs includes the cost's.
	Excess stat.Measure
	// Own is the change in Gain from its own changes alone. It is nil unless it has some that can stand alone.
	Own *stat.Estimate
	// Pairs is as for a Worth, in the version that has fewer. With none, the delta is not measured.
	Pairs int
	// Changed is set if the patch changes or adds the subject itself.
	Changed bool
	// InPieces is set for a changed trait that cannot be told from its members, whose deltas show it.
	InPieces bool
	// Moved is set if chance does not explain the change in Gain or in Excess, allowing for the number of parts.
	Moved bool

	// gain is Estimate as a measure.
	gain stat.Measure
	// peerless is set for a piece that was fought, but has neither peers nor a fair price to be held against.
	peerless bool
}

// Added reports whether the earlier game lacks the part.
func (d Delta) Added() bool { return d.Was == Part{} }

// Boards returns how many gained or lost the part.
func (d Delta) Boards() int { return d.Pairs / opponentsEach }

// Deltas is what a patch does to every piece, trait, item, cost and star.
type Deltas struct {
	// All has the largest change first, of either sign. It has what is changed even if that is not measured.
	All []Delta
	// Before and After are the assessments of the two games. Each of After is that of Before
	// plus its delta, without evidence or holders.
	Before, After []Assessment
	// Gate is nil unless one was set.
	Gate *Gate
	// Pairs counts the pairs of fights that the figures rest on, and Fights the
	// fights that had to be fought for them.
	Pairs, Fights int
	// Loose is set if the fights ran out with an interval still wider than was asked.
	Loose bool
}

// Of returns the delta of a part of the patched game, or the zero value if it has none.
func (d *Deltas) Of(part Part) Delta { return deltaAmong(d.All, part) }

func deltaAmong(deltas []Delta, part Part) Delta {
	if at := slices.IndexFunc(deltas, func(d Delta) bool { return d.Part == part }); at >= 0 {
		return deltas[at]
	}
	return Delta{}
}

// Precision says when the intervals of Deltas are tight enough. The zero value is ready to use.
type Precision struct {
	// Within is how far the interval of a piece, a trait or anything changed may reach to each side.
	// Default: DefaultWithin.
	Within float64
	// Fights is the most that the whole patch takes. The changes on their own may take about half
	// as many again. Default: DefaultFights.
	Fights int
	// Gate, unless zero, is the largest change that passes.
	Gate float64
}

// The defaults of Precision.
const (
	DefaultWithin = 0.02
	DefaultFights = 600_000
)

func (precision Precision) withDefaults() Precision {
	return Precision{cmp.Or(precision.Within, DefaultWithin), cmp.Or(precision.Fights, DefaultFights), precision.Gate}
}

func (precision Precision) isLoose(d Delta) bool {
	return (d.Changed || d.Kind == Piece || d.Kind == Trait) && d.HalfWidth() > precision.Within
}

// isOpen reports whether a delta needs more fights, for its precision or for the way in which a changed part moves.
func (precision Precision) isOpen(d Delta) bool {
	const closer = 5
	return precision.isLoose(d) ||
		d.Changed && !d.Added() && !d.ExcludesZero() && d.HalfWidth() > precision.Within/closer
}

// Comparing says what Deltas starts from.
type Comparing struct {
	// Grounds may be none. The lab's pool then stands in for them.
	Grounds []Ground
	// Known, unless nil, are assessments of the earlier game on those grounds. They then stand
	// as Before, so that both Before and After agree with the study.
	Known []Assessment
	// JudgeOf returns the judge of a game that has only some of the patch. If it is nil,
	// a subject's own changes are measured only if they are the whole patch.
	JudgeOf func(*game.Game) battle.Judge
	// Outside says that the judge is not known to read the game, so that a patch may never reach it.
	Outside bool
	// Band is that of the verdicts, by which the gate judges what is new. Default: DefaultBand.
	Band float64
	// Rough, unless nil, is given the deltas while they are still being sharpened, first after few fights.
	Rough func(*Deltas)
	Precision
}

// Deltas measures what the patch does: it appraises both games as Lab.Appraise does, on the same trials.
func (p *Patch) Deltas(ctx context.Context, c Comparing) (*Deltas, error) {
	c.Precision, c.Band = c.withDefaults(), cmp.Or(c.Band, DefaultBand)
	if c.Known != nil && !p.Matters() {
		return p.unmoved(c), nil
	}
	grounds, err := p.shared(p.lab.orPool(c.Grounds))
	if err != nil {
		return nil, err
	}
	pair := p.pair(p.lab.newSurvey(newRoster(p.Before), grounds, p.lab.seed("survey")))
	pair.setAsideNew()
	found, err := pair.settle(ctx, c)
	if err != nil {
		return nil, err
	}
	result := found.result(c)
	ownFights, err := pair.measureOwn(ctx, result.All, c)
	result.Fights, result.Gate = result.Fights+ownFights, p.gatekeeper(c).judge(found)
	return result, err
}

func (found *difference) result(c Comparing) *Deltas {
	pairs := len(found.after.trials) * trialFights
	result := &Deltas{
		All: found.deltas, Loose: slices.ContainsFunc(found.deltas, c.isLoose),
		Pairs: pairs, Fights: pairs + found.fights,
	}
	result.Before, result.After = found.assessments(c.Known)
	return result
}

// firstLook divides the trials of a comparison, to give how many the first rough deltas rest on.
const firstLook = 20

// settle fights in waves, until no delta is open or the fights are spent.
func (p *pairing) settle(ctx context.Context, c Comparing) (found *difference, err error) {
	p.patch.lab.start("Fighting before and after the patch", c.Fights)
	keeper, most := p.patch.gatekeeper(c), c.Fights/(2*trialFights)
	isOpen := func(d Delta) bool { return c.isOpen(d) || keeper.isOpen(d) }
	for _, share := range slices.Concat([]int{firstLook}, earlyWaves, []int{2, 1}) {
		if err := p.extend(ctx, max(1, most/share)); err != nil {
			return nil, err
		}
		if mayEnd := share <= slices.Min(earlyWaves); mayEnd || c.Rough != nil {
			if found, err = p.difference(); err != nil {
				return nil, err
			} else if share == 1 || mayEnd && found.measuresAny() && !slices.ContainsFunc(found.deltas, isOpen) {
				break
			} else if c.Rough != nil {
				c.Rough(found.result(c))
			}
		}
		if slices.Contains(earlyWaves, share) {
			if err := p.setAsideGross(); err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}

// unmoved returns the deltas of a patch that alters no play, which need no fights. Both games have the same ids.
func (p *Patch) unmoved(c Comparing) *Deltas {
	result := &Deltas{Before: c.Known}
	for _, a := range c.Known {
		result.After = append(result.After, a.carried(a.Part))
		if a.Pairs > 0 {
			result.All = append(result.All, Delta{Part: a.Part, Was: a.Part, Pairs: a.Pairs})
		}
	}
	if c.Gate > 0 {
		result.Gate = &Gate{Limit: c.Gate, Band: c.Band, Unmeasured: p.unvalued()}
	}
	return result
}

// orPool returns some grounds or, if there are none, grounds that are made of the pool's lineups.
func (l *Lab) orPool(grounds []Ground) []Ground {
	if len(grounds) > 0 {
		return grounds
	}
	var scene Scene
	sorted := byNearestLevel(l.Game, l.Pool)
	for _, level := range l.Game.Mining.Levels {
		if sorted[level] != nil {
			scene.Fields = append(scene.Fields, Field{Level: level, Solved: game.EvenMix(sorted[level]...)})
		}
	}
	return scene.Grounds(l.Game)
}
