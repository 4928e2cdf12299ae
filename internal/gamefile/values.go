package gamefile

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// Word is a name or keyword with its place in the file.
type Word struct {
	Text  string
	Place fault.Place
}

// UnmarshalNode reads a word.
func (w *Word) UnmarshalNode(node *yamltree.Node, problems *fault.List) {
	*w = Word{strings.TrimSpace(node.Text), node.Place}
	if node.Expect(yamltree.Scalar, problems) && w.Text == "" {
		problems.Add(node.Place, "this must not be empty")
	}
}

// MarshalJSON writes the text alone.
func (w Word) MarshalJSON() ([]byte, error) { return marshal(w.Text) }

// Given reports whether the file has the word.
func (w Word) Given() bool { return w.Text != "" }

// Expr is an expression or condition, not yet parsed.
type Expr struct{ Word }

// Numbers is one number, or one for each star or tier.
type Numbers struct {
	Values []float64
	Place  fault.Place
}

// UnmarshalNode reads 600, [600, 1080] or 600/1080.
func (n *Numbers) UnmarshalNode(node *yamltree.Node, problems *fault.List) {
	n.Place = node.Place
	if node.Kind == yamltree.Scalar {
		for part := range strings.SplitSeq(node.Text, "/") {
			number := yamltree.Node{Kind: yamltree.Scalar, Place: node.Place, Text: part}
			n.Values = append(n.Values, number.Number(problems))
		}
		return
	}
	if node.Kind != yamltree.List || len(node.Items) == 0 {
		problems.Add(node.Place, "expected a number or a list of numbers")
		n.Values = []float64{0} // The rest of the file is still checked, and may read it.
		return
	}
	for _, item := range node.Items {
		n.Values = append(n.Values, item.Number(problems))
	}
}

// MarshalJSON writes one number bare, and more as a list.
func (n Numbers) MarshalJSON() ([]byte, error) {
	if len(n.Values) == 1 {
		return marshal(n.Values[0])
	}
	return marshal(n.Values)
}

// At returns the number for a star or tier, counted from 1. Past the end it
// returns the last.
func (n Numbers) At(level int) float64 { return n.Values[min(max(level, 1), len(n.Values))-1] }

// Entry is a key chosen by the file's author, with its value.
type Entry[T any] struct {
	Key   Word
	Value T
}

// Entries is a YAML mapping in its written order.
type Entries[T any] []Entry[T]

// UnmarshalNode reads a mapping.
func (e *Entries[T]) UnmarshalNode(node *yamltree.Node, problems *fault.List) {
	if node.Kind == yamltree.Null || !node.Expect(yamltree.Map, problems) {
		return
	}
	*e = make(Entries[T], len(node.Keys))
	for i := range *e {
		(*e)[i].Key.UnmarshalNode(node.Keys[i], problems)
		yamltree.Decode(node.Items[i], &(*e)[i].Value, problems)
	}
}

// MarshalJSON writes an object.
func (e Entries[T]) MarshalJSON() ([]byte, error) {
	pairs := make([][]byte, len(e))
	for i, entry := range e {
		key, err := marshal(entry.Key)
		if err != nil {
			return nil, err
		}
		value, err := marshal(entry.Value)
		if err != nil {
			return nil, err
		}
		pairs[i] = bytes.Join([][]byte{key, value}, []byte(":"))
	}
	return append(append([]byte("{"), bytes.Join(pairs, []byte(","))...), '}'), nil
}

// Get returns the value under a key, or nil.
func (e Entries[T]) Get(key string) *T {
	for i := range e {
		if e[i].Key.Text == key {
			return &e[i].Value
		}
	}
	return nil
}

// marshal is json.Marshal that leaves the < and > of conditions readable.
func marshal[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}
