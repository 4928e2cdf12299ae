package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Fate is how a plan leaves an outlier that it does not take on.
type Fate int

// The fates. What has none is no outlier after the plan, or is taken on.
const (
	// Deferred had a verdict, and still has one.
	Deferred Fate = iota + 1
	// Risen had none, and may need a change next.
	Risen
	// Upset had none, and is now wholly outside the band.
	Upset
)

// FateOf returns that of an outlier which Left returned.
func (p *Plan) FateOf(left analysis.Ruling) Fate {
	switch {
	case p.Study.Of(left.Part).Verdict != analysis.OK:
		return Deferred
	case left.Sure:
		return Upset
	default:
		return Risen
	}
}

// Prospect is what is to become of a part.
type Prospect struct {
	// Repair is nil unless the plan takes it on.
	Repair *Repair
	// Shared are the repairs of a whole cost or star that change a piece along with the others.
	Shared []Repair
	// After is its ruling under the plan. It is nil if no fresh fights measured that.
	After *analysis.Ruling
	Fate  Fate
	// Awaits are the costs that must be mended before it can be judged. Awaited is what waits for a cost.
	Awaits, Awaited []Topic
}

// prospects has what the prospects of all parts are drawn from.
type prospects struct {
	*Study
	repairs []Repair
	left    []analysis.Ruling
}

func (f *Study) prospects() prospects {
	all := prospects{Study: f}
	if f.Plan != nil {
		all.repairs = f.Plan.Repairs()
		all.left, _ = f.Plan.Left()
	}
	return all
}

func (all prospects) of(part analysis.Part) (p Prospect) {
	own := all.Of(part)
	for _, other := range all.Rulings {
		if own.WaitsFor(all.Game, other, all.Band) {
			p.Awaits = append(p.Awaits, TopicOf(all.Game, other.Part))
		} else if other.WaitsFor(all.Game, own, all.Band) {
			p.Awaited = append(p.Awaited, TopicOf(all.Game, other.Part))
		}
	}
	for _, r := range all.repairs {
		switch price := r.Before.Part; {
		case price == part:
			p.Repair = &r
		case r.Changes != nil && part.Kind == analysis.Piece && all.prices(price, game.PieceID(part.ID)):
			p.Shared = append(p.Shared, r)
		}
	}
	if at := slices.IndexFunc(all.left, func(r analysis.Ruling) bool { return r.Part == part }); at >= 0 {
		p.Fate = all.Plan.FateOf(all.left[at])
	}
	if all.Plan != nil && all.Plan.Turns != nil {
		if after := all.Plan.Verdicts.Of(part); after.Pairs > 0 {
			p.After = &after
		}
	}
	return p
}

// prices reports whether a part is the cost of a piece, or a star of that cost which the piece can reach.
func (all prospects) prices(part analysis.Part, id game.PieceID) bool {
	piece := &all.Game.Pieces[id]
	return part.Kind.IsPrice() && part.ID == piece.Cost && part.Step <= piece.MaxStar
}

func (all prospects) ofArchetype(a ArchetypeProfile) []Repair {
	return slices.DeleteFunc(slices.Clone(all.repairs), func(r Repair) bool {
		part := r.Before.Part
		isPriced := func(u game.Unit) bool {
			return all.prices(part, u.Piece) && (part.Step == 0 || part.Step == int(u.Star))
		}
		return r.Changes == nil ||
			!a.hasInCore(part) && !slices.ContainsFunc(a.Archetype().Builds[0].Lineup.Units, isPriced)
	})
}
