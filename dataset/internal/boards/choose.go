package boards

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
)

// all is the choice of every queue, or of every patch.
const all = "all"

// facet is a way in which matches differ, and by which they are chosen.
type facet struct {
	one, several, flag string
	// key is how the flag names a match's value, and label how a note does. Both are empty if it has none.
	key, label func(*match) string
	is         func(m *match, choice string) bool
	// usual returns the choice to make if the user makes none.
	usual func([]*match) string
}

var queueFacet = facet{
	one: "queue", several: "queues", flag: "--queue",
	key:   func(m *match) string { return m.queue.Key() },
	label: func(m *match) string { return m.queue.String() },
	is:    func(m *match, choice string) bool { return m.queue.Is(choice) },
	usual: func(matches []*match) string {
		if slices.ContainsFunc(matches, func(m *match) bool { return m.queue.IsRiots() }) {
			return "standard"
		}
		// Of another game's queues, nothing says which is standard but its use.
		return commonest(matches, func(m *match) string { return m.queue.Key() })
	},
}

var patchFacet = facet{
	one: "patch", several: "patches", flag: "--game-version",
	key: patchOf, label: patchOf,
	is:    func(m *match, choice string) bool { return strings.EqualFold(m.patch, riot.Patch(choice)) },
	usual: func(matches []*match) string { return commonest(matches, patchOf) },
}

func patchOf(m *match) string { return m.patch }

// choose returns the matches of the choices, and a note on the rest. With no
// choice, it keeps the usual ones and those that do not say.
func (f facet) choose(path string, matches []*match, choices []string) (kept []*match, note string, err error) {
	choices = slices.DeleteFunc(slices.Clone(choices), func(choice string) bool { return choice == "" })
	if slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, all) }) {
		return matches, "", nil
	}
	for _, choice := range choices {
		if !slices.ContainsFunc(matches, func(m *match) bool { return f.is(m, choice) }) {
			return nil, "", fault.Inputf("%s has no match of the %s %.40q; %s", path, f.one, choice, f.offer(matches))
		}
	}
	chosen := len(choices) > 0
	if !chosen {
		choices = []string{f.usual(matches)}
	}
	var rest []*match
	for _, m := range matches {
		fits := func(choice string) bool { return f.is(m, choice) }
		if !chosen && f.key(m) == "" || slices.ContainsFunc(choices, fits) {
			kept = append(kept, m)
		} else {
			rest = append(rest, m)
		}
	}
	switch {
	case kept == nil:
		return nil, "", fault.Inputf("%s has no match of a %s %s; %s", path, choices[0], f.one, f.offer(matches))
	case rest != nil:
		note = fmt.Sprintf("Matches of other %s left out: %d (%s); %s %s keeps them.",
			f.several, len(rest), f.list(rest), f.flag, all)
	}
	return kept, note, nil
}

var plainWord = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]{0,40}$`)

// offer says what there is to choose from, and how.
func (f facet) offer(matches []*match) string {
	example := commonest(matches, f.key)
	if example == "" {
		return fmt.Sprintf("its matches do not give their %s, so leave out %s", f.one, f.flag)
	}
	flags := f.flag + " " + all
	if plainWord.MatchString(example) {
		flags = f.flag + " " + example + " or " + flags
	}
	return fmt.Sprintf("it has %s; choose with %s", f.list(matches), flags)
}

// list counts the matches of each value, as in "7 of 12.6, 2 of 12.7".
func (f facet) list(matches []*match) string {
	values, counts := byUse(matches, f.label)
	for i, value := range values {
		values[i] = fmt.Sprintf("%d of %.40s", counts[value], cmp.Or(value, "no stated "+f.one))
	}
	return abridge(values)
}

// describe names the values that the matches have, as in "patch 12.6".
func (f facet) describe(matches []*match) string {
	values, _ := byUse(matches, f.label)
	switch values = slices.DeleteFunc(values, func(value string) bool { return value == "" }); len(values) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%s %.40s", f.one, values[0])
	}
	return f.several + " " + abridge(values)
}

// byUse returns the values that the matches have, the commonest first. Of two
// patches that are as common, the later comes first.
func byUse(matches []*match, value func(*match) string) (values []string, counts map[string]int) {
	counts = map[string]int{}
	for _, m := range matches {
		counts[value(m)]++
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], slices.Compare(numbersIn(b), numbersIn(a)), cmp.Compare(a, b))
	}), counts
}

// commonest returns the commonest value that is not empty, if there is one.
func commonest(matches []*match, value func(*match) string) string {
	values, _ := byUse(matches, value)
	return cmp.Or(values...)
}

// abridge joins the first few of a list, and counts the rest.
func abridge(list []string) string {
	const shown = 5
	if len(list) > shown {
		return fmt.Sprintf("%s, and %d more", strings.Join(list[:shown], ", "), len(list)-shown)
	}
	return strings.Join(list, ", ")
}
