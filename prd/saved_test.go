package prd_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

const savedRoller = `{"version":1,"chance":0.25,"pity":6,"stream":"12345678901234567890","tries":100,"misses":2}`

// If this fails, saved rollers no longer replay: the change needs a new version.
func TestVersionOneKeepsItsFormAndItsRolls(t *testing.T) {
	var r prd.Roller
	if err := json.Unmarshal([]byte(savedRoller), &r); err != nil {
		t.Fatal(err)
	}
	if again := string(testkit.Must(json.Marshal(r))); again != savedRoller {
		t.Errorf("saved again as %s", again)
	}
	var hits []uint64
	for range 40 {
		if r.Roll() {
			hits = append(hits, r.Tries())
		}
	}
	if want := []uint64{101, 106, 107, 111, 113, 119, 123, 124, 126, 130, 133, 140}; !slices.Equal(hits, want) {
		t.Errorf("tries %v succeed, want %v", hits, want)
	}
}

func TestAReplayNamesTheFirstRollThatDiffers(t *testing.T) {
	client := prd.NewSteadyRoller(chanceOf(0.2, 0), 5)
	sample(&client, 17)
	var server prd.Roller
	if err := json.Unmarshal(testkit.Must(json.Marshal(client)), &server); err != nil {
		t.Fatal(err)
	}
	honest := make([]bool, 100)
	for i := range honest {
		honest[i] = client.Roll()
	}
	forged := slices.Clone(honest)
	forged[41], forged[70] = !forged[41], !forged[70]
	var mismatch *prd.Mismatch
	if err := server.Replay(forged); !errors.As(err, &mismatch) || mismatch.Index != 41 {
		t.Fatalf("got %v", err)
	}
	if err := server.Replay(honest[41:]); err != nil || server != client {
		t.Errorf("from the forged roll on: %v", err)
	}
}

func TestARestoredTableCatchesAForgedQuantity(t *testing.T) {
	client, server := testkit.Must(prd.NewTable(drops(), 6)), new(prd.Table)
	rollTable(client, 9)
	if err := json.Unmarshal(testkit.Must(json.Marshal(client)), server); err != nil {
		t.Fatal(err)
	}
	honest := rollTable(client, 50)
	forged := slices.Clone(honest)
	forged[20] = []prd.Loot{{Item: "gold", Quantity: 99}}
	err := server.Replay(forged)
	if err == nil || !strings.HasPrefix(err.Error(), `roll 21 is claimed as 99 x "gold", but gives`) {
		t.Fatalf("got %v", err)
	}
	if err := server.Replay(honest[20:]); err != nil {
		t.Errorf("from the forged roll on: %v", err)
	}
}

func TestDamagedStateIsRefused(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`"version":1,"chance":0.25`, `"version":2,"chance":"1/4"`, "has format 2"},
		{`0.25`, `25`, "a chance runs from 0 to 1"},
		{`"stream"`, `"seed"`, "no stream"},
		{`"misses":2`, `"misses":-2`, "misses"},
		{`100`, `18446744073709551615`, "past the limit"},
	} {
		var r prd.Roller
		err := json.Unmarshal([]byte(strings.Replace(savedRoller, c.old, c.with, 1)), &r)
		if err == nil || !strings.Contains(err.Error(), c.want) || r != (prd.Roller{}) {
			t.Errorf("%s: got %v and %+v", c.with, err, r)
		}
	}
}

func FuzzSavedTable(f *testing.F) {
	f.Add(testkit.Must(json.Marshal(testkit.Must(prd.NewTable(drops(), 1)))))
	f.Add([]byte(`{"version":1,"drops":[{"item":"a","least":1,"most":1}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var table, again prd.Table
		if json.Unmarshal(data, &table) != nil {
			return
		}
		if err := json.Unmarshal(testkit.Must(json.Marshal(table)), &again); err != nil {
			t.Fatal(err)
		}
		if err := again.Replay(rollTable(&table, 20)); err != nil {
			t.Fatal(err)
		}
	})
}
