package analysis

import (
	"context"
	"math"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
)

// Worth is what a part adds to a board, in win rate against the field, with gold held level.
type Worth struct {
	Part
	// Gain is its whole effect. A piece's is over the typical piece of its cost, with whatever its traits
	// add. An item's is over no item, and a tier's over the tier below. A whole trait's is the mean over
	// its tiers of all that each gives, for each piece that it takes. That of a cost or a star is its Excess.
	Gain stat.Measure
	// Excess is its own part, less that of its peers. A piece at one star has none.
	Excess stat.Measure
	// Pairs counts the fights of boards that gained or lost it. With none, it is not measured.
	Pairs int
	// Fielded is the share of the field's boards that have it, or nil if that was not counted.
	Fielded *float64
	// Ban is how far the predicted win rate of a level's best board falls without it, as a mean over the levels.
	Ban float64
}

// Assessment is the worth of a piece, trait, item, cost or star.
type Assessment struct {
	Worth
	// Steps holds the worth of a piece's stars, or of a trait's tiers, as far as they were measured.
	Steps []Worth
	// Phases holds the Excess in each. One that was not measured is nil.
	Phases   [Phases]*stat.Measure
	Evidence Evidence
	// Holders are the pieces that were found to gain most from an item.
	Holders []Holder
	// TimedOut is the share of the fights of its boards that ran out of time.
	TimedOut float64
}

// Appraisal is what fights on the field say of a game.
type Appraisal struct {
	// Assessments has each piece, trait, item, cost and star, in that order.
	Assessments []Assessment
	// Stalls has one for each ground.
	Stalls []Stall
}

// Effort sizes an appraisal.
type Effort struct {
	// Fights measure value, and CaseFights look for evidence.
	Fights, CaseFights int
	// ItemFights look for the best holders of each item.
	ItemFights int
}

// Cost returns the most fights that an appraisal of a game takes.
func (e Effort) Cost(g *game.Game) int { return e.Fights + e.CaseFights + e.ItemFights*len(g.Items) }

// Appraise measures what everything in the game is worth on some grounds. Every figure but Ban is from fights.
//
// A trial has a few boards meet the same opponents: random variants of one solved board, or several real
// ones. Least squares then fits the boards' scores, where a win is 1:
//
//	score = trial + Σ units (grade[level, cost, star] + piece) + Σ items + Σ tiers + Σ spare members + Σ newcomers
//
// The grades hold gold level. Excess is a term less the robust centre of its peers' terms, and that of a
// cost is how far its grades stand above the other costs' at the same price. A piece's Gain is from the same fit
// without the terms of traits and of single items. Errors are from the spread of 160 batches of trials.
//
// A gross outlier decides every fight that it is in. So the trials come in waves, most of the later ones
// lack what the earlier ones have shown to be such, and all else is measured there.
func (l *Lab) Appraise(ctx context.Context, grounds []Ground, effort Effort) (*Appraisal, error) {
	return l.AppraiseOn(ctx, grounds, grounds, effort)
}

// AppraiseOn is Appraise with its fights on some grounds, and with what is fielded counted on others like them.
func (l *Lab) AppraiseOn(ctx context.Context, grounds, fielded []Ground, effort Effort) (*Appraisal, error) {
	if err := l.ready(); err != nil {
		return nil, err
	} else if len(grounds) == 0 || effort.Fights < trialFights {
		return nil, fault.Inputf("an appraisal needs a ground and %d fights, but has %d and %d",
			trialFights, len(grounds), effort.Fights)
	}
	s := l.newSurvey(newRoster(l.Game), grounds, l.seed("survey"))
	l.start("Fighting the field with random swaps", effort.Fights)
	if err := s.run(ctx, effort.Fights/trialFights); err != nil {
		return nil, err
	}
	v, err := s.value(true)
	if err != nil {
		return nil, err
	}
	result := &Appraisal{Assessments: v.assessments(s.layout.roster)}
	l.presence(fielded, result.Assessments)
	for i, ground := range grounds {
		stall := s.stalls.byGround[i]
		result.Stalls = append(result.Stalls, Stall{ground.Level, stall.Fights, stall.TimedOut})
	}
	for i := range result.Assessments {
		a := &result.Assessments[i]
		a.TimedOut = s.stalls.bySubject[a.Subject].Share()
	}
	if err := s.findAllHolders(ctx, result.Assessments, effort.ItemFights); err != nil {
		return nil, err
	}
	return result, s.findEvidence(ctx, result.Assessments, effort.CaseFights)
}

// earlyWaves divide the trials of a survey, to give how many it has when it looks for gross outliers.
var earlyWaves = []int{10, 4}

// run fights a number of trials in waves.
func (s *survey) run(ctx context.Context, trials int) error {
	for _, share := range earlyWaves {
		if err := s.extend(ctx, trials/share); err != nil {
			return err
		}
		gross, err := s.gross()
		if err != nil {
			return err
		}
		s.aside = append(s.aside, gross...)
	}
	return s.extend(ctx, trials)
}

// judgedParts lists all that may get a verdict.
func (r *roster) judgedParts() (parts []Part) {
	for id := range r.g.Pieces {
		parts = append(parts, Part{Subject: Subject{Piece, id}})
	}
	for id := range r.g.Traits {
		parts = append(parts, Part{Subject: Subject{Trait, id}})
	}
	for id := range r.g.Items {
		parts = append(parts, Part{Subject: Subject{Item, id + 1}})
	}
	for _, cost := range r.costs {
		parts = append(parts, Part{Subject: Subject{Cost, cost}})
	}
	for _, cost := range r.costs {
		stars := 0
		for _, id := range r.ofCost[cost] {
			stars = max(stars, r.g.MiningStar(id))
		}
		for star := range stars {
			parts = append(parts, Part{Subject{Star, cost}, star + 1})
		}
	}
	return parts
}

func (v *valuation) assessments(r *roster) (assessments []Assessment) {
	for _, part := range r.judgedParts() {
		a := Assessment{Worth: v.worth(part)}
		for step := 1; step <= part.steps(r.g); step++ {
			if w := v.worth(Part{part.Subject, step}); w.Pairs > 0 {
				a.Steps = append(a.Steps, w)
			}
		}
		for phase, excesses := range v.phases {
			if f := excesses[part]; f.pairs > 0 {
				a.Phases[phase] = new(f.measure())
			}
		}
		assessments = append(assessments, a)
	}
	return assessments
}

// steps returns how many stars a piece has, or tiers a trait.
func (p Part) steps(g *game.Game) int {
	switch p.Kind {
	case Piece:
		return g.Pieces[p.ID].MaxStar
	case Trait:
		return len(g.Traits[p.ID].Tiers)
	default:
		return 0
	}
}

// fieldDoubt is how far an excess depends on which boards a seed happens to put in the field, beyond
// what the trials show. It is what two studies of the default game differ by, less the luck of their fights.
const fieldDoubt = 0.002

func (v *valuation) worth(part Part) Worth {
	gain, excess := v.gains[part], v.excesses[part]
	if part == part.whole() && excess.pairs == 0 {
		return Worth{Part: part}
	}
	excess.doubt = math.Hypot(excess.doubt, fieldDoubt)
	return Worth{Part: part, Gain: gain.measure(), Excess: excess.measure(), Pairs: gain.pairs}
}
