package game

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/fault"
)

const (
	// maxLineupText is above the longest lineup that Format can write.
	maxLineupText = 128 << 10
	// emptyLineup is how a lineup with nothing in it is written.
	emptyLineup = "-"
)

var (
	surplusText = regexp.MustCompile(`^\+\s*([0-9]{1,4})\s*(.+)$`)
	cellText    = regexp.MustCompile(`^([a-z])([1-9][0-9]?)$`)
)

// ParseLineup reads a lineup such as
//
//	Ash Knight*2, Reed Witch, Moss Giant*3+Iron Crown@b1@stacks=4, +1 Warrior, @Second Wind
//
// Stars default to 1. A cell is a column letter and a row, counted from the
// player's own back row. "@stacks=4" is a number that the unit brings.
// "+1 Warrior" adds to a trait's count, "@Second Wind" is an augment, and "-" is
// the empty lineup. Names match without regard to case or spacing.
func (g *Game) ParseLineup(text string) (Lineup, error) {
	l, err := g.parseEntries(text)
	if err != nil {
		return Lineup{}, err
	}
	if l.isEmpty() && strings.TrimSpace(norm.NFKC.String(text)) != emptyLineup {
		return l, fault.Inputf("the lineup names no piece; write it like \"%s*2, ...\"", g.Pieces[0].Name)
	}
	return l, g.Check(l)
}

// ParseUnits reads units that are not fielded, such as a bench, from the text
// of a lineup. There may be none, or more than fit on the board.
func (g *Game) ParseUnits(text string) ([]Unit, error) {
	l, err := g.parseEntries(text)
	if len(l.Surplus) > 0 {
		return nil, fault.Inputf("only a board can add to a trait's count")
	}
	if len(l.Augments) > 0 {
		return nil, fault.Inputf("only a board can hold an augment")
	}
	return l.Units, err
}

func (g *Game) parseEntries(text string) (Lineup, error) {
	if len(text) > maxLineupText {
		return Lineup{}, fault.Inputf("the lineup is longer than the limit of %d bytes", maxLineupText)
	}
	// NFKC turns the full-width punctuation of East Asian keyboards into ASCII.
	text = strings.TrimSpace(norm.NFKC.String(text))
	if text == emptyLineup {
		return Lineup{}, nil
	}
	var l Lineup
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || r == '、' || r == '\n' }
	for _, entry := range strings.FieldsFunc(text, isSeparator) {
		var err error
		switch entry = strings.TrimSpace(entry); {
		case entry == "":
		case entry[0] == '+':
			err = g.parseSurplus(entry, &l)
		case entry[0] == '@':
			err = g.parseAugment(entry[1:], &l)
		default:
			err = g.parseUnit(entry, &l)
		}
		if err != nil && strings.Contains(err.Error(), strconv.Quote(entry)) {
			return Lineup{}, fault.Input(err)
		} else if err != nil {
			return Lineup{}, fault.Inputf("in %.80q: %w", entry, err)
		}
	}
	return l, nil
}

func (g *Game) parseSurplus(entry string, l *Lineup) error {
	match := surplusText.FindStringSubmatch(entry)
	if match == nil {
		return fmt.Errorf("%.80q adds to a trait's count, so it needs a number and a trait, "+
			"as in \"+1 Warrior\"", entry)
	}
	count, _ := strconv.Atoi(match[1]) // The pattern allows only digits.
	trait, err := g.FindTrait(match[2])
	if at := slices.IndexFunc(l.Surplus, func(s TraitCount) bool { return s.Trait == trait }); at >= 0 {
		l.Surplus[at].Count += count
	} else {
		l.Surplus = append(l.Surplus, TraitCount{trait, count})
	}
	return err
}

func (g *Game) parseAugment(name string, l *Lineup) error {
	augment, err := g.FindAugment(strings.TrimSpace(name))
	l.Augments = append(l.Augments, augment)
	return err
}

func (g *Game) parseUnit(entry string, l *Lineup) error {
	name, mark, rest := cutAtMark(entry)
	piece, err := g.FindPiece(name)
	if err != nil {
		return err
	}
	unit := Unit{Piece: piece}
	for mark != 0 {
		value, next, after := cutAtMark(rest)
		switch mark {
		case '+':
			err = g.parseItem(value, &unit)
		case '@':
			err = g.parseCellOrNumber(value, &unit)
		default:
			err = g.parseStar(value, &unit)
		}
		if err != nil {
			return err
		}
		mark, rest = next, after
	}
	unit.Star = max(unit.Star, 1)
	l.Units = append(l.Units, unit)
	return nil
}

