package model

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

const (
	roles = int(mechanics.Roles)
	// ranks is how many places in a role's row are told apart.
	ranks = 6
	// maxItemInputs is the most of them that one lineup sets.
	maxItemInputs = game.MaxUnits*(2+3*game.MaxItems+game.MaxItems*(game.MaxItems-1)/2) + game.MaxTraits
)

// grid is a block of inputs, with one for each row and column.
type grid struct{ first, rows, columns int }

func (g grid) at(row, column int) uint32 { return uint32(g.first + row*g.columns + column) }

// itemLayout holds the inputs that follow the slots in a study with items. What
// an item is worth depends on who holds it, with what else, and where they
// stand; and a first layer that only adds up its inputs cannot work out which
// of them belong to one unit. So each such pairing is an input of its own.
type itemLayout struct {
	game    *game.Game
	holders grid // Piece by item.
	loads   grid // Piece by star and number of items.
	stars   grid // Item by its holder's star.
	posts   grid // Item by its holder's role and rank.
	pairs   grid // Two items on one unit, as a triangle in one row.
	ranks   grid // Piece by its rank.
	tiers   grid // Trait by tier, since emblems may be all that a trait has.
	end     int
}

// newItemLayout returns nil if the game's studies leave items out.
func newItemLayout(g *game.Game, slots int) *itemLayout {
	if !g.Mining.Items || len(g.Items) == 0 {
		return nil
	}
	l := &itemLayout{game: g, end: slots}
	next := func(rows, columns int) grid {
		l.end += rows * columns
		return grid{l.end - rows*columns, rows, columns}
	}
	pieces, items, stars, tiers := len(g.Pieces), len(g.Items), 0, 0
	for _, piece := range g.Pieces {
		stars = max(stars, piece.MaxStar)
	}
	for _, trait := range g.Traits {
		tiers = max(tiers, len(trait.Tiers))
	}
	l.holders, l.loads = next(pieces, items), next(pieces, stars*g.ItemSlots())
	l.stars, l.posts, l.pairs = next(items, stars), next(items, roles*ranks), next(1, items*(items+1)/2)
	l.ranks, l.tiers = next(pieces, ranks), next(len(g.Traits), tiers)
	return l
}

// encode appends a lineup's inputs, sorted, to its slots.
func (l *itemLayout) encode(inputs []uint32, lineup game.Lineup, tier func(trait int) int) []uint32 {
	slots := len(inputs)
	for i := range lineup.Units {
		unit := &lineup.Units[i]
		piece, star, held := int(unit.Piece), int(unit.Star-1), unit.Held()
		role, rank := l.post(lineup, i)
		inputs = append(inputs, l.ranks.at(piece, rank))
		if len(held) > 0 {
			inputs = append(inputs, l.loads.at(piece, star*l.game.ItemSlots()+len(held)-1))
		}
		for slot, id := range held {
			item := int(id - 1)
			inputs = append(inputs, l.holders.at(piece, item), l.stars.at(item, star),
				l.posts.at(item, role*ranks+rank))
			for _, other := range held[:slot] {
				low, high := min(item, int(other-1)), max(item, int(other-1))
				inputs = append(inputs, l.pairs.at(0, high*(high+1)/2+low))
			}
		}
	}
	slices.Sort(inputs[slots:])
	for trait := range l.tiers.rows {
		if reached := tier(trait); reached > 0 {
			inputs = append(inputs, l.tiers.at(trait, reached-1))
		}
	}
	return inputs
}

// post returns a unit's role, and its rank: how many of that role choose a cell
// before it when a fight places them.
func (l *itemLayout) post(lineup game.Lineup, at int) (role, rank int) {
	unit := &lineup.Units[at]
	role, gold := l.role(unit), l.gold(unit)
	for i := range lineup.Units {
		if other := &lineup.Units[i]; i != at && l.role(other) == role {
			order := cmp.Or(gold-l.gold(other), int(other.Piece)-int(unit.Piece))
			if order == 0 {
				order = cmp.Or(compareItems(*other, *unit), i-at)
			}
			if order < 0 {
				rank++
			}
		}
	}
	return role, min(rank, ranks-1)
}

func (l *itemLayout) role(unit *game.Unit) int {
	return int(l.game.Tables.Pieces[unit.Piece][unit.Star-1].Role)
}

func (l *itemLayout) gold(unit *game.Unit) int { return l.game.Pieces[unit.Piece].Gold(int(unit.Star)) }

// compareItems ignores the order in which each unit holds them.
func compareItems(a, b game.Unit) int {
	slices.Sort(a.Held())
	slices.Sort(b.Held())
	return slices.Compare(a.Items[:], b.Items[:])
}
