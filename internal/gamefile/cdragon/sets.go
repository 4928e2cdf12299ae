package cdragon

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

// listing is an entry of sets or of setData. The first has one entry for each
// set number, and the second one for each half and mode of a set.
type listing struct {
	// Key is the entry's key in sets, or its mutator.
	Key    string `json:"mutator"`
	Number number `json:"number"`
	Name   string `json:"name"`

	inSets bool
	raw    json.RawMessage
}

// listings returns the entries of sets, and then those of setData.
func (d *document) listings() []listing {
	var all []listing
	for _, key := range slices.Sorted(maps.Keys(d.Sets)) {
		var entry listing
		_ = json.Unmarshal(d.Sets[key], &entry) // A mistake in a set is reported if that set is read.
		setNumber, _ := strconv.Atoi(key)       // Zero stands for a set without a number.
		all = append(all, listing{key, number(setNumber), entry.Name, true, d.Sets[key]})
	}
	for _, raw := range d.SetData {
		entry := listing{raw: raw}
		_ = json.Unmarshal(raw, &entry)
		if entry.Key != "" && d.Sets[entry.Key] == nil {
			all = append(all, entry)
		}
	}
	return all
}

// Set is one of the rosters in a file.
type Set struct {
	// Key is what Read takes to choose it.
	Key string
	// Number is 7 for both halves of Set 7.
	Number int
	Name   string

	inSets    bool
	champions []string // The ids of those that players can field, in order.
}

// String describes the set to someone who has to choose.
func (s Set) String() string {
	return fmt.Sprintf("%s (set %d, %q, %d champions)", s.Key, s.Number, s.Name, len(s.champions))
}

func (s Set) sameChampions(other Set) bool {
	return s.Number == other.Number && slices.Equal(s.champions, other.champions)
}

// Candidates returns the rosters at path that key could mean, or all of them for
// an empty key. There is at least one, and no two have the same champions. A set's
// number could mean either half of the set, and a mutator means one roster.
func Candidates(path, key string) ([]Set, error) {
	doc, err := readDocument(path)
	if err != nil {
		return nil, err
	}
	sets := playableSets(doc.listings())
	if key == "" {
		if len(sets) == 0 {
			return nil, fault.Inputf("%s: none of its sets has champions that players can field", path)
		}
		return distinct(sets), nil
	}
	at := slices.IndexFunc(sets, func(s Set) bool { return s.Key == key })
	if at < 0 {
		return []Set{{Key: key}}, nil // Reading it tells what is wrong.
	}
	named := sets[at]
	// Without a mutator for the same champions, the number is their only name.
	if !named.inSets || !slices.ContainsFunc(sets, func(s Set) bool { return !s.inSets && s.sameChampions(named) }) {
		return []Set{named}, nil
	}
	return distinct(slices.DeleteFunc(sets, func(s Set) bool { return s.Number != named.Number })), nil
}

// playableSets returns the sets that hold more than props. Within a number, the
// shortest key comes first, since the mutator of a mode extends that of its set.
func playableSets(listings []listing) []Set {
	var sets []Set
	for _, entry := range listings {
		var content struct{ Champions []member }
		err := json.Unmarshal(entry.raw, &content)
		s := Set{Key: entry.Key, Number: int(entry.Number), Name: entry.Name, inSets: entry.inSets}
		for _, champion := range content.Champions {
			if !champion.isSummon() {
				s.champions = append(s.champions, cmp.Or(champion.APIName, champion.Name))
			}
		}
		if s.champions != nil || err != nil { // Reading a broken set tells what is wrong with it.
			slices.Sort(s.champions)
			sets = append(sets, s)
		}
	}
	slices.SortFunc(sets, func(a, b Set) int {
		return cmp.Or(a.Number-b.Number, len(a.Key)-len(b.Key), strings.Compare(a.Key, b.Key))
	})
	return sets
}

// distinct keeps the first of the sets that have the same champions. Where a
// number has several rosters, each goes by its mutator if it has one.
func distinct(sets []Set) []Set {
	var kept []Set
	for _, s := range sets {
		at := slices.IndexFunc(kept, s.sameChampions)
		if at < 0 {
			kept = append(kept, s)
			continue
		}
		rival := func(other Set) bool { return other.Number == s.Number && !other.sameChampions(s) }
		if kept[at].inSets && slices.ContainsFunc(sets, rival) {
			kept[at] = s
		}
	}
	return kept
}
