package protocol

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAJudgeGivesWhatItHasOfARecord(t *testing.T) {
	one, two := game.Lineup{Units: make([]game.Unit, 1)}, game.Lineup{Units: make([]game.Unit, 2)}
	var o Outcome
	testkit.Must(0, json.Unmarshal([]byte(`{"winner": "a", "a": [{"damage": 50, "casts": 0}]}`), &o))
	record := testkit.Must(o.Record(one, two))
	if u := record[0][0]; u.Damage != 50 || u.FirstCast != 0 || !math.IsNaN(u.Magic+u.Taken) || record[1] != nil {
		t.Errorf("got %+v", record)
	}
	if _, err := o.Record(two, one); err == nil || !strings.Contains(err.Error(), `"a" tells of 1 units`) {
		t.Errorf("with a unit too few: %v", err)
	}
	if err := json.Unmarshal([]byte(`{"winner": "a", "b": [{"taken": -1}]}`), &o); err == nil {
		t.Error("a negative figure was taken")
	}
}
