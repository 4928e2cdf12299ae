package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

const (
	// DefaultRelabelled is how many lineups Patch.Lab labels unless told otherwise.
	DefaultRelabelled = 40_000
	relabelFights     = 4
	// A network that starts from nothing gets coldFactor times the lineups.
	coldFactor = 2
	coldEpochs = 8
)

// Lab returns a lab of the patched game, with the patched pool and a network that
// has learned the patch from relabelled newly labelled lineups, or from
// DefaultRelabelled if that is zero. Training starts from the earlier network if
// that knows matchups, and the patch leaves its inputs as they were.
//
// The new model carries the earlier one's finds that still exist, without their
// strengths, which the patch has outdated.
func (p *Patch) Lab(ctx context.Context, lineups int) (*Lab, error) {
	lab := *p.lab
	lab.Game, lab.Judge, lab.Seed = p.After, p.judge, p.lab.seed("patched")
	_, lab.Pool = sides(p.pool)
	var finds []model.Find
	var known []game.Lineup
	for _, find := range p.lab.Model.Finds() {
		if l, exists := p.diff.Carry(find.Lineup); exists {
			finds, known = append(finds, model.Find{Lineup: l}), append(known, l)
		}
	}
	if lineups <= 0 {
		lineups = DefaultRelabelled
	}
	options := model.TrainOptions{Seed: lab.seed("train"), Workers: lab.Workers, From: p.lab.Model}
	if !options.From.Suits(p.After) || !options.From.HasMatchups() {
		options.From, options.Epochs, lineups = nil, coldEpochs, coldFactor*lineups
	}
	fights := model.NewFights(p.After)
	if err := fights.Err(); err != nil {
		return nil, err
	}
	rows := p.lessons(&lab, known, lineups)
	lab.start("Labelling in the patched game", len(rows)*relabelFights)
	labeller := dataset.Labeller{Game: lab.Game, Judge: lab.Judge, Pool: lab.Pool, Fought: lab.advance}
	results, err := labeller.Practise(ctx, rows, relabelFights, lab.seed("labels"))
	if err != nil {
		return nil, err
	}
	fights.Add(results)
	lab.start("Teaching the network the patch", 1)
	m, err := model.TrainMatchups(ctx, fights, model.Boards{Pool: lab.Pool}, options)
	if err != nil {
		return nil, err
	}
	lab.advance(1)
	lab.Model = m.With("", finds)
	return &lab, nil
}

// lessons draws lineups to learn a patch from: the usual mix, with more that are
// near the known finds, where the search will look, and more that hold what changed.
func (p *Patch) lessons(patched *Lab, known []game.Lineup, count int) []dataset.Row {
	const nearOneIn, changedOneIn = 4, 3
	var played []game.Lineup
	if p.After.Mining.Items { // The sampler learns from these who holds which item.
		played = patched.Pool
	}
	sampler := dataset.NewSampler(p.After, played, patched.Pool).Focused(patched.Pool)
	changed := slices.DeleteFunc(p.changed(), func(s Subject) bool { return s.Kind == Item && !p.After.Mining.Items })
	rows := make([]dataset.Row, count)
	for i := range rows {
		r := rng.New(patched.seed("lessons"), uint64(i))
		if len(known) > 0 && r.IntN(nearOneIn) == 0 {
			rows[i].Entry = sampler.Neighbour(rng.Pick(&r, known), r.Uint64())
		} else {
			rows[i].Entry = sampler.Sample(r.Uint64())
		}
		if len(changed) > 0 && r.IntN(changedOneIn) == 0 {
			rows[i].Lineup = graft(p.After, rows[i].Lineup, rng.Pick(&r, changed), &r)
		}
	}
	return rows
}

// changed returns the subjects of the patched game that are changed or new.
func (p *Patch) changed() (subjects []Subject) {
	tallies, _ := p.tallies()
	for _, t := range tallies {
		if t.Changed {
			subjects = append(subjects, t.Subject)
		}
	}
	for id := range p.After.Pieces {
		if s := (Subject{Piece, id}); !slices.ContainsFunc(tallies, func(t *tally) bool { return t.Subject == s }) {
			subjects = append(subjects, s)
		}
	}
	return subjects
}
