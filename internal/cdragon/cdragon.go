// Package cdragon reads Teamfight Tactics rosters in CommunityDragon's format.
package cdragon

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/textfile"
)

const (
	maxFileSize = 256 << 20
	// unbounded is below the placeholders (9999, 25000) that mean "no upper count".
	unbounded = 100
	stars     = 3
)

type document struct {
	Sets map[string]json.RawMessage `json:"sets"`
	// SetData holds each stage of a set, such as its mid-set update, in newer exports.
	SetData []json.RawMessage `json:"setData"`
	// Items holds those of every set, so a name can come several times.
	Items json.RawMessage `json:"items"`
}

type set struct {
	Champions []champion `json:"champions"`
	Traits    []trait    `json:"traits"`
}

type champion struct {
	Name    string   `json:"name"`
	APIName string   `json:"apiName"`
	Cost    number   `json:"cost"`
	Traits  []string `json:"traits"`
	Stats   struct {
		HP             *number `json:"hp"`
		Damage         *number `json:"damage"`
		AttackSpeed    *number `json:"attackSpeed"`
		Range          *number `json:"range"`
		Armor          *number `json:"armor"`
		MagicResist    *number `json:"magicResist"`
		Mana           *number `json:"mana"`
		InitialMana    *number `json:"initialMana"`
		CritChance     *number `json:"critChance"`
		CritMultiplier *number `json:"critMultiplier"`
	} `json:"stats"`
	Ability struct {
		Variables []struct {
			Name  string   `json:"name"`
			Value []number `json:"value"`
		} `json:"variables"`
	} `json:"ability"`
}

type trait struct {
	Name    string `json:"name"`
	APIName string `json:"apiName"`
	Effects []struct {
		MinUnits  number            `json:"minUnits"`
		MaxUnits  number            `json:"maxUnits"`
		Variables map[string]number `json:"variables"`
	} `json:"effects"`
}

// item has a numeric id in older exports, and an apiName in newer ones.
type item struct {
	Name    string            `json:"name"`
	APIName string            `json:"apiName"`
	ID      int64             `json:"id"`
	Effects map[string]number `json:"effects"`
}

// number is a 32-bit float that the export printed as a 64-bit one, or the
// string "null", which stands for a variable that a tier does not use.
type number float64

func (n *number) UnmarshalJSON(text []byte) error {
	digits := strings.Trim(string(text), `"`)
	if digits == "null" {
		return nil
	}
	wide, err := strconv.ParseFloat(digits, 32)
	if err != nil || math.IsNaN(wide) || math.IsInf(wide, 0) {
		// The decoder adds the name of the field to this kind of error.
		return &json.UnmarshalTypeError{Value: fmt.Sprintf("%.40s", text), Type: reflect.TypeFor[number]()}
	}
	// The shortest decimal for the same 32 bits turns 0.6000000238 back into 0.6.
	short, err := strconv.ParseFloat(strconv.FormatFloat(wide, 'g', -1, 32), 64)
	*n = number(short)
	return err
}

// Read returns one set of the roster at path.
func Read(path, setName string) (*gamefile.Data, error) {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	return parse(path, text, setName)
}

// Sets returns the names of the sets at path that have champions, of which there
// is at least one.
func Sets(path string) ([]string, error) {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	doc, err := parseDocument(path, text)
	if err != nil {
		return nil, err
	}
	filled := slices.DeleteFunc(slices.Sorted(maps.Keys(doc.Sets)), func(name string) bool {
		var listed struct{ Champions []struct{} }
		return json.Unmarshal(doc.Sets[name], &listed) == nil && len(listed.Champions) == 0
	})
	if len(filled) == 0 {
		return nil, fault.Inputf("%s: none of its sets has champions", path)
	}
	return filled, nil
}

func parseDocument(path string, text []byte) (*document, error) {
	var doc document
	err := json.Unmarshal(text, &doc)
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		line := 1 + bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n"))
		return nil, fault.Inputf("%s:%d: this is not a CommunityDragon JSON file: %w", path, line, err)
	}
	if err != nil || len(doc.Sets) == 0 {
		return nil, fault.Inputf("%s: this is not a CommunityDragon file: it has no \"sets\"", path)
	}
	return &doc, nil
}

// addStages files each stage among the sets, under its mutator.
func (d *document) addStages() {
	for _, raw := range d.SetData {
		var stage struct{ Mutator string }
		if json.Unmarshal(raw, &stage) == nil && stage.Mutator != "" && d.Sets[stage.Mutator] == nil {
			d.Sets[stage.Mutator] = raw
		}
	}
}