// cutAtMark cuts text at the first mark of a star, an item, or a cell or number. The mark is 0 if it has none.
func cutAtMark(text string) (before string, mark rune, after string) {
	for i, r := range text {
		if r == '*' || r == '★' || r == '+' || r == '@' {
			return strings.TrimSpace(text[:i]), r, text[i+utf8.RuneLen(r):]
		}
	}
	return strings.TrimSpace(text), 0, ""
}

func (g *Game) parseStar(text string, unit *Unit) error {
	piece := &g.Pieces[unit.Piece]
	star, err := strconv.Atoi(text)
	if err != nil || star < 1 || star > piece.MaxStar || unit.Star != 0 {
		return fmt.Errorf("%s takes one star level, from *1 to *%d", piece.Name, piece.MaxStar)
	}
	unit.Star = uint8(star)
	return nil
}

func (g *Game) parseItem(name string, unit *Unit) error {
	item, err := g.FindItem(name)
	if err != nil {
		return err
	}
	held := len(unit.Held())
	if held >= g.compiled.ItemSlots {
		return fmt.Errorf("a unit holds at most %d items", g.compiled.ItemSlots)
	}
	unit.Items[held] = item
	return nil
}

func (g *Game) parseCellOrNumber(text string, unit *Unit) (err error) {
	if name, digits, isNumber := strings.Cut(text, "="); isNumber {
		number, err := strconv.Atoi(strings.TrimSpace(digits))
		if err != nil {
			return fmt.Errorf("%.40q needs a whole number after its =, from 0 to %d", text, MaxNumber)
		}
		return g.Bring(unit, strings.TrimSpace(name), number)
	}
	if unit.Cell != (Cell{}) {
		return fmt.Errorf("a unit takes one cell, and @%.20s is a second", text)
	}
	unit.Cell, err = ParseCell(text)
	return err
}

// ParseCell reads a cell as String writes it. Game.Check says whether a board has it.
func ParseCell(text string) (Cell, error) {
	match := cellText.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return Cell{}, fmt.Errorf("a unit takes one cell, as a column letter and a row such as @b1, not @%.20s", text)
	}
	row, _ := strconv.Atoi(match[2]) // The pattern allows only digits.
	return Cell{Column: match[1][0] - 'a' + 1, Row: uint8(row)}, nil
}

// String writes the cell as in "b1".
func (c Cell) String() string { return fmt.Sprintf("%c%d", 'a'+c.Column-1, c.Row) }

// Format writes a valid lineup as ParseLineup reads it, in canonical order,
// so that two lineups are the same exactly when their texts are.
func (g *Game) Format(l Lineup) string {
	if l.isEmpty() {
		return emptyLineup
	}
	l = l.Clone()
	l.Sort()
	text := make([]byte, 0, 256)
	for _, unit := range l.Units {
		text = append(text, g.Pieces[unit.Piece].Name...)
		if unit.Star > 1 {
			text = append(text, '*', '0'+unit.Star)
		}
		for _, item := range unit.Held() {
			text = append(append(text, '+'), g.Item(item).Name...)
		}
		if unit.Cell != (Cell{}) {
			text = append(append(text, '@'), unit.Cell.String()...)
		}
		for name, number := range g.Numbers(unit) {
			text = fmt.Appendf(text, "@%s=%d", name, number)
		}
		text = append(text, ", "...)
	}
	for _, surplus := range l.Surplus {
		text = fmt.Appendf(text, "+%d %s, ", surplus.Count, g.Traits[surplus.Trait].Name)
	}
	for _, id := range l.Augments {
		text = fmt.Appendf(text, "@%s, ", g.Augments[id].Name)
	}
	return string(text[:len(text)-len(", ")])
}

// FormatTraits writes each of a lineup's ActiveTraits with its count, as in "4 Warrior".
func (g *Game) FormatTraits(l Lineup) []string {
	active := g.ActiveTraits(l)
	list := make([]string, len(active))
	for i, trait := range active {
		list[i] = strconv.Itoa(trait.Count) + " " + g.Traits[trait.Trait].Name
	}
	return list
}
