package train

import (
	"gorgonia.org/gorgonia"

	"github.com/lineuplab/muster/model/internal/kernel"
)

// product returns the matrix product x*w.
func product(x, w *gorgonia.Node) *gorgonia.Node {
	rows, inner := dimensions(x)
	_, columns := dimensions(w)
	return (&op{
		name: "product",
		run: func(out []float32, in [][]float32) {
			clear(out)
			for row := range rows {
				kernel.AddProduct(rowOf(out, row, columns), rowOf(in[0], row, inner), 1, in[1])
			}
		},
		derive: func(gradient *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{product(gradient, transpose(w)), transposedProduct(x, gradient)}
		},
	}).node(rows, columns, x, w)
}

// transposedProduct returns transpose(x)*y, reading x where it lies.
func transposedProduct(x, y *gorgonia.Node) *gorgonia.Node {
	_, rows := dimensions(x)
	_, columns := dimensions(y)
	return (&op{
		name: "transposedProduct",
		run: func(out []float32, in [][]float32) {
			clear(out)
			for row := range rows {
				kernel.AddProduct(rowOf(out, row, columns), in[0][row:], rows, in[1])
			}
		},
	}).node(rows, columns, x, y)
}

func transpose(x *gorgonia.Node) *gorgonia.Node {
	rows, columns := dimensions(x)
	return (&op{
		name: "transpose",
		run: func(out []float32, in [][]float32) {
			for row := range rows {
				for column, value := range rowOf(in[0], row, columns) {
					out[column*rows+row] = value
				}
			}
		},
	}).node(columns, rows, x)
}

// addBias adds a matrix of one row to every row of x.
func addBias(x, bias *gorgonia.Node) *gorgonia.Node {
	rows, columns := dimensions(x)
	all := upTo(rows)
	return (&op{
		name: "addBias",
		run: func(out []float32, in [][]float32) {
			copy(out, in[0])
			kernel.AddToRows(out, all, in[1])
		},
		derive: func(gradient *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{gradient, sumRows(gradient)}
		},
	}).node(rows, columns, x, bias)
}

func sumRows(x *gorgonia.Node) *gorgonia.Node {
	rows, columns := dimensions(x)
	all := upTo(rows)
	return (&op{
		name: "sumRows",
		run: func(out []float32, in [][]float32) {
			clear(out)
			kernel.AddRows(out, in[0], all)
		},
	}).node(1, columns, x)
}

// activate applies the activation, kernel.Activate.
func activate(x *gorgonia.Node) *gorgonia.Node {
	rows, columns := dimensions(x)
	backward := &op{
		name: "activationGradient",
		run:  func(out []float32, in [][]float32) { kernel.ActivationGradient(out, in[0], in[1]) },
	}
	return (&op{
		name: "activate",
		run:  func(out []float32, in [][]float32) { kernel.Activate(out, in[0]) },
		derive: func(gradient *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{backward.node(rows, columns, gradient, x)}
		},
	}).node(rows, columns, x)
}
