package gamefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/names"
)

// ErrNoEffect is what Override matches, with errors.Is, for a change that leaves
// its knob as it was, such as +10% of 0.
var ErrNoEffect = errors.New("this would change nothing")

// Override applies one KNOB=VALUE. The value is a number, a list such as
// 600/1080/1944, or a change such as +10% or -5. After == a sign belongs to
// the number, so KNOB==-5 sets a negative value. A path that ends in a number
// changes that star or tier alone. A pattern changes each knob that it matches.
func (k Knobs) Override(override string) error {
	edits, _, err := k.edits(override)
	if err != nil {
		return err
	}
	moved, meant := false, false
	for _, e := range edits {
		change, err := parseChange(e.value, e.literal, e.knob.flat)
		if err != nil {
			return err
		}
		old, values, err := change.result(e.knob, e.level)
		if err != nil {
			return fmt.Errorf("%s %w", e.knob.Path, err)
		}
		if !slices.Equal(values, old) { // Or else the game would be written out differently.
			e.knob.set(values)
			moved = true
		}
		meant = meant || change.isMeantToMove()
	}
	if moved || !meant {
		return nil
	}
	cause := fmt.Sprintf("%s is %v", edits[0].knob.Path, Numbers{Values: edits[0].knob.Values})
	if len(edits) > 1 {
		cause += fmt.Sprintf(", and none of the other %d would move either", len(edits)-1)
	}
	return fmt.Errorf("%w, since %s; add an amount, as in +5, or set a value", ErrNoEffect, cause)
}

// Knows reports whether an override is the file's own concern, as one that is
// malformed is too. A bare roster knows only costs, tiers, the shop and the lobby.
func (k Knobs) Knows(override string, bare bool) bool {
	if _, _, _, ok := cutOverride(override); !ok {
		return true
	}
	edits, _, err := k.edits(override)
	needsCombat := func(e edit) bool {
		return e.knob.key != "cost" && e.knob.key != "tiers" && !IsEconomy(e.knob.Path)
	}
	return err == nil && (!bare || !slices.ContainsFunc(edits, needsCombat))
}

// ForFights rewrites overrides for a reader that knows no patterns, and only what fights use. It
// applies them too, since one that changes a cost changes what a later pattern matches.
func (k Knobs) ForFights(overrides []string, bare bool) (plain []string) {
	for _, override := range overrides {
		edits, wild, _ := k.edits(override)
		switch {
		case edits != nil && IsEconomy(edits[0].knob.Path):
		case wild:
			for _, e := range edits {
				plain = append(plain, e.String())
			}
		default:
			plain = append(plain, override)
		}
		if k.Knows(override, bare) {
			_ = k.Override(override) // Loading the game has refused any that is wrong.
		}
	}
	return plain
}

// edit is an override of one knob.
type edit struct {
	knob Knob
	// level is the one star or tier to change, or 0 for all.
	level   int
	value   string
	literal bool
}

// String writes the edit as an override.
func (e edit) String() string {
	text := e.knob.Path
	if e.level != 0 {
		text += "." + strconv.Itoa(e.level)
	}
	if e.literal {
		text += "="
	}
	return text + "=" + e.value
}

