package main

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
)

// fault is a kind of imbalance.
type fault string

const (
	pieceFault fault = "piece"
	traitFault fault = "trait"
	itemFault  fault = "item"
	priceFault fault = "price"
	costFault  fault = "cost"
)

var faults = [...]fault{pieceFault, traitFault, itemFault, priceFault, costFault}

// plant is an imbalance that a study is not told of.
type plant struct {
	fault
	analysis.Part
	// wanted is the verdict that it should get.
	wanted    analysis.Verdict
	overrides []string
}

// planter draws plants for the game of a study.
type planter struct {
	*study.Study
	verdicts analysis.Verdicts
	grounds  []analysis.Ground
	random   rng.Stream
}

// draw returns plants of different subjects, each clearly outside the band. The first is of a
// given fault, and the others are of any but a whole cost's.
func (p *planter) draw(ctx context.Context, first fault, count int) (plants []plant, err error) {
	for kind := first; len(plants) < count; {
		next := p.propose(kind)
		if slices.ContainsFunc(plants, func(other plant) bool { return other.Part == next.Part }) {
			continue
		}
		isClear, err := p.isClear(ctx, next)
		if err != nil {
			return nil, err
		} else if isClear {
			plants, kind = append(plants, next), rng.Pick(&p.random, faults[:len(faults)-1])
		}
	}
	return plants, nil
}

// propose makes half of its plants too strong, and half too weak.
func (p *planter) propose(kind fault) plant {
	g, r := p.Game, &p.random
	strong := r.IntN(2) == 0
	next := plant{fault: kind, wanted: analysis.Buff}
	factor := func(least, most float64) float64 {
		size := least * math.Pow(most/least, r.Float64())
		if strong {
			return size
		}
		return 1 / size
	}
	if strong {
		next.wanted = analysis.Nerf
	}
	switch kind {
	case traitFault:
		next.Subject = analysis.Subject{Kind: analysis.Trait, ID: r.IntN(len(g.Traits))}
		next.overrides = scaled(g, "trait."+next.Name(g)+".", factor(1.5, 6))
	case itemFault:
		next.Subject = analysis.Subject{Kind: analysis.Item, ID: 1 + r.IntN(len(g.Items))}
		next.overrides = scaled(g, "item."+next.Name(g)+".", factor(1.5, 12))
	case costFault:
		next.Subject = analysis.Subject{Kind: analysis.Cost, ID: rng.Pick(r, g.Pieces).Cost}
		next.overrides = stats(fmt.Sprint("cost.", next.ID), factor(1.8, 4))
	default:
		next.Subject = analysis.Subject{Kind: analysis.Piece, ID: r.IntN(len(g.Pieces))}
		next.overrides = stats("piece."+next.Name(g), factor(1.1, 2))
		if step := 1 + r.IntN(2); kind == priceFault {
			if strong {
				step = -step
			}
			next.overrides = []string{fmt.Sprintf("piece.%s.cost=%+d", next.Name(g), step)}
		}
	}
	return next
}

func stats(prefix string, factor float64) []string {
	change := fmt.Sprintf("=%+.0f%%", 100*(factor-1))
	return []string{prefix + ".health" + change, prefix + ".attack" + change}
}

// scaled multiplies every number of a trait or an item.
func scaled(g *game.Game, prefix string, factor float64) (overrides []string) {
	for _, knob := range g.Knobs {
		if key, owned := strings.CutPrefix(knob.Path, prefix); owned && key != "tiers" {
			overrides = append(overrides, fmt.Sprintf("%s=%+.0f%%", knob.Path, 100*(factor-1)))
		}
	}
	return overrides
}

// isClear reports whether the game allows a plant, and it puts its subject half as far again from its peers as
// the band allows. That is measured as muster diff --scan would, which knows what changed.
func (p *planter) isClear(ctx context.Context, next plant) (bool, error) {
	const fights, clearly = 30_000, 1.5
	version, allowed := p.version(next)
	if !allowed {
		return false, nil
	}
	lab, err := p.Lab("audit", new(judge.Budget))
	if err != nil {
		return false, err
	}
	setting := analysis.Setting{Game: version.Game, Judge: battle.NewEngine(version.Game, p.Workers)}
	size := fights / 10
	if next.fault == priceFault {
		size = fights
	}
	scan, err := lab.Scan(ctx, p.grounds, []analysis.Setting{setting}, size)
	if err != nil {
		return false, err
	}
	excess := p.verdicts.Of(next.Part).Value + scan.Points[0].Value
	if next.wanted == analysis.Buff {
		excess = -excess
	}
	return excess > clearly*p.verdicts.Band, nil
}

// version returns the game with a plant, and whether it is valid and has no new cost.
func (p *planter) version(next plant) (setup.Version, bool) {
	version, err := p.With(next.overrides...)
	if err != nil || next.overrides == nil {
		return version, false
	}
	return version, next.fault != priceFault || slices.ContainsFunc(p.Game.Pieces, func(other game.Piece) bool {
		return other.Cost == version.Game.Pieces[next.ID].Cost
	})
}
