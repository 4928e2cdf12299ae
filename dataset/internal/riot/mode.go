package riot

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/names"
)

const (
	standard  = "standard"
	normal    = "normal"
	ranked    = "ranked"
	hyperRoll = "hyper-roll"
	doubleUp  = "double-up"
)

// queueNames leads from a folded queue id, game type or name to the queue's name.
var queueNames = map[string]string{
	"1090": normal, "normal": normal, "normaltft": normal,
	"1100": ranked, "ranked": ranked, "rankedtft": ranked,
	"1110": "tutorial", "tutorial": "tutorial",
	"1130": hyperRoll, "turbo": hyperRoll, "hyperroll": hyperRoll, "rankedtftturbo": hyperRoll,
	"1150": doubleUp, "1160": doubleUp, "pairs": doubleUp, "doubleup": doubleUp, "rankedtftdoubleup": doubleUp,
	"1210":     "chonccs-treasure",
	"1220":     "tockers-trials",
	"standard": standard,
}

// Queue is the mode in which a match was played. The zero value is not given.
type Queue struct {
	// ID is the queue's id, or whatever a table calls the queue.
	ID       string
	GameType string
}

// Queue returns the queue of the match.
func (i *Info) Queue() Queue {
	return Queue{string(cmp.Or(i.QueueID, i.NewQueueID)), string(i.GameType)}
}

// Key is the text by which to choose the queue. The id outranks the game type,
// which is "standard" for revivals of old sets and for some Double Up too.
func (q Queue) Key() string { return cmp.Or(q.ID, q.GameType) }

func (q Queue) name() string {
	if name := queueNames[names.Fold(q.Key())]; name != "" {
		return name
	}
	if name := queueNames[names.Fold(q.GameType)]; name != standard {
		return name
	}
	return ""
}

// IsRiots reports whether the queue is one of Riot's, and not one of another game.
func (q Queue) IsRiots() bool { return q.GameType != "" || q.name() != "" }

// isStandard reports whether the queue is a normal or ranked one, of single players.
func (q Queue) isStandard() bool {
	name := q.name()
	return name == standard || name == normal || name == ranked
}

// HasTeams reports whether players of the queue may share a placement.
func (q Queue) HasTeams() bool { return q.name() == doubleUp }

// Is reports whether choice is the queue's id, name or game type.
func (q Queue) Is(choice string) bool {
	choice = names.Fold(choice)
	if choice == standard {
		return q.isStandard()
	}
	if _, err := strconv.Atoi(choice); err == nil {
		return choice == names.Fold(q.ID)
	}
	return choice == names.Fold(q.Key()) || choice == names.Fold(q.GameType) ||
		q.name() != "" && names.Fold(cmp.Or(queueNames[choice], choice)) == names.Fold(q.name())
}

// String returns the key, with the name if that adds to it: "1130 hyper-roll".
func (q Queue) String() string {
	if name := q.name(); name != "" && names.Fold(name) != names.Fold(q.Key()) {
		return q.Key() + " " + name
	}
	return q.Key()
}

var patchNumber = regexp.MustCompile(`(\d+)[.,](\d+)`)

// Patch returns the patch of a game version: "12.6" for "Version 12.6.432.1258
// (Apr 01 2022/18:28:56) [PUBLIC] <Releases/12.6>". Text with no such number is
// its own patch.
func Patch(version string) string {
	if parts := patchNumber.FindStringSubmatch(norm.NFKC.String(version)); parts != nil {
		return parts[1] + "." + parts[2]
	}
	return strings.TrimSpace(version)
}
