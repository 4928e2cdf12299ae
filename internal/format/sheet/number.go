package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// mark is a set of decimal marks.
type mark uint8

const (
	pointMark mark = 1 << iota
	commaMark
)

// numeral is text read as a number with either decimal mark.
type numeral struct {
	fits         mark // The marks with which it is a number.
	point, comma float64
}

// maxNumeralBytes is the length past which text is not tried as a number.
const maxNumeralBytes = 64

var (
	// amount takes a number out of its sign of currency and its unit.
	amount = regexp.MustCompile(`^[$€£¥x×]? ?([+-]?[\d.,][\d.,' ]*?(?:[eE][+-]?\d{1,3})?) ?` +
		`(%|(?i:s|secs?|seconds?|g|gold|x|hex|hexes|cells?|tiles?)|[$€×秒费格]|金币?)?$`)
	withPoint = regexp.MustCompile(`^[+-]?(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.\d*)?(?:[eE].*)?$`)
	withComma = regexp.MustCompile(`^[+-]?(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:[eE].*)?$`)

	signs      = strings.NewReplacer("−", "-", "’", "'")
	pointPlain = strings.NewReplacer(",", "", "'", "", " ", "")
	commaPlain = strings.NewReplacer(".", "", "'", "", " ", "", ",", ".")
)

// readNumeral reads text. If stored, it may be a number that a workbook holds as
// such, which is written with a point whatever its author's language.
func readNumeral(text string, stored bool) numeral {
	if text == "" || len(text) > maxNumeralBytes {
		return numeral{}
	}
	if strings.Trim(text, "0123456789.") == "" {
		value, err := strconv.ParseFloat(text, 64)
		_, decimals, hasPoint := strings.Cut(text, ".")
		switch {
		case err != nil:
		case !hasPoint, stored && !strings.HasSuffix(decimals, "0"):
			return numeral{pointMark | commaMark, value, value}
		case len(decimals) != 3:
			return numeral{fits: pointMark, point: value}
		}
	}
	match := amount.FindStringSubmatch(signs.Replace(norm.NFKC.String(text)))
	if match == nil {
		return numeral{}
	}
	var n numeral
	var ok bool
	if n.point, ok = convert(match[1], match[2], withPoint, pointPlain); ok {
		n.fits |= pointMark
	}
	if stored && ok && (strings.HasPrefix(text, "-") || match[2] == "%") && !strings.Contains(text, ",") {
		return numeral{pointMark | commaMark, n.point, n.point}
	}
	if n.comma, ok = convert(match[1], match[2], withComma, commaPlain); ok {
		n.fits |= commaMark
	}
	return n
}

func convert(number, unit string, form *regexp.Regexp, plain *strings.Replacer) (float64, bool) {
	if !form.MatchString(number) {
		return 0, false
	}
	number = plain.Replace(number)
	if unit == "%" {
		number += "e-2" // Dividing would round twice, and 7% would not equal 0.07.
	}
	value, err := strconv.ParseFloat(number, 64)
	return value, err == nil
}

var numberSeparator = regexp.MustCompile(`\s*(?:[/／|;；，、\n→>]|->|,\s)\s*`)

// splitNumbers parts a cell that may hold several numbers.
func splitNumbers(text string) []string {
	if readNumeral(text, false).fits != 0 {
		return []string{text}
	}
	inner := trim(strings.Trim(text, "[](){}"))
	parts := numberSeparator.Split(inner, -1)
	if len(parts) == 1 {
		parts = strings.Split(inner, ",")
	}
	for i, part := range parts {
		parts[i] = trim(strings.Trim(part, `'"`))
	}
	return parts
}

// IsNumeric reports whether a cell holds one number or several.
func IsNumeric(text string) bool {
	if len(text) > 16*maxNumeralBytes || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return false
	}
	return !slices.ContainsFunc(splitNumbers(text), func(part string) bool {
		return readNumeral(part, false).fits == 0
	})
}
