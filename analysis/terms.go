package analysis

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// layout numbers the terms of the regression that gives value. Each field is the first of a run, in their order.
type layout struct {
	*roster
	// starred has a term for each piece at each star, and pieces one for each piece.
	starred, pieces int
	// These are held level in every fit. One term counts all items, and each ground has its own grades.
	augments, anyItem, grades, newcomers int
	items                                int
	// A trait has a term for each tier, and then one that counts its members beyond the tier that is reached.
	traits []int
	length int
}

func newLayout(r *roster, grounds int) *layout {
	l := &layout{roster: r}
	run := func(terms int) (first int) {
		first, l.length = l.length, l.length+terms
		return first
	}
	l.starred, l.pieces = run(len(r.g.Pieces)*game.MaxStars), run(len(r.g.Pieces))
	l.augments, l.anyItem = run(len(r.g.Augments)), run(1)
	l.grades, l.newcomers = run(grounds*len(r.costs)*game.MaxStars), run(grounds*len(r.costs))
	l.items = run(len(r.g.Items))
	for _, trait := range r.g.Traits {
		l.traits = append(l.traits, run(len(trait.Tiers)+1))
	}
	return l
}

// The three fits: of a piece's own part, of its whole effect, and of that at each star.
func (l *layout) inOwn(term int) bool   { return term >= l.pieces }
func (l *layout) inWhole(term int) bool { return term >= l.pieces && term < l.items }
func (l *layout) inStarred(term int) bool {
	return term < l.pieces || term >= l.augments && term < l.items
}

// penalty returns how hard a term is pulled towards zero, in variants of no effect. That of a piece,
// an augment or an item expects it within about 5 points of its peers, which matters only where it is rare.
// The others just settle what the fights cannot, such as the level from which all grades are counted.
func (l *layout) penalty(term int) float64 {
	const amongPeers, free = 30, 0.5
	if term < l.anyItem || term >= l.items && term < l.items+len(l.g.Items) {
		return amongPeers
	}
	return free
}

// of returns the term of a piece, a piece at a star, an item or a tier.
func (l *layout) of(p Part) int {
	switch {
	case p.Kind == Item:
		return l.items + p.ID - 1
	case p.Kind == Trait:
		return l.traits[p.ID] + p.Step - 1
	case p.Step == 0:
		return l.pieces + p.ID
	default:
		return l.starred + p.ID*game.MaxStars + p.Step - 1
	}
}

// ofGrade returns the term of a grade on one ground.
func (l *layout) ofGrade(ground int, at grade) int {
	return l.grades + (ground*len(l.costs)+slices.Index(l.costs, at.cost))*game.MaxStars + at.star - 1
}

// apart reports whether a trait can be told from its members. One that any member has alone is
// part of each, unless further members switch it off.
func apart(trait *game.Trait) bool {
	return trait.Tiers[0] > 1 || trait.MaxCount > 0 && len(trait.Pieces) > trait.MaxCount
}

// add counts a board's terms, with a sign.
func (l *layout) add(terms []stat.Term, ground int, board game.Lineup, sign float64) []stat.Term {
	add := func(column, times int) {
		terms = append(terms, stat.Term{Column: column, Value: sign * float64(times)})
	}
	for i := range board.Units {
		unit := &board.Units[i]
		piece := Subject{Piece, int(unit.Piece)}
		add(l.of(Part{piece, 0}), 1)
		add(l.of(Part{piece, int(unit.Star)}), 1)
		for _, cost := range l.stands[unit.Piece] {
			add(l.ofGrade(ground, grade{cost, int(unit.Star)}), 1)
		}
		for _, item := range unit.Held() {
			add(l.of(Part{Subject: Subject{Item, int(item)}}), 1)
			add(l.anyItem, 1)
		}
	}
	for _, augment := range board.Augments {
		add(l.augments+int(augment), 1)
	}
	var counts game.TraitCounts
	l.g.CountTraits(board, &counts)
	for id := range l.g.Traits {
		trait, count := &l.g.Traits[id], int(counts[id])
		reached := trait.Tier(count)
		for tier := 1; tier <= reached; tier++ {
			if tier > 1 || apart(trait) {
				add(l.of(Part{Subject{Trait, id}, tier}), 1)
			}
		}
		if reached > 0 && trait.Tiers[reached-1] > 1 {
			add(l.traits[id]+len(trait.Tiers), count-trait.Tiers[reached-1])
		}
	}
	return terms
}

// change returns the terms in which a variant differs from a base. A piece that is new to its host has
// a further term, since it was not chosen to fit the board as the others were.
func (l *layout) change(ground int, base, host, variant game.Lineup) []stat.Term {
	terms := l.add(l.add(make([]stat.Term, 0, 16*game.MaxUnits), ground, base, -1), ground, variant, 1)
	for i := range variant.Units {
		if piece := variant.Units[i].Piece; !host.Has(piece) {
			cost := slices.Index(l.costs, l.stands[piece][0])
			terms = append(terms, stat.Term{Column: l.newcomers + ground*len(l.costs) + cost, Value: 1})
		}
	}
	slices.SortFunc(terms, func(a, b stat.Term) int { return a.Column - b.Column })
	merged := terms[:0]
	for _, term := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].Column == term.Column {
			merged[last].Value += term.Value
		} else {
			merged = append(merged, term)
		}
	}
	return slices.Clone(slices.DeleteFunc(merged, func(t stat.Term) bool { return t.Value == 0 }))
}
