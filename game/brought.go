package game

import (
	"iter"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// Brought is a number that a unit brings to a fight, such as its stacks. The
// zero value leaves it to the piece's default.
type Brought uint16

// Number returns the number, and whether the lineup gives one.
func (b Brought) Number() (number int, given bool) { return int(b) - 1, b != 0 }

// Bring gives unit a number, by the name under which its piece declares it.
func (g *Game) Bring(unit *Unit, name string, number int) error {
	piece := &g.Pieces[unit.Piece]
	at := slices.IndexFunc(piece.Brings, func(own string) bool { return names.Fold(own) == names.Fold(name) })
	switch {
	case len(piece.Brings) == 0:
		return fault.Inputf("%s brings no numbers to a fight, so it takes no %.40q", piece.Name, name)
	case at < 0:
		return fault.Input(names.Unknown("number of "+piece.Name, name, piece.Brings))
	case number < 0 || number > MaxNumber || unit.Brings[at] != 0:
		return fault.Inputf("%s takes one whole number for %s, from 0 to %d", piece.Name, piece.Brings[at], MaxNumber)
	}
	unit.Brings[at] = Brought(number + 1)
	return nil
}

// Numbers yields the name and the value of each number that a valid unit is given.
func (g *Game) Numbers(unit Unit) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i, name := range g.Pieces[unit.Piece].Brings {
			if number, given := unit.Brings[i].Number(); given && !yield(name, number) {
				return
			}
		}
	}
}

// Become makes the unit one of another piece, with the same items and cell. The
// numbers that it brought go with the piece that declared them.
func (u *Unit) Become(piece PieceID) {
	if piece != u.Piece {
		u.Piece, u.Brings = piece, [MaxBrought]Brought{}
	}
}

// BringsNumbers reports whether the lineup gives a number to any of its units.
func (l Lineup) BringsNumbers() bool {
	return slices.ContainsFunc(l.Units, func(u Unit) bool { return u.Brings != [MaxBrought]Brought{} })
}

func (p *Piece) checkBrought(unit *Unit) error {
	for i, brought := range unit.Brings {
		if number, given := brought.Number(); given && (i >= len(p.Brings) || number > MaxNumber) {
			return fault.Inputf("%s brings a number that it does not declare, or one above %d", p.Name, MaxNumber)
		}
	}
	return nil
}
