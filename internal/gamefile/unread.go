package gamefile

import (
	"slices"
	"strconv"
	"strings"
)

// Datum is a value of a record, as text. Numbers by star or tier have slashes between them.
type Datum struct{ Key, Text string }

// NewDatum returns a datum of numbers.
func NewDatum(key string, numbers ...float64) Datum {
	return Datum{key, Numbers{Values: numbers}.String()}
}

// String writes the numbers with slashes between them.
func (n Numbers) String() string {
	parts := make([]string, len(n.Values))
	for i, value := range n.Values {
		parts[i] = strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.Join(parts, "/")
}

// Unread is a value of a data file that binding did not take.
type Unread struct {
	// Kind is "piece", "summon", "trait", "item" or "augment". Name is the entry's or, if
	// the game file has none, the record's.
	Kind, Name string
	Datum
}

// use is what a game file takes from one record.
type use struct {
	kind, name string
	// keys holds the stats and the like that it takes.
	keys, variables []string
}

// take notes that a key of the latest bound record is read, if wanted is set, and returns wanted.
func (b *binder) take(key string, wanted bool) bool {
	if wanted {
		b.latest.keys = append(b.latest.keys, key)
	}
	return wanted
}

// unread lists what is left of the records: all of those that nothing is bound
// to, the variables that no expression uses, and what the game file overrules.
// It says nothing of the rows that are left out on purpose.
func (b *binder) unread() (unread []Unread) {
	for at := range b.records {
		if b.leftOut[at] {
			continue
		}
		record, u := &b.records[at], b.uses[at]
		if u == nil {
			u = b.noUse(at)
		}
		data := slices.DeleteFunc(record.data(), func(d Datum) bool { return slices.Contains(u.keys, d.Key) })
		if record.Others != nil {
			data = append(data, record.Others(u.variables)...)
		}
		for _, d := range data {
			if d.Text != "" {
				unread = append(unread, Unread{u.kind, u.name, d})
			}
		}
	}
	return unread
}

// noUse tells records of one name apart by their ids.
func (b *binder) noUse(at int) *use {
	record := &b.records[at]
	u := &use{kind: b.kind, name: record.Name}
	if b.kind == "unit" {
		u.kind = "piece"
		if record.Summon {
			u.kind = "summon"
		}
	}
	_, hasTwin := b.twin[at]
	if first, found := b.index.Get(record.Name); hasTwin || !found || first != at {
		u.name = strings.TrimSpace(u.name + " (" + record.ID + ")")
	}
	return u
}

// data returns all of the record but its names and variables.
func (r *Record) data() []Datum {
	data := []Datum{{"traits", strings.Join(r.Traits, ", ")}, NewDatum("tiers", r.Tiers...)}
	if r.Cost != 0 {
		data = append(data, NewDatum("cost", float64(r.Cost)))
	}
	for _, stat := range r.Stats {
		data = append(data, NewDatum(stat.Key.Text, stat.Value.Values...))
	}
	return data
}
