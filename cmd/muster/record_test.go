package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

var record = flag.Bool("record", false, "write the files that "+formatsFolder+" lacks")

// stored returns one of a version's files. With -record it makes one that is
// missing, but never replaces one.
func (v version) stored(t *testing.T, name string, create func() []byte) []byte {
	data, err := os.ReadFile(v.path(name))
	if errors.Is(err, fs.ErrNotExist) && *record {
		data = create()
		err = errors.Join(os.MkdirAll(filepath.Dir(v.path(name)), 0o755), os.WriteFile(v.path(name), data, 0o644))
	}
	if err != nil {
		t.Errorf("%v; make fixtures writes what a new version lacks", err)
	}
	return data
}

// compare holds some keys of a JSON object against the record of a name.
func (v version) compare(t *testing.T, name string, object []byte, keys ...string) error {
	var all map[string]json.RawMessage
	if err := json.Unmarshal(object, &all); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, key := range keys {
		if all[key] == nil {
			return fmt.Errorf("%s has no key %q: %.300s", name, key, object)
		}
	}
	maps.DeleteFunc(all, func(key string, _ json.RawMessage) bool { return !slices.Contains(keys, key) })
	got := testkit.Must(json.Marshal(all))
	return covers(name, got, v.stored(t, filepath.Join("recorded", name+".json"), func() []byte {
		var text bytes.Buffer
		testkit.Must(0, json.Indent(&text, got, "", " "))
		return append(text.Bytes(), '\n')
	}))
}

// retiredKeys were printed once, but never documented. A ban is now predicted, and so has no interval.
var retiredKeys = []string{"ban_low", "ban_high"}

// verdictBound matches an end of a verdict's interval. That is not stored: it is widened for the number
// of comparisons that the reading build makes, which once counted bans too.
var verdictBound = regexp.MustCompile(`^report\.(pieces|traits)\[\d+\]\.(low|high)$`)

// covers names the first place where got lacks something of want. Objects may have gained
// keys and a game knobs, and a fraction may differ as the last bits of a network's sums do.
func covers(place string, got, want json.RawMessage) error {
	tolerance := 1e-4
	if verdictBound.MatchString(place) {
		tolerance = 0.02
	}
	if strings.HasSuffix(place, ".replay") { // Its flags once ended in --, after which none could be added.
		want = bytes.Replace(want, []byte(" -- "), []byte(" "), 1)
	}
	if gotKeys, wantKeys, ok := decodeBoth[map[string]json.RawMessage](got, want); ok {
		maps.DeleteFunc(wantKeys, func(key string, _ json.RawMessage) bool { return slices.Contains(retiredKeys, key) })
		if gotKeys["held_by"] != nil || gotKeys["remedies"] != nil { // The meta had no say in earlier verdicts.
			delete(wantKeys, "verdict")
		}
		for _, key := range slices.Sorted(maps.Keys(wantKeys)) {
			if err := covers(place+"."+key, gotKeys[key], wantKeys[key]); err != nil {
				return err
			}
		}
		return nil
	}
	gotItems, wantItems, ok := decodeBoth[[]json.RawMessage](got, want)
	if extra := len(gotItems) - len(wantItems); ok && (extra == 0 || extra > 0 && strings.HasSuffix(place, ".knobs")) {
		for i := range wantItems {
			if err := covers(fmt.Sprintf("%s[%d]", place, i), gotItems[i], wantItems[i]); err != nil {
				return err
			}
		}
		return nil
	}
	if a, b, ok := decodeBoth[float64](got, want); ok && math.Abs(a-b) <= tolerance || bytes.Equal(got, want) {
		return nil
	}
	return fmt.Errorf("%s is %.300s, but was recorded as %.300s", place, got, want)
}

// decodeBoth takes null for no value of any type.
func decodeBoth[T map[string]json.RawMessage | []json.RawMessage | float64](first, second []byte) (a, b T, ok bool) {
	ok = json.Unmarshal(first, &a) == nil && json.Unmarshal(second, &b) == nil
	return a, b, ok && string(first) != "null" && string(second) != "null"
}

func TestARecordAllowsOnlyNewKeysAndLastBits(t *testing.T) {
	const want = `{"a": [0.5, "x"], "b": 0}`
	for got, same := range map[string]bool{
		`{"a": [0.500001, "x"], "b": 0, "c": 1}`: true,
		`{"a": [0.501, "x"], "b": 0}`:            false,
		`{"a": [0.5, "y"], "b": 0}`:              false,
		`{"a": [0.5, "x", 1], "b": 0}`:           false,
		`{"a": [0.5], "b": 0}`:                   false,
		`{"a": [0.5, "x"], "b": null}`:           false,
		`{"a": [0.5, "x"]}`:                      false,
	} {
		if err := covers("it", []byte(got), []byte(want)); (err == nil) != same {
			t.Errorf("%s: %v", got, err)
		}
	}
}
