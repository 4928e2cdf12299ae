package pve

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// maxTargetSeconds leaves a fight of twice its target within the engine's time limit.
const maxTargetSeconds = 150

// Check returns an error that lists every setting that is out of range or at odds with another.
func (s *Settings) Check() error {
	problems := fault.List{File: "settings"}
	checkRanges(reflect.ValueOf(*s), "", nil, &problems)
	if problems.Len() == 0 {
		s.checkTogether(&problems)
	}
	return problems.Err()
}

func (s *Settings) checkTogether(problems *fault.List) {
	d := &s.Difficulty
	for _, bounds := range []struct {
		low, high   string
		least, most float64
	}{
		{"boss.slam.least", "boss.slam.most", s.Boss.Slam.Least, s.Boss.Slam.Most},
		{"boss.puddle.least", "boss.puddle.most", s.Boss.Puddle.Least, s.Boss.Puddle.Most},
		{"difficulty.least_pace", "difficulty.most_pace", d.LeastPace, d.MostPace},
	} {
		if bounds.least > bounds.most {
			problems.Add(fault.Place{}, "%s is %v, which is above %s, %v",
				bounds.low, bounds.least, bounds.high, bounds.most)
		}
	}
	for _, time := range []struct {
		path string
		Ramp
	}{{"waves.seconds", s.Waves.Seconds}, {"boss.seconds", s.Boss.Seconds}, {"difficulty.par", d.Par}} {
		if time.At(1) < 1 || time.Most > maxTargetSeconds {
			problems.Add(fault.Place{}, "%s runs from %v to %v, but must stay from 1 to %d",
				time.path, time.At(1), time.Most, maxTargetSeconds)
		}
	}
	if !slices.ContainsFunc(s.kindsOfWave(1), func(k Kind) bool { return !k.Special() }) {
		problems.Add(fault.Place{},
			"wave 1 has no enemy: a grunt, runner or heavy needs first_wave 1, and a ratio and a cap above 0")
	}
}

// checkRanges holds each number within a value to the range in its field's tag.
// The node is what the value was read from, or nil.
func checkRanges(value reflect.Value, path string, node *yamltree.Node, problems *fault.List) {
	if value.Kind() == reflect.Slice {
		for i := range value.Len() {
			checkRanges(value.Index(i), path+strconv.Itoa(i+1)+".", itemOf(node, i), problems)
		}
	}
	if value.Kind() != reflect.Struct {
		return
	}
	for field, inner := range value.Fields() {
		key, place := yamltree.Key(field), fault.Place{}
		var child *yamltree.Node
		if node != nil && node.Get(key) != nil {
			child = node.Get(key)
			place = child.Place
		}
		if bounds, ranged := field.Tag.Lookup("range"); ranged {
			checkRange(inner.Convert(reflect.TypeFor[float64]()).Float(), bounds, path+key, place, problems)
		} else if key != "" {
			checkRanges(inner, path+key+".", child, problems)
		}
	}
}

// itemOf follows yamltree.Decode, for which a single value is a list of one.
func itemOf(list *yamltree.Node, i int) *yamltree.Node {
	if list != nil && list.Kind == yamltree.List {
		return list.Items[i]
	}
	return list
}

func checkRange(number float64, bounds, path string, place fault.Place, problems *fault.List) {
	low, high, _ := strings.Cut(bounds, ",")
	least, _ := yamltree.ParseNumber(low)
	most, _ := yamltree.ParseNumber(high)
	if !(number >= least && number <= most) {
		problems.Add(place, "%s runs from %s to %s, not %v",
			path, strconv.FormatFloat(least, 'f', -1, 64), strconv.FormatFloat(most, 'f', -1, 64), number)
	}
}
