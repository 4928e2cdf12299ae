package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// pairing is one survey in two versions of a game. Both draw the same trials as far as their pieces
// allow, so most luck cancels, and a fight that the patch cannot reach is fought once.
type pairing struct {
	patch         *Patch
	before, after *survey
	// These list the costs, in each version, of which the patch touches every piece.
	unanchoredBefore, unanchoredAfter []int
	// newPieces is how many of the first that are set aside are new pieces.
	newPieces int
	// novelties has, for each trial, the new subjects that any of its later boards has.
	novelties [][]Subject
	// debuts has, for each new subject, the scores of the boards that have it against those that lack it.
	debuts map[Subject]stat.Mean
	// fights counts those of the later version, and reversed those of them that did not end as before.
	fights, reversed int
}

// shared returns some grounds with only boards that exist in both games. Others take the place of a piece that is gone.
func (p *Patch) shared(grounds []Ground) (kept []Ground, err error) {
	r, random := newRoster(p.Before), rng.New(p.lab.seed("successors"))
	var gone []Part
	for _, s := range p.Removed() {
		if s.Kind == Piece {
			gone = append(gone, Part{Subject: s})
		}
	}
	for _, ground := range grounds {
		if d := newDealer(r, ground).without(gone...); gone != nil {
			ground.Boards, ground.Others = slices.Clone(ground.Boards), slices.Clone(ground.Others)
			for i, b := range ground.Boards {
				ground.Boards[i].Lineup = d.finish(b.Lineup.Clone(), b.Lineup, &random)
			}
			for i, l := range ground.Others {
				ground.Others[i] = d.finish(l.Clone(), l, &random)
			}
		}
		ground.Others, _ = sides(p.twins(ground.Others))
		if ground.Boards, _ = p.twinMixes(ground.Boards); ground.Boards != nil {
			kept = append(kept, ground)
		}
	}
	if kept == nil {
		return nil, fault.Inputf("no board of the study's fields exists in the new version of the game, " +
			"so there is nothing to compare; give it a study of its own")
	}
	return kept, nil
}

// keeps reports whether every board of a survey of the earlier game exists in the later.
func (p *Patch) keeps(before *survey) bool {
	return !slices.ContainsFunc(before.dealers, func(d *dealer) bool {
		return len(p.twins(d.Boards.Lineups())) < len(d.Boards)
	})
}

// pair returns a survey of the later game beside one of the earlier, whose boards must exist in both.
// The gains of both are counted from the pieces that the patch leaves alone, where a cost has any.
func (p *Patch) pair(before *survey) *pairing {
	lab, later, grounds := *p.lab, newRoster(p.After), make([]Ground, len(before.dealers))
	lab.Game, lab.Judge = p.After, p.judge
	for i, d := range before.dealers {
		grounds[i], _ = p.carriedGround(d.Ground)
	}
	earlier, touched := *before.layout.roster, p.touched()
	pair := &pairing{patch: p, before: new(*before), debuts: map[Subject]stat.Mean{}}
	pair.unanchoredBefore = earlier.countFromUntouched(func(piece Part) bool {
		now := p.Later(piece)
		return now == Part{} || slices.Contains(touched, now.Subject)
	})
	pair.unanchoredAfter = later.countFromUntouched(func(piece Part) bool {
		return slices.Contains(touched, piece.Subject)
	})
	for id := range later.lots {
		later.lots[id] += uint64(len(earlier.lots))
		if was := p.Earlier(Part{Subject: Subject{Piece, id}}); was != (Part{}) {
			later.lots[id] = earlier.lots[was.ID]
		}
	}
	pair.before.layout, pair.after = newLayout(&earlier, len(grounds)), lab.newSurvey(later, grounds, before.seed)
	for _, part := range before.aside {
		pair.after.aside = append(pair.after.aside, p.Later(part))
	}
	return pair
}

