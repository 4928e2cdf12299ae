package yamltree

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
)

// CheckFormat notes a problem unless n, the value of a file's "format", is a version
// from 1 to newest. It comes before Decode, since the unknown keys of a newer file
// are not mistakes.
func (n *Node) CheckFormat(newest int, problems *fault.List) {
	before := problems.Len()
	switch format := n.Number(problems); {
	case problems.Len() > before:
	case format < 1 || format != math.Trunc(format):
		problems.Add(n.Place, "there is no format %g; this Muster writes format %d", format, newest)
	case format > float64(newest):
		problems.Add(n.Place, "the file %v", fault.Newer(format, float64(newest)))
	}
}

// TakeFormat checks and removes the "format" of a file that need not state one.
func (n *Node) TakeFormat(newest int, problems *fault.List) {
	if at := slices.IndexFunc(n.Keys, func(key *Node) bool { return key.Text == "format" }); at >= 0 {
		n.Items[at].CheckFormat(newest, problems)
		n.Keys, n.Items = slices.Delete(n.Keys, at, at+1), slices.Delete(n.Items, at, at+1)
	}
}
