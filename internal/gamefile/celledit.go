package gamefile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// CellEdit is what to type into a cell in place of its text.
type CellEdit struct{ Cell, Old, New string }

// Edits returns those that make the knob read as next, or nil if its cells cannot say that.
func (k KnobCells) Edits(next []float64) (edits []CellEdit) {
	if len(next) == 0 || k.Counted && len(next) != len(k.Values) {
		return nil
	}
	written := 0 // The stars or tiers that the cells spell out.
	for _, cell := range k.Cells {
		for _, level := range cell.Levels {
			written = max(written, level)
		}
	}
	levels := max(written, len(k.Values), len(next))
	was, want := Numbers{Values: k.Values}.Expand(levels, k.Growth), Numbers{Values: next}.Expand(levels, k.Growth)
	if len(k.Values) == 1 && written == 1 && slices.EqualFunc(want, k.grown(want), isClose) {
		want = want[:1]
	}
	var further []float64
	if len(k.Cells) == 1 && k.Cells[0].Extensible && len(want) > written {
		further = want[written:]
	}
	for i := range want {
		follows := len(k.Values) == 1 && i >= written // From the first, which may move.
		if (follows || want[i] != was[i]) && further == nil && !k.gives(i+1) {
			return nil
		}
	}
	for _, cell := range k.Cells {
		text, ok := cell.rewrite(was, want, further)
		if !ok {
			return nil
		}
		if text != cell.Text {
			edits = append(edits, CellEdit{cell.Name, cell.Text, text})
		}
	}
	return edits
}

// grown returns what the first of values comes to at each of their levels.
func (k KnobCells) grown(values []float64) []float64 {
	return Numbers{Values: values[:1]}.Expand(len(values), k.Growth)
}

func (k KnobCells) gives(level int) bool {
	return slices.ContainsFunc(k.Cells, func(cell Cell) bool { return slices.Contains(cell.Levels, level) })
}

func isClose(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(a) }

var (
	// groupedNumeral takes 1,200.5 for one number, and plainNumeral takes 600,1080 and 2 4 6 for several.
	groupedNumeral = regexp.MustCompile(`[-−]?(?:\d+(?:[.,'’ ]\d+)*|\.\d+)(?:[eE][-+]?\d+)?`)
	plainNumeral   = regexp.MustCompile(`[-−]?\d+(?:\.\d+)?`)
	// ambiguous matches a numeral whose mark might be taken for one of thousands.
	ambiguous = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)
)

// rewrite returns the cell's text with the numbers that differ between was and want
// replaced, and those of further added. All that stands around the numbers is kept.
func (c Cell) rewrite(was, want, further []float64) (string, bool) {
	moves := func(level int) bool { return level != 0 && (further != nil || want[level-1] != was[level-1]) }
	if !slices.ContainsFunc(c.Levels, moves) {
		return c.Text, true
	}
	if c.Words != nil {
		return c.word(want[0])
	}
	text := norm.NFKC.String(c.Text)
	if !strings.ContainsAny(text, "0123456789") { // A blank, or a word such as melee.
		text = "0"
	}
	spans := groupedNumeral.FindAllStringIndex(text, -1)
	if len(spans) != len(c.Levels) {
		spans = plainNumeral.FindAllStringIndex(text, -1)
	}
	if len(spans) != len(c.Levels) || len(spans) == 0 {
		return "", false
	}
	isPercent := func(span []int) bool { return strings.HasPrefix(strings.TrimSpace(text[span[1]:]), "%") }
	allPercent := isPercent(spans[len(spans)-1]) // In 10/20/30%, the sign is for them all.
	var out strings.Builder
	end := 0
	for i, span := range spans {
		gap, numeral := text[end:span[0]], text[span[0]:span[1]]
		if gap == "," { // Or else the new numbers might read as one.
			gap = ", "
		}
		if level := c.Levels[i]; moves(level) {
			var ok bool
			if numeral, ok = c.numeral(want[level-1], allPercent || isPercent(span)); !ok {
				return "", false
			}
		}
		out.WriteString(gap + numeral)
		end = span[1]
	}
	for _, value := range further {
		numeral, ok := c.numeral(value, allPercent)
		if !ok {
			return "", false
		}
		out.WriteString("/" + numeral)
	}
	return out.String() + text[end:], true
}

// word returns what stands for a whole number, which is its digits if the table has no word for it.
func (c Conversion) word(value float64) (string, bool) {
	number := int(value)
	if float64(number) != value || number < 1 {
		return "", false
	}
	if number <= len(c.Words) && c.Words[number-1] != "" {
		return c.Words[number-1], true
	}
	return strconv.Itoa(number), true
}

// numeral returns what the cell must hold to give value, before any percent sign.
func (c Cell) numeral(value float64, percent bool) (string, bool) {
	if c.Least != 0 && value < c.Least || c.Most != 0 && value > c.Most {
		return "", false
	}
	if c.Inverse && value != 0 {
		value = 1 / value
	}
	value /= cmp.Or(c.Scale, 1)
	if percent {
		value *= 100
	}
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return "", false
	}
	text := strconv.FormatFloat(typeable(value), 'f', -1, 64)
	if c.Decimal == "" {
		return text, true
	}
	if ambiguous.MatchString(text) {
		text += "0"
	}
	return strings.Replace(text, ".", c.Decimal, 1), true
}

// typeable keeps a number that is short, and rounds any other to a few digits, or else to a whole number.
func typeable(value float64) float64 {
	const shortDigits, roundedDigits = 7, 4
	keep := func(digits int) float64 {
		kept, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64) // It reads what it wrote.
		return kept
	}
	switch {
	case isClose(value, keep(shortDigits)):
		return keep(shortDigits)
	case math.Abs(value) >= math.Pow10(roundedDigits):
		return math.Round(value)
	}
	return keep(roundedDigits)
}
