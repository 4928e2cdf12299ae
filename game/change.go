package game

import (
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
)

// Change is one difference between two versions of a game.
type Change struct {
	// Path is that of a knob, or has the same form: "piece.Ogre.traits",
	// "combat.time_limit". For an entry that was added or removed it ends at the name.
	Path string
	// Kind is "game", "piece", "summon", "trait", "item" or "augment". Name is the
	// entry's latest, and is empty for the game.
	Kind, Name string
	Old, New   Value
	// Unread is set for a value of the data file that the game file does not
	// read, so that no fight can show the change.
	Unread bool
}

// Key returns the path within its entry, such as "traits". If it is not within one, that is the whole path.
func (c Change) Key() (key string, within bool) {
	return strings.CutPrefix(c.Path, c.Kind+"."+c.Name+".")
}

// Value is one side of a Change: Numbers, or else Text. The zero value stands
// for something that is not there.
type Value struct {
	// Numbers holds one number, or one for each star or tier.
	Numbers []float64
	Text    string
}

// String writes numbers as an override does, and nothing for the zero value.
func (v Value) String() string { return gamefile.Numbers{Values: v.Numbers}.String() + v.Text }

// Datum is a value in a data file.
type Datum struct {
	// Kind and Name are those of its entry, as in a Change.
	Kind string `json:"kind"`
	Name string `json:"name"`
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Path returns the datum's path, in the form of a knob's.
func (d Datum) Path() string { return d.Kind + "." + d.Name + "." + d.Key }
