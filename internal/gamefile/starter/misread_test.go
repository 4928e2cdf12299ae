package starter_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/testkit"
)

// account writes out all that a designer can learn of a draft.
func account(draft *starter.Draft) string {
	var out strings.Builder
	fmt.Fprintf(&out, "pieces %s\ntraits [", pieceNames(draft.Game))
	for _, trait := range draft.Game.Traits {
		fmt.Fprintf(&out, " %s", trait.Name)
	}
	out.WriteString(" ]\n")
	for _, knob := range draft.Game.Knobs {
		fmt.Fprintln(&out, knob.Path, knob.Values)
	}
	fmt.Fprintln(&out, "notes", draft.Game.Origin.Notes, "lint", lint.Warnings(draft.Game))
	return out.String() + string(draft.Source)
}

func TestRostersThatAreEasyToMisread(t *testing.T) {
	for file, wants := range map[string][]string{
		"crit-mixed.csv": {"A.crit_chance [0.25]", "D.crit_chance [0.05]", "crit_chance: 0.01"},
		"pct-mixed.xlsx": {"Squire.crit_chance [0.25]", "Acolyte.crit_chance [0.05]",
			"Hedge Witch.crit_chance [0.05]"},
		"dodge-pct.csv":          {"B.dodge [0.01]"},
		"uncalculated-zero.xlsx": {"row 2, column G (Armor): its formula has no saved value"},
		"nocache-class.xlsx":     {"row 2, column D (Class): its formula has no saved value"},
		"err-ref-class.xlsx":     {"row 2, column D (Class): it holds the error value #REF!"},
		"chinese-date.xlsx":      {"row 4, column D (health): expected a number, found the date"},
		"hiddenrow.xlsx":         {"notes [Row 8 (Old Cut Hero) is hidden", "sheet: Heroes"},
		"sjis.csv":               {"pieces [騎士 弓使い ソーサラー]", "encoding: shift_jis"},
		"cp949.csv":              {"pieces [기사 궁수 마법사]", "encoding: euc-kr"},
		"type-columns.csv":       {"traits [ LEAF VENOM FLAME WING TIDE ]"},
		"zero-based-trait.csv":   {`notes [The 0 under "Origin" is read as no trait, for Alder, Birch.`},
		"zero-attack-speed.csv":  {"piece.1.attack_speed It is 0 for 3 of the 3 pieces"},
		"roster-array.json":      {"pieces [Alder Birch Cedar Dock]", "traits [ Oak ]", "Dock.cost [4]"},
	} {
		draft, err := starter.Import(starter.Request{Roster: filepath.Join("testdata", file), Output: "g.yaml"})
		got := fmt.Sprint(err)
		if err == nil {
			got = account(draft)
		}
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s: %q is not in:\n%s", file, want, got)
			}
		}
	}
}

func TestAGivenEncodingIsUsedAndPinned(t *testing.T) {
	roster := testkit.WriteFile(t, "t.csv", []byte("name,cost\n\xa3ucznik,1\n"))
	got := account(testkit.Must(starter.Import(starter.Request{Roster: roster, Output: "g.yaml", Encoding: "cp1250"})))
	if !strings.Contains(got, "pieces [Łucznik]") || !strings.Contains(got, "encoding: windows-1250") {
		t.Errorf("got:\n%s", got)
	}
}

func TestJSONRecordsAreNoCommunityDragonFile(t *testing.T) {
	draft, err := importText(t, `{"sets": ["Spring"], "champions": [{"name": "Newt", "cost": 1}]}`, "")
	if err != nil || !strings.Contains(string(draft.Source), "format: table") {
		t.Errorf("got %+v, %v", draft, err)
	}
}
