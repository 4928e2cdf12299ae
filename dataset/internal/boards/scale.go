package boards

import (
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
)

// scale decides whether win rates with no percent sign run to 1 or to 100.
type scale struct {
	// These count the rates above 0 and below 1, above 1 and up to 10, and above 10.
	fractions, units, tens int
	// declared says that a heading calls them percentages.
	declared bool
	// These are the errors for the first rate on each side of 1, should it be the odd one.
	firstFraction, firstAbove error
}

func (s *scale) observe(rate float64, c *sheet.Column, row sheet.Row) {
	const advice = "write them all from 0 to 1, or each with a percent sign"
	label := strings.ToLower(c.Label)
	s.declared = s.declared || hasPercentSign(label) ||
		strings.Contains(label, "pct") || strings.Contains(label, "percent")
	switch {
	case rate > 1:
		if s.firstAbove == nil {
			s.firstAbove = c.Errorf(row, "%g is above 1, but the other win rates do not look like percentages; %s",
				rate, advice)
		}
		s.units, s.tens = s.units+count(rate <= 10), s.tens+count(rate > 10)
	case rate > 0 && rate < 1:
		if s.firstFraction == nil {
			s.firstFraction = c.Errorf(row, "%g may be a share or a percentage, since other win rates are above 1; %s",
				rate, advice)
		}
		s.fractions++
	}
}

// settle reports whether the rates are percentages, with a note if it assumed so.
//
// Percentages below 1 are real for hopeless lineups, but they come with some
// between 1 and 10. Without those, a column that has both 53 and 0.47 has
// mixed two scales.
func (s *scale) settle() (percent bool, note string, err error) {
	const fractionsPerUnit = 3
	switch above := s.units + s.tens; {
	case above == 0 && s.declared && s.fractions > 0:
		return false, "Win rates are read as running from 0 to 1, since none is above 1.", nil
	case above == 0:
		return false, "", nil
	case s.fractions >= above || s.tens == 0 && !s.declared:
		return false, "", s.firstAbove
	case s.declared:
		return true, "", nil
	case s.fractions > fractionsPerUnit*s.units:
		return false, "", s.firstFraction
	}
	return true, "Win rates are read as percentages, since most are above 1.", nil
}

func hasPercentSign(text string) bool { return strings.ContainsAny(text, "%％") }

// fromPercent moves the point, since dividing would round a second time and
// 53.1 would not give the same number as 0.531.
func fromPercent(percent float64) float64 {
	share, _ := strconv.ParseFloat(strconv.FormatFloat(percent, 'f', -1, 64)+"e-2", 64) // Always well formed.
	return share
}
