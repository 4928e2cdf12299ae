package gamefile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Span is a range of overrides of one knob.
type Span struct {
	Path string
	// Relative says that the ends are changes, and Percent that they are written as shares.
	Relative, Percent bool
	from, to          float64
}

// ParseSpan reads KNOB=FROM..TO, where each end is one value of an override.
func ParseSpan(text string) (Span, error) {
	path, value, literal, assigned := cutOverride(text)
	first, last, ranged := strings.Cut(value, "..")
	if !assigned || !ranged {
		return Span{}, errors.New("write KNOB=FROM..TO, " +
			"such as 'piece.NAME.health=400..800' or 'piece.NAME.attack=-30%..+30%'")
	}
	ends, err := parseChange(first+"/"+last, literal, false)
	if err != nil || len(ends.parts) != 2 || ends.parts[0].percent != ends.parts[1].percent {
		return Span{}, fmt.Errorf("%.40q is not a range; "+
			"write both ends alike, as in 400..800, 10%%..40%%, -20..+20 or -30%%..+30%%", value)
	}
	from, to := ends.parts[0].number, ends.parts[1].number
	if from == to {
		return Span{}, fmt.Errorf("the ends of %.40q are the same", value)
	}
	return Span{path, ends.relative, ends.parts[0].percent, min(from, to), max(from, to)}, nil
}

// Values returns both ends and the values between them, which part the span into even steps.
func (s Span) Values(steps int) []float64 {
	values := make([]float64, steps+1)
	for i := range values {
		values[i] = tidy((tidy(s.from*float64(steps-i)) + tidy(s.to*float64(i))) / float64(steps))
	}
	return slices.Compact(values)
}

// WholeValues is Values, rounded, and without the repeats that this makes.
func (s Span) WholeValues(steps int) []float64 {
	values := s.Values(steps)
	for i := range values {
		values[i] = math.Round(values[i])
	}
	return slices.Compact(values)
}

// IsWhole reports whether both ends are whole numbers.
func (s Span) IsWhole() bool {
	return !s.Percent && s.from == math.Round(s.from) && s.to == math.Round(s.to)
}

// Format writes a value as the span's ends were written, to six digits.
func (s Span) Format(value float64) string {
	sign, unit := "", ""
	if s.Relative && !math.Signbit(value) {
		sign = "+"
	}
	if s.Percent {
		value, unit = 100*value, "%"
	}
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 6, 64), 64) // It reads what it wrote.
	return sign + strconv.FormatFloat(value, 'f', -1, 64) + unit
}

// Override returns the override for a value.
func (s Span) Override(value float64) string {
	if !s.Relative && value < 0 {
		return s.Path + "==" + s.Format(value)
	}
	return s.Path + "=" + s.Format(value)
}
