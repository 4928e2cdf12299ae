package boards

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
)

const (
	separators = ",;、\n"
	// wrapping is what Python and JSON put round a list and its strings.
	wrapping = " \t[]{}()\"'"
	// maxEntries bounds the memory of Fielder.entries.
	maxEntries = 1 << 16
	// maxEntryBytes is above the longest entry that game.Format can write.
	maxEntryBytes = 4 << 10
)

var (
	cellMark    = regexp.MustCompile(`@\s*([a-zA-Z])([1-9][0-9]?)\b`)
	surplusText = regexp.MustCompile(`^\+\s*([1-9][0-9]{0,3})\s*(\S.*)$`)
	// starMarks are the ways to write a star level, in the order tried: "*2",
	// "**", "2★" or "二星", and "(2)" or " 2". The first group is the level.
	starMarks = []*regexp.Regexp{
		regexp.MustCompile(`[*★]\s*([1-9][0-9]{0,2})`),
		regexp.MustCompile(`([*★☆⭐][*★☆⭐\x{fe0f}]*)`),
		regexp.MustCompile(`[(\[]?([1-9一二两三四五])\s*(?:[*★☆⭐]\x{fe0f}?|星|-?(?i:stars?))[)\]]?`),
		regexp.MustCompile(`[\s(\[:]\s*([1-9])[)\]]?\s*(?:$|\+)`),
	}
	countFirst = regexp.MustCompile(`^([0-9]{1,2})\s*(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.+?)["']?[\s:=(]+([0-9]{1,2})$`)
)

// Scan adds to w what a lineup's text holds. It reads all that game.ParseLineup
// does, and also lists as Python and JSON print them, pieces parted by bars,
// slashes or spaces, and stars in the forms of starMarks. What it cannot make
// out becomes the name of a unit, for Field to refuse.
func (f *Fielder) Scan(text string, w *Written) {
	for entry := range strings.FieldsFuncSeq(norm.NFKC.String(text), isSeparator) {
		entry = strings.TrimSpace(entry)
		if bare := strings.Trim(entry, wrapping); strings.HasPrefix(bare, "+") {
			if parts := surplusText.FindStringSubmatch(bare); parts != nil {
				count, _ := strconv.Atoi(parts[1]) // The pattern allows only digits.
				w.Surplus = append(w.Surplus, Count{f.unwrapTrait(parts[2], entry), count})
				continue
			}
		}
		units, seen := f.entries[entry]
		if !seen {
			if units = f.scanEntry(entry); len(f.entries) < maxEntries {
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
	if _, err := f.game.FindTrait(whole); err == nil {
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
				known += count(f.knows(units[len(units)-1]))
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

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (f *Fielder) scanUnit(text string) Unit {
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
		star, _ := parseStar(text[at[2]:at[3]])
		unit := splitItems(text[:at[0]]+text[at[0]+len(strings.TrimSuffix(text[at[0]:at[1]], "+")):], star, cell)
		if f.knows(unit) {
			return unit
		} else if i == 0 {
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

func (f *Fielder) knows(unit Unit) bool {
	_, err := f.game.FindPiece(unit.Name)
	return err == nil || f.rules.isSummon(unit.Name)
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
	switch names.Fold(text) {
	case "", "0", "00", "—", "–", "nan", "none", "null", "na", "n/a", "<na>", "#n/a", "empty", "无", "空":
		return true
	}
	return false
}

// parseStar reads a star level alone: 2, 2.0, ★★, 2★, "2 stars" or 二星.
func parseStar(text string) (star int, ok bool) {
	text = strings.ReplaceAll(strings.ToLower(strings.Trim(text, wrapping)), "\ufe0f", "")
	const marks = "*★☆⭐"
	level := strings.Trim(strings.TrimSuffix(strings.TrimSuffix(text, "s"), "star"), marks+"星- ")
	if level == "" {
		return len([]rune(text)), text != "" && strings.Trim(text, marks) == ""
	}
	if star = slices.Index([]string{"一", "二", "三", "四", "五"}, strings.ReplaceAll(level, "两", "二")) + 1; star > 0 {
		return star, true
	}
	star, err := strconv.Atoi(trimZeros(level))
	return star, err == nil && !strings.HasPrefix(text, "-")
}

// trimZeros drops the ".0" that a data frame gives to a whole number.
func trimZeros(text string) string {
	if at := strings.LastIndexAny(text, ".,"); at > 0 && strings.Trim(text[at+1:], "0") == "" && strings.Trim(text[:at], "0123456789") == "" {
		return text[:at]
	}
	return text
}

// scanItems returns the items in a cell, by name or id.
func (f *Fielder) scanItems(text string) (items []string) {
	text = trimZeros(strings.TrimSpace(norm.NFKC.String(text)))
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || r == '+' }) {
		items = f.appendItems(items, strings.TrimSpace(name), []string{"|", "/", "' '"})
	}
	return items
}

// appendItems takes text as one item if the game has it, and else as a list.
func (f *Fielder) appendItems(items []string, text string, separators []string) []string {
	if f.knowsItem(text) {
		return append(items, text)
	}
	switch text = trimZeros(strings.Trim(text, wrapping)); {
	case isNothing(text):
	case len(separators) > 0:
		for part := range strings.SplitSeq(text, separators[0]) {
			items = f.appendItems(items, part, separators[1:])
		}
	case slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !f.knowsItem(word) }):
		items = append(items, text)
	default:
		items = append(items, strings.Fields(text)...)
	}
	return items
}

// scanTotals returns the trait counts in a cell, written as "4 Warrior" or
// "Warrior: 4". A trait without a count says nothing, and is passed over.
func (f *Fielder) scanTotals(text string) (totals []Count) {
	for entry := range strings.FieldsFuncSeq(norm.NFKC.String(text), func(r rune) bool { return isSeparator(r) || r == '|' }) {
		words := strings.Fields(strings.Trim(entry, wrapping))
		if slices.ContainsFunc(words, func(word string) bool { return !countFirst.MatchString(word) }) {
			words = []string{strings.Join(words, " ")} // Not "2法师 3冰霜", but one entry.
		}
		for _, word := range words {
			if parts := countFirst.FindStringSubmatch(word); parts != nil {
				totals = append(totals, newCount(parts[2], parts[1]))
			} else if parts := countLast.FindStringSubmatch(word); parts != nil {
				totals = append(totals, newCount(parts[1], parts[2]))
			}
		}
	}
	return totals
}

func newCount(trait, digits string) Count {
	count, _ := strconv.Atoi(digits) // The patterns allow only a few digits.
	return Count{trait, count}
}
