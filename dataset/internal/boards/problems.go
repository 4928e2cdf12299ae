package boards

import (
	"errors"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

const (
	maxShownProblems = 20
	// maxProblems ends the reading of a file that is plainly not for this game.
	maxProblems = 1000
)

// problems collects a file's mistakes, to report them together. A unit that is
// wrong in the same way in many rows is reported once.
type problems struct {
	lines, causes []string
	count         int
}

// add notes err, if it is one, and reports whether it is worth reading on.
func (p *problems) add(err error) (readOn bool) {
	if err == nil {
		return true
	}
	p.count++
	cause := err.Error()
	if unit := (*unitError)(nil); errors.As(err, &unit) {
		cause = unit.Error()
	}
	if !slices.Contains(p.causes, cause) && len(p.lines) < maxShownProblems {
		p.lines, p.causes = append(p.lines, err.Error()), append(p.causes, cause)
	}
	return p.count < maxProblems
}

func (p *problems) err(file string) error {
	if p.count == 0 {
		return nil
	}
	text := strings.Join(p.lines, "\n")
	if p.count > len(p.lines) {
		text += "\n" + file + ": and more rows like these"
	}
	return fault.Input(errors.New(text))
}
