package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
)

// TuneOptions says what Tune may do.
type TuneOptions struct {
	// Its Fights, if zero, are the study's budget, if it has one.
	study.PlanOptions
	// Only, unless empty, lists the outliers to repair.
	Only []analysis.Part
}

// Tune makes a plan as the study does, within a designer's limits.
func Tune(ctx context.Context, s *study.Study, options TuneOptions) (*findings.Plan, error) {
	f, err := verdictsToTune(s)
	if err != nil {
		return nil, err
	}
	outliers := slices.DeleteFunc(f.Outliers(), func(r analysis.Ruling) bool {
		return len(options.Only) > 0 && !slices.Contains(options.Only, r.Part)
	})
	for _, part := range options.Only {
		if !slices.ContainsFunc(outliers, func(r analysis.Ruling) bool { return r.Part == part }) {
			s.Progress.Notice(part.Name(s.Game) + " is left alone, since " + whyNoOutlier(f.Of(part)))
		}
	}
	options.Fights, options.OnlyOutliers = cmp.Or(options.Fights, s.Settings.Fights), len(options.Only) > 0
	return s.Propose(ctx, f, outliers, options.PlanOptions)
}

func whyNoOutlier(r analysis.Ruling) string {
	switch {
	case r.Intended != "":
		return "the game marks it as intended"
	case r.HeldBy != nil:
		return "a buff would strengthen " + findings.DescribeDominance(*r.HeldBy).String()
	case r.Pairs == 0:
		return "no fight measured it"
	default:
		return "it is no outlier; a narrower --band may make it one"
	}
}

// FindOutliers looks up what --only names: pieces, traits, items, and such as "cost 5" or "cost 2 at 3 stars".
func FindOutliers(g *game.Game, names []string) ([]analysis.Part, error) {
	parts := make([]analysis.Part, len(names))
	for i, name := range names {
		var err error
		if parts[i], err = findPart(g, name); err != nil {
			return nil, fault.Inputf("--only: %w", err)
		}
	}
	return parts, nil
}

func findPart(g *game.Game, name string) (analysis.Part, error) {
	piece, errPiece := analysis.FindSubject(g, analysis.Piece, name)
	trait, errTrait := analysis.FindSubject(g, analysis.Trait, name)
	item, errItem := analysis.FindSubject(g, analysis.Item, name)
	cost, errCost := analysis.FindSubject(g, analysis.Cost, name)
	switch {
	case errPiece == nil:
		return analysis.Part{Subject: piece}, nil
	case errTrait == nil:
		return analysis.Part{Subject: trait}, nil
	case errItem == nil:
		return analysis.Part{Subject: item}, nil
	case errCost == nil:
		return analysis.Part{Subject: cost}, nil
	case strings.HasPrefix(strings.ToLower(name), "cost "):
		return findStar(g, name, errCost)
	case len(g.Items) == 0:
		return analysis.Part{}, fmt.Errorf("%w, and %w", errPiece, errTrait)
	default:
		return analysis.Part{}, fmt.Errorf("%w, %w, and %w", errPiece, errTrait, errItem)
	}
}

// findStar returns the star of a cost that has a name, or else the error unknown.
func findStar(g *game.Game, name string, unknown error) (analysis.Part, error) {
	for _, piece := range g.Pieces {
		for star := 1; star <= piece.MaxStar; star++ {
			part := analysis.Part{Subject: analysis.Subject{Kind: analysis.Star, ID: piece.Cost}, Step: star}
			if strings.EqualFold(part.Name(g), name) {
				return part, nil
			}
		}
	}
	return analysis.Part{}, unknown
}

// verdictsToTune returns the study's findings as far as its verdicts and their reasons, or says why there are none.
func verdictsToTune(s *study.Study) (*findings.Study, error) {
	if s.Game.HistoryOnly {
		return nil, noCombatError(s, "so there is nothing to tune")
	} else if err := s.CheckUnpatched(); err != nil {
		return nil, err
	}
	f, err := s.Findings(study.Combat)
	if errors.Is(err, store.ErrMissing) { // Only the reasons come from the later stages.
		f, err = s.Findings(study.Assess)
	}
	switch {
	case err != nil:
		return nil, err
	case f.AllDrawn:
		return nil, fault.Inputf("every fight of the study was a draw, so there is nothing to tune")
	case f.Rulings == nil:
		return nil, fault.Inputf("the study's budget was too small to measure what pieces are worth, " +
			"so there is nothing to tune; run it with more --fights")
	}
	return f, nil
}
