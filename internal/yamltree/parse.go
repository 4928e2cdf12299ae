// Package yamltree reads YAML strictly into Go structs. It keeps the place of
// every value, and reports all unknown keys and wrong kinds at once.
package yamltree

import (
	"errors"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/lineuplab/muster/internal/fault"
)

// Limits that keep a hostile file cheap to refuse.
const (
	maxDepth = 64
	maxNodes = 1_000_000 // With every alias expanded.
)

// Kind is the shape of a Node.
type Kind uint8

// The shapes of a Node.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "keys and values"}[k]
}

// Node is a YAML value with its aliases and merge keys resolved.
type Node struct {
	Kind  Kind
	Place fault.Place
	Text  string  // Of a Scalar, as written.
	Keys  []*Node // Of a Map.
	Items []*Node // Of a List, or the values of a Map.

	size, depth int
}

// Get returns the value under a key, or nil.
func (n *Node) Get(key string) *Node {
	if i := slices.IndexFunc(n.Keys, func(k *Node) bool { return k.Text == key }); i >= 0 {
		return n.Items[i]
	}
	return nil
}

// Parse reads one YAML document. After a problem, the result is not to be used.
func Parse(text []byte, problems *fault.List) (root *Node) {
	defer func() {
		if cause := recover(); cause != nil { // The parser indexes past some malformed input.
			problems.Add(fault.Place{}, "this is not valid YAML (%v)", cause)
		}
	}()
	tokens := lexer.Tokenize(string(text))
	if deep := tooDeep(tokens); deep != nil {
		problems.Add(placeOf(deep), "nested deeper than the limit of %d levels", maxDepth)
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if syntax := yaml.Error(nil); errors.As(err, &syntax) {
		problems.Add(placeOf(syntax.GetToken()), "this is not valid YAML: %s", syntax.GetMessage())
		return nil
	} else if err != nil {
		problems.Add(fault.Place{}, "this is not valid YAML: %v", err)
		return nil
	}
	b := builder{problems: problems, anchors: map[string]*Node{}}
	for _, document := range file.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType {
			continue
		}
		if root != nil {
			problems.Add(placeOf(document.Body.GetToken()), "a second document starts here; a file holds one")
			break
		}
		root = b.build(document.Body)
	}
	if root == nil {
		problems.Add(fault.Place{}, "the file is empty")
	}
	return root
}

// tooDeep finds excessive nesting before the parser, whose cost grows with
// the square of the depth, meets it.
func tooDeep(tokens token.Tokens) *token.Token {
	var indents []int
	brackets := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(0, brackets-1)
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			if brackets > 0 {
				continue
			}
			column := t.Position.Column
			if t.Type == token.MappingValueType && t.Prev != nil {
				column = t.Prev.Position.Column
			}
			for len(indents) > 0 && indents[len(indents)-1] >= column {
				indents = indents[:len(indents)-1]
			}
			indents = append(indents, column)
		}
		if brackets+len(indents) > maxDepth {
			return t
		}
	}
	return nil
}

func placeOf(t *token.Token) fault.Place {
	if t == nil || t.Position == nil {
		return fault.Place{}
	}
	return fault.Place{Line: t.Position.Line, Column: t.Position.Column}
}

// builder turns the parser's tree into Nodes. An alias shares its anchor's
// Node, so an alias bomb is measured without being expanded.
type builder struct {
	problems *fault.List
	anchors  map[string]*Node
}

func (b *builder) build(source ast.Node) *Node {
	node := &Node{Place: placeOf(source.GetToken())}
	switch source := source.(type) {
	case *ast.AnchorNode:
		node = b.build(source.Value)
		b.anchors[source.Name.GetToken().Value] = node
		return node
	case *ast.AliasNode:
		name := source.Value.GetToken().Value
		if anchored, ok := b.anchors[name]; ok {
			return anchored
		}
		b.problems.Add(node.Place, "alias *%s has no anchor &%s before it", name, name)
	case *ast.TagNode:
		return b.build(source.Value)
	case *ast.MappingKeyNode:
		return b.build(source.Value)
	case *ast.NullNode:
	case *ast.LiteralNode:
		node.Kind, node.Text = Scalar, source.Value.Value
	case *ast.SequenceNode:
		node.Kind = List
		for _, item := range source.Values {
			node.Items = append(node.Items, b.build(item))
		}
	case ast.MapNode:
		b.buildMap(node, source)
	default:
		node.Kind, node.Text = Scalar, source.GetToken().Value
	}
	return b.measure(node)
}

func (b *builder) buildMap(node *Node, source ast.MapNode) {
	node.Kind = Map
	var merged []*Node
	present := map[string]bool{}
	for pairs := source.MapRange(); pairs.Next(); {
		value := b.build(pairs.Value())
		switch {
		case !pairs.Key().IsMergeKey():
			key := b.build(pairs.Key())
			if present[key.Text] {
				b.problems.Add(key.Place, "key %q is given twice", key.Text)
			}
			present[key.Text] = true
			node.Keys, node.Items = append(node.Keys, key), append(node.Items, value)
		case value.Kind == List:
			merged = append(merged, value.Items...)
		default:
			merged = append(merged, value)
		}
	}
	if len(node.Keys) > 0 {
		node.Place = node.Keys[0].Place
	}
	for _, other := range merged {
		if other.Kind != Map {
			b.problems.Add(other.Place, "<< merges keys and values, but found %v", other.Kind)
		}
		for i, key := range other.Keys {
			if !present[key.Text] {
				present[key.Text] = true
				node.Keys, node.Items = append(node.Keys, key), append(node.Items, other.Items[i])
			}
		}
	}
}

// measure returns node, or an empty one if it would expand past a limit.
func (b *builder) measure(node *Node) *Node {
	for _, item := range node.Items {
		node.size += item.size + 1
		node.depth = max(node.depth, item.depth+1)
	}
	if node.size > maxNodes || node.depth > maxDepth {
		b.problems.Add(node.Place, "this expands past the limit of %d values or %d levels", maxNodes, maxDepth)
		return &Node{Place: node.Place}
	}
	return node
}
