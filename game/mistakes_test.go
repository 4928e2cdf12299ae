package game_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestAllOfAFilesMistakesAreNamedAtOnceAndNoSequel(t *testing.T) {
	const source = `format: 1
name: Bad
bord: {columns: 4}
combat: {time_limit: long}
traits:
  - {name: A, tiers: [3, 2], rules: [{add: {armour: 3}}]}
pieces:
  - {name: P, cost: x, traits: [C], stats: {health: 100, attack: 5}}
  - {name: Q, cost: 1, stats: {health: 1, attack: 5}, vars: {v: 1}, rules: [{on: hitt, effects: [{dmg: $v}]}]}
  - {name: R, cost: 1, stat: {health: 100}}
`
	want := []string{
		`3:.*"bord"`, `4:.*"long"`, `6:.*tiers must rise`, `6:.*"armour"`, `8:.*"x"`, `8:.*"C"`,
		`9:.*"dmg"`, `9:.*"hitt"`, `10:.*"stat"`,
	}
	_, err := game.Parse("g", []byte(source), game.Options{})
	lines := strings.Split(fmt.Sprint(err), "\n")
	for i := range max(len(lines), len(want)) {
		if i >= min(len(lines), len(want)) || !regexp.MustCompile(want[i]).MatchString(lines[i]) {
			t.Fatalf("mistake %d is not as expected in\n%v", i+1, err)
		}
	}
}
