package analysis

import "context"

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

// A league goes on in a sequel if the patch leaves leastKnown of its records. After a wider one it may lack the
// archetypes that will be played, and a sequel's check is too brief to find them. The new field then founds another.
const leastKnown = 0.35

// Sequel is a patched game with what is played in it.
type Sequel struct {
	Lab *Lab
	Scene
}

// Sequel finds the fields and the metas of the patched game, from those before the patch. The network
// learns the patch, and solves each level again. Each meta then starts from the one before.
func (p *Patch) Sequel(ctx context.Context, before Scene, plan SequelPlan) (*Sequel, error) {
	after := Scene{History: p.Carried(before.History), Finds: p.CarriedFinds(before.Finds)}
	starts := p.Starts(before)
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
	fields := p.WithMetas(after.Fields, before.Metas)
	for _, field := range fields {
		if field.Before != nil && field.Before.League.known() < leastKnown {
			field.Before.League = League{}
		}
	}
	after.Metas, err = lab.Metas(ctx, fields, after.Finds, plan.Meta)
	return &Sequel{lab, after}, err
}
