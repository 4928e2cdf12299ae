package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/rng"
)

// pairing is one survey in two versions of a game. Both draw the same trials as far as their pieces
// allow, so most luck cancels, and a fight that the patch cannot reach is fought once.
type pairing struct {
	patch         *Patch
	before, after *survey
	// fights counts those of the later version.
	fights int
}

// later returns a part of the earlier game as one of the later, or the zero value if it is gone.
func (p *Patch) later(part Part) Part {
	switch fates, first := p.fates(part.Kind); {
	case part.Kind == Cost || part.Kind == Star:
		return part
	case fates == nil || fates[part.ID-first].Index == diff.Gone:
		return Part{}
	default:
		return Part{Subject{part.Kind, first + fates[part.ID-first].Index}, part.Step}
	}
}

// earlier returns a part of the later game as one of the earlier, or the zero value if it is new.
func (p *Patch) earlier(part Part) Part {
	fates, first := p.fates(part.Kind)
	if part.Kind == Cost || part.Kind == Star {
		return part
	} else if at := slices.IndexFunc(fates, func(f diff.Fate) bool { return f.Index == part.ID-first }); at >= 0 {
		return Part{Subject{part.Kind, first + at}, part.Step}
	}
	return Part{}
}

// fates returns those of a kind's entries, and the id of its first.
func (p *Patch) fates(kind Kind) (fates []diff.Fate, first int) {
	switch kind {
	case Piece:
		return p.diff.Pieces, 0
	case Trait:
		return p.diff.Traits, 0
	case Item:
		return p.diff.Items, 1
	default:
		return nil, 0
	}
}

// changed returns the pieces, traits and items of the later game that are changed or new.
func (p *Patch) changed() (subjects []Subject) {
	for _, part := range newRoster(p.After).judgedParts() {
		fates, first := p.fates(part.Kind)
		switch was := p.earlier(part); {
		case part.Kind == Cost || part.Kind == Star:
		case was == Part{}, fates[was.ID-first].Changed,
			part.Kind == Piece && p.Before.Pieces[was.ID].Cost != p.After.Pieces[part.ID].Cost:
			subjects = append(subjects, part.Subject)
		}
	}
	return subjects
}

// shared returns some grounds with only boards that exist in both games. Others take the place of a piece that is gone.
func (p *Patch) shared(grounds []Ground) (kept []Ground, err error) {
	r, random := newRoster(p.Before), rng.New(p.lab.seed("successors"))
	var gone []Part
	for id, fate := range p.diff.Pieces {
		if fate.Index == diff.Gone {
			gone = append(gone, Part{Subject: Subject{Piece, id}})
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

// pair returns a survey of the later game beside one of the earlier, whose boards must exist in both.
// The gains of both are counted from the pieces that the patch leaves alone, where a cost has any.
func (p *Patch) pair(before *survey) *pairing {
	lab, r, grounds := *p.lab, newRoster(p.After), make([]Ground, len(before.dealers))
	lab.Game, lab.Judge = p.After, p.judge
	for i, d := range before.dealers {
		grounds[i] = d.Ground
		_, grounds[i].Boards = p.twinMixes(d.Boards)
		grounds[i].Others = p.carried(d.Others)
	}
	earlier, changed := *before.layout.roster, p.changed()
	earlier.yardsticks = unchanged(earlier.ofCost, func(id game.PieceID) bool {
		now := p.later(Part{Subject: Subject{Piece, int(id)}})
		return now == Part{} || slices.Contains(changed, now.Subject)
	})
	r.yardsticks = unchanged(r.ofCost, func(id game.PieceID) bool { return slices.Contains(changed, Subject{Piece, int(id)}) })
	for id := range r.lots {
		r.lots[id] += uint64(len(earlier.lots))
		if was := p.earlier(Part{Subject: Subject{Piece, id}}); was != (Part{}) {
			r.lots[id] = earlier.lots[was.ID]
		}
	}
	own := *before
	own.layout = newLayout(&earlier, len(grounds))
	pair := &pairing{patch: p, before: &own, after: lab.newSurvey(r, grounds, before.seed)}
	for _, part := range before.aside {
		pair.after.aside = append(pair.after.aside, p.later(part))
	}
	return pair
}

// unchanged returns each cost's pieces without those that changed or, if all did, with them.
func unchanged(ofCost map[int][]game.PieceID, changed func(game.PieceID) bool) map[int][]game.PieceID {
	left := map[int][]game.PieceID{}
	for cost, pieces := range ofCost {
		if left[cost] = slices.DeleteFunc(slices.Clone(pieces), changed); len(left[cost]) == 0 {
			left[cost] = pieces
		}
	}
	return left
}

// extend fights further trials in both versions, until there are count.
func (p *pairing) extend(ctx context.Context, count int) error {
	if err := p.before.extend(ctx, count); err != nil {
		return err
	}
	lacks := func(number int) int { return p.before.trials[number].lacks }
	for first := len(p.after.trials); first < count; first = len(p.after.trials) {
		size := min(trialsAtOnce, count-first)
		_, was, err := p.before.draw(ctx, first, size, lacks)
		if err != nil {
			return err
		}
		trials, batch, err := p.after.draw(ctx, first, size, lacks)
		if err != nil {
			return err
		}
		lineups, opponents := p.alike(was.Lineups, batch.Lineups), p.alike(was.Opponents, batch.Opponents)
		var fresh []int
		for i, match := range batch.Matches {
			trials[i/trialFights].scores[i%trialFights] = p.before.trials[first+i/trialFights].scores[i%trialFights]
			if !lineups[match.Lineup] || !opponents[match.Opponent] {
				batch.Matches[len(fresh)], fresh = match, append(fresh, i)
			}
		}
		if batch.Matches = batch.Matches[:len(fresh)]; fresh != nil {
			outcomes, err := battle.Decide(ctx, p.after.lab.Judge, batch)
			if err != nil {
				return err
			}
			for at, i := range fresh {
				trials[i/trialFights].scores[i%trialFights] = float32(outcomes[at].Result.Score())
			}
		}
		p.after.trials, p.fights = append(p.after.trials, trials...), p.fights+len(fresh)
		p.after.lab.advance(size * trialFights)
	}
	return nil
}

// alike reports which boards of the later version are those of the earlier, and out of the patch's reach.
func (p *pairing) alike(before, after []game.Lineup) []bool {
	same := make([]bool, len(before))
	for i, l := range before {
		t, exists := p.patch.twin(l)
		t.after.Sort()
		same[i] = exists && !t.reached && slices.Equal(t.after.Units, after[i].Units)
	}
	return same
}

// setAsideGross sets aside, in both versions, the gross outliers of either.
func (p *pairing) setAsideGross() error {
	earlier, err := p.before.gross()
	if err != nil {
		return err
	}
	later, err := p.after.gross()
	for _, part := range earlier {
		p.before.aside, p.after.aside = append(p.before.aside, part), append(p.after.aside, p.patch.later(part))
	}
	for _, part := range later {
		if !slices.Contains(p.after.aside, part) {
			p.before.aside, p.after.aside = append(p.before.aside, p.patch.earlier(part)), append(p.after.aside, part)
		}
	}
	return err
}
