package parquet

import (
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
)

const maxCellBytes = 16 << 20

// Cells reads a column of a Foreign file row by row, with a page in memory at a time.
type Cells struct {
	file    *Foreign
	root    *field
	objects bool
	row     int
	text    []byte
}

// Cells starts to read a column. Of its objects, only the values whose keys
// pass keep are read, or all if keep is nil. At least one must pass.
func (f *Foreign) Cells(index int, keep func(key string) bool) (_ *Cells, err error) {
	defer recoverDamage(&err)
	c := &Cells{file: f}
	c.root = newField(f.columns[index], "", func(key string, leaf *parquet.Column) *cursor {
		if key != "" && keep != nil && !keep(key) {
			return nil
		}
		c.objects = c.objects || key != ""
		return &cursor{leaf: leaf, groups: f.file.RowGroups(), appendText: textOf(leaf.Type())}
	})
	if c.root == nil {
		return nil, errors.New("it has no values to read")
	}
	for _, values := range c.root.cursors {
		if err := f.guard.checkColumn(f.file, values.leaf); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Next returns the cell of the next row. A null or NaN is empty, and a number
// has the digits that its writer would print. The values of a list are joined
// by commas, and those of a list within a list by plus signs. A list of structs
// is JSON, in which every value is a string or null.
func (c *Cells) Next() (_ string, err error) {
	defer recoverDamage(&err)
	c.text = c.text[:0]
	if c.objects {
		err = c.appendJSON(c.root)
	} else {
		err = c.appendJoined(c.root.cursors[0])
	}
	if err != nil {
		return "", err
	}
	c.row++
	for _, values := range c.root.cursors {
		next, more, err := values.peek()
		if err != nil {
			return "", err
		} else if more != (c.row < c.file.Rows) || more && next.RepetitionLevel() != 0 {
			return "", damaged("a column does not have the %d rows that it declares", c.file.Rows)
		}
	}
	if c.objects && (string(c.text) == "null" || string(c.text) == "[]") {
		return "", nil
	}
	return string(c.text), c.file.text.spend(len(c.text))
}

// Close releases the pages in hand.
func (c *Cells) Close() {
	for _, values := range c.root.cursors {
		values.close()
	}
}

func (c *Cells) appendJoined(values *cursor) error {
	for {
		value, err := c.take(values)
		if err != nil {
			return err
		} else if !value.IsNull() {
			c.text = values.appendText(c.text, value)
		}
		switch next, more, err := values.peek(); {
		case !more || next.RepetitionLevel() == 0:
			return err
		case next.RepetitionLevel() == 1:
			c.text = append(c.text, ',')
		default:
			c.text = append(c.text, '+')
		}
	}
}

// take returns a leaf's next value, which is valid until the leaf is next used.
func (c *Cells) take(values *cursor) (parquet.Value, error) {
	value, more, err := values.peek()
	switch {
	case err != nil:
		return value, err
	case !more:
		return value, damaged("a column ends in row %d of %d", c.row+1, c.file.Rows)
	case len(c.text) > maxCellBytes:
		return value, fmt.Errorf("a cell is larger than the limit of %d MB", maxCellBytes>>20)
	}
	values.batch = values.batch[1:]
	return value, nil
}

// cursor reads the values of a leaf column in order, over all row groups.
type cursor struct {
	leaf       *parquet.Column
	appendText func([]byte, parquet.Value) []byte
	groups     []parquet.RowGroup // Those not yet begun.
	pages      parquet.Pages
	page       parquet.Page
	values     parquet.ValueReader
	batch      []parquet.Value // What is left of buffer.
	buffer     [64]parquet.Value
}

func (c *cursor) peek() (next parquet.Value, more bool, err error) {
	for len(c.batch) == 0 {
		switch {
		case c.page != nil:
			var n int
			if n, err = c.values.ReadValues(c.buffer[:]); n == 0 {
				parquet.Release(c.page)
				c.page = nil
			}
			c.batch = c.buffer[:n]
		case c.pages != nil:
			if c.page, err = c.pages.ReadPage(); err == nil {
				c.values = c.page.Values()
			} else {
				c.page = nil
				c.close()
			}
		case len(c.groups) > 0:
			c.pages, c.groups = c.groups[0].ColumnChunks()[c.leaf.Index()].Pages(), c.groups[1:]
		default:
			return next, false, nil
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return next, false, damaged("%w", err)
		}
	}
	return c.batch[0], true, nil
}

func (c *cursor) close() {
	if c.page != nil {
		parquet.Release(c.page)
	}
	if c.pages != nil {
		c.pages.Close()
	}
	c.page, c.pages = nil, nil
}
