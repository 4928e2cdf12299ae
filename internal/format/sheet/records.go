package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

var (
	// jsonStart matches an object or a list of them, and not a heading in brackets. It looks
	// past comments, so that they are refused as bad JSON and not as bad CSV.
	jsonStart = regexp.MustCompile(`^\s*(?:(?://|/\*|\x60).*\n\s*)*(?:\{\s*["}/]|\[\s*(?:[{\]/]|null\b))`)
	// group matches the key of an object that only gathers a record's own fields.
	group = regexp.MustCompile(`^(?:base)?(?:stats?|attributes|attrs?|properties|data|stars|levels)$`)
)

// readRecordsOrText reads JSON as a sheet for each collection of records in it, and other text as readText does.
func readRecordsOrText(name string, text []byte) ([]*Sheet, error) {
	if !jsonStart.Match(text) {
		return readText(name, text)
	}
	root, err := parseJSON(name, text)
	if err != nil {
		return nil, err
	}
	found := root.collections()
	if found == nil {
		return nil, fault.Inputf(
			`%s has no records; a table in JSON is like [{"name": …}, …] or {"ID": {"name": …}, …}`, name)
	}
	var sheets []*Sheet
	var used budget
	for _, collection := range found {
		s := &Sheet{File: name, Records: true}
		if len(found) > 1 {
			s.Name = collection.key
		}
		if err := s.addRecords(collection, &used); err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

func (n node) isObject() bool { return n.kind == '{' }

func (n node) isNested() bool { return n.kind == '{' || n.kind == '[' }

// isCollection reports whether n holds records and nothing else, in a list or by id.
func (n node) isCollection() bool {
	return slices.ContainsFunc(n.children, node.isObject) &&
		!slices.ContainsFunc(n.children, func(child node) bool {
			return !child.isObject() && (child.kind != 0 || child.text != "")
		})
}

// collections returns those that an object wraps, or else n itself if it has records.
func (n node) collections() []node {
	var objects, wrapped []node
	for _, child := range n.children {
		if child.isObject() {
			objects = append(objects, child)
		}
		if n.isObject() && child.isCollection() {
			wrapped = append(wrapped, child)
		}
	}
	switch {
	case wrapped != nil:
		return wrapped
	case n.isObject() && len(objects) == 1 && slices.ContainsFunc(objects[0].children, node.isCollection):
		return objects[0].collections()
	case objects != nil:
		return []node{n}
	}
	return nil
}

// addRecords gives the sheet a header of keys, and a row for each record.
func (s *Sheet) addRecords(collection node, used *budget) error {
	var header []string
	columns := map[string]int{}
	if collection.isObject() {
		header = []string{"id"}
	}
	s.Rows = []Row{{}}
	for i, record := range collection.children {
		row := Row{Number: i + 1}
		if !record.isObject() {
			if collection.kind == '[' && (record.kind != 0 || record.text != "") {
				return s.Errorf(row, -1, "expected a record in braces, as the others are")
			}
			continue
		}
		row.Cells = []string{record.key}
		record.flatten(field{}, func(f field, text string) {
			at, known := columns[f.path]
			if !known {
				at, columns[f.path], header = len(header), len(header), append(header, f.heading())
			}
			row.Cells = append(row.Cells, make([]string, max(0, at+1-len(row.Cells)))...)
			row.Cells[at] = text
		})
		if err := used.add(s, row); err != nil {
			return err
		}
	}
	if collection.isObject() &&
		slices.ContainsFunc(header[1:], func(key string) bool { return names.Fold(key) == "id" }) {
		header[0] = "key"
	}
	s.Rows[0].Cells = header
	return nil
}

// field is the way from a record to one of its values.
type field struct {
	// path tells it from any other. name leaves out the groups, and the places in lists.
	path, name, places string
}

func (f field) heading() string { return cmp.Or(strings.TrimPrefix(f.name, "."), "value") + f.places }

// flatten calls emit for each scalar in n, and each list of scalars. The hp of
// {"stats": [{"hp": 1}, {"hp": 2}]} is headed "hp 1" and "hp 2", as in a spreadsheet.
func (n node) flatten(at field, emit func(field, string)) {
	if !n.isObject() && !slices.ContainsFunc(n.children, node.isNested) {
		emit(at, n.cell())
		return
	}
	for i, child := range n.children {
		next, key := at, child.key[:min(len(child.key), maxLabelBytes)]
		if n.kind == '[' {
			key = strconv.Itoa(i + 1)
		}
		next.path += "\x00" + key
		if _, isPlace := Star(key); isPlace && at.path != "" {
			next.places += " " + key
		} else if !child.isObject() && !child.isCollection() || !group.MatchString(names.Fold(key)) {
			next.name += "." + key
		}
		child.flatten(next, emit)
	}
}

// cell writes a scalar, or a list of them as [List] and [Column.Numbers] read it.
func (n node) cell() string {
	if n.kind != '[' {
		return n.text
	}
	entries := make([]string, len(n.children))
	for i, child := range n.children {
		entries[i] = child.text
		if child.kind == '"' {
			entries[i] = `"` + child.text + `"`
		}
	}
	return "[" + strings.Join(entries, ", ") + "]"
}
