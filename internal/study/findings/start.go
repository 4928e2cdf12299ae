package findings

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
)

// Start is the earlier study that another started from.
type Start struct {
	// Study is its folder, as the user named it.
	Study string `json:"study"`
	// Steps counts the studies since one that was made afresh, this one included.
	Steps   int    `json:"steps"`
	Changes []Edit `json:"changes"`
}

// Edit is one difference between two versions of a game. A side that lacks the value is empty.
type Edit struct {
	Path string `json:"path"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// String says in a sentence what the study started from, and the first few changes.
func (s *Start) String() string {
	const shown = 3
	var changes []string
	for _, e := range s.Changes[:min(shown, len(s.Changes))] {
		was, now := cmp.Or(e.Old, "none"), cmp.Or(e.New, "none")
		changes = append(changes, fmt.Sprintf("%s from %.40s to %.40s", e.Path, was, now))
	}
	if more := len(s.Changes) - shown; more > 0 {
		changes = append(changes, words.Count(more)+" more")
	}
	return fmt.Sprintf("It started from the study that was in %s, and kept the fights that the changes cannot reach. "+
		"Changed: %s.", s.Study, cmp.Or(strings.Join(changes, "; "), "nothing"))
}
