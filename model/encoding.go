package model

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/model/internal/train"
)

// MaxFeatures is the most features that a game may have and still be modelled.
const MaxFeatures = train.MaxInputs

// maxListed is the most inputs that one lineup sets.
const maxListed = game.MaxUnits + maxItemInputs + 1

// Features returns the number of a game's inputs to the network: its Slots and
// then, if its Mining.Items is set, those for items. The count stops at
// math.MaxInt32.
func Features(g *game.Game) int {
	if items := newItemLayout(g, Slots(g)); items != nil {
		return min(items.end, math.MaxInt32)
	}
	return Slots(g)
}

// Slots returns the number of slots in a game's encoding. A slot is a piece
// at one star level under one combination of its traits' tiers, so a piece has
// MaxStar times the product, over its traits, of one more than the tiers.
// The count stops at math.MaxInt32.
func Slots(g *game.Game) int {
	var total int64
	for id := range g.Pieces {
		total += int64(g.Pieces[id].MaxStar) * tierCombinations(g, &g.Pieces[id])
	}
	return int(min(total, math.MaxInt32))
}

func tierCombinations(g *game.Game, piece *game.Piece) int64 {
	combinations := int64(1)
	for _, trait := range piece.Traits {
		combinations = min(combinations*int64(tierStates(g, trait)), math.MaxInt32)
	}
	return combinations
}

// tierStates counts a trait's tiers, and the state of having reached none.
func tierStates(g *game.Game, trait game.TraitID) int { return len(g.Traits[trait].Tiers) + 1 }

// encoding turns lineups into the network's inputs. Each piece has a run of
// slots, numbered by the digits (star - 1, tier of first trait, ..., of last).
type encoding struct {
	game   *game.Game
	inputs int
	pieces []slotRun
	// items is nil if they are not encoded.
	items *itemLayout
	// tiers[trait][count] is Trait.Tier, looked up to spare it its branches.
	tiers [][math.MaxUint8 + 1]uint8
}

// slotRun says where a piece's slots start and what each digit is worth.
type slotRun struct {
	first, perStar uint32
	traits         []traitDigit
}

type traitDigit struct {
	trait   game.TraitID
	perTier uint32
}

func newEncoding(g *game.Game) (*encoding, error) {
	if features := Features(g); features > MaxFeatures {
		return nil, fault.Inputf("game %q has %d features, and a model takes at most %d: "+
			"give its pieces fewer traits, tiers or stars, or leave out items", g.Name, features, MaxFeatures)
	}
	e := &encoding{game: g, tiers: make([][math.MaxUint8 + 1]uint8, len(g.Traits))}
	for _, piece := range g.Pieces {
		run := slotRun{first: uint32(e.inputs), perStar: 1}
		for _, trait := range slices.Backward(piece.Traits) {
			run.traits = append(run.traits, traitDigit{trait: trait, perTier: run.perStar})
			run.perStar *= uint32(tierStates(g, trait))
		}
		e.pieces = append(e.pieces, run)
		e.inputs += piece.MaxStar * int(run.perStar)
	}
	if e.items = newItemLayout(g, e.inputs); e.items != nil {
		e.inputs = e.items.end
	}
	for id := range g.Traits {
		for count := range e.tiers[id] {
			e.tiers[id][count] = uint8(g.Traits[id].Tier(count))
		}
	}
	return e, nil
}

// encode lists a valid lineup's inputs in space, or elsewhere if that is too
// small. They are sorted so that the
// order of the units cannot change how their sum is rounded.
func (e *encoding) encode(l game.Lineup, space []uint32) []uint32 {
	var counts game.TraitCounts
	e.game.CountTraits(l, &counts)
	inputs := space[:0]
	for i := range l.Units {
		run := &e.pieces[l.Units[i].Piece]
		slot := run.first + run.perStar*uint32(l.Units[i].Star-1)
		for _, digit := range run.traits {
			slot += digit.perTier * uint32(e.tiers[digit.trait][counts[digit.trait]])
		}
		inputs = insertSorted(inputs, slot)
	}
	if e.items != nil {
		inputs = e.items.encode(inputs, l, func(trait int) int { return int(e.tiers[trait][counts[trait]]) })
	}
	return inputs
}

// insertSorted never branches on the values, which on lists as short as a
// lineup is faster than stopping early.
func insertSorted(sorted []uint32, value uint32) []uint32 {
	for i, other := range sorted {
		sorted[i], value = min(other, value), max(other, value)
	}
	return append(sorted, value)
}

// matches reports whether each input means the same in both encodings, as it
// does when a patch changes only numbers.
func (e *encoding) matches(other *encoding) bool {
	samePiece := func(a, b game.Piece) bool {
		return a.Name == b.Name && a.MaxStar == b.MaxStar && slices.Equal(a.Traits, b.Traits)
	}
	sameTrait := func(a, b game.Trait) bool { return a.Name == b.Name && len(a.Tiers) == len(b.Tiers) }
	sameItem := func(a, b game.Item) bool { return a.Name == b.Name }
	return e.inputs == other.inputs &&
		(e.items == nil || slices.EqualFunc(e.game.Items, other.game.Items, sameItem)) &&
		slices.EqualFunc(e.game.Pieces, other.game.Pieces, samePiece) &&
		slices.EqualFunc(e.game.Traits, other.game.Traits, sameTrait)
}
