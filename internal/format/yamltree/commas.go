package yamltree

import (
	"regexp"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

var (
	// commaNumber matches a number with a thousands separator, or a fraction with a decimal comma.
	commaNumber = regexp.MustCompile(`^-?(?:[1-9]\d{0,2},\d{3}(?:\.\d+)?|0,\d+)%?$`)
	// fewThousands matches those that are unlikely to be two numbers, however the list is spaced.
	fewThousands = regexp.MustCompile(`^[1-9],\d{3}$`)
)

// checkCommas notes a problem if a comma seems to stand inside a number, as in
// [1,200, 2,100], which is four numbers to YAML. It lets [100,200,400] pass.
func checkCommas(items []*Node, problems *fault.List) {
	spaced := false
	for i := 1; i < len(items); i++ {
		spaced = spaced || !adjoins(items[i-1], items[i])
	}
	for i := 1; i < len(items); i++ {
		left, right := items[i-1], items[i]
		if !adjoins(left, right) {
			continue
		}
		text := left.Text + "," + right.Text
		if fewThousands.MatchString(text) || spaced && commaNumber.MatchString(text) {
			one := left.Text + right.Text
			if strings.TrimPrefix(left.Text, "-") == "0" {
				one = left.Text + "." + right.Text
			}
			problems.Add(left.Place,
				"in a list, %s is two numbers; write %s if it is one, or else put a space after the comma", text, one)
			return
		}
	}
}

// adjoins reports whether only a comma stands between two items.
func adjoins(left, right *Node) bool {
	return right.Place == fault.Place{Line: left.Place.Line, Column: left.Place.Column + len(left.Text) + 1}
}
