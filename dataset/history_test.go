package dataset_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

func match(id string, participants ...string) string {
	return fmt.Sprintf(`{"metadata": {"match_id": %q}, "info": {"participants": [%s]}}`,
		id, strings.Join(participants, ", "))
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	testkit.Must(w.Write([]byte(text)))
	testkit.Must(0, w.Close())
	return out.String()
}

func readHistory(t *testing.T, content string) (*dataset.History, error) {
	t.Helper()
	return dataset.ReadHistory(t.Context(), small, testkit.WriteFile(t, "matches", []byte(content)),
		dataset.HistoryOptions{})
}

const (
	archers = `{"units": [{"character_id": "set_archer", "tier": 2}, {"character_id": "Set_Archer", "tier": ` +
		`1}], "traits": [{"name": "Set_Elf", "num_units": 3}]}`
	ogre = `{"units": [{"character_id": "Ogre", "tier": 3.0}], "placement": 1}`
)

func TestHistoryReadsTheSameHoweverItIsSaved(t *testing.T) {
	a, b := match("a", archers), match("b", ogre)
	for name, content := range map[string]string{
		"lines":       a + "\n" + b + "\n",
		"windows":     "\ufeff" + a + "\r\n\r\n" + b,
		"list":        " [\n" + a + ",\n" + b + "\n]\n",
		"indented":    strings.ReplaceAll(a+b, "{", "{\n  "),
		"comments":    "# Patch 12\r\n\n// Ranked, EUW\n" + a + "\n" + b,
		"gzip":        gzipped(a + "\n" + b),
		"joined gzip": gzipped(a+"\n") + gzipped(b),
		"utf-16": testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(a + "\n" +
			b)),
	} {
		history, err := readHistory(t, content)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := []string{small.Format(history.Boards[0].Lineup), small.Format(history.Boards[1].Lineup)}
		// Two Archers count once, so the board's three Elves leave a surplus of two.
		want := []string{"Archer*2, Archer, +2 Elf", "Ogre*3"}
		if !slices.Equal(got, want) || history.Matches != 2 || history.Notes != nil {
			t.Errorf("%s: %q from %d matches, with notes %q", name, got, history.Matches, history.Notes)
		}
	}
}

func TestHistoryCountsWhatItLeavesOut(t *testing.T) {
	history := testkit.Must(readHistory(t, match("a", ogre)+match("a", ogre)+match("b",
		`{"units": []}`,
		`{"units": [{"character_id": "Dragon", "tier": 1}, {"character_id": "Ogre", "tier": 1}]}`,
		`{"units": [{"character_id": "Ogre", "tier": 4}]}`,
		`{"units": [{"character_id": "Ogre", "tier": 1}], "traits": [{"name": "Troll", "num_units": 1}]}`)))
	want := []string{
		"Repeated matches left out: 1.",
		"Empty boards left out: 1.",
		`Boards left out for units that the game lacks: 1 ("Dragon").`,
		`Units lowered to their piece's highest star: 1 ("Ogre").`,
		`Traits that the game lacks, and that count for nothing: 1 ("Troll").`,
	}
	if len(history.Boards) != 3 || history.Unknown != 1 || history.Empty != 1 || !slices.Equal(history.Notes, want) {
		t.Errorf("%d boards, with notes %q", len(history.Boards), history.Notes)
	}
}

// armed is the small game with two item slots and a summon.
var armed = testkit.Must(game.Parse("armed",
	append(bytes.Replace(testkit.SmallGame, []byte("team_size: 4"), []byte("team_size: 4, item_slots: 2"), 1), `
summons:
  - {name: Wolf, aliases: [Set_Wolf]}
`...), game.Options{}))

