package game_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

const boundToTable = `format: 1
name: Bound
data: {format: table, file: ../numbers.csv}
traits: [{name: Fen, tiers: [2]}]
pieces:
  - {name: Newt, ability: {effects: [{damage: $bolt}]}}
  - {name: C(plus)}
`

func TestAGameFileRemembersItsTable(t *testing.T) {
	const table = "name,cost,race,hp,attack,mana,bolt\nNewt,1,Fen,100/200/400,10,50,5/6/7\n" +
		"C+,2,Fen,300/600,20,,\nToad,3,,1,1,,\n"
	folder := filepath.Join(filepath.Dir(testkit.WriteFile(t, "numbers.csv", []byte(table))), "games")
	path := filepath.Join(folder, "bound.yaml")
	testkit.Must(0, os.Mkdir(folder, 0o755))
	testkit.Must(0, os.WriteFile(path, []byte(boundToTable), 0o644))

	g := testkit.Must(game.Load(path, game.Options{}))
	wantKnob(t, g, "piece.Newt.ability.bolt", 5, 6, 7)
	if id, err := g.FindPiece("C+"); err != nil || g.Pieces[id].MaxStar != 2 || g.Traits[0].Kind != "race" {
		t.Errorf("got %+v, %+v, %v", g.Pieces, g.Traits, err)
	}
	if len(g.Approximated) != 1 || g.Approximated[0].Name != "Toad" {
		t.Errorf("the notes are %v", g.Approximated)
	}

	patch := testkit.WriteFile(t, "patch.csv", []byte(strings.Replace(table, "5/6/7", "8", 1)))
	wantKnob(t, testkit.Must(game.Load(path, game.Options{Data: patch})), "piece.Newt.ability.bolt", 8)

	_, err := game.Parse(path, []byte(boundToTable), game.Options{})
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "--data") {
		t.Errorf("Parse followed a path in its source, or failed otherwise: %v", err)
	}
}

func TestAGameWithoutCombatNumbersIsHistoryOnly(t *testing.T) {
	const source = "format: 1\nname: Bare\npieces: [{name: A, cost: 1}, {name: B, cost: 2}]\n"
	g := testkit.Must(game.Parse("bare.yaml", []byte(source), game.Options{}))
	again := testkit.Must(game.Parse("resolved", g.Resolved(), game.Options{}))
	if !g.HistoryOnly || !again.HistoryOnly {
		t.Error("the game is not history-only")
	}
	half := strings.Replace(source, "cost: 1", "cost: 1, stats: {health: 5, attack: 1}", 1)
	_, err := game.Parse("half.yaml", []byte(half), game.Options{})
	if err == nil || !strings.Contains(err.Error(), "B has no health") {
		t.Errorf("a game with numbers for only some pieces gives %v", err)
	}
}

func TestBindingToTheChessRushWorkbook(t *testing.T) {
	const source = `format: 1
name: Two heroes
data:
  format: table
  columns: {attack_interval: HERO_STAT.ATTACK_SPEED}
traits: [{name: Cyborg}, {name: Assassin}, {name: Human}, {name: Dragon}, {name: Rider}]
pieces:
  - name: Bionic Ninja
    ability: {effects: [{damage: $DAMAGE}, {add: {armor: "${HERO_STAT.ARMOR_LEVEL}"}}]}
  - name: Dragoon
`
	g := testkit.Must(game.Parse("two.yaml", []byte(source), game.Options{Data: testkit.Data(t, "chessrush.xlsx")}))
	knobs := map[string][]float64{}
	for _, knob := range g.Knobs {
		knobs[strings.TrimPrefix(knob.Path, "piece.Bionic Ninja.")] = knob.Values
	}
	if len(knobs["ability.DAMAGE"]) != 3 || len(knobs["health"]) != 3 ||
		knobs["attack_speed"][0] >= 1 || knobs["cooldown"][0] == 0 {
		t.Errorf("the knobs are %v", knobs)
	}
	wantKnob(t, g, "piece.Bionic Ninja.ability.HERO_STAT.ARMOR_LEVEL", knobs["armor"]...)
	if len(g.Pieces[1].Traits) != 3 || g.Traits[0].Kind != "race" || len(g.Traits[4].Tiers) != 3 {
		t.Errorf("got %+v and %+v", g.Pieces, g.Traits)
	}
}
