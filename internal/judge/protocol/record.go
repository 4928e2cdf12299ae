package protocol

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// maxSources bounds those of one unit's record.
const maxSources = 256

// UnitRecord is what a unit did. A judge gives what it has of it.
type UnitRecord battle.UnitRecord

// UnmarshalJSON leaves NaN for each figure that is not given.
func (r *UnitRecord) UnmarshalJSON(text []byte) error {
	var read battle.UnitRecord
	figures := []*float64{
		&read.Damage, &read.Physical, &read.Magic, &read.True, &read.Healing, &read.Shielding, &read.Control,
		&read.Taken, &read.Controlled, &read.Casts, &read.FirstCast, &read.SecondsAlive,
	}
	for _, figure := range figures {
		*figure = math.NaN()
	}
	if err := json.Unmarshal(text, &read); err != nil {
		return err
	}
	const most = 1e15 // Sums of such figures stay finite.
	if slices.ContainsFunc(figures, func(figure *float64) bool { return *figure < 0 || *figure > most }) {
		return fmt.Errorf("a unit's figures run from 0 to %g", most)
	} else if len(read.Sources) > maxSources {
		return fmt.Errorf("a unit has more than %d sources", maxSources)
	}
	if read.Casts == 0 {
		read.FirstCast = 0
	}
	if math.IsNaN(read.Damage) {
		read.Damage = read.Physical + read.Magic + read.True
	}
	*r = UnitRecord(read)
	return nil
}

// Record returns what the outcome tells of the units of a and b.
func (o *Outcome) Record(a, b game.Lineup) (record battle.Record, err error) {
	for side, units := range [2][]UnitRecord{o.A, o.B} {
		if want := [2]int{len(a.Units), len(b.Units)}[side]; len(units) > 0 && len(units) != want {
			return record, fmt.Errorf(`"%c" tells of %d units, and that lineup has %d`, 'a'+side, len(units), want)
		}
		for _, unit := range units {
			record[side] = append(record[side], battle.UnitRecord(unit))
		}
	}
	return record, nil
}

func (o *Outcome) setRecord(record battle.Record) {
	for side, units := range [2]*[]UnitRecord{&o.A, &o.B} {
		for _, unit := range record[side] {
			*units = append(*units, UnitRecord(unit))
		}
	}
}
