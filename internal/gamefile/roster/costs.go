package roster

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// readCosts leaves a cost at 0 where the table has none.
func (r *reader) readCosts() {
	tables := slices.DeleteFunc(slices.Clone(r.tables), (*table).isAboutAbilities)
	terms := []string{costField, levelTerm, rarityTerm, starField}
	inNumbers := func(t *table, c *sheet.Column) bool { return c.Numeric() || starsAsCost(t, c) }
	inWords := func(t *table, c *sheet.Column) bool { return c.Key == costField || ladder(t, c) != nil }
	s := r.numbers(costField, tables, inNumbers, terms...)
	if !s.found() {
		s = r.numbers(costField, tables, inWords, terms...)
	}
	if !s.found() {
		return
	}
	r.choose(costField, s.table.Table, 1, s.columns...)
	if r.Rarities = r.rarities(s); r.Rarities != nil {
		var told []string
		for i, word := range r.Rarities {
			told = append(told, fmt.Sprintf("%s %d", word, i+1))
		}
		r.notef("Costs are taken from rarity: %s.", strings.Join(told, ", "))
	}
	read := func(c *sheet.Column, row sheet.Row) ([]float64, error) {
		text := c.Text(row)
		if at := slices.IndexFunc(r.Rarities, func(word string) bool { return sameRarity(word, text) }); at >= 0 {
			return []float64{float64(at + 1)}, nil
		}
		if r.Rarities != nil && !sheet.Blank(text) && !sheet.IsError(text) && !sheet.IsNumeric(text) {
			return nil, c.Errorf(row, "%.40q is not among the rarities %s; list them all, from the cheapest, "+
				"under data.rarities in the game file",
				text, strings.Join(r.Rarities, ", "))
		}
		if star, ok := sheet.Star(c.Text(row)); ok {
			return []float64{float64(star)}, nil
		}
		costs, err := c.Numbers(row)
		if len(costs) > 0 && (costs[0] != math.Trunc(costs[0]) || costs[0] < 0 || costs[0] > math.MaxInt32) {
			return nil, c.Errorf(row, "a cost must be a whole number of gold, not %.40q", c.Text(row))
		}
		return costs, err
	}
	words := gamefile.Conversion{Words: r.costWords(s, read)}
	for i, p := range r.pieces {
		// Later stars may list what their copies cost together.
		if costs, err := s.byStar(p, read); !r.fail(err) && costs != nil {
			r.Units[i].Cost = int(costs[0].value)
			p.traces[costField] = trace{sheet: s.table.Sheet, slots: []slot{repeatsOfFirst(costs)}, Conversion: words}
		}
	}
}

// repeatsOfFirst returns the first slot, with the spots of all those that have its value.
func repeatsOfFirst(slots []slot) slot {
	first := slots[0]
	for _, later := range slots[1:] {
		if later.value == first.value {
			first.spots = slices.Concat(first.spots, later.spots)
		}
	}
	return first
}

// costWords returns what a table writes for cost 1, cost 2 and so on, where that is no number.
func (r *reader) costWords(s source, read cellReader) []string {
	words, c := slices.Clone(r.Rarities), s.columns[0]
	for _, row := range s.table.Rows {
		costs, _ := read(c, row) // Its errors are told where a piece's cost is read.
		if len(costs) == 1 && costs[0] >= 1 && costs[0] <= gamefile.MaxCost && !sheet.IsNumeric(c.Text(row)) {
			cost := int(costs[0])
			words = append(words, make([]string, max(0, cost-len(words)))...)
			words[cost-1] = c.Text(row)
		}
	}
	return words
}

// rarities returns the words that stand for cost 1, cost 2 and so on, or nil if costs are numbers.
func (r *reader) rarities(s source) (words []string) {
	for _, word := range r.binding.Rarities {
		words = append(words, word.Text)
	}
	if words != nil {
		return words
	}
	for _, rung := range ladder(s.table, s.columns[0]) {
		words = append(words, rarities[rung][0])
	}
	return words
}

func sameRarity(a, b string) bool {
	return names.Fold(a) == names.Fold(b) || rarity(a) >= 0 && rarity(a) == rarity(b)
}

// starsAsCost reports whether a column holds costs such as "★★" or "T2".
func starsAsCost(t *table, c *sheet.Column) bool {
	return len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
		_, ok := sheet.Star(c.Text(row))
		return !ok && !sheet.IsError(c.Text(row))
	})
}

// rarity returns the place of a word among the rarities, or -1.
func rarity(text string) int {
	text = names.Fold(text)
	return slices.IndexFunc(rarities, func(words []string) bool { return slices.Contains(words, text) })
}

// ladder returns the rarities that a column holds, in order, or nil if it holds anything else.
func ladder(t *table, c *sheet.Column) []int {
	var rungs []int
	for _, row := range t.Rows {
		if text := c.Text(row); !sheet.Blank(text) && !sheet.IsError(text) {
			rungs = append(rungs, rarity(text))
			if rungs[len(rungs)-1] < 0 {
				return nil
			}
		}
	}
	slices.Sort(rungs)
	return slices.Compact(rungs)
}
