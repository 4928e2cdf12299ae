package starter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
)

// setOf writes the content of a set, with a prop beside the champions.
func setOf(champions ...string) string {
	text := `"name": "Woods", "champions": [{"name": "Dummy", "cost": 8}`
	for _, name := range champions {
		text += fmt.Sprintf(`, {"name": %q, "cost": 1, "traits": ["Oak"], "stats": {"hp": 500, "damage": 40}}`, name)
	}
	return text + "]"
}

func export(key, set string, versions ...string) string {
	return fmt.Sprintf(`{"sets": {"1": {%s}, %q: {%s}}, "setData": [%s]}`,
		setOf(), key, set, strings.Join(versions, ","))
}

func version(number int, mutator, set string) string {
	return fmt.Sprintf(`{"number": %d, "mutator": %q, %s}`, number, mutator, set)
}

func TestTheHalvesOfASet(t *testing.T) {
	first, second := setOf("Ash", "Elm"), setOf("Ash", "Fir", "Yew")
	modes := []string{version(7, "Set7_PAIRS", first), version(7, "Set7", first)}
	halves := export("7", first, append(modes, version(7, "Set7_Stage2", second))...)
	const question = "--set-name:\n" +
		`  Set7 (set 7, "Woods", 2 champions)` + "\n" + `  Set7_Stage2 (set 7, "Woods", 3 champions)`
	for _, name := range []string{"", "7"} {
		if _, err := importText(t, halves, name); !fault.IsInput(err) || !strings.HasSuffix(err.Error(), question) {
			t.Errorf("with the set %q: %v", name, err)
		}
	}
	for _, test := range []struct {
		export, name, pinned string
		pieces               int
	}{
		{halves, "Set7", "Set7", 2},
		{halves, "Set7_Stage2", "Set7_Stage2", 3},
		{export("7", first, modes...), "", `"7"`, 2},
		{export("7", first, modes...), "7", `"7"`, 2},
		{export("7", first, version(7, "Set7_Stage2", second)), "7", `"7"`, 2},
	} {
		draft := testkit.Must(importText(t, test.export, test.name))
		if len(draft.Game.Pieces) != test.pieces || !strings.Contains(string(draft.Source), "set: "+test.pinned+"\n") {
			t.Errorf("the set %q gives:\n%s", test.name, draft.Source)
		}
	}
}

func TestAttackGrowsLessFromSet7(t *testing.T) {
	set := setOf("Ash")
	for _, test := range []struct {
		export string
		attack float64 // At two stars.
	}{
		{export("6", set), 72},
		{export("7", set), 60},
		{export("2", setOf(), version(13, "Set13", set)), 60},
	} {
		draft := testkit.Must(importText(t, test.export, ""))
		unsaid := strings.Replace(string(draft.Source), "growth:", "#", 1)
		bound := testkit.Must(game.Parse("g", []byte(unsaid), game.Options{Data: draft.Roster.File}))
		for _, g := range []*game.Game{draft.Game, bound} {
			base := g.Tables.Pieces[0][1].Base
			attack, health := mechanics.ToFloat(base[mechanics.Attack]), mechanics.ToFloat(base[mechanics.Health])
			if attack != test.attack || health != 900 {
				t.Errorf("attack is %v and health %v in %s", attack, health, test.export)
			}
		}
	}
}

func TestPropsNeedNoUsableNumbers(t *testing.T) {
	g := testkit.Must(importText(t, `{"sets": {"7": {"champions": [
		{"name": "Drake", "apiName": "T_Drake", "cost": 10, "traits": ["Oak"], "stats": {"hp": 900, "damage": 70}},
		{"name": "Drake", "apiName": "T_DrakeEgg", "cost": 11, "traits": ["Oak"],
			"stats": {"hp": 1e9, "attackSpeed": -1}},
		{"name": "Chest", "apiName": "T_Chest", "cost": 0, "stats": {"hp": null, "damage": null}},
		{"name": "Chest", "apiName": "T_Chest", "cost": 0},
		{"name": "Chest", "apiName": "T_BigChest", "cost": 8},
		{"name": null, "apiName": "T_Key", "cost": 8}, {}]}}}`, "")).Game
	if !slices.Equal(pieceNames(g), []string{"Drake"}) || g.Pieces[0].Cost != 10 {
		t.Errorf("the pieces are %+v", g.Pieces)
	}
	for _, id := range []string{"T_DrakeEgg", "T_Chest", "T_BigChest", "T_Key"} {
		if !g.IsSummon(id) {
			t.Errorf("%s is no summon", id)
		}
	}
}
