package roster

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/format/sheet"
)

// The scales of the usual units.
const (
	hundredths  = 0.01
	thousandths = 0.001
)

// measure describes a stat that tables keep in various units.
type measure struct {
	// In Muster's unit some piece has at least low, and the median is below high.
	low, high float64
	// units are those that its heading may name.
	units []unit
}

// unit is one that a heading may name, with the scale that it calls for.
type unit struct {
	sign  *regexp.Regexp
	scale float64
}

var (
	ratioUnits = []unit{
		{regexp.MustCompile(`‱|万分|萬分`), 0.0001},
		{regexp.MustCompile(`‰|千分`), thousandths},
		{regexp.MustCompile(`(?i)%|pct|percent|百分`), hundredths},
	}
	timeUnits = []unit{
		{regexp.MustCompile(`(?:\b|_)(?i:ms|msec|millis|milliseconds)\b|[a-z]Ms$|毫秒`), thousandths},
		{regexp.MustCompile(`(?i)(?:\b|_)(?:s|secs?|seconds)\b|秒`), 1},
	}
	chance = measure{0.01, 1.000001, ratioUnits}

	measures = map[string]measure{
		speedField: {0.05, 20, ratioUnits}, intervalField: {0.05, 20, timeUnits}, "cooldown": {0.1, 300, timeUnits},
		"crit_chance": chance, "dodge": chance, "lifesteal": chance, "crit_damage": {0.1, 20, ratioUnits},
		"range": {0.3, 100, nil}, "move_speed": {0.1, 30, nil},
	}
)

// scaleIn returns the scale of the unit that a heading names, or 0.
func (m measure) scaleIn(heading string) float64 {
	heading = norm.NFKC.String(heading)
	if at := slices.IndexFunc(m.units, func(u unit) bool { return u.sign.MatchString(heading) }); at >= 0 {
		return m.units[at].scale
	}
	return 0
}

// fits reports whether sorted numbers make sense at a scale.
func (m measure) fits(sorted []float64, scale float64) bool {
	return len(sorted) == 0 || tidy(sorted[len(sorted)-1]*scale) >= m.low && sorted[len(sorted)/2]*scale < m.high
}

// isPercentage reports whether a cell names its own unit.
func isPercentage(text string) bool { return strings.ContainsAny(text, "%％") }

// scale returns what brings a stat to Muster's unit: its pin, or else what its
// heading says, or else a guess. plain holds its numbers that have no percent sign.
func (r *reader) scale(field string, s source, plain column) float64 {
	m, measured := measures[field]
	c, header, numbers := s.columns[0], s.table.Header[0], plain.positive()
	named, guess := m.scaleIn(c.Label), guessScale(field, plain)
	pinned := r.binding.Scale.Get(field)
	switch {
	case pinned == nil && named == 0:
		return guess
	case pinned == nil:
		if !m.fits(numbers, named) {
			r.fail(c.Errorf(header, "its numbers, such as %v, do not look to be in the unit of its heading; "+
				"import with --scale %s=%v if they are, or else with --scale %[2]s=%[4]v, "+
				"or write that under data.scale in the game file",
				plain.median(), field, named, guess))
		}
		return named
	case !measured, *pinned == named:
	case named != 0 && r.isPinned(field) && r.isExact(field) && named != m.scaleIn(r.pins(field)[0].Text):
		r.fail(c.Errorf(header, "its heading now names another unit; to accept that, "+
			"write %s: %v under data.scale in the game file", field, named))
	case *pinned != guess && !m.fits(numbers, *pinned):
		r.fail(c.Errorf(header, "its unit seems to have changed: at the scale of %v, a typical %s is %v; "+
			"to accept the new unit, write %[2]s: %[4]v under data.scale in the game file", *pinned, field,
			tidy(plain.median()**pinned), guess))
	}
	return *pinned
}

// guessScale returns what brings a stat to Muster's unit, where its numbers
// make no sense as they stand: percentages, milliseconds or a game's own lengths.
func guessScale(field string, values column) float64 {
	switch typical := values.median(); {
	case field == speedField && typical >= 500, (field == intervalField || field == "cooldown") && typical >= 300:
		return thousandths
	case (isPace(field) || field == "crit_damage") && typical >= 20, isChance(field) && typical > 1:
		return hundredths
	case field == "range" && typical >= 20:
		return tidy(1 / values.positive()[0]) // The shortest is melee.
	case field == "move_speed" && typical >= 10:
		return tidy(2 / typical)
	}
	return 1
}

func isChance(field string) bool {
	return field == "crit_chance" || field == "dodge" || field == "lifesteal"
}

// signReplacesScale reports whether a cell is a percentage, and its scale only turns hundredths
// or less into wholes, as the sign has done.
func signReplacesScale(text string, scale float64) bool {
	return scale <= hundredths && isPercentage(text)
}

// scaled returns a reader that multiplies what read gives.
func (r *reader) scaled(field string, read cellReader, scale float64) cellReader {
	return func(c *sheet.Column, row sheet.Row) ([]float64, error) {
		values, err := read(c, row)
		if signReplacesScale(c.Text(row), scale) {
			return values, err
		}
		if isChance(field) && scale == hundredths && len(values) > 0 && values[0] > 0 && values[0] < 1 {
			r.warnf("The %s of %v in row %d is read as %[2]v%%, like the rest of its column.", field, values[0],
				row.Number)
		}
		for i := range values {
			values[i] *= scale
		}
		return values, err
	}
}
