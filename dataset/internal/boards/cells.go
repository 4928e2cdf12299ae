package boards

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/format/sheet"
)

var (
	countFirst = regexp.MustCompile(`^([0-9]{1,2})\s*(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.+?)["']?[\s:=(]+([0-9]{1,2})$`)
)

// scanStars returns the star levels in a cell, with 0 for one that is left blank.
func scanStars(text string) (stars []int, ok bool) {
	if star, ok := sheet.Star(text); ok && !strings.Contains(text, ",") {
		return []int{star}, true
	}
	parts := strings.Split(strings.Trim(norm.NFKC.String(text), wrapping), ",")
	if len(parts) == 1 {
		parts = strings.FieldsFunc(parts[0], func(r rune) bool { return strings.ContainsRune(separators+"|/ ", r) })
	}
	for _, part := range parts {
		part = strings.Trim(part, wrapping)
		star, ok := sheet.Star(part)
		if !ok && !sheet.Blank(part) {
			return nil, false
		}
		stars = append(stars, star)
	}
	return stars, true
}

var innerListGap = regexp.MustCompile(`\]\s*,?\s*\[`)

// splitByUnit parts a cell that lists the items of each of its units, as
// "Sword+Bow, , Cape" or as a list of lists. It returns nil if it does not.
func splitByUnit(text string, units int) []string {
	if units == 1 {
		return []string{text}
	}
	if parts := innerListGap.Split(text, -1); len(parts) == units {
		return parts
	}
	for _, separator := range []string{";", "|", ",", "；", "，"} {
		if parts := strings.Split(text, separator); len(parts) == units {
			return parts
		}
	}
	return nil
}

// trimZeros drops the ".0" that a data frame gives to a whole number.
func trimZeros(text string) string {
	at := strings.LastIndexAny(text, ".,")
	if at > 0 && strings.Trim(text[at+1:], "0") == "" && strings.Trim(text[:at], "0123456789") == "" {
		return text[:at]
	}
	return text
}

// scanItems returns the items in a cell, by name or id.
func (f *Fielder) scanItems(text string) (items []string) {
	text = trimZeros(strings.TrimSpace(norm.NFKC.String(text)))
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || r == '+' }) {
		items = appendNames(items, strings.TrimSpace(name), listSeparators, f.knowsItem)
	}
	return items
}

// listSeparators may part the names of a list, or be within one.
var listSeparators = []string{"|", "/", "' '"}

// appendNames takes text as one name if it knows it, and else as a list.
func appendNames(list []string, text string, separators []string, knows func(string) bool) []string {
	if knows(text) {
		return append(list, text)
	}
	switch text = trimZeros(strings.Trim(text, wrapping)); {
	case isNothing(text):
	case len(separators) > 0:
		for part := range strings.SplitSeq(text, separators[0]) {
			list = appendNames(list, part, separators[1:], knows)
		}
	case slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !knows(word) }):
		list = append(list, text)
	default:
		list = append(list, strings.Fields(text)...)
	}
	return list
}

// scanTotals returns the trait counts in a cell, written as "4 Warrior" or
// "Warrior: 4". A trait without a count says nothing, and is passed over.
func (f *Fielder) scanTotals(text string) (totals []Count) {
	if riot.HoldsObjects(text) {
		return scanTraitObjects(text)
	}
	isGap := func(r rune) bool { return isSeparator(r) || r == '|' }
	for entry := range strings.FieldsFuncSeq(norm.NFKC.String(text), isGap) {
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

// numberParser reads a cell that holds a small whole number.
type numberParser func(text string) (number int, ok bool)

// What an error says was expected of a cell.
const (
	expectedStar      = "a star level such as 2"
	expectedPlacement = "a placement, with 1 as the best"
	expectedRound     = "a round such as 31 or 5-3"
)

var (
	placementText = regexp.MustCompile(`^(?:#|第|(?i:no\.?) ?)?(\d{1,3})(?:[.,]0*)? ?(?i:st|nd|rd|th|名)?$`)
	roundText     = regexp.MustCompile(`^(?:第|(?i:round|r) ?)?(\d{1,4})(?:[.,]0+|-(\d\d?))?(?:回合|轮)?$`)
)

// parsePlacement reads 1, 1.0, #1, 1st, 第1名 or 第一名.
func parsePlacement(text string) (int, bool) {
	if parts := placementText.FindStringSubmatch(text); parts != nil {
		text = parts[1]
	}
	if placement, ok := parseWhole(text); ok {
		return placement, true
	}
	placement := 1 + slices.Index(strings.Split("一二三四五六七八九十", ""), strings.Trim(text, "第名"))
	return placement, placement > 0
}

// parseRound reads a round, or a stage and round: 5-3 is 503, which keeps their order.
func parseRound(text string) (int, bool) {
	parts := roundText.FindStringSubmatch(text)
	if parts == nil {
		return parseWhole(text)
	}
	round, _ := strconv.Atoi(parts[1]) // The pattern allows only digits.
	if within, err := strconv.Atoi(parts[2]); err == nil {
		round = 100*round + within
	}
	return round, true
}

func parseStar(text string) (int, bool) {
	if star, ok := parseCount(text); ok {
		return star, true
	}
	return sheet.Star(text)
}

func parseCount(text string) (int, bool) { return parseWhole(trimZeros(text)) }

// wholeText returns an id, with one that is a small number in plain digits.
func wholeText(id string) string {
	if number, ok := parseCount(id); ok && id[0] != '0' {
		return strconv.Itoa(number)
	}
	return trimZeros(id)
}

var digits = regexp.MustCompile(`\d{1,9}`)

func numbersIn(text string) (numbers []int) {
	for _, run := range digits.FindAllString(text, -1) {
		numbers = append(numbers, indexIn(run))
	}
	return numbers
}

func parseWhole(text string) (int, bool) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || number != math.Trunc(number) || number < 0 || number > math.MaxUint16 {
		return 0, false
	}
	return int(number), true
}
