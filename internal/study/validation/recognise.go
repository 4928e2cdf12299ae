package validation

import (
	"slices"

	"github.com/lineuplab/muster/internal/rng"
)

// register numbers matches by their boards. Another file, or another version of
// the game, may lack some boards of a match, which is still the same match.
type register struct {
	boards  [][]uint64     // Of each distinct match, sorted.
	byWhole map[uint64]int // By the sum of a match's boards.
	byBoard map[uint64]int // The first match that has each board.
}

// newRegister also returns the number of each match, counted from 0.
func newRegister(matches []Match) (*register, []int) {
	r := &register{byWhole: make(map[uint64]int, len(matches)), byBoard: map[uint64]int{}}
	numbers := make([]int, len(matches))
	for i, match := range matches {
		number, known := r.find(match)
		boards, whole := match.fingerprints()
		if !known {
			number, r.boards = len(r.boards), append(r.boards, boards)
		}
		numbers[i], r.byWhole[whole] = number, number
		for _, board := range boards {
			if _, taken := r.byBoard[board]; !taken {
				r.byBoard[board] = number
			}
		}
	}
	return r, numbers
}

func (r *register) find(match Match) (number int, known bool) {
	boards, whole := match.fingerprints()
	if number, known = r.byWhole[whole]; known {
		return number, true
	}
	for _, board := range boards {
		if number, known = r.byBoard[board]; known && mostlyShared(boards, r.boards[number]) {
			return number, true
		}
	}
	return 0, false
}

// mostlyShared reports whether two sorted lists have in common at least two
// entries, and three quarters of the shorter.
func mostlyShared(a, b []uint64) bool {
	shared, shorter := 0, min(len(a), len(b))
	for _, entry := range a {
		if at, found := slices.BinarySearch(b, entry); found {
			shared, b = shared+1, b[at+1:]
		}
	}
	return shared >= 2 && 4*shared >= 3*shorter
}

// fingerprints returns one for each board, sorted, and their sum. Each depends
// on the board's pieces and stars, in any order.
func (m Match) fingerprints() (boards []uint64, whole uint64) {
	boards = make([]uint64, len(m))
	for i, board := range m {
		var units uint64
		for _, unit := range board.Lineup.Units {
			units += rng.At(uint64(unit.Piece), uint64(unit.Star))
		}
		boards[i] = rng.At(units, 0)
		whole += boards[i]
	}
	slices.Sort(boards)
	return boards, whole
}
