package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// dealer draws boards of one ground. It is safe for concurrent use.
type dealer struct {
	*roster
	Ground
	// deck has each of the ground's boards about as often as its share.
	deck []game.Lineup
	// grades are those that a player of the level can collect.
	grades []grade
	homes  []home
	// aside holds what no board may have.
	aside []Part
}

// A home is a tier, and the boards that come nearest to having just that.
type home struct {
	Part
	boards []game.Lineup
}

func newDealer(r *roster, ground Ground) *dealer {
	const leastDeck = 2048
	d := &dealer{roster: r, Ground: ground}
	for _, at := range ground.Boards.Spread(max(leastDeck, len(ground.Boards)), 0.5) {
		d.deck = append(d.deck, ground.Boards[at].Lineup)
	}
	reach := r.g.AtLevel(ground.Level).Reach
	for _, cost := range r.costs {
		for star := 1; star <= game.MaxStars; star++ {
			if slices.ContainsFunc(r.ofCost[cost], func(id game.PieceID) bool {
				return star <= r.g.MiningStar(id) && r.g.Pieces[id].Gold(star) <= ground.Level.Gold &&
					reach.Admits(game.Unit{Piece: id, Star: uint8(star)})
			}) {
				d.grades = append(d.grades, grade{cost, star})
			}
		}
	}
	d.findHomes(slices.Concat(ground.Others, ground.Boards.Lineups()))
	return d
}

// findHomes lists every tier that the level's shop can supply.
func (d *dealer) findHomes(boards []game.Lineup) {
	const fewestBoards = 6
	counts := make([]game.TraitCounts, len(boards))
	for i, board := range boards {
		d.g.CountTraits(board, &counts[i])
	}
	for id, trait := range d.g.Traits {
		supplied := 0
		for _, piece := range trait.Pieces {
			if d.sells(piece) {
				supplied += d.g.Pieces[piece].Count(game.TraitID(id))
			}
		}
		for tier, need := range trait.Tiers {
			h := home{Part: Part{Subject{Trait, id}, tier + 1}}
			if need > min(supplied, d.Level.Size) {
				break
			}
			for gap := 0; len(h.boards) < min(fewestBoards, len(boards)); gap++ {
				for i, board := range boards {
					if count := int(counts[i][id]); count == need-gap || count == need+gap {
						h.boards = append(h.boards, board)
					}
				}
			}
			d.homes = append(d.homes, h)
		}
	}
}

func (d *dealer) sells(piece game.PieceID) bool {
	return d.mined(piece) && slices.Contains(d.grades, grade{d.g.Pieces[piece].Cost, 1})
}

// without returns a dealer whose boards lack some parts.
func (d *dealer) without(aside ...Part) *dealer {
	other := *d
	other.aside = slices.Concat(d.aside, aside)
	return &other
}

// host returns a board of the field or, if it is to be at home, one with a random tier.
func (d *dealer) host(atHome bool, r *rng.Stream) game.Lineup {
	if atHome && len(d.homes) > 0 {
		return d.hostOf(rng.Pick(r, d.homes), r)
	}
	board := rng.Pick(r, d.deck)
	return d.finish(board.Clone(), board, r)
}

// hostOf swaps members of a trait in or out of one of a home's boards, until that has just the tier.
func (d *dealer) hostOf(h home, r *rng.Stream) game.Lineup {
	board, trait := rng.Pick(r, h.boards), game.TraitID(h.ID)
	l, need := board.Clone(), d.g.Traits[trait].Tiers[h.Step-1]
	for range 2 * len(l.Units) {
		var counts game.TraitCounts
		d.g.CountTraits(l, &counts)
		if count := int(counts[trait]); count < need {
			d.enlist(&l, trait, r)
		} else if members := h.places(d.g, l); count > need && members != nil {
			d.swap(&l, rng.Pick(r, members), r, d.outsider(trait))
		} else {
			break
		}
	}
	return d.finish(l, board, r)
}

// enlist brings in a member of a trait, for a unit that is none.
func (d *dealer) enlist(l *game.Lineup, trait game.TraitID, r *rng.Stream) {
	if piece, found := d.choose(d.g.Traits[trait].Pieces, *l, 1, r, d.sells); found {
		d.bring(l, piece, func(u *game.Unit) bool { return !d.g.HasTrait(u, trait) }, r)
	}
}

// bring gives a piece the place of the unit that is nearest to it in cost, of those that may leave.
func (d *dealer) bring(l *game.Lineup, piece game.PieceID, mayLeave func(*game.Unit) bool, r *rng.Stream) {
	var places []int
	for i := range l.Units {
		if mayLeave(&l.Units[i]) {
			places = append(places, i)
		}
	}
	if places == nil {
		return
	}
	cost := d.g.Pieces[piece].Cost
	gap := func(at int) int {
		other := d.g.Pieces[l.Units[at].Piece].Cost
		return max(other-cost, cost-other)
	}
	rng.Shuffle(r, places)
	at := slices.MinFunc(places, func(a, b int) int { return cmp.Compare(gap(a), gap(b)) })
	star := min(int(l.Units[at].Star), d.g.Pieces[piece].MaxStar)
	for gap(at) > 0 && star > 1 && !slices.Contains(d.grades, grade{cost, star}) {
		star--
	}
	d.put(l, at, piece, star, r)
}

// finish rids a board of what is set aside, and stands it as the board that it came from.
func (d *dealer) finish(l, from game.Lineup, r *rng.Stream) game.Lineup {
	for range 3 * len(l.Units) {
		at := slices.IndexFunc(d.aside, func(p Part) bool { return p.in(d.g, l) })
		if at < 0 {
			break
		}
		d.remove(&l, d.aside[at], r)
	}
	if from.HasCells() {
		l = battle.PlaceLike(d.g, l, from)
	}
	l.Sort()
	return l
}
