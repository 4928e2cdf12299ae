package game

import (
	"strconv"
	"strings"
)

// Change is one difference between two versions of a game.
type Change struct {
	// Path is that of a knob, or has the same form: "piece.Ogre.traits",
	// "combat.time_limit". For an entry that was added or removed it ends at the name.
	Path string
	// Kind is "game", "piece", "summon", "trait" or "item". Name is the entry's
	// latest, and is empty for the game.
	Kind, Name string
	Old, New   Value
	// Unread is set for a value of the data file that the game file does not
	// read, so that no fight can show the change.
	Unread bool
}

// Value is one side of a Change: Numbers, or else Text. The zero value stands
// for something that is not there.
type Value struct {
	// Numbers holds one number, or one for each star or tier.
	Numbers []float64
	Text    string
}

// String writes numbers as an override does, and nothing for the zero value.
func (v Value) String() string {
	parts := make([]string, len(v.Numbers))
	for i, number := range v.Numbers {
		parts[i] = strconv.FormatFloat(number, 'f', -1, 64)
	}
	return strings.Join(parts, "/") + v.Text
}
