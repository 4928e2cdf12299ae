package deck

import (
	"strconv"

	"github.com/lineuplab/muster/internal/format/yamltree"
)

// report notes the flaws of the value at a node, each at its own line.
func (r *reader) report(node *yamltree.Node, label string, f flaws) {
	for _, flaw := range f {
		if r.problems.Full() {
			return
		}
		at, _ := follow(node, flaw.path)
		r.problems.Add(at.Place, "%s: %s", label, flaw.text)
	}
}

// follow goes down a path as far as the file has it, and reports whether that is all the way.
func follow(node *yamltree.Node, path []string) (*yamltree.Node, bool) {
	for _, step := range path {
		next := node.Get(step)
		if i, err := strconv.Atoi(step); err == nil && node.Kind == yamltree.List {
			next = node.Items[i]
		} else if err == nil {
			next = node // A single value may stand for a list.
		}
		if next == nil {
			return node, false
		}
		node = next
	}
	return node, true
}

// withoutGaps drops the flaws of keys that node lacks.
func (f flaws) withoutGaps(node *yamltree.Node) (kept flaws) {
	for _, flaw := range f {
		if _, written := follow(node, flaw.path); written {
			kept = append(kept, flaw)
		}
	}
	return kept
}

// zeroFlaws finds a written 0 under the keys whose zero stands for a default in
// Go. In a file it would be taken for that default, which its author cannot mean.
func zeroFlaws(node *yamltree.Node) (f flaws) {
	for i, item := range node.Items {
		step := strconv.Itoa(i)
		if node.Kind == yamltree.Map {
			step = node.Keys[i].Text
		}
		value, ok := yamltree.ParseNumber(item.Text)
		if ok && value == 0 && (step == "hits" || step == "every" || step == "turn" || step == "below") {
			f.add(step, "%s must be above 0", step)
		}
		for _, inner := range zeroFlaws(item) {
			f = append(f, flaw{append([]string{step}, inner.path...), inner.text})
		}
	}
	return f
}
