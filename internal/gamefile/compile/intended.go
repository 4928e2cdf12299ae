package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// Intent is an entry of the intended section, under the name that its subject has.
type Intent struct{ Kind, Name, Why string }

var intentKinds = []string{"piece", "trait", "item", "cost"}

func (c *compiler) intended() {
	for _, entry := range c.file.Intended {
		if c.problems.Full() { // Suggestions are slow, and these would not be shown.
			return
		}
		kind, written := gamefile.CutIntent(entry.Key.Text)
		name, err := c.intentName(kind, written)
		intent := Intent{kind, name, strings.TrimSpace(entry.Value)}
		isSame := func(other Intent) bool { return other.Kind == kind && other.Name == name }
		switch {
		case err != nil:
			c.problems.Add(entry.Key.Place, "intended: %v", err)
		case intent.Why == "":
			c.problems.Add(entry.Key.Place, "intended: %s needs a reason, such as \"A raid boss\"", entry.Key.Text)
		case slices.ContainsFunc(c.Intended, isSame):
			c.problems.Add(entry.Key.Place, "intended: %s %s is listed twice", kind, name)
		default:
			c.Intended = append(c.Intended, intent)
		}
	}
}

// intentName returns the name of the entry or the cost that is written under intended.
func (c *compiler) intentName(kind, written string) (string, error) {
	var index *names.Index[int]
	switch {
	case written == "":
		return "", fmt.Errorf("%q is no path; write piece.NAME, trait.NAME, item.NAME or cost.NUMBER", kind)
	case kind == "piece":
		index = &c.Pieces
	case kind == "trait":
		index = &c.Traits
	case kind == "item":
		index = &c.Items
	case kind != "cost":
		return "", names.Unknown("kind", kind, intentKinds)
	case slices.Contains(c.file.Costs(), written):
		return written, nil
	default:
		return "", fmt.Errorf("no piece costs %.40q; the costs are %s", written, strings.Join(c.file.Costs(), ", "))
	}
	at, err := index.Find(kind, names.Escape(written))
	if err != nil {
		return "", err
	}
	return c.file.Owners(kind)[at].Name.Text, nil
}
