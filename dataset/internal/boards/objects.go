package boards

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/names"
)

// object is a JSON object whose keys are the user's own.
type object map[string]json.RawMessage

// get returns the value under the first of some words that the object has as a key.
func (o object) get(words string) json.RawMessage {
	for word := range strings.FieldsSeq(words) {
		for _, key := range slices.Sorted(maps.Keys(o)) {
			isEmpty := slices.Contains([]string{`""`, "null", "[]"}, string(o[key]))
			if names.Fold(key) == names.Fold(word) && !isEmpty {
				return o[key]
			}
		}
	}
	return nil
}

// named is a unit or a trait in a cell of objects: its name, and what is said of it.
type named struct {
	name   string
	fields object
	// number is all that is said, if there are no fields.
	number json.RawMessage
}

// scanNamed reads a list of objects that each have a name, or one object that
// is keyed by names: [{"name": "Ogre", "star": 2}], {"Ogre": {"star": 2}} or {"Ogre": 2}.
func scanNamed(text, nameWords string) (list []named, ok bool) {
	objects, err := riot.DecodeList[object](text)
	if err != nil {
		return nil, false
	}
	for _, o := range objects {
		if value := o.get(nameWords); value != nil {
			var name riot.Text
			if json.Unmarshal(value, &name) != nil {
				return nil, false
			}
			list = append(list, named{name: string(name), fields: o})
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(o)) {
			entry := named{name: name}
			if json.Unmarshal(o[name], &entry.fields) != nil {
				entry.number = o[name]
			}
			list = append(list, entry)
		}
	}
	return list, true
}

// count returns the entry's number, which its fields may hold under one of some words.
func (n named) count(words string) (int, bool) {
	value := n.number
	if value == nil {
		value = n.fields.get(words)
	}
	var count riot.Count
	ok := value == nil || json.Unmarshal(value, &count) == nil
	return int(count), ok
}

// scanUnitObjects returns the units in a cell of objects. Riot's are read as in any other file.
func (f *Fielder) scanUnitObjects(text string) (units []Unit, ok bool) {
	if riot.HasKey(text, unitIDKey) {
		list, err := riot.DecodeList[riot.Unit](text)
		for _, unit := range list {
			units = append(units, unitOf(unit))
		}
		return units, err == nil
	}
	list, ok := scanNamed(text, "name "+pieceWords+" unit_name hero_name unit_id hero_id champion_id id key")
	for _, entry := range list {
		star, isStar := entry.count(starWords + " level value")
		items := f.scanItems(string(entry.fields.get(itemWords)))
		unit := Unit{Name: entry.name, Star: star, Items: items}
		for _, number := range f.numbersOf(entry.name) {
			if value := entry.fields.get(number); value != nil {
				unit.Numbers = append(unit.Numbers, number+"="+strings.Trim(string(value), `"`))
			}
		}
		units = append(units, unit)
		ok = ok && isStar
	}
	return units, ok
}

// scanTraitObjects returns the trait counts in a cell of objects.
func scanTraitObjects(text string) (totals []Count) {
	list, _ := scanNamed(text, "name trait id key")
	for _, entry := range list {
		if count, _ := entry.count(traitCountKey + " count units value"); count > 0 {
			totals = append(totals, Count{entry.name, count})
		}
	}
	return totals
}
