package sheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

// The limits of a JSON file.
const (
	maxJSONBytes = 16 << 20
	maxJSONDepth = 32
)

// node is a JSON value, with an object's members in their written order.
type node struct {
	// key is its own in the object that holds it.
	key string
	// kind is '{', '[', '"' for a string, or 0 for any other scalar.
	kind rune
	// text is a scalar's. It is empty for null.
	text     string
	children []node
}

// parseJSON returns the value in text. Several, as in JSON Lines, make a list.
func parseJSON(name string, text []byte) (node, error) {
	if len(text) > maxJSONBytes {
		return node{}, fault.Inputf("%s is larger than the limit of %d MB for a table in JSON", name, maxJSONBytes>>20)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	all := node{kind: '['}
	for len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		value, err := parseNode(decoder, 0)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			line := 1 + bytes.Count(text[:decoder.InputOffset()], []byte("\n"))
			return node{}, fault.Inputf("%s:%d: this is not valid JSON: %w", name, line, err)
		}
		all.children = append(all.children, value)
	}
	if len(all.children) == 1 {
		return all.children[0], nil
	}
	return all, nil
}

func parseNode(decoder *json.Decoder, depth int) (node, error) {
	token, err := decoder.Token()
	switch value := token.(type) {
	case json.Delim:
		return parseChildren(decoder, rune(value), depth+1)
	case string:
		return node{kind: '"', text: value}, nil
	case bool:
		return node{text: strconv.FormatBool(value)}, nil
	case json.Number:
		// 1.200 is a fraction here, and must not look like a grouped thousand.
		if number, err := value.Float64(); err == nil && strings.Contains(value.String(), ".") {
			return node{text: strconv.FormatFloat(number, 'f', -1, 64)}, nil
		}
		return node{text: value.String()}, nil
	}
	return node{}, err
}

func parseChildren(decoder *json.Decoder, kind rune, depth int) (node, error) {
	if depth > maxJSONDepth {
		return node{}, fmt.Errorf("it is nested deeper than the limit of %d", maxJSONDepth)
	}
	parent, seen := node{kind: kind}, map[string]bool{}
	for decoder.More() {
		var key node
		if kind == '{' {
			var err error
			if key, err = parseNode(decoder, depth); err != nil {
				return node{}, err
			} else if seen[key.text] {
				return node{}, fmt.Errorf("the key %.40q stands twice in one object", key.text)
			}
			seen[key.text] = true
		}
		child, err := parseNode(decoder, depth)
		if err != nil {
			return node{}, err
		}
		child.key = key.text
		parent.children = append(parent.children, child)
	}
	_, err := decoder.Token()
	return parent, err
}
