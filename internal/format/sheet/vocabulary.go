package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/names"
)

// Term is something that a column may hold.
type Term struct {
	Key string
	// Labels are the headings that stand for it, the surest first. Case, spacing,
	// punctuation, a remark in brackets and a number do not count: "hp" also
	// matches "HP (base)", "hp_2" and "2★ HP".
	Labels []string
}

// Vocabulary is the terms that a caller looks for. A label that two terms share
// belongs to the first.
type Vocabulary []Term

// With returns v with further terms, less those of their labels that v knows.
func (v Vocabulary) With(terms Vocabulary) Vocabulary {
	g, all := v.glossary(), slices.Clip(v)
	for _, term := range terms {
		unknown := slices.DeleteFunc(slices.Clone(term.Labels), func(label string) bool {
			m, _ := g.look(label)
			return m.key != ""
		})
		all = append(all, Term{term.Key, unknown})
	}
	return all
}

// meaning is what a heading stands for. The zero value is nothing known.
type meaning struct {
	key  string
	rank int // Its place among the term's labels.
}

// glossary is a vocabulary by folded label.
type glossary map[string]meaning

func (v Vocabulary) glossary() glossary {
	g := glossary{}
	for _, term := range v {
		for rank, label := range term.Labels {
			if folded := foldLabel(label); g[folded].key == "" && folded != "" {
				g[folded] = meaning{term.Key, rank}
			}
		}
	}
	return g
}

// maxLabelBytes is the length past which a cell is prose, not a heading.
const maxLabelBytes = 200

var (
	remark = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]|【[^】]*】`)
	digits = regexp.MustCompile(`\d+`)
	// starMark is a number with a word that makes it a star: "2★", "Lv2", "二星", "★★".
	starMark = regexp.MustCompile(`(?i)\d+[ _-]*(?:stars?|[★☆⭐*]|星级?|级)|` +
		`(?:stars?|level|lvl?\.?|[★☆⭐*]|星级?)[ _-]*\d+|[一二三四五]星级?|[★☆⭐]+|\*{2,}`)
	// shortStarMark is one letter that does the same, as in "HP S2".
	shortStarMark = regexp.MustCompile(`(?i)(?:^|[ _-])(?:[slt]\d+|\d+s)(?:$|[ _-])`)
)

func foldLabel(label string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("()[]【】:/*%\ufe0f", r) {
			return -1
		}
		return r
	}, names.Fold(label))
}

// look returns what a heading stands for, and the numbers in it that set it
// apart from others of its kind.
func (g glossary) look(label string) (meaning, []int) {
	if label == "" || len(label) > maxLabelBytes {
		return meaning{}, nil
	}
	label = norm.NFKC.String(label)
	if m, ok := g[foldLabel(label)]; ok {
		return m, nil
	}
	for _, text := range []string{label, remark.ReplaceAllString(label, "")} {
		for _, number := range []*regexp.Regexp{digits, starMark, shortStarMark} {
			if m, ok := g[foldLabel(number.ReplaceAllString(text, ""))]; ok {
				return m, ordinals(label)
			}
		}
	}
	return meaning{}, ordinals(label)
}

// ordinals returns the numbers in a heading.
func ordinals(label string) []int {
	var numbers []int
	for _, text := range digits.FindAllString(label, -1) {
		if number, err := strconv.Atoi(text); err == nil {
			numbers = append(numbers, number)
		}
	}
	if numbers == nil {
		if star, ok := Star(starMark.FindString(label)); ok {
			return []int{star}
		}
	}
	return numbers
}

var starCell = regexp.MustCompile(`^(?i:stars?|level|lvl?\.?|tier|[st★☆⭐*]|星级?)?[ _-]*` +
	`(\d{1,2})(?:[.,]0+)?[ _-]*(?i:stars?|[★☆⭐*]|星级?|级)?$`)

// Star reads a star as people write it: "2", "2.0", "2★", "★★", "2-star" or "二星".
func Star(text string) (int, bool) {
	if len(text) == 1 && text[0] >= '0' && text[0] <= '9' {
		return int(text[0] - '0'), true
	}
	text = strings.ReplaceAll(norm.NFKC.String(text), "\ufe0f", "")
	if match := starCell.FindStringSubmatch(text); match != nil {
		star, err := strconv.Atoi(match[1])
		return star, err == nil
	}
	if text != "" && strings.Trim(text, "★☆⭐*") == "" {
		return len([]rune(text)), true
	}
	for i, numeral := range []string{"一", "二", "三", "四", "五"} {
		if strings.TrimRight(text, "星级") == numeral {
			return i + 1, true
		}
	}
	return 0, false
}
