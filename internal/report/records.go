package report

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
)

// recordsCSV writes a column for each field of a struct, headed by its csv tag or else its
// JSON key. The fields of an embedded pointer are left empty where that is nil.
func recordsCSV[T any](records []T) ([]byte, error) {
	rows := make([][]string, 1+len(records))
	for _, field := range columnsOf(reflect.TypeFor[T](), nil) {
		rows[0] = append(rows[0], field.Name)
		for i, record := range records {
			value, _ := reflect.ValueOf(record).FieldByIndexErr(field.Index) // Behind nil there is no value.
			rows[i+1] = append(rows[i+1], cellOf(value))
		}
	}
	return sheet.CSV(rows)
}

// columnsOf returns the fields that are columns, each with its heading for a name.
func columnsOf(t reflect.Type, within []int) (columns []reflect.StructField) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	for field := range t.Fields() {
		field.Name, _, _ = strings.Cut(cmp.Or(field.Tag.Get("csv"), field.Tag.Get("json")), ",")
		field.Index = slices.Concat(within, field.Index)
		switch {
		case field.Name == "-":
		case field.Anonymous:
			columns = append(columns, columnsOf(field.Type, field.Index)...)
		default:
			columns = append(columns, field)
		}
	}
	return columns
}

func cellOf(value reflect.Value) string {
	switch value.Kind() {
	case reflect.Invalid:
		return ""
	case reflect.Struct: // An estimate, of which a cell has no room for the interval.
		return cellOf(value.FieldByName("Value"))
	case reflect.Slice:
		return sheet.Guard(fmt.Sprint(value))
	case reflect.Pointer:
		return cellOf(value.Elem())
	case reflect.Float64:
		return share(value.Float())
	case reflect.String:
		return sheet.Guard(value.String())
	}
	return fmt.Sprint(value)
}
