package model

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func armedGame() *game.Game {
	return testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{Items: new(true)}))
}

func TestItemInputsFollowTheSlots(t *testing.T) {
	g := armedGame()
	e := testkit.Must(newEncoding(g))
	if e.inputs != Features(g) || len(e.sharing().Of) != e.inputs || Features(g) <= Slots(g) {
		t.Fatalf("%d inputs, %d features and %d slots", e.inputs, Features(g), Slots(g))
	}
	var seen [][]uint32
	encode := func(text string) []uint32 { return e.encode(testkit.Must(g.ParseLineup(text)), nil) }
	for _, text := range []string{
		"Ogre, Grunt", "Ogre+Sword, Grunt", "Ogre, Grunt+Sword", "Ogre+Crown, Grunt",
		"Ogre+Sword+Sword, Grunt", "Ogre+Sword+Crown, Grunt+Crown",
	} {
		inputs := encode(text)
		if !slices.IsSorted(inputs) || !slices.Equal(inputs[:2], encode("Ogre, Grunt")[:2]) ||
			int(inputs[2]) < Slots(g) {
			t.Errorf("%s gave %v", text, inputs)
		}
		if slices.ContainsFunc(seen, func(other []uint32) bool { return slices.Equal(other, inputs) }) {
			t.Errorf("%s is encoded as another lineup is", text)
		}
		seen = append(seen, inputs)
	}
	if got := encode("Grunt+Crown, Ogre+Crown+Sword"); !slices.Equal(got, seen[len(seen)-1]) {
		t.Errorf("order changed the inputs to %v", got)
	}
}

func TestAFittedModelLearnsItemsAndSurvivesItsFile(t *testing.T) {
	g := armedGame()
	var match []Placed
	for place, text := range []string{"Grunt+Sword", "Grunt", "Grunt+Crown"} {
		match = append(match, Placed{testkit.Must(g.ParseLineup(text)), place})
	}
	examples := NewExamples(g)
	examples.Add(match[0].Lineup, Label{Fights: 1})
	for _, from := range []*Model{nil, testkit.Must(Train(t.Context(), examples, TrainOptions{}))} {
		var file bytes.Buffer
		fitted := testkit.Must(Fit(t.Context(), g, slices.Repeat([][]Placed{match}, 500), from))
		testkit.Must(0, fitted.Write(&file))
		m := testkit.Must(Read(&file))
		first, middle, last := m.Strength(match[0].Lineup), m.Strength(match[1].Lineup), m.Strength(match[2].Lineup)
		if first < 0.7 || math.Abs(middle-0.5) > 1e-4 || last > 0.3 || first != fitted.Strength(match[0].Lineup) {
			t.Errorf("got %v, %v and %v", first, middle, last)
		}
		twins := testkit.Must(g.ParseLineup("Grunt+Sword+Crown, Grunt+Sword"))
		if allocations := testing.AllocsPerRun(10, func() { m.Strength(twins) }); allocations > 0 {
			t.Errorf("a prediction made %v allocations", allocations)
		}
	}
	for _, matches := range [][][]Placed{
		nil, {{match[0], match[0]}}, {slices.Repeat(match, MaxPlayers)},
		{{match[0], {Lineup: game.Lineup{Units: []game.Unit{{}}}}}},
	} {
		if _, err := Fit(t.Context(), g, matches, nil); err == nil {
			t.Errorf("fitted to %d bad matches", len(matches))
		}
	}
}
