package deck

import (
	"reflect"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

const faulty = `format: 1
rules: {energy: 0, mana: 3}
cards:
  - {name: Jab, kind: attack, cost: -1, damage: 6}
  - {name: jab, kind: atack, cost: 1, damage: 6}
  - {name: Slap, kind: attack, cost: 1, damge: 6}
  - {name: Wall, kind: skill, damage: 5, strength_per_turn: 1}
  - {name: Flail, kind: attack, cost: 1, damage: 2, hits: 0}
relics:
  - {name: Bell, block: 1}
potions:
  - {name: Water, below: 50}
enemies:
  - name: Boss
    health: 100
    pattern:
      - {damage: 99999}
      - {draw: 1}
    phases:
      - {below: 30%, pattern: {damage: -1}}
      - {below: 60%, pattern: [{}]}
decks:
  - {name: empty, cards: {}}
  - {name: typo, cards: {Slap: 1, Wal: 2, Jab: 1000}, relics: Belle}
  - {name: huge, cards: {Jab: 100, Slap: 1}}
pool: [Jab, Kick]
`

func TestEveryMistakeIsReportedAtItsLine(t *testing.T) {
	want := []string{
		`2:20: unknown key "mana"`,
		`2:17: rules: energy runs from 1 to 100, not 0`,
		`4:37: card "Jab": cost runs from 0 to 100, not -1`,
		`5:23: card "jab": unknown kind "atack"; did you mean "attack"?`,
		`5:12: card "jab": an earlier card has this name`,
		`6:41: unknown key "damge"; did you mean "damage"?`,
		`7:39: card "Wall": only an attack deals damage`,
		`7:24: card "Wall": only a power has strength_per_turn`,
		`7:6: card "Wall": it needs a cost`,
		`8:59: card "Flail": hits must be above 0`,
		`10:6: relic "Bell": it needs "when", one of: start, turn, attack, skill, power`,
		`12:12: potion "Water": it needs an effect`,
		`12:26: potion "Water": below is a share of full health, such as 0.5 or 50%, not 50`,
		`17:18: enemy "Boss": move 1: damage runs from 0 to 10000, not 99999`,
		`18:10: unknown key "draw"`,
		`20:40: enemy "Boss": phase 1: move 1: damage runs from 0`,
		`21:17: enemy "Boss": phase 2 must begin at less health than phase 1`,
		`23:26: deck "empty": it has no cards`,
		`24:35: unknown card "Wal"; did you mean "Wall"?`,
		`24:48: copies run from 0 to 100, not 1000`,
		`24:63: unknown relic "Belle"; did you mean "Bell"?`,
		`25:26: deck "huge": 101 cards are more than the limit of 100`,
		`26:13: unknown card "Kick"`,
	}
	_, err := Parse("my.yaml", []byte(faulty))
	wantRefusal(t, err, want...)
	if got := strings.Count(err.Error(), "my.yaml:"); got != len(want) {
		t.Errorf("%d mistakes, want %d:\n%v", got, len(want), err)
	}
}

func TestWhatIsNoDeckFileIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		"":                        "the file is empty",
		"- Jab":                   "expected keys and values",
		"cards: []":               `a deck file needs "format: 1"`,
		"format: 2\nstances: []":  "has format 2, but this Muster reads format 1",
		string(testkit.SmallGame): "this is a game file",
		"format: 1\ncards: [" + strings.Repeat("{name: a, kind: skill, cost: 0},", 2000) + "]": "and many more",
		strings.Repeat("#", maxFileSize+1): "larger than the limit of 1 MB",
	} {
		_, err := Parse("my.yaml", []byte(source))
		wantRefusal(t, err, want)
	}
}

func TestADeckIsCountedOrListed(t *testing.T) {
	f := testkit.Must(Parse("my.yaml", []byte(`format: 1
rules: {energy: 4}
cards:
  - &jab {name: Quick Jab, kind: Attack, cost: 1, damage: 6}
  - {<<: *jab, name: Quick Jab+, damage: 9}
decks:
  - {name: counted, cards: {Quick Jab: 2, Quick Jab+: 1}}
  - {name: listed, cards: [quickjab, Quick Jab+, QUICK JAB]}
`)))
	counted, listed := testkit.Must(f.Deck("Counted")), testkit.Must(f.Deck("listed"))
	if !reflect.DeepEqual(counted.Cards, listed.Cards) || len(listed.Cards) != 3 || listed.Cards[2].Damage != 9 {
		t.Errorf("counted %v, listed %v", counted.Cards, listed.Cards)
	}
	if listed.Rules.Energy != 4 || listed.Rules.Draw != 5 || f.Pool().Cards[1].Copies != poolCopies {
		t.Errorf("rules %+v, pool %v", listed.Rules, f.Pool().Cards)
	}
}

// FuzzParse holds that a file is refused as bad input, or else can be played.
func FuzzParse(f *testing.F) {
	f.Add(BundledSource())
	f.Add(faulty)
	f.Add("format: 1\ncards: {name: a, kind: skill, cost: 0, draw: 1}\n" +
		"enemies: {name: e, health: 1, pattern: {damage: 1}}\ndecks: {name: d, cards: [a, a]}")
	f.Fuzz(func(t *testing.T, source string) {
		file, err := Parse("my.yaml", []byte(source))
		if err != nil {
			wantRefusal(t, err, "my.yaml")
			return
		}
		for _, d := range file.Decks() {
			for _, enemy := range append(file.enemies.entries, Target(1)) {
				c, err := Compare(t.Context(), Player{d, Greedy}, Player{d, Search}, Options{
					Enemy: enemy, Turns: 2, Runs: 1, Workers: 1,
				})
				if err != nil || !(min(c.A.Damage.Value, c.B.Damage.Value) >= 0) {
					t.Fatalf("%s against %s: %v, %v", d.Name, enemy.Name, c, err)
				}
			}
		}
	})
}
