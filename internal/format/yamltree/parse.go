// Package yamltree reads YAML strictly into Go structs. It keeps the place of
// every value, and reports all unknown keys and wrong kinds at once.
package yamltree

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/lineuplab/muster/internal/fault"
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
func Parse(text []byte, problems *fault.List) *Node {
	switch {
	case json.Valid(text):
		return parseJSON(text, problems)
	case len(text) > maxYAMLBytes:
		problems.Add(fault.Place{},
			"the file is larger than the limit of %d MB for YAML; a larger one must be valid JSON", maxYAMLBytes>>20)
		return nil
	}
	return parseYAML(text, problems)
}

func parseYAML(text []byte, problems *fault.List) (root *Node) {
	defer func() {
		if cause := recover(); cause != nil { // The parser indexes past some malformed input.
			problems.Add(fault.Place{}, "this is not valid YAML (%v)", cause)
		}
	}()
	tokens := lexer.Tokenize(string(text))
	if at, cause := overLimit(tokens); at != nil {
		problems.Add(placeOf(at), "%v", cause)
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if syntax := yaml.Error(nil); errors.As(err, &syntax) {
		at := placeOf(syntax.GetToken())
		problems.Add(at, "this is not valid YAML: %s%s", syntax.GetMessage(), lookalike(string(text), at.Line))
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

// lookalike names a character on a line that the eye takes for YAML's own, or returns "".
func lookalike(text string, line int) string {
	lines := strings.Split(text, "\n")
	if line < 1 || line > len(lines) {
		return ""
	}
	for _, r := range lines[line-1] {
		switch r {
		case '\t':
			return "; this line has a tab, so try spaces"
		case '\u00a0', '\u3000':
			return "; this line has a no-break or full-width space, so try a plain one"
		case '：', '，':
			return "; this line has a full-width colon or comma, so try a plain one"
		}
	}
	return ""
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
	aliased  int // The values that aliases have stood for so far.
}

func (b *builder) build(source ast.Node) *Node {
	node := &Node{Place: placeOf(source.GetToken())}
	switch source := source.(type) {
	case *ast.AnchorNode:
		node = b.build(source.Value)
		b.anchors[source.Name.GetToken().Value] = node
		return node
	case *ast.AliasNode:
		return b.follow(source.Value.GetToken().Value, node.Place)
	case *ast.TagNode:
		if tag := source.Start.Value; !strings.HasPrefix(tag, "!!") {
			b.problems.Add(node.Place, "YAML reads %.40s as a tag; put the text in quotes", tag)
		}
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
		checkCommas(node.Items, b.problems)
	case ast.MapNode:
		b.buildMap(node, source)
	default:
		node.Kind, node.Text = Scalar, source.GetToken().Value
	}
	return b.measure(node)
}

// follow returns an alias's anchor, or an empty Node after a problem.
func (b *builder) follow(name string, place fault.Place) *Node {
	anchored, ok := b.anchors[name]
	switch {
	case !ok:
		b.problems.Add(place, "alias *%s has no anchor &%s before it", name, name)
	case b.aliased <= maxAliased:
		b.aliased += anchored.size
		if b.aliased <= maxAliased {
			return anchored
		}
		b.problems.Add(place, "aliases expand past the limit of %d values", maxAliased)
	}
	return &Node{Place: place}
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
			if key.Text = strings.TrimSpace(key.Text); present[key.Text] {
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
		if other.Kind != Map && b.aliased <= maxAliased {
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

// measure returns node with its size, or an empty one if aliases nest it too deep.
func (b *builder) measure(node *Node) *Node {
	node.size = 1 + len(node.Text)/bytesPerValue
	for _, child := range slices.Concat(node.Keys, node.Items) {
		node.size += child.size
		node.depth = max(node.depth, child.depth+1)
	}
	if node.depth > maxDepth {
		b.problems.Add(node.Place, "%v", errTooDeep)
		return &Node{Place: node.Place}
	}
	return node
}
