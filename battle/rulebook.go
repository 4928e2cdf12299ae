package battle

import (
	"math"

	"github.com/lineuplab/muster/internal/mechanics"
)

// endOfChain stands where no further rule has the trigger.
const endOfChain = math.MaxUint32

// rulebook lists a unit's rules in the order in which they fire. Those of each
// trigger are linked, so that firing one never looks at the others.
type rulebook struct {
	entries []entry
	first   [mechanics.Triggers]uint32
}

// entry is a rule in a rulebook.
type entry struct {
	*mechanics.Rule
	next uint32 // The next entry with the same trigger.
	// certain says that nothing can hold the rule back, so it needs no ruleState.
	certain bool
}

func (b *rulebook) add(rules ...*mechanics.Rule) {
	for _, rule := range rules {
		certain := rule.If == nil && rule.Nth <= 1 && rule.Chance >= one && rule.Limit == 0 && rule.Cooldown == 0
		b.entries = append(b.entries, entry{Rule: rule, certain: certain})
	}
}

// link chains the entries, and returns the triggers that have any.
func (b *rulebook) link() (triggers flags) {
	for trigger := range b.first {
		b.first[trigger] = endOfChain
	}
	for i := len(b.entries) - 1; i >= 0; i-- {
		e := &b.entries[i]
		e.next, b.first[e.On] = b.first[e.On], uint32(i)
		triggers |= 1 << min(e.On, mechanics.OnAlways)
	}
	return triggers
}

// firstFrom returns the first entry for a trigger at or after an index.
func (b *rulebook) firstFrom(index uint32, trigger mechanics.Trigger) uint32 {
	i := b.first[trigger]
	for i < index {
		i = b.entries[i].next
	}
	return i
}

// has reports whether an index names an entry, rather than the end of a chain.
func (b *rulebook) has(index uint32) bool { return uint(index) < uint(len(b.entries)) }
