package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/names"
)

// Each flag's Set says what the flag takes, and explainFlag makes a sentence of it.

// whole is a flag for a whole number in a range. Its default may lie outside, to stand for none.
type whole struct {
	value       *int
	least, most int
}

// between sets a variable to its default, and returns a flag for it.
func between(variable *int, fallback, least, most int) whole {
	*variable = fallback
	return whole{variable, least, most}
}

// atLeast is between with no upper limit to speak of.
func atLeast(variable *int, fallback, least int) whole {
	return between(variable, fallback, least, math.MaxInt32)
}

func (w whole) Type() string   { return "int" }
func (w whole) String() string { return strconv.Itoa(*w.value) }

func (w whole) Set(text string) error {
	value, err := strconv.Atoi(text)
	switch {
	case err == nil && value >= w.least && value <= w.most:
		*w.value = value
		return nil
	case w.most == math.MaxInt32 && value <= w.most:
		return fmt.Errorf("a whole number from %d", w.least)
	}
	return fmt.Errorf("a whole number from %d to %s", w.least, words.Count(w.most))
}

// share is a flag for a win rate, or a difference of two: 0.04 or 4%.
type share float64

func (s *share) Type() string { return "share" }

func (s *share) String() string {
	if *s == 0 {
		return "0" // The help then shows no default.
	}
	return fmt.Sprintf("%g%%", 100*float64(*s))
}

func (s *share) Set(text string) error {
	value, ok := yamltree.ParseNumber(strings.TrimSpace(text))
	if !ok || value <= 0 || value > 1 || value == 1 && !strings.Contains(text, "%") { // A bare 1 is meant as 1%.
		return errors.New("a share between 0 and 1, such as 0.04 or 4%")
	}
	*s = share(value)
	return nil
}

// precision is a flag for the reach of an interval: 0.05, or 0.1% of the estimate.
type precision struct {
	value    float64
	relative bool
	text     string
}

func (p *precision) Type() string { return "amount" }

func (p *precision) String() string { return p.text }

func (p *precision) Set(text string) error {
	value, ok := yamltree.ParseNumber(text)
	if !ok || value <= 0 {
		return errors.New("an amount of damage above 0, such as 0.05, or a percentage, such as 0.1%")
	}
	*p = precision{value, strings.Contains(text, "%"), text}
	return nil
}

// explainFlag words the errors of every command's flags alike.
func explainFlag(command *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		plain := map[string]string{
			"bool": "true or false", "uint64": "a whole number from 0",
			"int": "a whole number", "duration": "a time such as 200ms or 5s",
		}
		takes := invalid.Unwrap().Error()
		if errors.As(err, new(*strconv.NumError)) || flag.Value.Type() == "duration" {
			takes = plain[flag.Value.Type()]
		}
		return fmt.Errorf("--%s takes %s, not %.60q", flag.Name, takes, invalid.GetValue())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var known []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		return names.Unknown("flag", "--"+unknown.GetSpecifiedName(), known)
	}
	return err
}
