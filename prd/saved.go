package prd

import (
	"encoding/json"
	"fmt"

	"github.com/lineuplab/muster/internal/fault"
)

// stateVersion names the saved form together with the rolls that follow from
// it. A change to either needs a new version.
const stateVersion = 1

// maxCount bounds saved counts to what every reader of JSON keeps exactly.
const maxCount = 1 << 53

type savedRoller struct {
	Version int     `json:"version"`
	Chance  float64 `json:"chance"`
	Pity    int     `json:"pity"`
	Stream  *uint64 `json:"stream,string"`
	Tries   uint64  `json:"tries"`
	Misses  uint64  `json:"misses"`
}

type savedTable struct {
	Version int     `json:"version"`
	Drops   []entry `json:"drops"`
}

// MarshalJSON saves all that the roller's later rolls depend on.
func (r Roller) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedRoller{stateVersion, r.chance.rate, r.chance.pity, &r.stream, r.tries, r.misses})
}

// UnmarshalJSON restores a saved roller. After an error, r is as it was.
func (r *Roller) UnmarshalJSON(data []byte) error {
	var saved savedRoller
	if err := restore("roller", data, &saved); err != nil {
		return err
	}
	chance, err := NewChance(saved.Chance, saved.Pity)
	switch {
	case err != nil:
		return fmt.Errorf("saved roller: %w", err)
	case saved.Stream == nil:
		return fault.Inputf("saved roller: it has no stream")
	case max(saved.Tries, saved.Misses) > maxCount:
		return fault.Inputf("saved roller: its tries or misses are past the limit of %d", uint64(maxCount))
	}
	*r = Roller{chance, *saved.Stream, saved.Tries, saved.Misses}
	return nil
}

// MarshalJSON saves the table's drops, and all that its later rolls depend on.
func (t Table) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedTable{stateVersion, t.entries})
}

// UnmarshalJSON restores a saved table. After an error, t is as it was.
func (t *Table) UnmarshalJSON(data []byte) error {
	var saved savedTable
	if err := restore("table", data, &saved); err != nil {
		return err
	}
	restored := Table{saved.Drops}
	if err := restored.check(); err != nil {
		return fmt.Errorf("saved table: %w", err)
	}
	for _, e := range restored.entries {
		if e.Roller == (Roller{}) {
			return fault.Inputf("saved table: the drop of %.80q has no roller", e.Item)
		}
	}
	*t = restored
	return nil
}

// restore reads the version first, since another's fields may not fit at all.
func restore[T savedRoller | savedTable](what string, data []byte, saved *T) error {
	var header struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal(data, &header)
	if header.Version > stateVersion {
		return fmt.Errorf("the saved %s %w", what, fault.Newer(header.Version, stateVersion))
	} else if err == nil && header.Version < 1 {
		err = fmt.Errorf("its version is %d, but versions start at 1", header.Version)
	}
	if err == nil {
		err = json.Unmarshal(data, saved)
	}
	if err != nil {
		return fault.Inputf("saved %s: %w", what, err)
	}
	return nil
}