// countFromUntouched makes each cost's untouched pieces its yardsticks. It returns the costs that have
// none, and so keep all their pieces.
func (r *roster) countFromUntouched(isTouched func(piece Part) bool) (unanchored []int) {
	r.yardsticks = map[int][]game.PieceID{}
	for _, cost := range r.costs {
		r.yardsticks[cost] = slices.DeleteFunc(slices.Clone(r.ofCost[cost]), func(id game.PieceID) bool {
			return isTouched(Part{Subject: Subject{Piece, int(id)}})
		})
		if len(r.yardsticks[cost]) == 0 {
			r.yardsticks[cost], unanchored = r.ofCost[cost], append(unanchored, cost)
		}
	}
	return unanchored
}

// extend fights further trials in both versions, until there are count. The earlier may have some of them already.
func (p *pairing) extend(ctx context.Context, count int) error {
	next, lacks := p.before.lacksOfNext(), func(number int) int { return p.before.trials[number].lacks }
	dealsAlike := p.patch.diff.OnlyRetunes()
	for first := len(p.after.trials); first < count; first = len(p.after.trials) {
		var was battle.Batch
		var err error
		size := min(trialsAtOnce, count-first)
		if ahead := len(p.before.trials) - first; ahead > 0 {
			size = min(size, ahead)
			_, was, err = p.before.draw(ctx, first, size, lacks)
		} else {
			was, err = p.before.fightNext(ctx, size, next)
		}
		if err != nil {
			return err
		}
		trials, batch := slices.Clone(p.before.trials[first:][:size]), was
		if !dealsAlike {
			if trials, batch, err = p.after.draw(ctx, first, size, lacks); err != nil {
				return err
			}
		}
		if err := p.fight(ctx, trials, was, batch); err != nil {
			return err
		}
		p.noteNovelties(trials, batch)
		p.after.trials = append(p.after.trials, trials...)
		p.after.lab.advance(size * trialFights)
	}
	return nil
}

// fight scores the next trials of the later version, whose fights are now. Those that are
// as they were in the earlier version keep their scores.
func (p *pairing) fight(ctx context.Context, trials []trial, was, now battle.Batch) error {
	for i := range trials {
		trials[i].scores = p.before.trials[len(p.after.trials)+i].scores
	}
	lineups, opponents := p.alike(was.Lineups, now.Lineups), p.alike(was.Opponents, now.Opponents)
	fresh := battle.Batch{Lineups: now.Lineups, Opponents: now.Opponents}
	var scores []*float32
	for i, match := range now.Matches {
		if !lineups[match.Lineup] || !opponents[match.Opponent] {
			fresh.Matches = append(fresh.Matches, match)
			scores = append(scores, &trials[i/trialFights].scores[i%trialFights])
		}
	}
	if scores == nil {
		return nil
	}
	outcomes, err := battle.Decide(ctx, p.after.lab.Judge, fresh)
	for i, outcome := range outcomes {
		if score := float32(outcome.Result.Score()); score != *scores[i] {
			*scores[i] = score
			p.reversed++
		}
	}
	p.fights += len(scores)
	return err
}

// alike reports which boards of the later version are those of the earlier, and out of the patch's reach.
func (p *pairing) alike(before, after []game.Lineup) []bool {
	same := make([]bool, len(before))
	for i, l := range before {
		t, exists := p.patch.twin(l)
		same[i] = exists && !t.reached && slices.Equal(t.after.Units, after[i].Units)
	}
	return same
}

// setAside sets aside a part in both versions. In one that lacks it the zero Part
// holds its place, so that a trial lacks as many in each.
func (p *pairing) setAside(was, now Part) {
	p.before.aside, p.after.aside = append(p.before.aside, was), append(p.after.aside, now)
}

// setAsideGross sets aside the gross outliers of either version.
func (p *pairing) setAsideGross() error {
	earlier, errEarlier := p.before.gross()
	later, errLater := p.after.gross()
	for _, part := range earlier {
		p.setAside(part, p.patch.Later(part))
	}
	for _, part := range later {
		if !slices.Contains(p.after.aside, part) && !p.patch.Frozen {
			p.setAside(p.patch.Earlier(part), part)
		}
	}
	return cmp.Or(errEarlier, errLater)
}
