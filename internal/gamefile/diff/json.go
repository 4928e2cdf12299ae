package diff

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
)

// fields is an object of a resolved game file. Comparing the file's own text
// means that no key of the format, present or future, can be overlooked.
type fields map[string]json.RawMessage

// drop removes keys, and returns what they held.
func (f fields) drop(keys ...string) fields {
	dropped := fields{}
	for _, key := range keys {
		dropped[key] = f[key]
		delete(f, key)
	}
	return dropped
}

func keysOf(a, b fields) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

func compareFields(path string, old, next fields) (changes []game.Change) {
	for _, key := range keysOf(old, next) {
		changes = append(changes, compareJSON(path+"."+key, old[key], next[key])...)
	}
	return changes
}

// compareJSON descends into objects, and into lists of them that kept their
// length. A side that is nil is absent.
func compareJSON(path string, old, next json.RawMessage) (changes []game.Change) {
	if bytes.Equal(old, next) {
		return nil
	}
	if a, b, ok := decodeBoth[fields](old, next); ok {
		return compareFields(path, a, b)
	}
	if a, b, ok := decodeBoth[[]fields](old, next); ok && len(a) == len(b) {
		for i := range a {
			changes = append(changes, compareFields(path+"."+strconv.Itoa(i+1), a[i], b[i])...)
		}
		return changes
	}
	return []game.Change{{Path: path, Old: valueOf(old), New: valueOf(next)}}
}

func decodeBoth[T any](old, next json.RawMessage) (a, b T, ok bool) {
	ok = (old == nil || json.Unmarshal(old, &a) == nil) && (next == nil || json.Unmarshal(next, &b) == nil)
	return a, b, ok
}

func valueOf(raw json.RawMessage) game.Value {
	var text string
	var words []string
	var numbers []float64
	var compact bytes.Buffer
	switch {
	case json.Unmarshal(raw, &text) == nil:
		return parseValue(text)
	case json.Unmarshal(raw, &numbers) == nil:
		return game.Value{Numbers: numbers}
	case json.Unmarshal(raw, &words) == nil:
		return game.Value{Text: strings.Join(words, ", ")}
	case json.Compact(&compact, raw) == nil:
		return parseValue(compact.String())
	default:
		return game.Value{}
	}
}

// parseValue reads text such as 600 or 600/1080 as numbers, and keeps any other.
func parseValue(text string) game.Value {
	var numbers []float64
	list := []byte("[" + strings.ReplaceAll(text, "/", ",") + "]")
	if json.Unmarshal(list, &numbers) != nil || len(numbers) != 1+strings.Count(text, "/") {
		return game.Value{Text: text}
	}
	return game.Value{Numbers: numbers}
}
