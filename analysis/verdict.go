package analysis

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Verdict is what a designer might do about a part.
type Verdict string

// The verdicts.
const (
	Nerf Verdict = "nerf"
	Buff Verdict = "buff"
	OK   Verdict = "ok"
)

const (
	// DefaultBand is about what a fifth more health adds to a piece of the default game.
	DefaultBand = 0.04
	// A part is unplayed if under leastFielded of the field's boards have it.
	leastFielded = 0.02
	// A trait adds nothing if it clearly gives less than leastGain for each piece.
	leastGain = 0.01
)

// Ruling is an assessment with its verdict.
type Ruling struct {
	Assessment
	Verdict Verdict
	// Estimate is of the Excess. Its interval is widened for the number of rulings.
	stat.Estimate
	// Sure is set for a verdict whose whole interval is outside the band.
	Sure bool
	// Watch is set for a nerf of what is efficient, but hardly played and no gross outlier.
	Watch bool
	// Dead is set for a trait that is hardly played, or that adds nothing.
	Dead bool
	// Remedies, unless nil, is the dominant archetype that a nerf of this is the remedy for.
	Remedies *Dominance
	// PlayedBy, unless nil, is a dominant archetype that mostly plays this.
	PlayedBy *Dominance
	// HeldBy, unless nil, is that archetype, if it keeps this from a buff.
	HeldBy *Dominance
	// Waits is set for what is out of band, but has no verdict until a whole cost is mended.
	Waits bool
	// Intended is the designer's reason, if the game file marks it as intended. It then has no verdict.
	Intended string
}

// Verdicts are those of a whole game, for one band.
type Verdicts struct {
	// Rulings has the greatest excess first.
	Rulings []Ruling
	// Dominances has the largest share of all play first.
	Dominances []Dominance
	Band       float64
}

// Rule gives verdicts. Value says what is efficient, and the metas, which may be none, say what dominates.
//
// Nerf is for an excess that is above the band, with a widened interval above zero, and for the remedy
// of a dominant archetype. Buff is for such a shortfall, unless a dominant archetype mostly plays the part.
func Rule(g *game.Game, assessments []Assessment, metas []Meta, band float64) Verdicts {
	comparisons := 0
	for _, a := range assessments {
		if a.Pairs > 0 {
			comparisons++
		}
	}
	v := Verdicts{Rulings: make([]Ruling, len(assessments)), Band: band}
	for i, a := range assessments {
		v.Rulings[i] = Ruling{Assessment: a, Estimate: a.Excess.Among(comparisons), Intended: a.intent(g)}
	}
	for i := range v.Rulings {
		r := &v.Rulings[i]
		r.Waits = r.isOutside(band) && slices.ContainsFunc(v.Rulings, func(cost Ruling) bool {
			return cost.Kind == Cost && cost.isOutside(band) && r.waitsFor(g, cost)
		})
	}
	v.Dominances = dominances(g, metas, v.Rulings, comparisons, band)
	for i := range v.Rulings {
		v.Rulings[i].decide(v.Dominances, band)
	}
	slices.SortStableFunc(v.Rulings, func(a, b Ruling) int { return cmp.Compare(b.Value, a.Value) })
	return v
}

func (r *Ruling) isOutside(band float64) bool { return r.Size() > band && r.ExcludesZero() }

// waitsFor reports whether a part cannot be judged until a cost is mended. A star is held against
// all the costs. A gross change to a cost's stats moves each of its pieces by another amount.
func (r *Ruling) waitsFor(g *game.Game, cost Ruling) bool {
	return r.Kind == Star || r.Kind == Piece && g.Pieces[r.ID].Cost == cost.ID &&
		cost.Intended == "" && cost.Size() > max(grossExcess, r.Size())
}

func (r *Ruling) decide(dominances []Dominance, band float64) {
	first := func(is func(Dominance) bool) *Dominance {
		if at := slices.IndexFunc(dominances, is); at >= 0 {
			return &dominances[at]
		}
		return nil
	}
	r.Verdict = OK
	if r.Intended != "" || r.Waits || r.Pairs == 0 {
		return
	}
	r.Remedies = first(func(d Dominance) bool { return d.Remedy != nil && d.Remedy.whole() == r.Part })
	r.PlayedBy = first(func(d Dominance) bool {
		return slices.ContainsFunc(d.Core, func(p Part) bool { return p.whole() == r.Part })
	})
	unplayed := r.PlayedBy == nil && r.Fielded != nil && *r.Fielded < leastFielded
	switch weak := r.Value < -band && r.High < 0; {
	case r.Value > band && r.Low > 0 || r.Remedies != nil:
		r.Verdict, r.Sure, r.Watch = Nerf, r.Low > band, unplayed && r.Value < grossExcess
	case weak && r.PlayedBy == nil:
		r.Verdict, r.Sure = Buff, r.High < -band
	case weak:
		r.HeldBy = r.PlayedBy
	}
	r.Dead = r.Kind == Trait && r.Verdict != Nerf && r.PlayedBy == nil &&
		(unplayed || r.Gain.Estimate().High < leastGain)
}

// whole returns the part that gets the verdict: the piece of a star, or the trait of a tier.
func (p Part) whole() Part {
	if p.Kind != Star {
		p.Step = 0
	}
	return p
}

// intent returns the reason that a game gives for the part, or for the cost that it is a star of.
func (p Part) intent(g *game.Game) string {
	kind, name := p.Kind, p.Subject.Name(g)
	if kind.IsPrice() {
		kind, name = Cost, strconv.Itoa(p.ID)
	}
	for _, intent := range g.Intended {
		if intent.Kind == string(kind) && intent.Name == name {
			return intent.Why
		}
	}
	return ""
}

// Of returns the ruling of a part, or the zero value if there is none.
func (v Verdicts) Of(part Part) Ruling {
	if at := slices.IndexFunc(v.Rulings, func(r Ruling) bool { return r.Part == part }); at >= 0 {
		return v.Rulings[at]
	}
	return Ruling{}
}

// Outliers returns the rulings that are not OK, the most important first. That is the farthest from its
// peers, but the remedy for a dominant archetype counts for more, and what is only to watch comes last.
func (v Verdicts) Outliers() []Ruling {
	outliers := slices.DeleteFunc(slices.Clone(v.Rulings), func(r Ruling) bool { return r.Verdict == OK })
	importance := func(r Ruling) float64 {
		switch {
		case r.Remedies != nil:
			return max(r.Size(), v.Band) + float64(v.Band*r.Remedies.Share)
		case r.Watch:
			return r.Size() - grossExcess
		default:
			return r.Size()
		}
	}
	slices.SortStableFunc(outliers, func(a, b Ruling) int { return cmp.Compare(importance(b), importance(a)) })
	return outliers
}

// Worst returns the ruling that stands farthest from its peers, of those that chance does not explain and
// that are not intended. If there is none, it is the zero value.
func (v Verdicts) Worst() (worst Ruling) {
	for _, r := range v.Rulings {
		if r.Intended == "" && r.ExcludesZero() && r.Size() > worst.Size() {
			worst = r
		}
	}
	return worst
}
