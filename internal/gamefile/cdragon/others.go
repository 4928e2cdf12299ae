package cdragon

import (
	"maps"
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
)

func (c champion) others(read []string) []gamefile.Datum {
	var keys []string
	for _, v := range c.Ability.Variables {
		keys = append(keys, v.Name)
	}
	return others("ability.", keys, read, c.variable)
}

func (t trait) others(read []string) []gamefile.Datum {
	var keys []string
	for _, effect := range t.Effects {
		keys = slices.AppendSeq(keys, maps.Keys(effect.Variables))
	}
	return others("", keys, read, t.variable)
}

func (i item) others(read []string) []gamefile.Datum {
	return others("", slices.Collect(maps.Keys(i.Effects)), read, i.variable)
}

// others returns the variables under those keys that none of the read names stands for.
func others(prefix string, keys, read []string, variable func(string) ([]float64, error)) (data []gamefile.Datum) {
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		if slices.ContainsFunc(read, func(name string) bool { return sameVariable(key, name) }) {
			continue
		}
		if values, err := variable(key); err == nil {
			data = append(data, gamefile.NewDatum(prefix+key, values...))
		}
	}
	return data
}
