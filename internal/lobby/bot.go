package lobby

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// What bots believe, as a player would who knows prices and traits but has seen
// no statistics.
const (
	starFactor = 1.8  // What a star multiplies a unit's worth by.
	tierFactor = 0.05 // What each piece of an active tier adds to a board's.
	// kinFactor is what a piece gains for each fielded one that shares a trait.
	kinFactor = 0.06
	// corePlaces is how many pieces a bot collects beyond those that it can field.
	corePlaces = 2
)

// style is what sets one kind of bot apart.
type style interface {
	// observe is told of each state before the other methods are asked.
	observe(s *advisor.State, units []game.Unit)
	// liking multiplies a piece's worth as one to collect, and trust as one to field.
	liking(piece game.PieceID) float64
	trust(piece game.PieceID) float64
	// star is the one that it collects a piece for.
	star(piece game.PieceID) int
	// rerolls reports whether spare gold goes to offers rather than levels, while
	// unfinished of the fielded units have stars to gain.
	rerolls(level, unfinished int) bool
}

// bot plays by rules of thumb, with no model. It serves one match.
type bot struct {
	game  *game.Game
	style style
}

// Move collects the pieces that it likes best, sells the others when it needs
// to, keeps a reserve for interest, and spends the rest by its style.
func (b *bot) Move(s advisor.State) (advisor.Move, error) {
	owned := slices.Concat(s.Board.Units, s.Bench)
	t := inventory.Trade{Game: b.game, Units: owned, Shop: slices.Clone(s.Shop), Gold: s.Gold}
	b.style.observe(&s, t.Units)
	core := b.core(&s, t.Units)
	for _, piece := range core {
		for slices.Contains(t.Shop, piece) && b.wants(t.Units, piece) {
			bought := len(t.Bought)
			t.Acquire(piece, t.Room(s.Level, piece), b.spare(t.Units, core, s.Level))
			if len(t.Bought) == bought {
				break
			}
		}
	}
	move := advisor.Move{Field: s.Board, Then: b.spend(&s, &t)}
	if move.Then == advisor.End {
		t.SellForInterest(b.spare(t.Units, core, s.Level))
	}
	if len(t.Sold)+len(t.Bought) > 0 || b.game.Size(s.Board) < min(s.Level, b.game.Slots(t.Units)) {
		move.Field = b.field(t.Units, s.Level)
	}
	move.Sell, move.Buy = t.Sold, t.Bought
	return move, nil
}

func (b *bot) worth(piece game.PieceID, copies int) float64 {
	stars := math.Log(float64(copies)) / math.Log(inventory.MergeCount)
	return math.Sqrt(float64(b.game.Pieces[piece].Cost)) * math.Pow(starFactor, stars)
}

// core returns the pieces to collect, of those owned or on offer, the best first.
// Each is judged as if it had one more copy than it has.
func (b *bot) core(s *advisor.State, units []game.Unit) []game.PieceID {
	var counts game.TraitCounts
	b.game.CountTraits(s.Board, &counts)
	type rated struct {
		piece game.PieceID
		worth float64
	}
	var all []rated
	rate := func(piece game.PieceID) {
		if slices.ContainsFunc(all, func(r rated) bool { return r.piece == piece }) {
			return
		}
		kin := 0
		for _, trait := range b.game.Pieces[piece].Traits {
			kin += int(counts[trait])
			if s.Board.Has(piece) {
				kin -= b.game.Pieces[piece].Count(trait)
			}
		}
		copies := min(inventory.Count(units, piece)+1, b.copiesWanted(piece))
		worth := b.worth(piece, max(copies, inventory.Count(units, piece))) * b.style.liking(piece)
		all = append(all, rated{piece, worth * (1 + kinFactor*float64(kin))})
	}
	for _, u := range units {
		rate(u.Piece)
	}
	for _, piece := range s.Shop {
		rate(piece)
	}
	slices.SortStableFunc(all, func(x, y rated) int { return cmp.Compare(y.worth, x.worth) })
	core := make([]game.PieceID, min(len(all), s.Level+corePlaces))
	for i := range core {
		core[i] = all[i].piece
	}
	return core
}

