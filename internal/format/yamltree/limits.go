package yamltree

import (
	"errors"
	"fmt"

	"github.com/goccy/go-yaml/token"
)

// Limits that keep a hostile file cheap to refuse.
const (
	// The YAML parser takes several hundred bytes for each token of its input.
	maxYAMLBytes = 1 << 20
	// A stored game cannot reach these within its 8 MB, since each of its values has an indented line.
	maxJSONValues  = 1_400_000
	maxJSONObjects = 300_000

	maxDepth = 64
	// maxAliased bounds the values that a file's aliases stand for, all told.
	maxAliased = 250_000
	// bytesPerValue makes a long text count as many values towards maxAliased.
	bytesPerValue = 32

	// The parser's cost grows with the square of each of these.
	maxKeys      = 1000 // Of one mapping.
	maxPathBytes = 600  // Of the keys that lead to one value.
	maxOmitted   = 5000 // Keys and dashes with no value after them.
	maxDocuments = 8
)

var (
	errTooDeep     = fmt.Errorf("nested deeper than the limit of %d levels", maxDepth)
	errTooManyKeys = fmt.Errorf("more than the limit of %d keys stand side by side", maxKeys)
)

// level is a list or mapping that encloses a token.
type level struct {
	column   int  // Of its keys or dashes; zero for one in brackets.
	mapping  bool // It is in curly brackets.
	keys     int
	keyBytes int // Of its latest key.
}

// survey follows the shape of a file through its tokens alone.
type survey struct {
	levels             []level
	omitted, documents int
}

// overLimit finds what would make the parser slow before the parser meets it.
// It returns the token at fault and the cause, or nil.
func overLimit(tokens token.Tokens) (*token.Token, error) {
	var s survey
	for _, t := range tokens {
		s.take(t)
		if cause := s.excess(); cause != nil {
			return t, cause
		}
	}
	return nil, nil
}

func (s *survey) take(t *token.Token) {
	switch t.Type {
	case token.DocumentHeaderType, token.DocumentEndType:
		s.documents++
	case token.SequenceStartType, token.MappingStartType:
		s.levels = append(s.levels, level{mapping: t.Type == token.MappingStartType})
	case token.CollectEntryType: // In curly brackets a key needs no colon.
		if s.inBrackets() && s.levels[len(s.levels)-1].mapping {
			s.levels[len(s.levels)-1].keys++
		}
	case token.SequenceEndType, token.MappingEndType:
		if s.inBrackets() {
			s.levels = s.levels[:len(s.levels)-1]
		}
	case token.SequenceEntryType, token.MappingKeyType:
		s.entry(t, t.Position.Column)
	case token.MappingValueType:
		if key := t.Prev; key != nil {
			current := s.entry(t, key.Position.Column)
			current.keyBytes = len(key.Value)
			if !current.mapping {
				current.keys++
			}
		}
	}
}

func (s *survey) inBrackets() bool {
	return len(s.levels) > 0 && s.levels[len(s.levels)-1].column == 0
}

// entry notes a dash, or the colon of a key, whose entry starts at a column.
// It returns the level that the entry belongs to.
func (s *survey) entry(mark *token.Token, column int) *level {
	if !hasValue(mark, column) {
		s.omitted++
	}
	if !s.inBrackets() {
		for len(s.levels) > 0 && s.levels[len(s.levels)-1].column > column {
			s.levels = s.levels[:len(s.levels)-1]
		}
		if len(s.levels) == 0 || s.levels[len(s.levels)-1].column < column {
			s.levels = append(s.levels, level{column: max(column, 1)})
		}
	}
	return &s.levels[len(s.levels)-1]
}

func hasValue(mark *token.Token, column int) bool {
	next := mark.Next
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	if next == nil || next.Type == token.CollectEntryType || next.Type == token.MappingEndType {
		return false
	}
	// A list may stand in the same column as its key.
	listOfKey := mark.Type == token.MappingValueType && next.Type == token.SequenceEntryType &&
		next.Position.Column == column
	return listOfKey || next.Position.Line == mark.Position.Line || next.Position.Column > column
}

func (s *survey) excess() error {
	keys, pathBytes := 0, 0
	for _, l := range s.levels {
		keys, pathBytes = max(keys, l.keys), pathBytes+l.keyBytes
	}
	switch {
	case len(s.levels) > maxDepth:
		return errTooDeep
	case keys > maxKeys:
		return errTooManyKeys
	case pathBytes > maxPathBytes:
		return fmt.Errorf("this key and those above it are longer than the limit of %d bytes", maxPathBytes)
	case s.omitted > maxOmitted:
		return fmt.Errorf("more than the limit of %d keys or dashes have no value", maxOmitted)
	case s.documents > maxDocuments:
		return errors.New("yet another document starts here; a file holds one")
	}
	return nil
}
