// Package names matches names as people type them, and suggests near misses.
package names

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Reserved holds the characters that lineup text uses, and that names may not.
const Reserved = ",;、*★+@"

// maxCompared bounds the length of a name for which a suggestion is sought.
const maxCompared = 200

// Fold returns the form under which names are compared: without case, width,
// spaces, or the punctuation that people leave out ("Kai'Sa", "kai sa").
func Fold(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		name = cases.Fold().String(norm.NFKC.String(name))
	} else {
		name = strings.ToLower(name) // The same for ASCII, and far faster.
	}
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r
		}
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("'’‘`._-·・", r) {
			return -1
		}
		return r
	}, name)
}

// spelled holds a word for each character of Reserved.
var spelled = map[string]string{
	",": "comma", ";": "semicolon", "、": "pause", "*": "asterisk", "★": "star", "+": "plus", "@": "at",
}

// Escape makes a name from a user's table fit for lineups: it puts it on one
// line, and spells out each reserved character, so that "C+" is "C(plus)".
func Escape(name string) string {
	var escaped strings.Builder
	for _, r := range name {
		if word, reserved := spelled[norm.NFKC.String(string(r))]; reserved {
			escaped.WriteString("(" + word + ")")
		} else if unicode.IsControl(r) {
			escaped.WriteByte(' ')
		} else {
			escaped.WriteRune(r)
		}
	}
	return strings.Join(strings.Fields(escaped.String()), " ")
}

// Index finds values by name. The zero value is an empty index.
type Index[V comparable] struct {
	values  map[string]V // By exact spelling and by folded form.
	spelled []string
}

// Add files value under name. It reports false if the name already leads to
// another value.
func (x *Index[V]) Add(name string, value V) bool {
	if x.values == nil {
		x.values = map[string]V{}
	}
	key := Fold(name)
	if old, taken := x.values[key]; taken {
		return old == value
	}
	x.values[key], x.values[name] = value, value
	x.spelled = append(x.spelled, name)
	return true
}

// Get returns the value filed under name.
func (x *Index[V]) Get(name string) (V, bool) {
	if value, ok := x.values[name]; ok {
		return value, true
	}
	value, ok := x.values[Fold(name)]
	return value, ok
}

// Find is Get with an error that says what kind of thing was not found.
func (x *Index[V]) Find(kind, name string) (V, error) {
	value, ok := x.Get(name)
	if !ok {
		return value, &notFound{kind, name, x.spelled}
	}
	return value, nil
}

// notFound seeks its suggestion only if it is shown, which keeps a miss cheap.
type notFound struct {
	kind, name string
	known      []string
}

func (e *notFound) Error() string { return Unknown(e.kind, e.name, e.known).Error() }

// Unknown returns the error for a name that is not among known. It suggests
// the nearest, or else lists them all if they are few.
func Unknown(kind, name string, known []string) error {
	const fewEnough = 12
	if near := nearest(name, known); near != "" {
		return fmt.Errorf("unknown %s %.80q; did you mean %q?", kind, name, near)
	}
	if len(known) > 0 && len(known) <= fewEnough {
		return fmt.Errorf("unknown %s %.80q; use one of: %s", kind, name, strings.Join(known, ", "))
	}
	return fmt.Errorf("unknown %s %.80q", kind, name)
}

// nearest returns the known name that name most likely stands for, or "".
func nearest(name string, known []string) string {
	if len(name) > maxCompared {
		return ""
	}
	name = Fold(name)
	length := len([]rune(name))
	best, bestDistance := "", 2+length/3
	for _, candidate := range known {
		folded := Fold(candidate)
		distance := levenshtein.ComputeDistance(name, folded)
		if length >= 3 && strings.Contains(folded, name) {
			distance = min(distance, 2)
		}
		if distance < bestDistance && distance < length {
			best, bestDistance = candidate, distance
		}
	}
	return best
}
