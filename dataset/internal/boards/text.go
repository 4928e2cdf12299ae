package boards

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

const (
	separators = ",;、\n"
	// wrapping is what Python and JSON put round a list and its strings.
	wrapping = " \t[]{}()\"'"
	// maxEntries bounds the memory of Fielder.entries.
	maxEntries = 1 << 16
	// These are above the longest lineup, and entry of one, that game.Format can write.
	maxTextBytes  = 128 << 10
	maxEntryBytes = 4 << 10
)

var (
	cellMark    = regexp.MustCompile(`@\s*([a-zA-Z])([1-9][0-9]?)\b`)
	surplusText = regexp.MustCompile(`^\+\s*([1-9][0-9]{0,3})\s*(\S.*)$`)
	// starMarks are the ways to write a star level, in the order tried: "*2",
	// "**", "2★" or "二星", and "(2)", " 2" or "-2". The first group is the level.
	starMarks = []*regexp.Regexp{
		regexp.MustCompile(`[*★]\s*([1-9][0-9]?)`),
		regexp.MustCompile(`([*★☆⭐][*★☆⭐\x{fe0f}]*)`),
		regexp.MustCompile(`[(\[]?([1-9一二三四五])\s*(?:[*★☆⭐]\x{fe0f}?|星|-?(?i:stars?))[)\]]?`),
		regexp.MustCompile(`[\s(\[:–-]\s*([1-9])[)\]]?\s*(?:$|\+)`),
	}
)

// scanLineup adds to w what a lineup's text holds. It reads all that game.ParseLineup
// does, and also lists and objects as Python and JSON print them, pieces parted by bars,
// slashes or spaces, and stars in the forms of starMarks. What it cannot make
// out becomes the name of a unit, for Field to refuse.
func (f *Fielder) scanLineup(text string, w *Written) {
	if len(text) > maxTextBytes {
		w.Units = append(w.Units, Unit{Name: text})
		return
	}
	if riot.HoldsObjects(text) {
		units, ok := f.scanUnitObjects(text)
		if !ok {
			units = []Unit{{Name: text}}
		}
		w.Units = append(w.Units, units...)
		return
	}
	for entry := range strings.FieldsFuncSeq(norm.NFKC.String(text), isSeparator) {
		entry = strings.TrimSpace(entry)
		if bare := strings.Trim(entry, wrapping); strings.HasPrefix(bare, "+") {
			if parts := surplusText.FindStringSubmatch(bare); parts != nil {
				count, _ := strconv.Atoi(parts[1]) // The pattern allows only digits.
				w.Surplus = append(w.Surplus, Count{f.unwrapTrait(parts[2], entry), count})
				continue
			}
		}
		if strings.HasPrefix(strings.TrimLeft(entry, wrapping), "@") {
			w.Augments = append(w.Augments, f.scanAugments(entry)...)
			continue
		}
		units, seen := f.entries[entry]
		if !seen {
			units = f.scanEntry(entry)
			if len(f.entries) < maxEntries {
				f.entries[strings.Clone(entry)] = units
			}
		}
		w.Units = append(w.Units, units...)
	}
}

func isSeparator(r rune) bool { return strings.ContainsRune(separators, r) }

// unwrapTrait gives a trait back a closing bracket that is part of its name.
func (f *Fielder) unwrapTrait(name, entry string) string {
	whole := entry[strings.LastIndex(entry, name):]
	if f.knowsTrait(whole) {
		return whole
	}
	return name
}

// scanEntry returns the units in the text between two separators. Names may
// hold spaces, brackets and digits, so the plainest reading that names a unit
// of the game wins.
func (f *Fielder) scanEntry(entry string) []Unit {
	if len(entry) > maxEntryBytes {
		return []Unit{{Name: entry}}
	}
	bare := strings.Trim(entry, wrapping)
	for _, text := range []string{entry, strings.Trim(entry, " []\"'"), bare} {
		if unit := f.scanUnit(text); f.knows(unit) && f.knowsItems(unit) {
			return []Unit{unit}
		}
	}
	if isNothing(bare) {
		return nil
	}
	for _, separator := range []string{"|", "/", "' '", "\t", " + ", " "} {
		var units []Unit
		known := 0
		for part := range strings.SplitSeq(bare, separator) {
			if part = strings.Trim(part, " \"'"); !isNothing(part) {
				units = append(units, f.scanUnit(part))
				known += count(knowsID(units[len(units)-1].Name, f.knowsName))
			}
		}
		// A space is as likely to be within one unknown name.
		if known > 1 || known == 1 && separator != " " && separator != " + " && strings.Contains(bare, separator) {
			return units
		}
	}
	if unit := f.scanUnit(entry); f.knows(unit) {
		return []Unit{unit}
	}
	return []Unit{f.scanUnit(strings.Trim(entry, " []\"'"))}
}

func (f *Fielder) scanUnit(text string) Unit {
	text, numbers := cutNumbers(text)
	unit := f.scanMarks(text)
	unit.Numbers = numbers
	return unit
}

// scanMarks reads a unit with its cell, star and items.
func (f *Fielder) scanMarks(text string) Unit {
	var cell game.Cell
	if at := cellMark.FindStringSubmatchIndex(text); at != nil {
		row, _ := strconv.Atoi(text[at[4]:at[5]]) // The pattern allows only digits.
		cell = game.Cell{Column: strings.ToLower(text[at[2]:at[3]])[0] - 'a' + 1, Row: uint8(row)}
		text = text[:at[0]] + text[at[1]:]
	}
	fallback := splitItems(text, 0, cell)
	if !strings.ContainsAny(text, "*★") && f.knows(fallback) {
		return fallback
	}
	for i, mark := range starMarks {
		at := mark.FindStringSubmatchIndex(text)
		if at == nil {
			continue
		}
		star, _ := sheet.Star(text[at[2]:at[3]])
		unit := splitItems(text[:at[0]]+text[at[0]+len(strings.TrimSuffix(text[at[0]:at[1]], "+")):], star, cell)
		if f.knows(unit) {
			return unit
		} else if i == 0 || knowsID(unit.Name, f.knowsName) {
			fallback = unit
		}
	}
	return fallback
}

func splitItems(text string, star int, cell game.Cell) Unit {
	parts := strings.Split(text, "+")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return Unit{Name: parts[0], Star: star, Items: slices.Clip(parts[1:]), Cell: cell}
}

func (f *Fielder) knows(unit Unit) bool { return f.knowsName(unit.Name) }

func (f *Fielder) knowsName(name string) bool {
	_, err := f.game.FindPiece(name)
	return err == nil || f.game.IsSummon(name)
}

func (f *Fielder) knowsTrait(name string) bool {
	_, err := f.game.FindTrait(name)
	return err == nil
}

func (f *Fielder) knowsItem(name string) bool {
	_, err := f.game.FindItem(name)
	return err == nil
}

func (f *Fielder) knowsItems(unit Unit) bool {
	return !slices.ContainsFunc(unit.Items, func(name string) bool { return !f.knowsItem(name) })
}

// isNothing reports whether text is one of the ways to leave a slot empty.
func isNothing(text string) bool {
	return sheet.Blank(text) || slices.Contains([]string{"0", "0.0", "<NA>", "空"}, text) ||
		strings.EqualFold(text, "empty")
}
