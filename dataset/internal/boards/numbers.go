package boards

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// numberMark is a number that a unit brings, as a lineup's text gives it.
var numberMark = regexp.MustCompile(`@\s*(\pL[\pL\pN_]*\s*=\s*[^\s@+*★]*)`)

var grouped = regexp.MustCompile(`^[1-9]\d?[.,]\d{3}$`)

// numberColumn is a column of a number that units bring, such as "stacks".
type numberColumn struct {
	index int
	name  string
	// piece, unless empty, is the only one that the column is about, as in "Ogre stacks".
	piece string
}

// cutNumbers returns text without its numberMarks, and each of them as NAME=VALUE.
func cutNumbers(text string) (rest string, numbers []string) {
	if !strings.Contains(text, "=") {
		return text, nil
	}
	for _, mark := range numberMark.FindAllStringSubmatch(text, -1) {
		numbers = append(numbers, mark[1])
	}
	return numberMark.ReplaceAllString(text, ""), slices.Clip(numbers)
}

// parseNumber reads a number that a unit brings. It refuses 1,000 and 1.000, which may be a thousand or one.
func parseNumber(text string) (int, bool) {
	text = strings.TrimSpace(norm.NFKC.String(text))
	number, ok := parseCount(text)
	return number, ok && number <= game.MaxNumber && !grouped.MatchString(text)
}

// bring gives a unit a number that is written as NAME=VALUE.
func (f *Fielder) bring(unit *game.Unit, written, place string) error {
	name, value, _ := strings.Cut(written, "=")
	number, ok := parseNumber(value)
	if !ok {
		number = -1 // Bring then says what would be right.
	}
	err := f.game.Bring(unit, strings.TrimSpace(name), number)
	if err != nil && f.policy == Tolerant {
		f.badNumbers.add(place)
		f.badNumbers.blame(written)
		return nil
	}
	return err
}

// numbersOf returns the names of the numbers that the piece of an id brings.
func (f *Fielder) numbersOf(id string) (numbers []string) {
	knowsID(id, func(name string) bool {
		piece, err := f.game.FindPiece(name)
		if err == nil {
			numbers = f.game.Pieces[piece].Brings
		}
		return err == nil
	})
	return numbers
}

// attachNumbers finds the columns of each number that some piece brings. Where
// there is one for each slot they go by slot, and otherwise to any unit that brings it.
func (l *layout) attachNumbers() {
	var declared []string
	for _, piece := range l.fielder.game.Pieces {
		for _, name := range piece.Brings {
			declared = appendNew(declared, name)
		}
	}
	for _, name := range declared {
		var general []*sheet.Column
		for _, c := range l.Columns {
			about, found := cutNumberName(c.Label, name)
			if found && c.Key == "" && l.fielder.knowsName(about) {
				l.attachNumber(nil, numberColumn{c.Index, name, about})
			} else if found && c.Key == "" && (about == "" || isAmong(withoutDigits(about), pieceWords)) {
				general = append(general, c)
			}
		}
		for i, c := range general {
			var owner *slot
			if len(general) > 1 {
				owner = l.ownersOf(general)[i]
			}
			l.attachNumber(owner, numberColumn{index: c.Index, name: name})
		}
	}
}

// attachNumber gives a column to its owner or, if that is nil, to every slot.
func (l *layout) attachNumber(owner *slot, column numberColumn) {
	for i := range l.slots {
		if s := &l.slots[i]; owner == nil || owner == s {
			s.numbers = append(s.numbers, column)
		}
	}
}

// cutNumberName returns what stands before a number's name in a heading such as "Ogre stacks" or "stacks 2".
func cutNumberName(label, name string) (about string, found bool) {
	label, name = names.Fold(label), names.Fold(name)
	if about, found = strings.CutSuffix(label, name); found {
		return about, true
	}
	return strings.CutSuffix(withoutDigits(label), name)
}

func withoutDigits(text string) string { return strings.TrimRight(text, "0123456789") }

// readNumbers gives units the numbers in a slot's columns. A unit's own text wins over a column.
func (l *layout) readNumbers(row sheet.Row, s slot, units []Unit) error {
	for _, column := range s.numbers {
		text := row.Cell(column.index)
		for i := range units {
			if sheet.Blank(text) || !l.isAbout(column, units[i]) {
				continue
			}
			number, ok := parseNumber(text)
			if !ok {
				return l.errorf(row, column.index,
					"expected a whole number from 0 to %d, with no thousands separator, found %.40q",
					game.MaxNumber, text)
			}
			units[i].Numbers = append(slices.Clip(units[i].Numbers), column.name+"="+strconv.Itoa(number))
		}
	}
	return nil
}

// isAbout reports whether unit brings the number of a column, and has not been given it yet.
func (l *layout) isAbout(column numberColumn, unit Unit) bool {
	given := func(written string) bool { return strings.HasPrefix(names.Fold(written), names.Fold(column.name)+"=") }
	if !slices.Contains(l.fielder.numbersOf(unit.Name), column.name) || slices.ContainsFunc(unit.Numbers, given) {
		return false
	}
	wanted, _ := l.fielder.game.FindPiece(column.piece)
	return column.piece == "" || knowsID(unit.Name, func(name string) bool {
		piece, err := l.fielder.game.FindPiece(name)
		return err == nil && piece == wanted
	})
}
