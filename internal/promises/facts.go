package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// fact is one line of the record, such as "command muster run: takes 0 arguments".
//
// Most facts are offers, and taking one away breaks a program. Those whose claim
// starts with "needs" or "may be" are burdens on the program: taking one away
// breaks nothing, but adding one to a released subject does.
type fact struct{ subject, claim string }

const separator = ": "

func (f fact) String() string { return f.subject + separator + f.claim }

func (f fact) isBurden() bool {
	return strings.HasPrefix(f.claim, "needs ") || strings.HasPrefix(f.claim, "may be ")
}

// loosens reports whether f is a bound, such as "needs maximum 20", that allows all that old did.
func (f fact) loosens(old fact) bool {
	kind, bound, isBound := f.bound()
	oldKind, oldBound, _ := old.bound()
	if !isBound || f.subject != old.subject || kind != oldKind {
		return false
	}
	if strings.Contains(strings.ToLower(kind), "max") {
		return bound >= oldBound
	}
	return strings.Contains(strings.ToLower(kind), "min") && bound <= oldBound
}

func (f fact) bound() (kind string, bound float64, ok bool) {
	kind, number, _ := strings.Cut(strings.TrimPrefix(f.claim, "needs "), " ")
	bound, err := strconv.ParseFloat(number, 64)
	return kind, bound, err == nil
}

// facts is a set of them.
type facts map[fact]bool

func (s facts) add(subject, format string, args ...any) {
	s[fact{subject, fmt.Sprintf(format, args...)}] = true
}

func (s facts) without(other facts) facts {
	rest := maps.Clone(s)
	maps.DeleteFunc(rest, func(f fact, _ bool) bool { return other[f] })
	return rest
}

// lines gives the facts in order, each after a prefix.
func (s facts) lines(prefix string) string {
	var lines []string
	for f := range s {
		lines = append(lines, prefix+f.String()+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func parseFacts(lines string) facts {
	s := facts{}
	for line := range strings.Lines(lines) {
		subject, claim, _ := strings.Cut(strings.TrimRight(line, "\n"), separator)
		s[fact{subject, claim}] = true
	}
	return s
}

// breaks lists the released offers that are gone after "-", and the new burdens on released subjects after "+".
func breaks(released, now facts) string {
	gone, burdens, bySubject := released.without(now), now.without(released), map[string][]fact{}
	for f := range released {
		bySubject[f.subject] = append(bySubject[f.subject], f)
	}
	maps.DeleteFunc(gone, func(f fact, _ bool) bool { return f.isBurden() })
	maps.DeleteFunc(burdens, func(f fact, _ bool) bool {
		old := bySubject[f.subject]
		return !f.isBurden() || old == nil || slices.ContainsFunc(old, f.loosens)
	})
	return gone.lines("- ") + burdens.lines("+ ")
}
