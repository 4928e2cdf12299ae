package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// addJSON describes what encoding/json writes for a type. It does not enter a type that is within itself.
func (s facts) addJSON(subject string, t reflect.Type, within []reflect.Type) {
	switch kind, pointer := t.Kind(), reflect.PointerTo(t); {
	case kind == reflect.Pointer:
		s.add(subject, "may be null")
		s.addJSON(subject, t.Elem(), within)
	case kind == reflect.Interface || pointer.Implements(reflect.TypeFor[json.Marshaler]()):
		s.add(subject, "any value")
	case kind == reflect.String || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		s.add(subject, "string")
	case kind == reflect.Bool:
		s.add(subject, "boolean")
	case kind == reflect.Float32 || kind == reflect.Float64:
		s.add(subject, "number")
	case kind == reflect.Slice || kind == reflect.Array:
		s.add(subject, "array")
		s.addJSON(subject+"[]", t.Elem(), within)
	case kind == reflect.Map:
		s.add(subject, "object")
		s.addJSON(subject+".*", t.Elem(), within)
	case kind == reflect.Struct:
		s.add(subject, "object")
		if !slices.Contains(within, t) {
			s.addKeys(subject, t, append(within, t), false)
		}
	default:
		s.add(subject, "integer")
	}
}

func (s facts) addKeys(subject string, t reflect.Type, within []reflect.Type, optional bool) {
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		if field.Anonymous && key == "" && inner.Kind() == reflect.Struct {
			s.addKeys(subject, inner, within, optional || inner != field.Type)
			continue
		}
		if key == "-" || !field.IsExported() {
			continue
		}
		name, omitted := subject+"."+cmp.Or(key, field.Name), strings.Contains(options, "omit")
		if omitted || optional {
			s.add(name, "may be absent")
		}
		switch {
		case strings.Contains(options, "string"):
			s.add(name, "string")
		case omitted:
			s.addJSON(name, inner, within) // Absent where it would be null.
		default:
			s.addJSON(name, field.Type, within)
		}
	}
}
