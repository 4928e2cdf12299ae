// Package fault tells a user's mistakes from other failures, and collects the
// mistakes of a file so that they can be reported together.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxShown bounds a report: past it, the first mistakes usually cause the rest.
const maxShown = 40

// plenty is the number of mistakes after which looking for more is a waste.
const plenty = 5 * maxShown

type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// Input marks err as caused by bad input. It returns nil for nil.
func Input(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// Inputf is fmt.Errorf for an error caused by bad input.
func Inputf(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

// IsInput reports whether bad input caused err.
func IsInput(err error) bool { return errors.As(err, new(inputError)) }

// Place is a position in a file, counted from 1. The zero value is the whole file.
type Place struct{ Line, Column int }

type problem struct {
	place Place
	text  string
}

// List collects the mistakes in one file.
type List struct {
	File     string
	problems []problem
	seen     map[problem]bool
	muted    map[Place]bool
}

// Add notes a mistake, unless the same one is already noted at that place.
func (l *List) Add(place Place, format string, args ...any) {
	if l.muted[place] {
		return
	}
	p := problem{place, fmt.Sprintf(format, args...)}
	if l.seen == nil {
		l.seen = map[problem]bool{}
	}
	if !l.seen[p] {
		l.seen[p] = true
		l.problems = append(l.problems, p)
	}
}

// Has reports whether there is a mistake at a place.
func (l *List) Has(place Place) bool {
	return slices.ContainsFunc(l.problems, func(p problem) bool { return p.place == place })
}

// Mute ignores further mistakes at a place, for when they would follow from one that is noted.
func (l *List) Mute(place Place) {
	if l.muted == nil {
		l.muted = map[Place]bool{}
	}
	l.muted[place] = true
}

// Full reports whether there are far more mistakes than a report shows, so
// that a costly search for others can stop.
func (l *List) Full() bool { return len(l.problems) >= plenty }

// Len returns the number of mistakes so far.
func (l *List) Len() int { return len(l.problems) }

// Err returns the mistakes in file order, one to a line, or nil if there are none.
func (l *List) Err() error {
	if len(l.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(l.problems, func(a, b problem) int { return cmp.Compare(a.place.Line, b.place.Line) })
	var lines []string
	for _, p := range l.problems[:min(len(l.problems), maxShown)] {
		where := l.File
		if p.place.Line > 0 {
			where += fmt.Sprintf(":%d", p.place.Line)
		}
		if p.place.Column > 0 {
			where += fmt.Sprintf(":%d", p.place.Column)
		}
		lines = append(lines, where+": "+p.text)
	}
	more := len(l.problems) - maxShown
	if l.Full() {
		lines = append(lines, l.File+": and many more")
	} else if more > 0 {
		lines = append(lines, fmt.Sprintf("%s: and %d more", l.File, more))
	}
	return Input(errors.New(strings.Join(lines, "\n")))
}
