package analysis

import (
	"context"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

const (
	relabelFights = 4
	// A network that starts from nothing gets coldFactor times the lineups.
	coldFactor = 2
	coldEpochs = 8
	// Each further lesson is learned in lessonEpochs.
	lessonEpochs = 2
)

// relearn returns a lab of the patched game, with the patched pool and a network that has learned the patch
// from some newly labelled lineups, many of them near known ones, and a way to teach it more. Training starts
// from the earlier network if that knows matchups, and the patch leaves its inputs as they were.
func (p *Patch) relearn(ctx context.Context, known []game.Lineup, lineups int) (*Lab, Teach, error) {
	lab := *p.lab
	lab.Game, lab.Judge, lab.Seed = p.After, p.judge, p.lab.seed("patched")
	_, lab.Pool = sides(p.pool)
	options := model.TrainOptions{Seed: lab.seed("train"), Workers: lab.Workers, From: p.lab.Model}
	if !options.From.Suits(p.After) || !options.From.HasMatchups() {
		options.From, options.Epochs, lineups = nil, coldEpochs, coldFactor*lineups
	}
	fights := model.NewFights(p.After)
	if err := fights.Err(); err != nil {
		return nil, nil, err
	}
	rows := p.lessons(&lab, known, lineups)
	lab.start("Labelling in the patched game", len(rows)*relabelFights)
	labeller := dataset.Labeller{Game: lab.Game, Judge: lab.Judge, Pool: lab.Pool, Fought: lab.advance}
	results, err := labeller.Practise(ctx, rows, relabelFights, lab.seed("labels"))
	if err != nil {
		return nil, nil, err
	}
	teach := func(ctx context.Context, from *model.Model, lessons game.Results) (*model.Model, error) {
		fights.Add(lessons)
		options.From = from
		m, err := model.TrainMatchups(ctx, fights, model.Boards{Pool: lab.Pool}, options)
		options.Epochs = lessonEpochs
		return m, err
	}
	lab.start("Teaching the network the patch", 1)
	defer lab.advance(1)
	lab.Model, err = teach(ctx, options.From, results)
	return &lab, teach, err
}

// lessons draws lineups to learn a patch from: the usual mix, with more that are
// near known ones, where the search will look, and more that hold what changed.
func (p *Patch) lessons(patched *Lab, known []game.Lineup, count int) []dataset.Row {
	const nearOneIn, changedOneIn = 2, 3
	var played []game.Lineup
	if p.After.Mining.Items { // The sampler learns from these who holds which item.
		played = patched.Pool
	}
	sampler := dataset.NewSampler(p.After, played, patched.Pool).Focused(patched.Pool)
	changed := p.minable()
	levels := p.After.Mining.Levels
	d := newDealer(newRoster(p.After), Ground{Level: levels[len(levels)-1], Boards: game.EvenMix(patched.Pool...)})
	rows := make([]dataset.Row, count)
	for i := range rows {
		r := rng.New(patched.seed("lessons"), uint64(i))
		if len(known) > 0 && r.IntN(nearOneIn) == 0 {
			rows[i].Entry = sampler.Neighbour(rng.Pick(&r, known), r.Uint64())
		} else {
			rows[i].Entry = sampler.Sample(r.Uint64())
		}
		if len(changed) > 0 && r.IntN(changedOneIn) == 0 {
			rows[i].Lineup = d.graft(rows[i].Lineup, rng.Pick(&r, changed), &r)
		}
	}
	return rows
}

// minable returns what is changed or new, but for items in a game whose lineups hold none.
func (p *Patch) minable() (subjects []Subject) {
	for _, s := range p.changed() {
		if s.Kind != Item || p.After.Mining.Items {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// graft returns a copy of a lineup with a piece, an item or a tier of a trait worked into it, as far as there is room.
func (d *dealer) graft(host game.Lineup, s Subject, r *rng.Stream) game.Lineup {
	l := host.Clone()
	switch {
	case len(l.Units) == 0:
	case s.Kind == Trait:
		return d.hostOf(home{Part{s, 1 + r.IntN(len(d.g.Traits[s.ID].Tiers))}, []game.Lineup{host}}, r)
	case s.Kind == Item:
		give(d.g, &l.Units[r.IntN(len(l.Units))], game.ItemID(s.ID))
	case !l.Has(game.PieceID(s.ID)):
		d.bring(&l, game.PieceID(s.ID), anyUnit, r)
	}
	l.Sort()
	return l
}
