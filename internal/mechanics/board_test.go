package mechanics

import (
	"fmt"
	"math/bits"
	"slices"
	"testing"
)

func cellsOf(set uint64) (cells []uint8) {
	for ; set != 0; set &= set - 1 {
		cells = append(cells, uint8(bits.TrailingZeros64(set)))
	}
	return cells
}

func everyBoard(t *testing.T, check func(t *testing.T, b *Board)) {
	t.Helper()
	for _, hex := range []bool{false, true} {
		for _, size := range [][2]int{{1, 1}, {1, 4}, {8, 1}, {5, 3}, {7, 4}, {8, 4}} {
			t.Run(fmt.Sprint(hex, size), func(t *testing.T) { check(t, NewBoard(hex, size[0], size[1])) })
		}
	}
}

// movesBetween is Chebyshev distance on squares, and cube distance on hexes.
func movesBetween(hex bool, from, to uint8) uint8 {
	down, across := int(to/MaxSide)-int(from/MaxSide), int(to%MaxSide)-int(from%MaxSide)
	if !hex {
		return uint8(max(down, -down, across, -across))
	}
	across -= int(to/MaxSide)/2 - int(from/MaxSide)/2
	return uint8(max(down, -down, across, -across, down+across, -down-across))
}

func TestDistancesMatchTheFormula(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *Board) {
		for _, from := range cellsOf(b.All) {
			for _, to := range cellsOf(b.All) {
				if want := movesBetween(b.Hex, from, to); b.Distance[from][to] != want {
					t.Fatalf("%d to %d is %d moves, want %d", from, to, b.Distance[from][to], want)
				}
			}
		}
	})
}

func TestBothSidesSeeTheSameBoard(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *Board) {
		turned := func(set uint64) (other uint64) {
			for _, cell := range cellsOf(set) {
				other |= 1 << b.Opposite(cell)
			}
			return other
		}
		for _, from := range cellsOf(b.All) {
			for _, to := range cellsOf(b.All) {
				p, q := b.Opposite(from), b.Opposite(to)
				if b.Distance[p][q] != b.Distance[from][to] || b.Span[p][q] != b.Span[from][to] ||
					b.Line[p][q] != turned(b.Line[from][to]) || b.Cone[p][q] != turned(b.Cone[from][to]) {
					t.Fatalf("%d to %d differs from %d to %d", from, to, p, q)
				}
			}
		}
	})
}

func TestEveryRoleCanFillItsSide(t *testing.T) {
	everyBoard(t, func(t *testing.T, b *Board) {
		side := cellsOf(b.All)[:b.Columns*b.Rows/2]
		for role, posts := range b.Posts {
			if !slices.Equal(slices.Sorted(slices.Values(posts)), side) {
				t.Errorf("%s has posts %v", RoleNames[role], posts)
			}
		}
	})
}

// Cells are in octal, which reads as row and column.
func TestShapesAndPosts(t *testing.T) {
	square, hex := NewBoard(false, 5, 4), NewBoard(true, 5, 4)
	for name, pair := range map[string][2][]uint8{
		"straight line": {cellsOf(square.Line[0o42][0o52]), {0o52, 0o62, 0o72}},
		"diagonal line": {cellsOf(square.Line[0o11][0o22]), {0o22, 0o33, 0o44}},
		"hex line":      {cellsOf(hex.Line[0o40][0o50]), {0o50, 0o61, 0o71}},
		"square cone":   {cellsOf(square.Cone[0o22][0o32] & square.Grow(1<<0o22)), {0o31, 0o32, 0o33}},
		"hex cone":      {cellsOf(hex.Cone[0o22][0o23] & hex.Grow(1<<0o22)), {0o12, 0o23, 0o32}},
		"first posts": {
			{square.Posts[Front][0], square.Posts[Middle][0], square.Posts[Back][0], square.Posts[Flank][0]},
			{0o32, 0o22, 0o12, 0o00},
		},
	} {
		if !slices.Equal(pair[0], pair[1]) {
			t.Errorf("%s: got %o, want %o", name, pair[0], pair[1])
		}
	}
}
