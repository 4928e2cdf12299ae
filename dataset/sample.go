package dataset

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Origin says where a lineup came from.
type Origin string

// The origins of a lineup.
const (
	Random     Origin = "random"     // Pieces drawn with no regard to traits.
	Coherent   Origin = "coherent"   // Built around trait tiers, as a player would.
	Historical Origin = "historical" // Played in a real match.
	Mutated    Origin = "mutated"    // A few changes away from a lineup of the pool or of history.
	Mined      Origin = "mined"      // Found by the genetic search.
	Kept       Origin = "kept"       // Taken over from an earlier study.
)

// Entry is a lineup and its origin.
type Entry struct {
	Lineup game.Lineup
	Origin Origin
}

// Sampler draws lineups that cover what a model will be asked about: every
// size, cheap and dear, with and without traits, and near what is played.
type Sampler struct {
	game    *game.Game
	history []game.Lineup
	parents []game.Lineup
	armoury *armoury // Nil if lineups hold no items.
	// poor is the gold below which most lineups are drawn again.
	poor int
}

// NewSampler returns a sampler that mixes in history, and mutations of it and
// of parents. Either list may be empty. If the game's Mining.Items is set, it
// hands out items, mostly as history does.
func NewSampler(g *game.Game, history, parents []game.Lineup) *Sampler {
	return &Sampler{game: g, history: history, parents: parents, armoury: newArmoury(g, history)}
}

// Sample returns the lineup that a seed stands for.
func (s *Sampler) Sample(seed uint64) Entry {
	const keepOneIn = 4
	for r := rng.New(seed); ; {
		if entry := s.draw(&r); s.game.Gold(entry.Lineup) >= s.poor || r.IntN(keepOneIn) == 0 {
			return entry
		}
	}
}

// Focused returns a sampler that draws fewer lineups poorer than nearly all of
// a pool. They lose almost every fight, which is soon learned.
func (s *Sampler) Focused(pool []game.Lineup) *Sampler {
	const poorestOneIn = 20
	golds := make([]int, len(pool))
	for i, l := range pool {
		golds[i] = s.game.Gold(l)
	}
	focused := *s
	slices.Sort(golds)
	if len(golds) > 0 {
		focused.poor = golds[len(golds)/poorestOneIn]
	}
	return &focused
}

func (s *Sampler) draw(r *rng.Stream) Entry {
	const historical, fromHistory, fromParents, random = 0.06, 0.30, 0.30, 0.25
	switch {
	case len(s.history) > 0 && r.Float64() < historical:
		return Entry{rng.Pick(r, s.history), Historical}
	case len(s.history) > 0 && r.Float64() < fromHistory:
		return Entry{s.mutate(r, rng.Pick(r, s.history), 4), Mutated}
	case len(s.parents) > 0 && r.Float64() < fromParents:
		return Entry{s.mutate(r, rng.Pick(r, s.parents), 4), Mutated}
	case r.Float64() < random:
		return Entry{s.build(r, s.size(r), false), Random}
	default:
		return Entry{s.build(r, s.size(r), true), Coherent}
	}
}

// Neighbour returns a lineup one or two changes away from l.
func (s *Sampler) Neighbour(l game.Lineup, seed uint64) Entry {
	r := rng.New(seed)
	return Entry{s.mutate(&r, l, 2), Mutated}
}

// size favours large lineups, of which there are far more to tell apart: the
// chance of a size grows with its square.
func (s *Sampler) size(r *rng.Stream) int {
	n := s.game.TeamSize
	return 1 + max(r.IntN(n), r.IntN(n), r.IntN(n))
}

// build draws a lineup of distinct pieces. One number, its wealth, tilts both
// costs and stars, so that lineups of one size range from poor to rich.
func (s *Sampler) build(r *rng.Stream, size int, coherent bool) game.Lineup {
	// Ten draws average out, so wealth leans to its extremes to keep the spread.
	wealth := r.Float64()
	wealth = wealth * wealth * (3 - float64(2*wealth))
	l := game.Lineup{Units: make([]game.Unit, 0, size)}
	for tries := 0; coherent && tries < 4 && s.game.Size(l) < size && len(s.game.Traits) > 0; tries++ {
		s.completeTier(r, &l, size)
	}
	for s.game.Size(l) < size {
		l.Units = append(l.Units, game.Unit{Piece: s.newPiece(r, l, size-s.game.Size(l), wealth)})
	}
	for i := range l.Units {
		l.Units[i].Star = s.star(r, l.Units[i].Piece, wealth)
	}
	if s.armoury != nil {
		s.armoury.equip(r, l)
	}
	l.Sort()
	return l
}

