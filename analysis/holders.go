package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Holder is a piece, and the win rate that an item adds to a board when that piece holds it.
type Holder struct {
	Piece game.PieceID
	Gain  stat.Measure
}

// bestHolders is how many an item is given.
const bestHolders = 3

// candidate is a piece that might be among the best holders of an item.
type candidate struct {
	piece game.PieceID
	// lead also counts the health that is left, which tells holders apart on fewer fights.
	gain, lead stat.Mean
}

// findAllHolders gives each item that was measured its holders, on some fights each.
func (s *survey) findAllHolders(ctx context.Context, assessments []Assessment, fights int) (err error) {
	if fights == 0 || len(s.lab.Game.Items) == 0 {
		return nil
	}
	s.lab.start("Finding who holds each item best", len(s.lab.Game.Items))
	for i := range assessments {
		if a := &assessments[i]; a.Kind == Item && a.Pairs > 0 {
			if a.Holders, err = s.findHolders(ctx, game.ItemID(a.ID), fights); err != nil {
				return err
			}
			s.lab.advance(1)
		}
	}
	return ctx.Err()
}

// findHolders returns an item's, the best first. Two rounds of fights with and without the item
// narrow the pieces down, and a third measures those that are left afresh.
func (s *survey) findHolders(ctx context.Context, item game.ItemID, fights int) (holders []Holder, err error) {
	const rounds = 3
	candidates := s.likelyHolders(item)
	for round := range rounds {
		if round == rounds-1 {
			for i := range candidates {
				candidates[i] = candidate{piece: candidates[i].piece}
			}
		}
		pairs := fights / 2 / rounds / max(len(candidates), 1)
		seed := rng.For(s.seed, "holders", uint64(item), uint64(round))
		if err := s.tryHolders(ctx, item, candidates, pairs, seed); err != nil {
			return nil, err
		}
		candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.gain.Count == 0 })
		slices.SortStableFunc(candidates, func(a, b candidate) int {
			return cmp.Compare(b.lead.Measure(0).Value, a.lead.Measure(0).Value)
		})
		kept := bestHolders
		if round == 0 {
			kept = max(2*bestHolders, len(candidates)/4)
		}
		candidates = candidates[:min(kept, len(candidates))]
	}
	for _, c := range candidates {
		holders = append(holders, Holder{c.piece, c.gain.Measure(1)})
	}
	slices.SortStableFunc(holders, func(a, b Holder) int { return cmp.Compare(b.Gain.Value, a.Gain.Value) })
	return holders, nil
}

// likelyHolders returns the pieces that hold an item most on the grounds or, if few do, all of them.
func (s *survey) likelyHolders(item game.ItemID) (candidates []candidate) {
	const likely = 10
	shares, part := make([]float64, len(s.lab.Game.Pieces)), Part{Subject: Subject{Item, int(item)}}
	for _, d := range s.dealers {
		for _, board := range d.Boards {
			for _, at := range part.places(d.g, board.Lineup) {
				shares[board.Lineup.Units[at].Piece] += float64(d.Weight * board.Share)
			}
		}
	}
	for id := range shares {
		if piece := game.PieceID(id); s.layout.mined(piece) {
			candidates = append(candidates, candidate{piece: piece})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(shares[b.piece], shares[a.piece]) })
	if len(candidates) > likely && shares[candidates[likely-1].piece] > 0 {
		return candidates[:likely]
	}
	return candidates
}

// tryHolders has each candidate fight some pairs: on one board, without the item and with it.
func (s *survey) tryHolders(
	ctx context.Context, item game.ItemID, candidates []candidate, pairs int, seed uint64,
) error {
	var batch battle.Batch
	var owners []*candidate
	for i := range candidates {
		part := Part{Subject: Subject{Piece, int(candidates[i].piece)}}
		for pair := range uint64(pairs) {
			r := rng.New(seed, uint64(i), pair)
			d, without, found := s.holding(part, &r)
			if !found {
				continue
			}
			with, at := without.Clone(), part.places(d.g, without)[0]
			give(d.g, &with.Units[at], item)
			makeRoom(d.g, &without.Units[at])
			match := battle.Match{Lineup: int32(len(batch.Lineups)), Opponent: int32(len(owners)), Seed: r.Uint64()}
			batch.Matches = append(batch.Matches, match, match)
			batch.Matches[len(batch.Matches)-1].Lineup++
			batch.Lineups = append(batch.Lineups, without, with)
			batch.Opponents = append(batch.Opponents, d.opponent(d.drawsAtHome(&r), r.Uint64()))
			owners = append(owners, &candidates[i])
		}
	}
	if owners == nil {
		return nil
	}
	outcomes, err := battle.Decide(ctx, s.lab.Judge, batch)
	if err != nil {
		return err
	}
	for i, c := range owners {
		without, with := outcomes[2*i], outcomes[2*i+1]
		gain := with.Result.Score() - without.Result.Score()
		c.gain.Add(gain, 1)
		c.lead.Add(gain/2+float64(with.Margin-without.Margin), 1)
	}
	return nil
}