func TestHistoryFitsBoardsToTheGame(t *testing.T) {
	unit := func(name string, star int, more string) string {
		return fmt.Sprintf(`{"character_id": %q, "tier": %d%s}`, name, star, more)
	}
	placement := 0
	board := func(traits string, units ...string) string {
		placement++
		return fmt.Sprintf(`{"placement": %d, "last_round": 30, "traits": [%s], "units": [%s]}`,
			placement, traits, strings.Join(units, ","))
	}
	snail := unit("Snail", 1, "")
	path := testkit.WriteFile(t, "matches", []byte(match("a", `{"units": []}`)+match("b",
		board(`{"name": "Elf", "num_units": 3}`, unit("Scout", 1, ""),
			unit("Ogre", 1, `, "itemNames": ["Item_Ears", "TFT_Item_EmptyBag"], "items": [11]`)),
		board("", unit("=Raider <b>", 1, `, "itemNames": [], "items": [11, 12, 11.0, 11]`), unit("Set_Wolf", 1, "")),
		board("", strings.Repeat(snail+",", 8)+unit("Snail", 2, "")))))
	history := testkit.Must(dataset.ReadHistory(t.Context(), armed, path, dataset.HistoryOptions{}))
	want := &dataset.History{Matches: 2, Empty: 1, Notes: []string{
		"Empty boards left out: 1.",
		"Boards cut down to their 8 dearest units, which is all that a side holds: 1.",
		`Summons listed as units, and dropped: 1 ("Set_Wolf").`,
		`Items dropped because the game lacks them: 1 ("12").`,
		"Items dropped because a unit holds only 2: 1.",
	}}
	for i, text := range []string{"Scout, Ogre+Elf Ears, +1 Elf", "=Raider <b>+Sword+Sword", "Snail*2" +
		strings.Repeat(", Snail", 7)} {
		lineup := testkit.Must(armed.ParseLineup(text))
		want.Boards = append(want.Boards, dataset.Board{Lineup: lineup, Match: 1, Placement: i + 1, Round: 30})
	}
	history.Reading = ""
	if !reflect.DeepEqual(history, want) {
		t.Errorf("got  %v\nwant %v", history, want)
	}
	if got := armed.Format(dataset.WithoutItems(armed, history.Boards[0].Lineup)); got != "Scout, Ogre, +2 Elf" {
		t.Errorf("without items: %s", got)
	}

	var stored bytes.Buffer
	testkit.Must(0, history.Write(&stored, armed))
	if got, err := dataset.ParseHistory(stored.Bytes(), armed); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read back %v, %v from\n%s", got, err, &stored)
	}
	bare := testkit.Must(game.Parse("bare", testkit.SmallGame[:bytes.Index(testkit.SmallGame, []byte("items:"))],
		game.Options{}))
	_, err := dataset.ParseHistory(stored.Bytes(), bare)
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "line 8") {
		t.Errorf("in a game without items: %v", err)
	}
}

func TestBadHistoryNamesThePlaceAndCause(t *testing.T) {
	good := match("a", ogre) + "\n"
	whole := gzipped(strings.Repeat(good, 50))
	for content, want := range map[string]string{
		"":                        "holds no matches",
		"{name,placement\n":       "matches:1: match 1: this is not JSON",
		good + "\n" + good[:40]:   "matches:3: match 2: the file is cut short",
		"# A note\n" + good + "}": "matches:3: match 2: this is not JSON",
		"[" + good:                "match 2: the file is cut short",
		good + "}":                "match 2: this is not JSON",
		good + `{"summoner": 1}`: "matches:2: match 2: expected a match in Riot's match-v1 format, " +
			"but it has no info",
		`["EUW_1", "EUW_2"]`: `expected a match in Riot's match-v1 format, ` +
			`but found "EUW_1"`,
		whole[:len(whole)-6]:          "cut short",
		whole[:len(whole)-4] + "1234": "checksum",
		good + match(
			"b", `{"units": [{"tier": "two"}]}`,
		): "matches:2: match 2: a tier, count, placement or round must be a whole number up to 255, not \"two\"",
		match(
			"a", `{"units": [{"character_id": "Dragon", "tier": 1}]}`,
		): `no board that Small can field. Boards left out for units that the game lacks: 1 ("Dragon")`,
		gzipped(good + strings.Repeat(" ", 8<<20) + good): "larger than the limit of 4 MB",
	} {
		if _, err := readHistory(t, content); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", content, err, want)
		}
	}
}

func FuzzReadHistory(f *testing.F) {
	f.Add(match("a", archers, ogre))
	f.Add("[" + match("a", archers) + "," + match("b", ogre) + "]")
	f.Add(gzipped(match("a", ogre)))
	for _, table := range matchTables {
		f.Add(table)
	}
	for _, path := range testkit.Must(filepath.Glob("testdata/*.*")) {
		f.Add(strings.ReplaceAll(string(testkit.Must(os.ReadFile(path))), "Alder", "Scout"))
	}
	f.Fuzz(func(t *testing.T, content string) {
		history, err := readMatches(t, content)
		if err != nil {
			if !fault.IsInput(err) {
				t.Errorf("not marked as bad input: %v", err)
			}
			return
		}
		for _, board := range history.Boards {
			if err := armed.Check(board.Lineup); err != nil {
				t.Error(err)
			}
		}
		var stored bytes.Buffer
		testkit.Must(0, history.Write(&stored, armed))
		history.Reading = ""
		if got, err := dataset.ParseHistory(stored.Bytes(), armed); err != nil || !reflect.DeepEqual(got, history) {
			t.Errorf("stored as %q, and read back as %v, %v", &stored, got, err)
		}
	})
}

func TestRealHistory(t *testing.T) {
	g := testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(t, "tft/roster-12.6.json")}))
	history := testkit.Must(dataset.ReadHistory(t.Context(), g, testkit.Data(t, "tft/matches-12.6.jsonl.gz"),
		dataset.HistoryOptions{}))
	plain := 0
	for _, board := range history.Boards {
		if dataset.WithoutAugments(g, dataset.WithoutItems(g, board.Lineup)).Surplus == nil {
			plain++
		}
	}
	// The file has 6,824 boards, four of them empty. Units alone explain the traits of 44%.
	if history.Matches != 853 || len(history.Boards) != 6820 || history.Empty != 4 || history.Unknown != 0 ||
		plain < 2950 || plain > 3050 {
		t.Errorf("%d matches, %d boards, %d without surplus, notes %q",
			history.Matches, len(history.Boards), plain, history.Notes)
	}
}