func (b *bot) copiesWanted(piece game.PieceID) int {
	return inventory.Copies(game.Unit{Star: uint8(min(b.style.star(piece), b.game.Pieces[piece].MaxStar))})
}

func (b *bot) wants(units []game.Unit, piece game.PieceID) bool {
	return inventory.Count(units, piece) < b.copiesWanted(piece)
}

// spare returns the units outside the core, the cheapest first, but no more than
// leave a full board.
func (b *bot) spare(units []game.Unit, core []game.PieceID, level int) []game.Unit {
	spare := slices.DeleteFunc(slices.Clone(units), func(u game.Unit) bool { return slices.Contains(core, u.Piece) })
	slices.SortStableFunc(spare, func(x, y game.Unit) int { return b.game.SellPrice(x) - b.game.SellPrice(y) })
	return spare[:min(len(spare), max(0, len(units)-level))]
}

func (b *bot) spend(s *advisor.State, t *inventory.Trade) advisor.Action {
	g := b.game
	reserve := inventory.Reserve(g, s.Health)
	step := g.Lobby.Experience.Price
	price := inventory.LevelPrice(g, s.Level, s.Experience)
	unfinished := 0
	for _, u := range s.Board.Units {
		if b.wants(t.Units, u.Piece) {
			unfinished++
		}
	}
	rerolling := b.style.rerolls(s.Level, unfinished) || reserve == 0 && t.Gold < price
	switch {
	case inventory.CheapLevel(g, s.Level, s.Experience, t.Gold) && g.Slots(t.Units) > s.Level:
		return advisor.BuyExperience
	case s.Level < g.TeamSize && !rerolling && (t.Gold-step >= reserve || t.Gold-price >= reserve/2):
		return advisor.BuyExperience
	case (rerolling || s.Level == g.TeamSize) && t.Gold-2*g.Shop.Reroll >= reserve:
		return advisor.Reroll
	}
	return advisor.End
}

// field returns the best board by worth and traits: the worthiest units that fit,
// and then any swap with the bench that helps. It takes a large piece to be worth its slots.
func (b *bot) field(units []game.Unit, level int) game.Lineup {
	type rated struct {
		unit  game.Unit
		worth float64
	}
	all := make([]rated, len(units))
	for i, u := range units {
		all[i] = rated{u, b.worth(u.Piece, inventory.Copies(u)) * b.style.trust(u.Piece)}
	}
	slices.SortStableFunc(all, func(x, y rated) int { return cmp.Compare(y.worth, x.worth) })
	slots := func(i int) int { return b.game.Pieces[all[i].unit.Piece].Slots() }
	fielded := 0
	for i, room := 0, level; i < len(all); i++ {
		if slots(i) <= room {
			room -= slots(i)
			all[fielded], all[i] = all[i], all[fielded]
			fielded++
		}
	}
	board := game.Lineup{Units: make([]game.Unit, fielded)}
	score := func() (worth float64) {
		for i := range board.Units {
			board.Units[i], worth = all[i].unit, worth+float64(all[i].worth*float64(slots(i)))
		}
		return worth * (1 + tierFactor*float64(b.piecesInTiers(board)))
	}
	best := score()
	for in := len(board.Units); in < len(all); in++ {
		for out := range slices.Backward(board.Units) {
			if slots(in) != slots(out) {
				continue
			}
			all[in], all[out] = all[out], all[in]
			if now := score(); now > best {
				best = now
			} else {
				all[in], all[out] = all[out], all[in]
			}
		}
	}
	score()
	return board
}

// piecesInTiers sums the counts at which a board's active tiers start.
func (b *bot) piecesInTiers(board game.Lineup) (sum int) {
	var counts game.TraitCounts
	b.game.CountTraits(board, &counts)
	for id, count := range counts[:len(b.game.Traits)] {
		trait := &b.game.Traits[id]
		if count > 0 {
			if tier := trait.Tier(int(count)); tier > 0 {
				sum += trait.Tiers[tier-1]
			}
		}
	}
	return sum
}
