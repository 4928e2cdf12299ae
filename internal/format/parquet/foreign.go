package parquet

import (
	"bytes"
	"fmt"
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
	// Names holds each column's name. Each field of a struct is a column, such as "info.queue_id".
	Names []string
	Rows  int

	file    *parquet.File
	columns []*parquet.Column // By index in Names.
	leaves  []*parquet.Column
	guard   guard
	text    allowance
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
	f := &Foreign{
		Rows: int(file.NumRows()), file: file, leaves: leavesOf(file.Root()),
		guard: guard{data: data, pages: allowanceFor(data)}, text: allowanceFor(data),
	}
	f.addColumns("", file.Root())
	return f, nil
}

// addColumns makes a column of each field of a struct.
func (f *Foreign) addColumns(prefix string, parent *parquet.Column) {
	for _, c := range parent.Columns() {
		if c.Leaf() || c.Repeated() || isCollection(c) {
			f.Names, f.columns = append(f.Names, prefix+c.Name()), append(f.columns, c)
		} else {
			f.addColumns(prefix+c.Name()+".", c)
		}
	}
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

// Column returns all the cells of a column, as [Cells.Next] gives them.
func (f *Foreign) Column(index int) ([]string, error) {
	cells, err := f.Cells(index, nil)
	if err != nil {
		return nil, err
	}
	defer cells.Close()
	var texts []string
	for range f.Rows {
		text, err := cells.Next()
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// Keys returns the keys of the values in a column's objects, if it has objects.
func (f *Foreign) Keys(index int) (keys []string) {
	newField(f.columns[index], "", func(key string, _ *parquet.Column) *cursor {
		if key != "" {
			keys = append(keys, key)
		}
		return nil
	})
	return keys
}
