package analysis

import (
	"context"

	"github.com/lineuplab/muster/game"
)

// SequelPlan sizes the finding of what is played after a patch.
type SequelPlan struct {
	// Relabelled is how many lineups teach the network the patch.
	Relabelled int
	Fields     FieldPlan
	// If Meta has no rounds, the network is all that a sequel has.
	Meta MetaPlan
}

// Cost returns the most fights that a sequel takes in a game of some levels.
func (p SequelPlan) Cost(levels int) int {
	return coldFactor*p.Relabelled*relabelFights + levels*(p.Fields.Rounds*p.Fields.Fights+p.Meta.Cost())
}

// Sequel is a patched game with what is played in it.
type Sequel struct {
	Lab *Lab
	Scene
}

// Sequel finds the fields and the metas of the patched game, from those before the patch. The network
// learns the patch, and solves each level again. The new field and the old builds then found a league.
func (p *Patch) Sequel(ctx context.Context, before Scene, plan SequelPlan) (*Sequel, error) {
	after := Scene{History: p.carried(before.History)}
	var starts []game.Lineup
	for _, find := range before.Finds {
		if l, exists := p.diff.Carry(find.Lineup); exists && find.Origin == Swept {
			after.Finds = append(after.Finds, Find{Rated: Rated{Lineup: l}, Level: find.Level, Origin: Swept})
			starts = append(starts, l)
		}
	}
	for _, field := range before.Fields {
		starts = append(starts, p.carried(field.Solved.Lineups())...)
	}
	lab, teach, err := p.relearn(ctx, starts, plan.Relabelled)
	if err != nil {
		return nil, err
	}
	if plan.Meta.Rounds == 0 {
		return &Sequel{lab, after}, nil
	}
	if after.Fields, err = lab.Fields(ctx, starts, after.History, plan.Fields, teach); err != nil {
		return nil, err
	}
	for i, field := range after.Fields {
		if meta := MetaAt(before.Metas, field.Level); meta != nil {
			after.Fields[i].Founders = p.carried(meta.Mix().Lineups())
		}
	}
	after.Metas, err = lab.Metas(ctx, after.Fields, after.Finds, plan.Meta)
	return &Sequel{lab, after}, err
}

// carried returns those of some lineups that still exist, as lineups of the patched game.
func (p *Patch) carried(lineups []game.Lineup) []game.Lineup {
	_, after := sides(p.twins(lineups))
	return after
}

// CarriedMetas returns metas of the earlier game as if nothing were played otherwise after the
// patch. They have only their levels, and the archetypes of which a build still exists.
func (p *Patch) CarriedMetas(metas []Meta) (carried []Meta) {
	for _, m := range metas {
		after := Meta{Level: m.Level}
		for _, a := range m.Archetypes {
			if _, a.Builds = p.twinMixes(a.Builds); a.Builds != nil {
				after.Archetypes = append(after.Archetypes, a)
			}
		}
		carried = append(carried, after)
	}
	return carried
}

// twinMixes returns the builds of a mix that still exist, in both games.
func (p *Patch) twinMixes(mix game.Mix) (before, after game.Mix) {
	for _, build := range mix {
		if t, exists := p.twin(build.Lineup); exists {
			before, after = append(before, build), append(after, game.Build{Lineup: t.after, Share: build.Share})
		}
	}
	return before.Top(len(before)), after.Top(len(after))
}
