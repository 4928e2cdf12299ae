package prd

import (
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
)

// Limits on a drop table.
const (
	MaxDrops    = 1000
	MaxQuantity = 1_000_000_000
)

// Drop is an item that a table may give. Each quantity from Least to Most is as
// likely as another.
type Drop struct {
	Item        string
	Chance      Chance
	Least, Most int
}

// Loot is what a drop gave.
type Loot struct {
	Item     string `json:"item"`
	Quantity int    `json:"quantity"`
}

// Table rolls a list of drops, each with its own streak and its own random
// stream, which its item names. So adding, moving or removing a drop leaves the
// others' rolls as they were. It is not safe for concurrent use.
type Table struct{ entries []entry }

// entry is a drop in a table. Its tags are part of the saved form.
type entry struct {
	Item   string `json:"item"`
	Least  int    `json:"least"`
	Most   int    `json:"most"`
	Roller Roller `json:"roller"`
}

// NewTable returns a table whose drops have their rates from the first roll.
func NewTable(drops []Drop, seed uint64) (*Table, error) {
	t := &Table{make([]entry, len(drops))}
	for i, d := range drops {
		t.entries[i] = entry{d.Item, d.Least, d.Most, NewSteadyRoller(d.Chance, rng.Derive(seed, rng.Key(d.Item)))}
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) check() error {
	if len(t.entries) == 0 || len(t.entries) > MaxDrops {
		return fault.Inputf("a table holds from 1 to %d drops, not %d", MaxDrops, len(t.entries))
	}
	seen := map[string]bool{}
	for i, e := range t.entries {
		switch {
		case e.Item == "":
			return fault.Inputf("drop %d names no item", i+1)
		case seen[e.Item]:
			return fault.Inputf("drop %d: %.80q is in the table already", i+1, e.Item)
		case e.Least < 1 || e.Most < e.Least || e.Most > MaxQuantity:
			return fault.Inputf("drop %d: the quantity of %.80q runs from %d to %d, but must rise within 1 to %d",
				i+1, e.Item, e.Least, e.Most, MaxQuantity)
		}
		seen[e.Item] = true
	}
	return nil
}

// Roll makes a try for every drop, and returns what came, in the table's order.
func (t *Table) Roll() []Loot {
	var loot []Loot
	for i := range t.entries {
		if e := &t.entries[i]; e.Roller.Roll() {
			random := rng.New(e.Roller.stream, quantityStream, e.Roller.tries)
			loot = append(loot, Loot{e.Item, e.Least + random.IntN(e.Most-e.Least+1)})
		}
	}
	return loot
}

// SetChance changes the chance of an item, as [Roller.SetChance] does.
func (t *Table) SetChance(item string, chance Chance) error {
	for i := range t.entries {
		if t.entries[i].Item == item {
			t.entries[i].Roller.SetChance(chance)
			return nil
		}
	}
	return fault.Inputf("the table has no drop of %.80q", item)
}
