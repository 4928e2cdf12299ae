package boards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// scanAugments returns the augments in a cell, by name or id.
func (f *Fielder) scanAugments(text string) (augments []string) {
	text = trimZeros(strings.TrimSpace(norm.NFKC.String(text)))
	if f.knowsAugment(text) { // A roster's name may have a comma.
		return []string{text}
	}
	for name := range strings.FieldsFuncSeq(text, isSeparator) {
		name = strings.TrimPrefix(strings.Trim(name, " []\"'"), "@")
		augments = appendNames(augments, name, listSeparators, f.knowsAugment)
	}
	return augments
}

func (f *Fielder) knowsAugment(name string) bool {
	_, err := f.game.FindAugment(name)
	return err == nil
}

// augments returns those of a board that the game has, each once.
func (f *Fielder) augments(w Written) (held []game.AugmentID, err error) {
	for i, name := range w.Augments {
		switch id, err := f.game.FindAugment(name); {
		case slices.Contains(w.Augments[:i], name) || err == nil && slices.Contains(held, id):
		case err == nil && len(held) < game.MaxAugments:
			held = append(held, id)
		case f.policy == Strict && len(f.game.Augments) > 0:
			return nil, cmp.Or(err, fmt.Errorf("a lineup holds at most %d augments", game.MaxAugments))
		case err == nil:
			f.spareAugments.add(w.Place)
		default:
			f.unknownAugments.add(w.Place)
			f.unknownAugments.blame(name)
		}
	}
	return held, nil
}

// readAugments adds those in a row's columns of augments to w. A table with a
// row for each unit may repeat them.
func (l *layout) readAugments(row sheet.Row, w *Written) {
	for _, column := range l.augments {
		for _, name := range l.fielder.scanAugments(row.Cell(column)) {
			w.Augments = appendNew(w.Augments, name)
		}
	}
}
