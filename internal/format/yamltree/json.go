package yamltree

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/lineuplab/muster/internal/fault"
)

// jsonReader builds the Nodes of valid JSON, in a small part of the memory that the
// YAML parser needs. Studies and models keep their games as JSON.
type jsonReader struct {
	decoder *json.Decoder
	text    []byte
	// offset and place are those of the latest value.
	offset int
	place  fault.Place
	// values and objects count those read so far.
	values, objects int
}

func parseJSON(text []byte, problems *fault.List) *Node {
	r := jsonReader{decoder: json.NewDecoder(bytes.NewReader(text)), text: text, place: fault.Place{Line: 1, Column: 1}}
	r.decoder.UseNumber()
	root, err := r.read(0)
	if err != nil {
		problems.Add(r.place, "%v", err)
	}
	return root
}

// read returns the next value, which stands inside depth others.
func (r *jsonReader) read(depth int) (*Node, error) {
	r.advance()
	r.values++
	switch {
	case r.values > maxJSONValues:
		return nil, fmt.Errorf("the file has more than the limit of %d values", maxJSONValues)
	case depth > maxDepth:
		return nil, errTooDeep
	}
	node := &Node{Place: r.place}
	token, err := r.decoder.Token()
	switch token {
	case nil:
		return node, err
	case json.Delim('['):
		node.Kind, err = List, r.readItems(node, depth+1)
	case json.Delim('{'):
		node.Kind, err = Map, r.readMembers(node, depth+1)
	default:
		node.Kind, node.Text = Scalar, fmt.Sprint(token)
		return node, nil
	}
	if err != nil {
		return nil, err
	}
	_, err = r.decoder.Token() // The closing bracket.
	return node, err
}

func (r *jsonReader) readItems(list *Node, depth int) error {
	for r.decoder.More() {
		item, err := r.read(depth)
		if err != nil {
			return err
		}
		list.Items = append(list.Items, item)
	}
	return nil
}

func (r *jsonReader) readMembers(object *Node, depth int) error {
	r.objects++
	if r.objects > maxJSONObjects {
		return fmt.Errorf("the file has more than the limit of %d objects", maxJSONObjects)
	}
	for r.decoder.More() {
		key, err := r.read(depth)
		if err != nil {
			return err
		}
		key.Text = strings.TrimSpace(key.Text)
		switch {
		case len(object.Keys) == maxKeys:
			return errTooManyKeys
		case object.Get(key.Text) != nil:
			return fmt.Errorf("key %q is given twice", key.Text)
		}
		value, err := r.read(depth)
		if err != nil {
			return err
		}
		object.Keys, object.Items = append(object.Keys, key), append(object.Items, value)
		object.Place = object.Keys[0].Place
	}
	return nil
}

// advance moves to the start of the next value.
func (r *jsonReader) advance() {
	start := len(r.text) - len(bytes.TrimLeft(r.text[r.decoder.InputOffset():], " \t\r\n,:"))
	passed := r.text[r.offset:start]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		r.place = fault.Place{Line: r.place.Line + bytes.Count(passed, []byte("\n")), Column: 1}
		passed = passed[last+1:]
	}
	r.offset, r.place.Column = start, r.place.Column+utf8.RuneCount(passed)
}
