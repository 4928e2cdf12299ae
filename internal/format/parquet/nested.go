package parquet

import (
	"bytes"
	"encoding/json"

	"github.com/parquet-go/parquet-go"
	spec "github.com/parquet-go/parquet-go/format"
)

// field is a node of a column's schema. Parquet keeps each leaf apart, and a
// value's definition and repetition levels say where in the tree it belongs.
type field struct {
	*parquet.Column
	key      []byte // In JSON, with its colon.
	children []*field
	cursors  []*cursor // Of all the leaves below.
	// wrapper marks a group that only encodes a list, and is no object.
	wrapper bool
}

// isCollection reports whether a column is a list or a map: a group around one repeated field.
func isCollection(c *parquet.Column) bool {
	if c.Leaf() || len(c.Columns()) != 1 {
		return false
	}
	return c.Columns()[0].Repeated()
}

// newField returns the tree of the leaves for which open gives a cursor, or nil
// if there is none. The key is the one under which an object holds the column.
func newField(c *parquet.Column, key string, open func(key string, leaf *parquet.Column) *cursor) *field {
	f := &field{Column: c, key: append(quote(c.Name()), ':')}
	f.wrapper = isCollection(c) || c.Repeated() && len(c.Columns()) == 1 && (c.Name() == "list" || c.Name() == "bag")
	if c.Leaf() {
		if values := open(key, c); values != nil {
			f.cursors = []*cursor{values}
		}
	}
	for _, column := range c.Columns() {
		if !f.wrapper {
			key = column.Name()
		}
		if child := newField(column, key, open); child != nil {
			f.children, f.cursors = append(f.children, child), append(f.cursors, child.cursors...)
		}
	}
	if f.cursors == nil {
		return nil
	}
	return f
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // Any string has a form in JSON.
	return quoted
}

// appendJSON writes the next value of a field: null, one element, or a list of them.
func (c *Cells) appendJSON(f *field) error {
	first := f.cursors[0]
	next, _, err := first.peek()
	switch {
	case err != nil:
		return err
	case next.DefinitionLevel() < f.MaxDefinitionLevel():
		return c.appendAbsent(f)
	case !f.Repeated():
		return c.appendElement(f)
	}
	for gap := byte('['); ; gap = ',' {
		c.text = append(c.text, gap)
		if err := c.appendElement(f); err != nil {
			return err
		}
		if next, more, err := first.peek(); !more || next.RepetitionLevel() != f.MaxRepetitionLevel() {
			c.text = append(c.text, ']')
			return err
		}
	}
}

// appendAbsent writes a null or an empty list, for which each leaf holds one null.
func (c *Cells) appendAbsent(f *field) error {
	for _, values := range f.cursors {
		if _, err := c.take(values); err != nil {
			return err
		}
	}
	if f.Repeated() {
		c.text = append(c.text, "[]"...)
	} else {
		c.text = append(c.text, "null"...)
	}
	return nil
}

func (c *Cells) appendElement(f *field) error {
	if f.Leaf() {
		return c.appendLeaf(f.cursors[0])
	} else if f.wrapper {
		return c.appendJSON(f.children[0])
	}
	gap := byte('{')
	for _, child := range f.children {
		c.text, gap = append(append(c.text, gap), child.key...), ','
		if err := c.appendJSON(child); err != nil {
			return err
		}
	}
	c.text = append(c.text, '}')
	return nil
}

func (c *Cells) appendLeaf(values *cursor) error {
	value, err := c.take(values)
	if err != nil {
		return err
	}
	start := len(c.text)
	c.text = values.appendText(append(c.text, '"'), value)
	switch text := c.text[start+1:]; {
	case isJSON(values.leaf):
		c.text = append(c.text[:start], text...)
	case bytes.ContainsFunc(text, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }):
		c.text = append(c.text[:start], quote(string(text))...)
	default:
		c.text = append(c.text, '"')
	}
	return nil
}

// isJSON reports whether a leaf's values are JSON already. DuckDB makes one of
// any field whose type it cannot tell.
func isJSON(leaf *parquet.Column) bool {
	logical := leaf.Type().LogicalType()
	if logical == nil {
		return false
	}
	_, is := logical.Value.(*spec.JsonType)
	return is
}
