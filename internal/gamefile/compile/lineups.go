package compile

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// Limits on what an entry is to a lineup. Together they keep a trait's count within a byte.
const (
	MaxSlots    = 4      // That one piece fills.
	MaxAugments = 8      // In a lineup.
	MaxNumber   = 60_000 // That a unit brings to a fight.

	maxCounts = 8 // That one piece or augment adds to a trait.
)

// broughtPrefix stands before the name of a number that a piece brings, in an expression.
const broughtPrefix = "brings."

var numberName = regexp.MustCompile(`^\pL[\pL\pN_]{0,39}$`)

// oneSlotPieces counts the pieces that fill one slot, but for those in except. With a
// team's worth of them, any lineup can be filled up to any size.
func (c *compiler) oneSlotPieces(except []int) (count int) {
	for id := range c.file.Pieces {
		if c.file.Pieces[id].SlotCount() == 1 && !slices.Contains(except, id) {
			count++
		}
	}
	return count
}

// checkWeight checks the slots that a piece fills, and how it counts for its traits.
func (c *compiler) checkWeight(piece *gamefile.Piece) {
	c.count(piece.Place, "slots (at most the team_size)", piece.Slots, 1, 1, min(MaxSlots, c.TeamSize))
	for i, trait := range c.countedTraits(piece.Counts) {
		isCounted := func(own gamefile.Word) bool {
			id, _ := c.Traits.Get(own.Text)
			return id == trait
		}
		if key := piece.Counts[i].Key; trait >= 0 && !slices.ContainsFunc(piece.Traits, isCounted) {
			c.problems.Add(key.Place, "%s counts for %s, which is not among its traits", piece.Name.Text, key.Text)
		}
	}
}

// countedTraits checks counts, and returns the trait of each, or -1.
func (c *compiler) countedTraits(counts gamefile.Entries[int]) []int {
	var traits []gamefile.Word
	for _, count := range counts {
		c.within(count.Key.Place, "the count for "+count.Key.Text, float64(count.Value), 1, maxCounts)
		traits = append(traits, count.Key)
	}
	return c.findAll(&c.Traits, "trait", traits)
}

// brings checks the numbers that a piece brings to a fight, and gives their defaults to its forms.
func (c *compiler) brings(piece *gamefile.Piece, forms []*mechanics.Form) {
	count := float64(len(piece.Brings))
	if !c.within(piece.Place, "the length of brings", count, 0, mechanics.MaxBrought) {
		return
	}
	var read []string
	for _, expr := range piece.Expressions(piece.Ability) {
		read = append(read, token.FindAllString(expr.Text, -1)...)
	}
	var known names.Index[int]
	for i, number := range piece.Brings {
		switch name := number.Key; {
		case !numberName.MatchString(name.Text):
			c.problems.Add(name.Place, "%.80q must be one word of up to 40 letters, digits and _", name.Text)
		case !known.Add(name.Text, i):
			c.problems.Add(name.Place, "%s brings another number named %q (case and _ do not count)",
				piece.Name.Text, name.Text)
		case !c.HistoryOnly && !slices.Contains(read, broughtPrefix+name.Text): // An outside judge may read it.
			c.problems.Add(name.Place, "nothing in %s reads %s%s", piece.Name.Text, broughtPrefix, name.Text)
		}
		c.checkLength(number, len(forms), "star")
		for _, form := range forms {
			value := number.Value.At(form.Star)
			if !c.within(number.Value.Place, number.Key.Text, value, 0, MaxNumber) {
				break
			}
			form.Brings[i] = mechanics.FromFloat(value)
		}
	}
}

// brought resolves the name of a number that the scope's piece brings.
func (s *scope) brought(name string, ofTarget bool) (mechanics.Factor, error) {
	var known []string
	if id, ok := s.Pieces.Get(s.owner.Name.Text); ok && s.owner == &s.file.Pieces[id].Owner {
		for _, number := range s.file.Pieces[id].Brings {
			known = append(known, number.Key.Text)
		}
	}
	switch at := slices.Index(known, name); {
	case ofTarget || known == nil:
		return mechanics.Factor{}, fmt.Errorf("only a piece that brings %s can read it, as its own", name)
	case at < 0:
		return mechanics.Factor{}, names.Unknown("number", name, known)
	default:
		return mechanics.Factor{Reading: mechanics.ReadBrought, Index: int32(at)}, nil
	}
}

func (c *compiler) augments() {
	for i := range c.file.Augments {
		augment := &c.file.Augments[i]
		c.checkOwner(&augment.Owner, nil, 1, "augment")
		c.countedTraits(augment.Counts)
		trait := -1
		if augment.Trait.Given() {
			trait = c.find(&c.Traits, "trait", augment.Trait)
		}
		for _, rule := range augment.Rules {
			if rule.Holders.Text == mechanics.HoldersNames[mechanics.NonMembers] && !augment.Trait.Given() {
				c.problems.Add(rule.Holders.Place, "%s names no trait, so nobody would get a rule for non_members",
					augment.Name.Text)
			}
		}
		grants := c.newScope(&augment.Owner, 1, 1).grants(ofAugment)
		c.Tables.Augments = append(c.Tables.Augments, mechanics.Augment{Trait: int32(trait), Grants: grants})
	}
}
