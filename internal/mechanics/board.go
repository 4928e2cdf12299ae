package mechanics

import (
	"cmp"
	"slices"
	"sync/atomic"
)

const (
	// MaxSide is the most columns, and the most rows, of a whole board. It lets
	// a set of cells be one 64-bit word.
	MaxSide = 8
	// Cells is the number of cell numbers. A cell is row x MaxSide + column.
	Cells = MaxSide * MaxSide
	// MaxDistance is at least the distance between any two cells.
	MaxDistance = 15

	leftEdge  = 0x0101010101010101
	rightEdge = leftEdge << (MaxSide - 1)
	oddRows   = 0xff00ff00ff00ff00
)

// Board is the geometry of a board. Rows count from the first side's back row.
// On a hex board, odd rows sit half a cell to the right.
type Board struct {
	Hex           bool
	Columns, Rows int
	All           uint64
	// Distance counts moves. On a square board a diagonal is one move.
	Distance [Cells][Cells]uint8
	// Span orders cells by straight-line distance, to break ties in Distance.
	Span [Cells][Cells]uint8
	// Within[radius][cell] is the set of cells at most radius moves away.
	Within [MaxDistance + 1][Cells]uint64
	// Line and Cone are the cells that lie from one cell through another.
	Line, Cone [Cells][Cells]uint64
	// These order the cells as each side sees them from each cell. Closest goes
	// by Span. Nearest and Farthest go by Distance, and then by the least Span.
	Closest, Nearest, Farthest [Cells][2]Order
	// Posts lists the first side's cells in the order that each role prefers.
	Posts [Roles][]uint8
}

// boards holds each that has been asked for, since a plan compiles hundreds of versions of one game.
var boards [2][MaxSide + 1][MaxSide/2 + 1]atomic.Pointer[Board]

// NewBoard returns a board that is columns wide, and rowsPerSide deep on each side.
// It is shared, and must not be changed.
func NewBoard(hex bool, columns, rowsPerSide int) *Board {
	known := &boards[0][columns][rowsPerSide]
	if hex {
		known = &boards[1][columns][rowsPerSide]
	}
	if known.Load() == nil {
		known.Store(layOutBoard(hex, columns, rowsPerSide))
	}
	return known.Load()
}

func layOutBoard(hex bool, columns, rowsPerSide int) *Board {
	b := &Board{Hex: hex, Columns: columns, Rows: 2 * rowsPerSide}
	var cells []uint8
	for row := range b.Rows {
		for column := range columns {
			cells = append(cells, uint8(row*MaxSide+column))
			b.All |= 1 << (row*MaxSide + column)
		}
	}
	for _, from := range cells {
		reached := uint64(1) << from
		for radius := range MaxDistance + 1 {
			b.Within[radius][from] = reached
			reached = b.Grow(reached)
		}
		for _, to := range cells {
			for b.Within[b.Distance[from][to]][from]>>to&1 == 0 {
				b.Distance[from][to]++
			}
			b.Span[from][to] = uint8(b.dot(from, to, to) / 4)
			b.Line[from][to], b.Cone[from][to] = b.rays(from, to, cells)
		}
		b.orderFrom(from)
	}
	for role := range Roles {
		b.Posts[role] = b.posts(role, cells[:len(cells)/2])
	}
	return b
}

// orderFrom fills in the orders that start from a cell.
func (b *Board) orderFrom(origin uint8) {
	const move = 1 << 8 // Outweighs any span.
	distances, spans := &b.Distance[origin], &b.Span[origin]
	for side := range uint8(2) {
		b.Closest[origin][side] = newOrder(side, func(cell uint8) int { return int(spans[cell]) })
		b.Nearest[origin][side] = newOrder(side, func(cell uint8) int {
			return int(spans[cell]) + move*int(distances[cell])
		})
		b.Farthest[origin][side] = newOrder(side, func(cell uint8) int {
			return int(spans[cell]) - move*int(distances[cell])
		})
	}
}

// Grow returns cells together with their neighbours.
func (b *Board) Grow(cells uint64) uint64 {
	left, right := cells&^leftEdge>>1, cells&^rightEdge<<1
	across := cells | left | right
	along := across
	if b.Hex {
		along = cells | right&oddRows | left&^oddRows
	}
	return (across | along<<MaxSide | along>>MaxSide) & b.All
}

// Opposite returns the cell that the other side sees in the same place.
func (b *Board) Opposite(cell uint8) uint8 {
	return uint8((b.Rows-1)*MaxSide+b.Columns-1) - cell
}

// x returns a cell's position across the board, in half cells.
func (b *Board) x(cell uint8) int {
	x := 2 * int(cell%MaxSide)
	if b.Hex {
		x += int(cell/MaxSide) % 2
	}
	return x
}

// dot returns the dot product of the vectors from origin to p and to q, in
// half cells. Hex rows are the square root of 3 half cells apart, so it is
// always a whole number.
func (b *Board) dot(origin, p, q uint8) int {
	rowGapSquared := 4
	if b.Hex {
		rowGapSquared = 3
	}
	dx := func(cell uint8) int { return b.x(cell) - b.x(origin) }
	dy := func(cell uint8) int { return int(cell/MaxSide) - int(origin/MaxSide) }
	return dx(p)*dx(q) + rowGapSquared*dy(p)*dy(q)
}

// rays returns the cells whose centres lie within 0.6 cells of the ray from
// one cell through another, and those within 60 degrees of it.
func (b *Board) rays(from, through uint8, cells []uint8) (line, cone uint64) {
	aim := b.dot(from, through, through)
	for _, cell := range cells {
		along, length := b.dot(from, through, cell), b.dot(from, cell, cell)
		if along <= 0 {
			continue
		}
		if 2*(length*aim-along*along) <= 3*aim {
			line |= 1 << cell
		}
		if 4*along*along >= length*aim {
			cone |= 1 << cell
		}
	}
	return line, cone
}

// posts orders a side's cells for a role: its own row first, from the centre
// outwards, or for a flanker from the edges inwards.
func (b *Board) posts(role Role, cells []uint8) []uint8 {
	front := b.Rows/2 - 1
	home := [Roles]int{Front: front, Back: min(1, front/2), Flank: 0, Middle: max(0, front-1)}[role]
	cost := func(cell uint8) int {
		rowGap, offCenter := int(cell/MaxSide)-home, b.x(cell)-(b.Columns-1)
		offCenter = max(offCenter, -offCenter)
		if role == Flank {
			offCenter = -offCenter
		}
		return 100*max(2*rowGap+1, -2*rowGap) + offCenter
	}
	posts := slices.Clone(cells)
	slices.SortStableFunc(posts, func(p, q uint8) int { return cmp.Compare(cost(p), cost(q)) })
	return posts
}
