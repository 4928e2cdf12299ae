package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

const (
	pinsNothing = "format: 1\nname: G\ndata: {format: table}\ntraits: [{name: Fen, tiers: [1]}]\npieces: [{name: " +
		"Newt}, {name: Ogre}]\n"
	firstTable = "Hero,Cost,Race,HP,Attack,Armor,Dodge\nNewt,1,Fen,500,50,35,5\nOgre,2,Fen,900,60,20,10\n"
)

func bindTo(t *testing.T, source, table string, hold *game.Origin) (*game.Game, error) {
	return game.Parse("g.yaml", []byte(source),
		game.Options{Data: testkit.WriteFile(t, "t.csv", []byte(table)), Hold: hold})
}

// reopened returns a game's origin as a study gives it back, after edit has had its way.
func reopened(g *game.Game, edit func(*game.Origin)) *game.Origin {
	var stored game.Origin
	testkit.Must(0, json.Unmarshal(testkit.Must(json.Marshal(g.Origin)), &stored))
	edit(&stored)
	return testkit.Must(game.Parse("resolved", g.Resolved(), game.Options{Origin: &stored})).Origin
}

func TestAGameThatPinsNothingIsHeldToItsOrigin(t *testing.T) {
	hold := reopened(testkit.Must(bindTo(t, pinsNothing, firstTable, nil)), func(*game.Origin) {})

	lowered := strings.NewReplacer(",5\n", ",1\n", ",10\n", ",1\n").Replace(firstTable)
	wantKnob(t, testkit.Must(bindTo(t, pinsNothing, lowered, hold)), "piece.Newt.dodge", 0.01)

	renamed := strings.Replace(firstTable, "Armor", "Plating", 1)
	_, err := bindTo(t, pinsNothing, renamed, hold)
	if !fault.IsInput(err) || !strings.Contains(err.Error(), `the study read armor from the column "Armor"`) ||
		!strings.Contains(err.Error(), `"armor: none"`) {
		t.Errorf("a lost column gives %v", err)
	}
	pinned := strings.Replace(pinsNothing, "format: table", "format: table, columns: {armor: Plating}", 1)
	wantKnob(t, testkit.Must(bindTo(t, pinned, renamed, hold)), "piece.Newt.armor", 35)

	added := strings.NewReplacer("Hero,", "Range,Hero,", "Newt,", "4,Newt,", "Ogre,", "1,Ogre,").Replace(firstTable)
	if notes := testkit.Must(bindTo(t, pinsNothing, added, hold)).Origin.Notes; len(notes) != 1 ||
		!strings.Contains(notes[0], `"Range" could be range`) {
		t.Errorf("a new column gives the notes %q", notes)
	}
}

func TestAnOriginWithNoReadingStillHoldsItsFields(t *testing.T) {
	hold := reopened(testkit.Must(bindTo(t, pinsNothing, firstTable, nil)), func(o *game.Origin) { o.Reading = nil })
	wantKnob(t, testkit.Must(bindTo(t, pinsNothing, firstTable, hold)), "piece.Newt.armor", 35)
	for heading, field := range map[string]string{"Armor": "armor", "Race": "race"} {
		renamed := strings.Replace(firstTable, heading, "Other", 1)
		if _, err := bindTo(t, pinsNothing, renamed, hold); !fault.IsInput(err) ||
			!strings.Contains(err.Error(), "the study read "+field) {
			t.Errorf("without %s: %v", heading, err)
		}
		accepted := strings.Replace(pinsNothing, "format: table", "format: table, columns: {"+field+": none}", 1)
		if _, err := bindTo(t, accepted, renamed, hold); err != nil {
			t.Errorf("with %s: none: %v", field, err)
		}
	}
}
