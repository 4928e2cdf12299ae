package boards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Written is a board as a file gives it.
type Written struct {
	Units []Unit
	// Totals are the board's own trait counts, with all that adds to them.
	Totals []Count
	// Surplus is what the board adds to trait counts, as in "+1 Warrior".
	Surplus  []Count
	Augments []string
	// Place, unless empty, is how a note points to the board, as in "row 7".
	Place string
}

// Unit is a unit by name.
type Unit struct {
	Name  string
	Star  int // Zero if not given.
	Items []string
	Cell  game.Cell
	// Numbers are those that it brings, each as NAME=VALUE.
	Numbers []string
}

// Count is a trait by name, and a number of pieces.
type Count struct {
	Trait string
	Count int
}

// Why Field leaves a board out. Either is counted in the notes.
var (
	ErrEmpty   = errors.New("the board is empty")
	ErrUnknown = errors.New("the board has a unit that the game lacks")
)

// unitError is a mistake in one unit of a board.
type unitError struct {
	Unit int // An index into Written.Units.
	error
}

// Policy says what becomes of a name or star that the game lacks.
type Policy bool

const (
	// Tolerant is for records of play, where the game file is the likelier to be
	// behind. It drops the item, augment, number or trait, lowers the star, or leaves the board out.
	Tolerant Policy = false
	// Strict is for what someone typed, where it is a mistake to point out.
	Strict Policy = true
)

// Fielder turns written boards into lineups that a game can field.
type Fielder struct {
	game   *game.Game
	policy Policy
	room   int // The most units that a side holds.
	// entries remembers what was made of each entry of a lineup's text.
	entries map[string][]Unit

	empty, strangers, summons, oversized, lowered, misplaced tally
	unknownItems, spareItems, looseItems, unknownTraits      tally
	unknownAugments, spareAugments, badNumbers               tally
}

// NewFielder returns a fielder with nothing counted yet.
func NewFielder(g *game.Game, policy Policy) *Fielder {
	room := g.MostUnits()
	return &Fielder{game: g, policy: policy, room: room, entries: map[string][]Unit{}}
}

// Field returns the board as a valid lineup, in canonical order. Its error is
// ErrEmpty or ErrUnknown, unless the policy is Strict.
func (f *Fielder) Field(w Written) (game.Lineup, error) {
	units, err := f.units(w)
	if err != nil {
		return game.Lineup{}, err
	}
	l := game.Lineup{Units: f.trim(units, w.Place)}
	if l.Augments, err = f.augments(w); err != nil {
		return game.Lineup{}, err
	}
	if l.Surplus, err = f.surplus(l, w); err != nil {
		return game.Lineup{}, err
	}
	// All that tolerance leaves wrong is a cell that is taken, or off the board.
	if err := f.game.Check(l); err != nil {
		if f.policy == Strict {
			return game.Lineup{}, err
		}
		f.misplaced.add(w.Place)
		for i := range l.Units {
			l.Units[i].Cell = game.Cell{}
		}
	}
	l.Sort()
	return l, nil
}

func (f *Fielder) units(w Written) ([]game.Unit, error) {
	units, known := make([]game.Unit, 0, len(w.Units)), true
	for i, written := range w.Units {
		piece, err := f.game.FindPiece(written.Name)
		switch {
		case err == nil:
			unit, err := f.unit(piece, written, w.Place)
			if err != nil {
				return nil, &unitError{i, err}
			}
			units = append(units, unit)
		case f.game.IsSummon(written.Name):
			f.summons.add(w.Place)
			f.summons.blame(written.Name)
		case f.policy == Strict:
			return nil, &unitError{i, err}
		default:
			f.strangers.blame(written.Name)
			known = false
		}
	}
	switch {
	case !known:
		f.strangers.add(w.Place)
		return nil, ErrUnknown
	case len(units) == 0:
		f.empty.add(w.Place)
		return nil, ErrEmpty
	}
	return units, nil
}

func (f *Fielder) unit(id game.PieceID, written Unit, place string) (game.Unit, error) {
	piece := &f.game.Pieces[id]
	unit := game.Unit{Piece: id, Star: uint8(min(max(written.Star, 1), piece.MaxStar)), Cell: written.Cell}
	if written.Star > piece.MaxStar {
		if f.policy == Strict {
			return unit, fmt.Errorf("%s has stars 1 to %d, not %d", piece.Name, piece.MaxStar, written.Star)
		}
		f.lowered.add(place)
		f.lowered.blame(piece.Name)
	}
	for _, name := range written.Items {
		if err := f.equip(&unit, name, place); err != nil {
			return unit, err
		}
	}
	for _, number := range written.Numbers {
		if err := f.bring(&unit, number, place); err != nil {
			return unit, err
		}
	}
	return unit, nil
}

func (f *Fielder) equip(unit *game.Unit, name, place string) error {
	item, err := f.game.FindItem(name)
	switch held := len(unit.Held()); {
	case err == nil && held < f.game.ItemSlots():
		unit.Items[held] = item
	case f.policy == Strict && len(f.game.Items) > 0:
		return cmp.Or(err, fmt.Errorf("a unit holds at most %d items", f.game.ItemSlots()))
	case err == nil:
		f.spareItems.add(place)
	default:
		f.unknownItems.add(place)
		f.unknownItems.blame(name)
	}
	return nil
}

// trim keeps the dearest units, if there is no room for all. Which it keeps
// does not depend on the order in which they were written.
func (f *Fielder) trim(units []game.Unit, place string) []game.Unit {
	if len(units) <= f.room {
		return units
	}
	f.oversized.add(place)
	gold := func(u game.Unit) int { return f.game.Pieces[u.Piece].Gold(int(u.Star)) }
	game.Lineup{Units: units}.Sort()
	slices.SortStableFunc(units, func(a, b game.Unit) int { return cmp.Compare(gold(b), gold(a)) })
	return slices.Clone(units[:f.room])
}

// surplus returns what the board adds to the trait counts of l's units, emblems and augments.
func (f *Fielder) surplus(l game.Lineup, w Written) ([]game.TraitCount, error) {
	if len(w.Totals)+len(w.Surplus) == 0 {
		return nil, nil
	}
	var own game.TraitCounts
	var extra [game.MaxTraits]int
	f.game.CountTraits(l, &own)
	for i, count := range slices.Concat(w.Surplus, w.Totals) {
		switch trait, err := f.game.FindTrait(count.Trait); {
		case err != nil && f.policy == Strict:
			return nil, err
		case err != nil:
			f.unknownTraits.blame(count.Trait)
		case i < len(w.Surplus):
			extra[trait] += count.Count
		default:
			extra[trait] = max(extra[trait], count.Count-int(own[trait]))
		}
	}
	var surplus []game.TraitCount
	for trait, count := range extra[:len(f.game.Traits)] {
		if f.policy == Tolerant {
			count = min(count, game.MaxSurplus)
		}
		if count > 0 {
			surplus = append(surplus, game.TraitCount{Trait: game.TraitID(trait), Count: count})
		}
	}
	return surplus, nil
}
