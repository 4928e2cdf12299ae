package gamefile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/names"
)

// maxPatternBytes is far longer than any path.
const maxPatternBytes = 1000

// A path is matched in its folded form, in which this stands between its parts. Folding
// drops white space, so no name holds it.
const separator = "\n"

// pattern is a path in which * stands for any text, or which begins cost.N for the pieces of one cost.
type pattern struct {
	// parts are folded, and have piece.* in place of cost.N.
	parts []string
	// cost is 0 for a pattern that names none.
	cost int
}

// foldParts splits a path at its dots, which may be full-width, and folds each part.
func foldParts(path string) []string {
	parts := strings.Split(norm.NFKC.String(path), ".")
	for i := range parts {
		parts[i] = names.Fold(parts[i])
	}
	return parts
}

func parsePattern(text string) pattern {
	parts := foldParts(text)
	if len(parts) > 1 && parts[0] == "cost" {
		if cost, err := strconv.Atoi(parts[1]); err == nil && cost > 0 {
			return pattern{append([]string{"piece", "*"}, parts[2:]...), cost}
		}
	}
	return pattern{parts: parts}
}

// isWild reports whether the pattern is more than a plain path.
func (p pattern) isWild() bool { return strings.Contains(strings.Join(p.parts, ""), "*") }

// namesKey reports whether the pattern spells out the last part of the paths that it matches.
func (p pattern) namesKey() bool { return !strings.Contains(p.parts[len(p.parts)-1], "*") }

// match returns the knobs whose whole path fits the pattern. A * stays within its part,
// except at the end. If partial is set, any run of a path's parts will do, and a * may span parts.
func (p pattern) match(groups []*knobGroup, partial bool) []Knob {
	if len(strings.Join(p.parts, ".")) > maxPatternBytes {
		return nil
	}
	// A dot is taken for one in a name, as in Dr. Fen, only if nothing matches otherwise.
	for _, dotInName := range []string{"", "."} {
		expression, err := p.compile(dotInName, partial)
		if err != nil { // The text is not UTF-8.
			return nil
		}
		var found []Knob
		for _, group := range groups {
			if (p.cost == 0 || p.cost == group.cost) && (group.owner != nil || p.parts[0] == group.kind) {
				found = append(found, group.matching(expression, dotInName)...)
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

func (p pattern) compile(dotInName string, partial bool) (*regexp.Regexp, error) {
	const anyText, anyInPart = `(?s:.*)`, `[^` + separator + `]*`
	parts := make([]string, len(p.parts))
	for i, part := range p.parts {
		wildcard := anyInPart
		if partial || i == len(parts)-1 && strings.HasSuffix(part, "*") {
			wildcard = anyText
		}
		parts[i] = strings.ReplaceAll(regexp.QuoteMeta(part), `\*`, wildcard)
	}
	dot := "[" + separator + dotInName + "]"
	if partial {
		return regexp.Compile("(^|" + dot + ")" + strings.Join(parts, dot) + "(" + dot + "|$)")
	}
	return regexp.Compile("^" + strings.Join(parts, dot) + "$")
}

// matching returns the knobs whose folded path fits expression, under any name of their owner.
func (g *knobGroup) matching(expression *regexp.Regexp, dotInName string) (found []Knob) {
	var stems []string
	for _, name := range g.names() {
		stem := g.kind + separator + strings.Join(foldParts(name.Text), dotInName)
		stems = append(stems, strings.TrimSuffix(stem, separator))
	}
	for _, knob := range g.knobs {
		key := separator + strings.Join(foldParts(knob.key), separator)
		if slices.ContainsFunc(stems, func(stem string) bool { return expression.MatchString(stem + key) }) {
			found = append(found, knob)
		}
	}
	return found
}

// unknownKnob returns the error for a path or a pattern that matches nothing, with one that would.
func unknownKnob(groups []*knobGroup, path string) error {
	p := parsePattern(path)
	var known, costs []string
	for _, group := range groups {
		if group.cost != 0 {
			costs = append(costs, strconv.Itoa(group.cost))
		}
		stem := group.kind + ".*."
		if p.cost != 0 && group.cost != 0 {
			stem = fmt.Sprintf("cost.%d.", group.cost)
		}
		for _, knob := range group.knobs {
			switch {
			case !p.isWild() && knob.implied:
			case !p.isWild():
				known = append(known, knob.Path)
			case group.owner == nil:
				known = append(known, group.kind+".*", knob.Path)
			default:
				known = append(known, stem+knob.key, group.stem()+"*")
			}
		}
	}
	if p.cost != 0 && !slices.Contains(costs, strconv.Itoa(p.cost)) {
		return fmt.Errorf("no piece costs %d; the costs are %s", p.cost, strings.Join(sortedOnce(costs), ", "))
	}
	if p.isWild() {
		known = sortedOnce(known)
	}
	return fmt.Errorf("%w (muster check --knobs lists them)", names.Unknown("knob", path, known))
}

// sortedOnce drops the repeats from texts, and puts the shorter first, as numbers sort.
func sortedOnce(texts []string) []string {
	slices.SortFunc(texts, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	return slices.Compact(texts)
}

// Find returns the paths of the listed knobs that hold part, which is a run of a path's parts
// in which * stands for anything.
func (k Knobs) Find(part string) (paths []string, err error) {
	groups := k.groups()
	for _, knob := range parsePattern(part).match(groups, true) {
		if !knob.implied {
			paths = append(paths, knob.Path)
		}
	}
	if paths == nil {
		return nil, unknownKnob(groups, part)
	}
	return paths, nil
}
