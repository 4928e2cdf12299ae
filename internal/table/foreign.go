package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/parquet-go/parquet-go"
)

// Limits on a Parquet file that another program wrote.
const (
	MaxRows = 4_000_000
	// What is read from a file, once as pages and once as text, may be maxPacking
	// times its size, within these bounds.
	maxPacking   = 1000
	leastAllowed = 64 << 20
	mostAllowed  = 1 << 30
	// maxValues bounds the values of a column, with each in a list counted.
	maxValues = 16 * MaxRows
)

// allowance is how many bytes a file may unpack to.
type allowance struct{ limit, used int }

func allowanceFor(data []byte) allowance {
	return allowance{limit: max(min(len(data), mostAllowed/maxPacking)*maxPacking, leastAllowed)}
}

func (a *allowance) spend(bytes int) error {
	if bytes > a.limit-a.used {
		return fmt.Errorf("it unpacks to more than %d MB, the limit for a file of its size", a.limit>>20)
	}
	a.used += bytes
	return nil
}

// IsParquet reports whether content starts as a Parquet file does.
func IsParquet(content []byte) bool { return bytes.HasPrefix(content, []byte(magic)) }

// Foreign is a Parquet file that any program may have written. Its columns are
// read as text, so that it can be treated like any other table.
type Foreign struct {
	// Names holds each column's name. Each field of a struct is a column.
	Names []string
	Rows  int

	file   *parquet.File
	leaves []*parquet.Column
	guard  guard
	text   allowance
}

// OpenForeign reads the list of columns in the content of a file.
func OpenForeign(data []byte) (_ *Foreign, err error) {
	defer recoverDamage(&err)
	file, err := open(data)
	if err != nil {
		return nil, err
	}
	if version, ours := file.Lookup(formatKey); ours && version != strconv.Itoa(format) {
		return nil, formatError(version)
	}
	if file.NumRows() < 0 || file.NumRows() > MaxRows {
		return nil, fmt.Errorf("it has %d rows, but the limit is %d", file.NumRows(), MaxRows)
	}
	f := &Foreign{Rows: int(file.NumRows()), file: file, guard: guard{data: data, pages: allowanceFor(data)}, text: allowanceFor(data)}
	for _, top := range file.Root().Columns() {
		leaves := leavesOf(top)
		for _, leaf := range leaves {
			name := top.Name()
			if len(leaves) > 1 {
				name += "." + leaf.Name()
			}
			f.Names, f.leaves = append(f.Names, name), append(f.leaves, leaf)
		}
	}
	return f, nil
}

func leavesOf(column *parquet.Column) (leaves []*parquet.Column) {
	if column.Leaf() {
		return append(leaves, column)
	}
	for _, child := range column.Columns() {
		leaves = append(leaves, leavesOf(child)...)
	}
	return leaves
}

// Column returns a cell for each row. A null or NaN is empty, and a number has
// the digits that its writer would print. The values of a list are joined by
// commas, and those of a list within a list by plus signs.
func (f *Foreign) Column(index int) (cells []string, err error) {
	defer recoverDamage(&err)
	leaf := f.leaves[index]
	reader := columnReader{appendText: textOf(leaf.Type()), allowance: &f.text}
	if err := f.guard.checkColumn(f.file, leaf); err != nil {
		return nil, err
	}
	for _, group := range f.file.RowGroups() {
		if err := reader.readChunk(group.ColumnChunks()[leaf.Index()], f.Rows); err != nil {
			return nil, err
		}
	}
	if len(reader.starts) != f.Rows {
		return nil, damaged("it has %d rows, not %d", len(reader.starts), f.Rows)
	}
	text, bounds := string(reader.text), append(reader.starts, len(reader.text))
	cells = make([]string, f.Rows)
	for row := range cells {
		cells[row] = text[bounds[row]:bounds[row+1]]
	}
	return cells, nil
}

// columnReader gathers the text of a column's cells, end to end.
type columnReader struct {
	appendText func([]byte, parquet.Value) []byte
	allowance  *allowance
	text       []byte
	starts     []int // Of each row's cell in text.
}

func (r *columnReader) readChunk(chunk parquet.ColumnChunk, rows int) error {
	pages := chunk.Pages()
	defer pages.Close()
	for len(r.starts) <= rows {
		page, err := pages.ReadPage()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return damaged("%w", err)
		}
		err = r.readValues(page.Values())
		if parquet.Release(page); err != nil {
			return err
		}
	}
	return nil
}

func (r *columnReader) readValues(values parquet.ValueReader) error {
	batch := make([]parquet.Value, 256)
	for {
		n, err := values.ReadValues(batch)
		for _, value := range batch[:n] {
			before := len(r.text)
			switch value.RepetitionLevel() {
			case 0:
				r.starts = append(r.starts, len(r.text))
			case 1:
				r.text = append(r.text, ',')
			default:
				r.text = append(r.text, '+')
			}
			if !value.IsNull() {
				r.text = r.appendText(r.text, value)
			}
			if err := r.allowance.spend(len(r.text) - before); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) || err == nil && n == 0 {
			return nil
		} else if err != nil {
			return damaged("%w", err)
		}
	}
}
