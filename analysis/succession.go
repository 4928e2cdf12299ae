package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// Succession is the strongest lineup of a level before a patch, and after it.
type Succession struct {
	Level game.Level
	// Old is a lineup of the earlier game, and New one of the patched game. New has
	// no units if the patched game has no lineup of that level.
	Old, New Leader
	// Holds is set if the two are one lineup.
	Holds bool
}

// Leader is a lineup with its strength in both games, from fights that played no
// part in choosing it. A label has no fights where the lineup does not exist.
type Leader struct {
	Lineup        game.Lineup
	Before, After dataset.Label
}

const (
	// challengers is how many new finds, and how many old finalists, fight for each level.
	challengers = 4
	// leastLead is what it takes to unseat a leader. Less is mostly the luck of the fights.
	leastLead = 0.01
)

var successionSearch = ga.Options{Population: 24, Generations: 30, Restarts: 1, Top: 1}

// Successions returns one for each level that has finalists among the finds, which are of the
// earlier game. Each level is mined again in the lab of a Sequel, unless that is nil.
func (p *Patch) Successions(ctx context.Context, patched *Lab, finds []Find) ([]Succession, error) {
	var levels [][]Find
	for _, level := range p.Before.Mining.Levels {
		if best := Finalists(finds, level); best != nil {
			levels = append(levels, best)
		}
	}
	return p.successions(ctx, patched, levels)
}

// successions takes each level's finalists. If patched is nil, only the earlier leaders are fought.
func (p *Patch) successions(ctx context.Context, patched *Lab, levels [][]Find) ([]Succession, error) {
	var err error
	before := dataset.Labeller{Game: p.Before, Judge: p.lab.Judge}
	after := dataset.Labeller{Game: p.After, Judge: p.judge}
	before.Pool, after.Pool = sides(p.pool)
	rate := func(labeller dataset.Labeller, l game.Lineup, exists bool) dataset.Label {
		rows := dataset.Rows(dataset.Mined, l)
		if exists && err == nil {
			err = labeller.Label(ctx, rows, len(p.pool), p.lab.seed("leaders"))
		}
		return rows[0].Label
	}
	p.lab.start("Mining the patched game", len(levels))
	successions := make([]Succession, len(levels))
	for i, best := range levels {
		old := best[0].Lineup
		carried, exists := p.diff.Carry(old)
		s := Succession{Level: best[0].Level, Old: Leader{old, rate(before, old, true), rate(after, carried, exists)}}
		if patched != nil && err == nil {
			s.New.Lineup, err = p.challenger(ctx, patched, best)
		}
		if l := s.New.Lineup; l.Units != nil {
			earlier, existed := p.back.Carry(l)
			s.New = Leader{l, rate(before, earlier, existed), rate(after, l, true)}
		}
		if err != nil {
			return nil, err
		}
		eligible := exists && (patched == nil || p.After.Allows(patched.constraints(s.Level), carried))
		if eligible && s.New.After.Strength < s.Old.After.Strength+leastLead {
			s.New, s.Holds = Leader{carried, s.Old.Before, s.Old.After}, true
		}
		successions[i] = s
		p.lab.advance(1)
	}
	return successions, nil
}

// challenger returns the winner of the fights among a level's new finds and its
// old finalists, or no lineup if the level has become impossible.
func (p *Patch) challenger(ctx context.Context, patched *Lab, best []Find) (game.Lineup, error) {
	level := best[0].Level
	searches, err := ga.Sweep(ctx, p.After, patched.Model.Strength, []game.Level{level},
		patched.options(successionSearch, level, patched.seed("sweep")), nil)
	if errors.As(err, new(*ga.ConstraintError)) {
		return game.Lineup{}, nil
	} else if err != nil {
		return game.Lineup{}, err
	}
	var finds []ga.Find
	for _, search := range searches {
		finds = append(finds, search.Finds...)
	}
	var rows []dataset.Row
	for _, find := range ga.Varied(finds, challengers) {
		rows = append(rows, dataset.Rows(dataset.Mined, find.Lineup)...)
	}
	for _, find := range best[:min(challengers, len(best))] {
		if l, exists := p.diff.Carry(find.Lineup); exists && p.After.Allows(patched.constraints(level), l) {
			rows = append(rows, dataset.Rows(dataset.Mined, l)...)
		}
	}
	labeller := dataset.Labeller{Game: p.After, Judge: p.judge, Pool: patched.Pool}
	err = labeller.Label(ctx, rows, len(patched.Pool), patched.seed("challengers"))
	return slices.MaxFunc(rows, func(a, b dataset.Row) int { return cmp.Compare(a.Strength, b.Strength) }).Lineup, err
}