// completeTier adds pieces until some trait reaches one of its tiers, as far
// as there is room. Half the time the trait is one that the lineup has begun.
func (s *Sampler) completeTier(r *rng.Stream, l *game.Lineup, size int) {
	id := game.TraitID(r.IntN(len(s.game.Traits)))
	if len(l.Units) > 0 && r.IntN(2) == 0 {
		if begun := s.game.Pieces[rng.Pick(r, l.Units).Piece].Traits; len(begun) > 0 {
			id = rng.Pick(r, begun)
		}
	}
	trait := &s.game.Traits[id]
	absent := slices.DeleteFunc(slices.Clone(trait.Pieces), l.Has)
	wanted := rng.Pick(r, trait.Tiers)
	for _, unit := range l.Units {
		wanted -= s.game.Pieces[unit.Piece].Count(id)
	}
	rng.Shuffle(r, absent)
	for _, member := range absent {
		if piece := &s.game.Pieces[member]; wanted > 0 && s.game.Size(*l)+piece.Slots() <= size {
			l.Units, wanted = append(l.Units, game.Unit{Piece: member}), wanted-piece.Count(id)
		}
	}
}

// newPiece returns a piece of at most room slots that l lacks, which there must be.
// Of two drawn, a rich lineup tends to take the dearer and a poor one the cheaper.
func (s *Sampler) newPiece(r *rng.Stream, l game.Lineup, room int, wealth float64) game.PieceID {
	draw := func() game.PieceID {
		for {
			piece := game.PieceID(r.IntN(len(s.game.Pieces)))
			if !l.Has(piece) && s.game.Pieces[piece].Slots() <= room {
				return piece
			}
		}
	}
	a, b := draw(), draw()
	if (s.game.Pieces[a].Cost < s.game.Pieces[b].Cost) == (r.Float64() < wealth) {
		return b
	}
	return a
}

// star draws a star level. Each upgrade is rarer than the last, and one that
// mining forbids is rarer still, though real boards do have them.
func (s *Sampler) star(r *rng.Stream, piece game.PieceID, wealth float64) uint8 {
	star, chance := 1, 0.05+float64(0.9*wealth)
	for ; star < s.game.Pieces[piece].MaxStar; star++ {
		if star >= s.game.MiningStar(piece) {
			chance /= 4
		}
		if r.Float64() >= chance {
			break
		}
		chance *= 0.3
	}
	return uint8(star)
}

// mutate returns a copy of l with up to most changes.
func (s *Sampler) mutate(r *rng.Stream, l game.Lineup, most int) game.Lineup {
	l = l.Clone()
	for range 1 + r.IntN(most) {
		const itemsOneIn = 3
		if s.armoury != nil && len(l.Units) > 0 && r.IntN(itemsOneIn) == 0 {
			s.armoury.change(r, l)
		} else {
			s.change(r, &l)
		}
	}
	l.Sort()
	return l
}

func (s *Sampler) change(r *rng.Stream, l *game.Lineup) {
	const evenWealth = 0.5
	const repeatOneIn = 6 // Players do field a piece twice, though mining never does.
	n, size, kind := len(l.Units), s.game.Size(*l), r.IntN(10)
	if n == 0 || kind == 0 && size < s.game.TeamSize {
		piece := s.newPiece(r, *l, s.game.TeamSize-size, evenWealth)
		l.Units = append(l.Units, game.Unit{Piece: piece, Star: s.star(r, piece, evenWealth)})
		return
	}
	at := r.IntN(n)
	unit := &l.Units[at]
	switch {
	case kind <= 1 && n > 1:
		l.Units = slices.Delete(l.Units, at, at+1)
	case kind == 2 && len(l.Surplus) > 0:
		l.Surplus = l.Surplus[1:]
	case kind <= 5 || n >= len(s.game.Pieces):
		unit.Star = uint8(1 + r.IntN(max(int(unit.Star), s.game.MiningStar(unit.Piece))))
	default:
		if r.IntN(repeatOneIn) == 0 {
			unit.Become(rng.Pick(r, l.Units).Piece)
		} else {
			unit.Become(s.newPiece(r, *l, game.MaxSlots, evenWealth))
		}
		unit.Star = min(unit.Star, uint8(s.game.Pieces[unit.Piece].MaxStar))
		newcomer := *unit // If it is larger it takes the slots of others, even of its own twins.
		s.game.Trim(l, size, func(u *game.Unit) bool {
			return u == &l.Units[slices.Index(l.Units, newcomer)]
		})
	}
}
