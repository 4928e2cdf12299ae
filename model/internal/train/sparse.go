package train

import (
	"gorgonia.org/gorgonia"

	"github.com/lineuplab/muster/model/internal/kernel"
)

// sparse is a matrix of counts that are nearly all zero. Each row lists its
// other columns, each as often as its count.
type sparse struct {
	columns []uint32
	ends    []int
	// used lists, once each, at least the columns that some row lists.
	used []uint32
}

func (s *sparse) reset() { s.columns, s.ends, s.used = s.columns[:0], s.ends[:0], s.used[:0] }

// endRow makes a row of the columns appended since the last one.
func (s *sparse) endRow() { s.ends = append(s.ends, len(s.columns)) }

// sparseProduct returns x*table, for whatever x holds when the graph runs.
// The result is rows high; the rows that x lacks keep what an earlier run left there.
func sparseProduct(x *sparse, rows int, table *gorgonia.Node) *gorgonia.Node {
	tableRows, width := dimensions(table)
	return (&op{
		name: "sparseProduct",
		run: func(out []float32, in [][]float32) {
			clear(out[:len(x.ends)*width])
			start := 0
			for row, end := range x.ends {
				kernel.AddRows(rowOf(out, row, width), in[0], x.columns[start:end])
				start = end
			}
		},
		derive: func(gradient *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{sparseTransposedProduct(x, tableRows, gradient)}
		},
	}).node(rows, width, table)
}

// sparseTransposedProduct returns transpose(x)*y, which is rows high. It
// clears only the rows that its last run wrote, so its cost does not grow with them.
func sparseTransposedProduct(x *sparse, rows int, y *gorgonia.Node) *gorgonia.Node {
	_, width := dimensions(y)
	var written []uint32
	return (&op{
		name: "sparseTransposedProduct",
		run: func(out []float32, in [][]float32) {
			for _, row := range written {
				clear(rowOf(out, int(row), width))
			}
			written = append(written[:0], x.used...)
			start := 0
			for row, end := range x.ends {
				kernel.AddToRows(out, x.columns[start:end], rowOf(in[0], row, width))
				start = end
			}
		},
	}).node(rows, width, y)
}
