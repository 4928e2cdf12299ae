package deck

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// flaw is something wrong with a value. One set of checks serves values built
// in Go and those read from a file, where the path leads to the line.
type flaw struct {
	// path holds the keys, and the indexes in lists, from the value to its flawed part.
	path []string
	text string
}

type flaws []flaw

func (f *flaws) add(key, format string, args ...any) {
	*f = append(*f, flaw{[]string{key}, fmt.Sprintf(format, args...)})
}

// include adds the flaws of a part, which is at a path and is called by a label.
func (f *flaws) include(label string, part flaws, path ...string) {
	for _, inner := range part {
		*f = append(*f, flaw{slices.Concat(path, inner.path), label + ": " + inner.text})
	}
}

// includeEach adds the flaws of each item of the list under a key.
func includeEach[T interface{ flaws() flaws }](f *flaws, label, key string, items []T) {
	for i, item := range items {
		f.include(fmt.Sprintf("%s %d", label, i+1), item.flaws(), key, strconv.Itoa(i))
	}
}

func (f *flaws) within(key string, value, least, most int) {
	if value < least || value > most {
		f.add(key, "%s runs from %d to %d, not %d", key, least, most, value)
	}
}

func (f *flaws) atMost(key string, count, most int) {
	if count > most {
		f.add(key, "%d %s are more than the limit of %d", count, key, most)
	}
}

func (f *flaws) share(key string, value float64) {
	if !(value >= 0 && value <= 1) {
		f.add(key, "%s is a share of full health, such as 0.5 or 50%%, not %g", key, value)
	}
}

func (f *flaws) name(name string) {
	switch {
	case names.Fold(name) == "":
		f.add("name", "it needs a name")
	case utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl):
		f.add("name", "a name is one line of at most %d characters", maxNameLength)
	}
}

func oneOf[T ~string](f *flaws, key string, value T, known ...T) {
	if slices.Contains(known, value) {
		return
	}
	words := make([]string, len(known))
	for i, word := range known {
		words[i] = string(word)
	}
	if value == "" {
		f.add(key, "it needs %q, one of: %s", key, strings.Join(words, ", "))
	} else {
		f.add(key, "%v", names.Unknown(key, string(value), words))
	}
}

// err returns the flaws one to a line, as bad input, or nil if there are none.
func (f flaws) err() error {
	var errs []error
	for _, flaw := range f {
		errs = append(errs, errors.New(flaw.text))
	}
	return fault.Input(errors.Join(errs...))
}