func parse(path string, text []byte, setName string) (*gamefile.Data, error) {
	doc, err := parseDocument(path, text)
	if err != nil {
		return nil, err
	}
	doc.addStages()
	raw, ok := doc.Sets[setName]
	if !ok {
		return nil, fault.Inputf("%s: %w", path, names.Unknown("set", setName, slices.Sorted(maps.Keys(doc.Sets))))
	}
	var chosen set
	if err := decode(raw, &chosen, "the set"); err != nil {
		return nil, fault.Inputf("%s: in set %s: %w", path, setName, err)
	}
	var items []item
	if err := decode(doc.Items, &items, "the list or an item"); err != nil {
		return nil, fault.Inputf("%s: in items: %w", path, err)
	}
	data := &gamefile.Data{File: path}
	for _, c := range chosen.Champions {
		if c.Cost != number(int32(c.Cost)) {
			return nil, fault.Inputf("%s: in set %s: the cost of %s is %g, but must be a whole number", path, setName, c.Name, c.Cost)
		}
		data.Units = append(data.Units, c.record())
	}
	for _, t := range chosen.Traits {
		data.Traits = append(data.Traits, t.record())
	}
	for _, i := range items {
		if i.ID >= 0 { // A withdrawn item has the negative of the id that its successor took.
			data.Items = append(data.Items, i.record())
		}
	}
	return data, nil
}

// decode reads a part of the document, if present. Errors call the part by name.
func decode(raw json.RawMessage, into any, name string) error {
	if raw == nil {
		return nil
	}
	err := json.Unmarshal(raw, into)
	if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) {
		return fmt.Errorf("%s cannot be %s", cmp.Or(wrong.Field, name), wrong.Value)
	}
	return err
}

func (c champion) record() gamefile.Record {
	record := gamefile.Record{Name: c.Name, ID: c.APIName, Cost: int(c.Cost), Traits: c.Traits, Summon: len(c.Traits) == 0, Variable: c.variable, Others: c.others}
	for _, stat := range []struct {
		name  string
		value *number
	}{
		{"health", c.Stats.HP}, {"attack", c.Stats.Damage}, {"attack_speed", c.Stats.AttackSpeed},
		{"range", c.Stats.Range}, {"armor", c.Stats.Armor}, {"resist", c.Stats.MagicResist},
		{"mana", c.Stats.Mana}, {"start_mana", c.Stats.InitialMana},
		{"crit_chance", c.Stats.CritChance}, {"crit_damage", c.Stats.CritMultiplier},
	} {
		// A health or range of zero is a placeholder, which the default replaces.
		if stat.value != nil && (*stat.value != 0 || stat.name != "health" && stat.name != "range") {
			record.Stats = append(record.Stats, gamefile.Entry[gamefile.Numbers]{
				Key:   gamefile.Word{Text: stat.name},
				Value: gamefile.Numbers{Values: []float64{float64(*stat.value)}},
			})
		}
	}
	return record
}

// variable returns an ability's variable by star. The export's lists start at star 0.
func (c champion) variable(name string) ([]float64, error) {
	for _, v := range c.Ability.Variables {
		if sameVariable(v.Name, name) && len(v.Value) > stars {
			values := make([]float64, stars)
			for i := range values {
				values[i] = float64(v.Value[i+1])
			}
			return values, nil
		}
	}
	return nil, nil
}

func (t trait) record() gamefile.Record {
	record := gamefile.Record{Name: t.Name, ID: t.APIName, Variable: t.variable, Others: t.others}
	for _, effect := range t.Effects {
		record.Tiers = append(record.Tiers, float64(effect.MinUnits))
		if record.MaxCount = 0; effect.MaxUnits < unbounded {
			record.MaxCount = int(max(effect.MaxUnits, 0))
		}
	}
	return record
}

// variable returns a trait's variable by tier. A tier that lacks it has zero.
func (t trait) variable(name string) ([]float64, error) {
	values, found := make([]float64, len(t.Effects)), false
	for tier, effect := range t.Effects {
		if value, ok := lookUp(effect.Variables, name); ok {
			values[tier], found = value, true
		}
	}
	if !found {
		return nil, nil
	}
	return values, nil
}

func (i item) record() gamefile.Record {
	record := gamefile.Record{Name: i.Name, ID: i.APIName, Variable: i.variable, Others: i.others}
	if i.ID > 0 {
		record.OtherID = strconv.FormatInt(i.ID, 10)
		record.ID = cmp.Or(record.ID, record.OtherID)
	}
	return record
}

func (i item) variable(name string) ([]float64, error) {
	if value, found := lookUp(i.Effects, name); found {
		return []float64{value}, nil
	}
	return nil, nil
}

// lookUp goes through the keys in order, so that it is repeatable where two stand for one name.
func lookUp(variables map[string]number, name string) (float64, bool) {
	for _, key := range slices.Sorted(maps.Keys(variables)) {
		if sameVariable(key, name) {
			return float64(variables[key]), true
		}
	}
	return 0, false
}

// sameVariable reports whether the export's key stands for name. Where the
// export does not know a name, it gives the FNV-1a hash of its lower case.
func sameVariable(key, name string) bool {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(strings.ToLower(name))) // A hash never fails to write.
	return key == name || strings.EqualFold(strings.Trim(key, "{}"), name) || key == fmt.Sprintf("{%08x}", hash.Sum32())
}
