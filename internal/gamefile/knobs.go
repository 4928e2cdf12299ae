package gamefile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/yamltree"
)

// Knob is a number of the file that an override can change.
type Knob struct {
	Path    string
	Numbers *Numbers
	// expand returns the knob's value at every star or tier.
	expand func() []float64
}

// Knobs returns the file's knobs. They point into the file.
func (f *File) Knobs() []Knob {
	var knobs []Knob
	add := func(path string, numbers *Numbers, levels int, growth float64) {
		if numbers.Values != nil {
			knobs = append(knobs, Knob{path, numbers, func() []float64 { return numbers.Expand(levels, growth) }})
		}
	}
	addVars := func(prefix string, owner *Owner, levels int) {
		for i := range owner.Vars {
			add(prefix+owner.Vars[i].Key.Text, &owner.Vars[i].Value, levels, 1)
		}
	}
	addUnit := func(prefix string, unit *Unit, stars int) {
		for i := range unit.Stats {
			name := unit.Stats[i].Key.Text
			add(prefix+name, &unit.Stats[i].Value, stars, f.Growth(name))
		}
		addVars(prefix+"ability.", &unit.Owner, stars)
	}
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		add("piece."+piece.Name.Text+".cost", &piece.Cost, 1, 1)
		addUnit("piece."+piece.Name.Text+".", &piece.Unit, f.MaxStar(piece))
	}
	for i := range f.Summons {
		addUnit("summon."+f.Summons[i].Name.Text+".", &f.Summons[i], f.TopStar())
	}
	for i := range f.Traits {
		trait := &f.Traits[i]
		add("trait."+trait.Name.Text+".tiers", &trait.Tiers, len(trait.Tiers.Values), 1)
		addVars("trait."+trait.Name.Text+".", &trait.Owner, len(trait.Tiers.Values))
	}
	for i := range f.Items {
		addVars("item."+f.Items[i].Name.Text+".", &f.Items[i].Owner, 1)
	}
	return knobs
}

// Override applies one KNOB=VALUE. The value is a number, a list such as
// 600/1080/1944, or a change such as +10% or -5. A path that ends in a number
// changes that star or tier alone.
func (f *File) Override(override string) error {
	at := strings.LastIndex(override, "=")
	if at < 0 {
		return errors.New("write KNOB=VALUE, such as 'piece.NAME.attack=+10%'")
	}
	path, change := strings.TrimSpace(override[:at]), strings.TrimSpace(override[at+1:])
	knob, level, err := f.findKnob(path)
	if err != nil {
		return err
	}
	values := knob.Numbers.Values
	if level != 0 {
		if values = knob.expand(); level < 1 || level > len(values) {
			return fmt.Errorf("%s has stars or tiers 1 to %d, not %d", knob.Path, len(values), level)
		}
	}
	chosen := values
	if level != 0 {
		chosen = values[level-1 : level]
	}
	changed, err := applyChange(chosen, change)
	if err != nil {
		return err
	}
	if level != 0 {
		changed = slices.Replace(values, level-1, level, changed[0])
	}
	knob.Numbers.Values = changed
	return nil
}

// findKnob returns the knob at a path, and the star or tier that ends the path, or 0.
func (f *File) findKnob(path string) (Knob, int, error) {
	f.spellOutStat(path)
	knobs := f.Knobs()
	paths := make([]string, len(knobs))
	for i, knob := range knobs {
		paths[i] = knob.Path
	}
	find := func(path string) int {
		if exact := slices.Index(paths, path); exact >= 0 {
			return exact
		}
		folded := names.Fold(path)
		return slices.IndexFunc(paths, func(known string) bool { return names.Fold(known) == folded })
	}
	if i := find(path); i >= 0 {
		return knobs[i], 0, nil
	}
	if stem, level := cutLevel(path); level != 0 {
		if i := find(stem); i >= 0 {
			return knobs[i], level, nil
		}
	}
	return Knob{}, 0, fmt.Errorf("%w (muster check --knobs lists them)", names.Unknown("knob", path, paths))
}

func cutLevel(path string) (stem string, level int) {
	dot := strings.LastIndex(path, ".")
	level, err := strconv.Atoi(path[dot+1:])
	if dot < 0 || err != nil {
		return path, 0
	}
	return path[:dot], level
}

// spellOutStat writes into a piece the stat that path names, if the piece
// leaves it to a default, so that any stat of any piece can be overridden.
func (f *File) spellOutStat(path string) {
	stem, _ := cutLevel(path)
	stem = names.Fold(stem)
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		rest, ok := strings.CutPrefix(stem, names.Fold("piece."+piece.Name.Text))
		if !ok {
			continue
		}
		for _, stat := range mechanics.StatTable {
			if rest != names.Fold(stat.Name) || piece.Stats.Get(stat.Name) != nil {
				continue
			}
			values := []float64{mechanics.ToFloat(stat.Default)}
			if shared := f.Defaults.Get(stat.Name); shared != nil {
				values = shared.Values
			}
			piece.Stats = append(piece.Stats, entryAt(piece.Place, stat.Name, values))
		}
	}
}

func applyChange(old []float64, change string) ([]float64, error) {
	var given []float64
	for part := range strings.SplitSeq(change, "/") {
		number, ok := yamltree.ParseNumber(part)
		if !ok {
			return nil, fmt.Errorf("%.40q is not a value; write 700, 600/1080/1944, +10%% or -5", change)
		}
		given = append(given, number)
	}
	if len(given) > 1 {
		return given, nil
	}
	relative := strings.HasPrefix(change, "+") || strings.HasPrefix(change, "-")
	changed := make([]float64, len(old))
	for i, value := range old {
		// The conversions forbid fused arithmetic, which rounds differently.
		switch {
		case relative && strings.HasSuffix(change, "%"):
			value = float64(value * (1 + given[0]))
		case relative:
			value += given[0]
		case old[0] != 0: // The other stars keep their proportion to the first.
			value = float64(value / old[0] * given[0])
		default:
			value += given[0]
		}
		changed[i] = tidy(value)
	}
	if slices.ContainsFunc(changed, func(x float64) bool { return math.IsInf(x, 0) || math.IsNaN(x) }) {
		return nil, fmt.Errorf("%.40q is too large", change)
	}
	return changed, nil
}

// tidy drops the noise of binary arithmetic, so that 50 + 10% is 55.
func tidy(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return rounded
}
