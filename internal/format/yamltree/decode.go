package yamltree

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// Unmarshaler is a type that reads itself from a Node.
type Unmarshaler interface {
	UnmarshalNode(node *Node, problems *fault.List)
}

// Decode fills target from node. A struct's keys are its fields' JSON names,
// and a field of type fault.Place receives the struct's own place. A single
// value serves where a list is expected.
func Decode[T any](node *Node, target *T, problems *fault.List) {
	decode(node, reflect.ValueOf(target).Elem(), problems)
}

// Expect reports whether node is of a kind, and notes a problem if not.
func (n *Node) Expect(kind Kind, problems *fault.List) bool {
	if n.Kind != kind {
		problems.Add(n.Place, "expected %v, but found %v", kind, n.Kind)
	}
	return n.Kind == kind
}

// Number reads a scalar such as 12, 0.25 or 25%.
func (n *Node) Number(problems *fault.List) float64 {
	if !n.Expect(Scalar, problems) {
		return 0
	}
	value, ok := ParseNumber(n.Text)
	if !ok {
		problems.Add(n.Place, "expected a number such as 1200, 0.25 or 25%%, but found %.40q", n.Text)
	}
	return value
}

// ParseNumber reads a finite number with an optional percent sign.
func ParseNumber(text string) (float64, bool) {
	digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	digits = strings.TrimSpace(digits)
	if strings.ContainsAny(digits, "xX") { // Go reads hexadecimal, which no designer means.
		return 0, false
	}
	if percent { // Dividing would round twice, and 0.7% would not be 0.007.
		digits += "e-2"
	}
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

// Key returns the key under which a struct field is written, or "" for none.
func Key(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return strings.TrimPrefix(key, "-")
}

func decode(node *Node, value reflect.Value, problems *fault.List) {
	if custom, ok := value.Addr().Interface().(Unmarshaler); ok {
		custom.UnmarshalNode(node, problems)
		return
	}
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		decode(node, value.Elem(), problems)
	case reflect.Struct:
		decodeStruct(node, value, problems)
	case reflect.Slice:
		items := node.Items
		if node.Kind == Scalar || node.Kind == Map {
			items = []*Node{node}
		}
		value.Set(reflect.MakeSlice(value.Type(), len(items), len(items)))
		for i, item := range items {
			decode(item, value.Index(i), problems)
		}
	default:
		if node.Expect(Scalar, problems) {
			decodeScalar(node, value, problems)
		}
	}
}

func decodeScalar(node *Node, value reflect.Value, problems *fault.List) {
	switch value.Kind() {
	case reflect.Float64:
		value.SetFloat(node.Number(problems))
	case reflect.Int:
		number := node.Number(problems)
		if number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
			problems.Add(node.Place, "expected a whole number, but found %.40q", node.Text)
			return
		}
		value.SetInt(int64(number))
	case reflect.Bool:
		switch strings.ToLower(node.Text) {
		case "true", "yes":
			value.SetBool(true)
		case "false", "no":
			value.SetBool(false)
		default:
			problems.Add(node.Place, "expected true or false, but found %.40q", node.Text)
		}
	default:
		value.SetString(strings.TrimSpace(node.Text))
	}
}

func decodeStruct(node *Node, value reflect.Value, problems *fault.List) {
	if !node.Expect(Map, problems) {
		return
	}
	fields := layoutOf(value.Type())
	for _, index := range fields.places {
		value.FieldByIndex(index).Set(reflect.ValueOf(node.Place))
	}
	for i, key := range node.Keys {
		if at := slices.Index(fields.keys, key.Text); at >= 0 {
			decode(node.Items[i], value.FieldByIndex(fields.indexes[at]), problems)
		} else if !problems.Full() {
			problems.Add(key.Place, "%v", names.Unknown("key", key.Text, fields.keys))
		}
	}
}

// layout says which fields of a struct are filled, by their indexes.
type layout struct {
	keys    []string
	indexes [][]int // One for each key.
	places  [][]int
}

// layouts caches the *layout of each reflect.Type.
var layouts sync.Map

func layoutOf(structType reflect.Type) *layout {
	if cached, ok := layouts.Load(structType); ok {
		return cached.(*layout)
	}
	fields := new(layout)
	for _, field := range reflect.VisibleFields(structType) {
		if field.Type == reflect.TypeFor[fault.Place]() {
			fields.places = append(fields.places, field.Index)
		} else if key := Key(field); key != "" {
			fields.keys, fields.indexes = append(fields.keys, key), append(fields.indexes, field.Index)
		}
	}
	layouts.Store(structType, fields)
	return fields
}
