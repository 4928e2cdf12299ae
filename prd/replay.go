package prd

import (
	"fmt"
	"slices"
)

// Mismatch is the first claimed roll that a replay does not bear out.
type Mismatch struct {
	// Index is the roll's place among the claims, from 0.
	Index int
	// Claimed and Rolled say in words what each side got.
	Claimed, Rolled string
}

func (m *Mismatch) Error() string {
	return fmt.Sprintf("roll %d is claimed as %s, but gives %s", m.Index+1, m.Claimed, m.Rolled)
}

// Replay makes a try for each claimed result. At the first that differs it
// returns a *[Mismatch], and leaves the roller as it was before that try.
func (r *Roller) Replay(claimed []bool) error {
	for i, claim := range claimed {
		before := *r
		if hit := r.Roll(); hit != claim {
			*r = before
			return &Mismatch{i, describeTry(claim), describeTry(hit)}
		}
	}
	return nil
}

// Replay is [Roller.Replay] for claims of what each roll of the table gave.
func (t *Table) Replay(claimed [][]Loot) error {
	before := make([]entry, len(t.entries))
	for i, claim := range claimed {
		copy(before, t.entries)
		if loot := t.Roll(); !slices.Equal(loot, claim) {
			copy(t.entries, before)
			return &Mismatch{i, describeLoot(claim), describeLoot(loot)}
		}
	}
	return nil
}

func describeTry(hit bool) string {
	if hit {
		return "a success"
	}
	return "a miss"
}

func describeLoot(loot []Loot) string {
	if len(loot) == 0 {
		return "nothing"
	}
	const longest = 400 // A claim may be of any length.
	var words []byte
	for _, l := range loot {
		if words = fmt.Appendf(words, ", %d x %.80q", l.Quantity, l.Item); len(words) > longest {
			words = append(words, " and so on"...)
			break
		}
	}
	return string(words[len(", "):])
}
