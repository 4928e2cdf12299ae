package lint

import (
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/rng"
)

// trialBoards draws the lineups of trial fights. They range wider than any that is played, in
// size, stars, items and cells, so that every condition that can hold has its chance.
type trialBoards struct {
	game   *game.Game
	random rng.Stream
	// callers lists, for each summon, the abilities and rules that call it.
	callers map[string][]battle.Source
}

func newTrialBoards(g *game.Game) *trialBoards {
	b := &trialBoards{game: g, random: rng.New(1), callers: map[string][]battle.Source{}}
	for _, origin := range g.Tables.Origins {
		for _, effect := range origin.Effects {
			if effect.Calls != "" {
				b.callers[names.Fold(effect.Calls)] = append(b.callers[names.Fold(effect.Calls)], origin.Source)
			}
		}
	}
	return b
}

// nextRound returns trials for whatever has not yet been seen to work, and has trials left.
func (b *trialBoards) nextRound(all []*evidence) (batch battle.Batch) {
	for _, e := range all {
		if e.fired && e.missing() < 0 || e.trials >= trialsEach {
			continue
		}
		for range trialsInRound {
			size := 1 + b.random.IntN(b.game.TeamSize)
			own, other := b.lineup(size), b.lineup(max(1, min(size+b.random.IntN(3)-1, b.game.TeamSize)))
			b.give(&own, e.Source)
			if b.random.IntN(4) == 0 { // A rule may be for a row where no role puts its unit.
				own.Units[0].Cell = b.cell()
			}
			e.trials++
			if b.game.Check(own) == nil && b.game.Check(other) == nil {
				at := int32(len(batch.Matches))
				batch.Lineups, batch.Opponents = append(batch.Lineups, own), append(batch.Opponents, other)
				batch.Matches = append(batch.Matches, battle.Match{Lineup: at, Opponent: at, Seed: b.random.Uint64()})
			}
		}
	}
	batch.Records = make([]battle.Record, len(batch.Matches))
	return batch
}

func (b *trialBoards) lineup(size int) (l game.Lineup) {
	g := b.game
	for range size {
		unit := b.unit(game.PieceID(b.random.IntN(len(g.Pieces))))
		for slot := 0; slot < g.ItemSlots() && len(g.Items) > 0 && b.random.IntN(4) == 0; slot++ {
			unit.Items[slot] = game.ItemID(1 + b.random.IntN(len(g.Items)))
		}
		l.Units = append(l.Units, unit)
	}
	return l
}

func (b *trialBoards) unit(piece game.PieceID) game.Unit {
	return game.Unit{Piece: piece, Star: uint8(1 + b.random.IntN(b.game.Pieces[piece].MaxStar))}
}

func (b *trialBoards) cell() game.Cell {
	board := b.game.Tables.Board
	return game.Cell{Column: uint8(1 + b.random.IntN(board.Columns)), Row: uint8(1 + b.random.IntN(board.Rows/2))}
}

// give changes a lineup so that it holds a source or, for a summon's, something that calls it.
func (b *trialBoards) give(l *game.Lineup, source battle.Source) {
	const longestChain = 8 // Of summons that call summons.
	for range longestChain {
		if callers := b.callers[names.Fold(source.Name)]; source.Kind == "summon" && callers != nil {
			source = rng.Pick(&b.random, callers)
		}
	}
	g := b.game
	switch source.Kind {
	case "piece":
		piece, _ := g.FindPiece(source.Name)
		l.Units[0] = b.unit(piece)
		if traits := g.Pieces[piece].Traits; len(traits) > 0 && b.random.IntN(2) == 0 {
			b.activate(l, rng.Pick(&b.random, traits), 1)
		}
	case "item":
		if item, _ := g.FindItem(source.Name); g.ItemSlots() > 0 {
			l.Units[0].Items[0] = item
		}
	case "augment":
		augment, _ := g.FindAugment(source.Name)
		l.Augments = []game.AugmentID{augment}
		if len(g.Traits) > 0 { // Its rules may be for a trait's members.
			b.activate(l, game.TraitID(b.random.IntN(len(g.Traits))), 0)
		}
	case "trait":
		trait, _ := g.FindTrait(source.Name)
		b.activate(l, trait, 0)
	}
}

// activate brings a trait to one of its tiers, with members from an index on and then with surplus.
func (b *trialBoards) activate(l *game.Lineup, id game.TraitID, from int) {
	trait := &b.game.Traits[id]
	wanted := rng.Pick(&b.random, trait.Tiers)
	for i := from; i < min(len(l.Units), wanted) && len(trait.Pieces) > 0; i++ {
		l.Units[i] = b.unit(rng.Pick(&b.random, trait.Pieces))
	}
	var counts game.TraitCounts
	b.game.CountTraits(*l, &counts)
	if short := wanted - int(counts[id]); short > 0 && b.random.IntN(8) > 0 { // A rule may be for too few.
		l.Surplus = []game.TraitCount{{Trait: id, Count: short}}
	}
}