// edits returns what an override does to each knob, and whether it found them by a pattern. A
// path is a pattern only if it is no knob's, since the name of a variable may hold a *.
func (k Knobs) edits(override string) (edits []edit, wild bool, err error) {
	path, value, literal, ok := cutOverride(override)
	if !ok {
		return nil, false, errors.New("write KNOB=VALUE, such as 'piece.NAME.attack=+10%'")
	}
	groups := k.groups()
	switch found, level := findKnobs(groups, path); len(found) {
	case 0:
	case 1:
		return []edit{{found[0], level, value, literal}}, false, nil
	default:
		return nil, false, fmt.Errorf("%q could be %q or %q; write it exactly", path, found[0].Path, found[1].Path)
	}
	stem, level := cutLevel(path)
	p := parsePattern(stem)
	if !p.isWild() {
		return nil, false, unknownKnob(groups, path)
	}
	matched := p.match(groups, false)
	mostLevels := 0
	for _, knob := range matched {
		mostLevels = max(mostLevels, knob.levels)
	}
	for _, knob := range matched {
		if (p.namesKey() || knob.isTuning()) && level <= knob.levels {
			edits = append(edits, edit{knob, level, fitList(value, knob.levels, mostLevels), literal})
		}
	}
	switch {
	case matched == nil:
		return nil, false, unknownKnob(groups, stem)
	case edits == nil && level != 0:
		return nil, false, fmt.Errorf("no knob of %q has a star or tier %d", stem, level)
	case edits == nil:
		return nil, false, fmt.Errorf("a * passes over %s; name it to change it", matched[0].Path)
	}
	return edits, true, nil
}

// isTuning reports whether a * may stand for the knob's key. Cost, range and tiers change what a thing
// is, and not only how strong. Odds must go on adding up to 100%.
func (k Knob) isTuning() bool {
	return !k.implied && !slices.Contains([]string{"cost", "range", "tiers"}, k.key) &&
		!strings.HasPrefix(k.Path, "shop.odds.")
}

// fitList cuts a list of values to a knob's levels, so that it serves pieces with fewer stars too.
// One that is longer than mostLevels is a mistake, and is left to be refused.
func fitList(list string, levels, mostLevels int) string {
	values := strings.Split(norm.NFKC.String(list), "/")
	if len(values) > mostLevels {
		return list
	}
	return strings.Join(values[:min(len(values), levels)], "/")
}

// cutOverride splits KNOB=VALUE, or KNOB==VALUE, which is literal.
func cutOverride(override string) (path, value string, literal, ok bool) {
	override = strings.ReplaceAll(override, "＝", "=")
	at := strings.LastIndex(override, "=") // A name may hold one too.
	if at < 0 {
		return "", "", false, false
	}
	path, literal = strings.CutSuffix(override[:at], "=")
	return strings.TrimSpace(path), override[at+1:], literal, true
}

// findKnobs returns the knobs that a plain path could mean, and the star or tier that ends it, or 0.
func findKnobs(groups []*knobGroup, path string) ([]Knob, int) {
	for _, group := range groups {
		if at := slices.IndexFunc(group.knobs, func(k Knob) bool { return k.Path == path }); at >= 0 {
			return group.knobs[at : at+1], 0
		}
	}
	// The level is tried first: folding drops dots, and bonus.2 is not bonus2.
	stem, level := cutLevel(path)
	found := foldedMatches(groups, stem)
	if len(found) == 0 && level != 0 {
		found, level = foldedMatches(groups, path), 0
	}
	if exact := slices.IndexFunc(found, func(k Knob) bool { return k.Path == stem }); exact >= 0 {
		found = found[exact : exact+1]
	}
	return found, level
}

// foldedMatches returns the knobs whose path folds as path does, by any name of their owner.
func foldedMatches(groups []*knobGroup, path string) []Knob {
	var found []Knob
	path = names.Fold(path)
	for _, group := range groups {
		var keys []string
		for _, name := range group.names() {
			if key, ok := strings.CutPrefix(path, names.Fold(group.kind+name.Text)); ok {
				keys = append(keys, key)
			}
		}
		for _, knob := range group.knobs {
			if keys != nil && slices.Contains(keys, names.Fold(knob.key)) {
				found = append(found, knob)
			}
		}
	}
	return found
}

func cutLevel(path string) (stem string, level int) {
	dot := strings.LastIndex(path, ".")
	level, err := strconv.Atoi(strings.TrimSpace(path[dot+1:]))
	if dot < 0 || err != nil || level == 0 {
		return path, 0
	}
	return path[:dot], level
}
