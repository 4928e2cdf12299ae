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
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

const (
	maxFileSize = 256 << 20
	// unbounded is below the placeholders (9999, 25000) that mean "no upper count".
	unbounded = 100
	stars     = 3
	// summonCost is the cost that marks a unit that no shop sells. Dragons cost up to 10.
	summonCost = 11
	// From the set numbered slowerAttackFrom on, a star multiplies attack by slowerAttackGrowth.
	slowerAttackFrom, slowerAttackGrowth = 7, 1.5
)

type document struct {
	Sets map[string]json.RawMessage `json:"sets"`
	// SetData holds each version of a set, such as its mid-set update, in newer exports.
	SetData []json.RawMessage `json:"setData"`
	// Items holds those of every set, so a name can come several times.
	Items json.RawMessage `json:"items"`
}

type set struct {
	Champions []champion `json:"champions"`
	Traits    []trait    `json:"traits"`
}

// member is the part of a champion that says what it is.
type member struct {
	Name    string   `json:"name"`
	APIName string   `json:"apiName"`
	Cost    number   `json:"cost"`
	Traits  []string `json:"traits"`
}

// isSummon reports whether no player can buy the unit, which is a summon or a prop.
func (m member) isSummon() bool { return len(m.Traits) == 0 || m.Cost >= summonCost }

type champion struct {
	member
	Stats struct {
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

// Read returns one set of the roster at path: a key of its sets, or a mutator of its setData.
func Read(path, setName string) (*gamefile.Data, error) {
	doc, err := readDocument(path)
	if err != nil {
		return nil, err
	}
	return doc.data(path, setName)
}

func readDocument(path string) (*document, error) {
	text, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	return parseDocument(path, text)
}

func parseDocument(path string, text []byte) (*document, error) {
	var doc document
	err := json.Unmarshal(text, &doc)
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		line := 1 + bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n"))
		return nil, fault.Inputf("%s:%d: this is not a CommunityDragon JSON file: %w", path, line, err)
	}
	if err != nil || len(doc.Sets)+len(doc.SetData) == 0 {
		return nil, fault.Inputf("%s: this is not a CommunityDragon file: it has no \"sets\"", path)
	}
	return &doc, nil
}

func (d *document) data(path, setName string) (*gamefile.Data, error) {
	listings := d.listings()
	var keys []string
	for _, entry := range listings {
		keys = append(keys, entry.Key)
	}
	at := slices.Index(keys, setName)
	if at < 0 {
		return nil, fault.Inputf("%s: %w", path, names.Unknown("set", setName, keys))
	}
	var chosen set
	if err := decode(listings[at].raw, &chosen, "the set"); err != nil {
		return nil, fault.Inputf("%s: in set %s: %w", path, setName, err)
	}
	var items []item
	if err := decode(d.Items, &items, "the list or an item"); err != nil {
		return nil, fault.Inputf("%s: in items: %w", path, err)
	}
	data := &gamefile.Data{File: path}
	if listings[at].Number >= slowerAttackFrom {
		data.AttackGrowth = slowerAttackGrowth
	}
	for _, c := range chosen.Champions {
		if c.Cost != number(int32(c.Cost)) {
			return nil, fault.Inputf("%s: in set %s: the cost of %s is %g, but must be a whole number", path, setName,
				c.Name, c.Cost)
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
		field := strings.Replace(wrong.Field, "member.", "", 1) // The decoder names embedded structs too.
		return fmt.Errorf("%s cannot be %s", cmp.Or(field, name), wrong.Value)
	}
	return err
}

func (c champion) record() gamefile.Record {
	record := gamefile.Record{
		Name: c.Name, ID: c.APIName, Cost: int(c.Cost), Traits: c.Traits, Summon: c.isSummon(),
		Variable: c.variable, Others: c.others,
	}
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
		record.MaxCount = 0
		if effect.MaxUnits < unbounded {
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
