package battle_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

var update = flag.Bool("update", false, "rewrite the logs in testdata/scenarios")

// A scenario's comment works out its numbers. Its first section carries on
// testdata/header.yaml, and each other is named "LINEUP vs LINEUP" and holds
// that fight's log, with A first in each step.
//
// A lineup names cells as its own player sees them, and the log as A does: B's
// e4 is d5. The log must hold the same lines when B goes first, unless the
// section's name ends in "(A first)".
func TestScenarios(t *testing.T) {
	aFirst, bFirst := coinSeeds(t)
	for _, s := range scenarios(t) {
		t.Run(strings.TrimSuffix(filepath.Base(s.path), ".txtar"), func(t *testing.T) {
			r, text := tinyGame(t, s.game), s.comment+"-- game --\n"+s.game
			for i, name := range s.fights {
				teams, orderMatters := strings.CutSuffix(name, " (A first)")
				a, b, _ := strings.Cut(teams, " vs ")
				log := logOf(r.fight(t, a, b, aFirst))
				text += "-- " + name + " --\n" + log
				if !*update && log != s.logs[i] {
					t.Errorf("%s:\n%s\nwant:\n%s", name, log, s.logs[i])
				}
				if other := logOf(r.fight(t, a, b, bFirst)); !orderMatters && !sameLines(log, other) {
					t.Errorf("%s, with A first:\n%s\nbut with B first:\n%s", name, log, other)
				}
			}
			if *update {
				if err := os.WriteFile(s.path, []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// A word added to the game file's vocabulary needs a scenario.
func TestScenariosUseEveryWord(t *testing.T) {
	used := map[string]bool{}
	for _, s := range scenarios(t) {
		for _, word := range regexp.MustCompile(`[a-z_]+`).FindAllString(header+s.game, -1) {
			used[word] = true
		}
	}
	words := slices.Concat(
		mechanics.DamageTypeNames, mechanics.FormulaNames, mechanics.RoleNames, mechanics.HoldersNames,
		mechanics.TriggerNames, mechanics.LandingNames, mechanics.WhoNames, mechanics.ShapeNames,
		mechanics.PickNames, mechanics.ReadingNames, mechanics.StatNames(),
		keysOf[gamefile.Ability](), keysOf[gamefile.Rule](), keysOf[gamefile.Effect](), keysOf[gamefile.Selector](),
	)
	for _, word := range words {
		if !used[word] {
			t.Errorf("no scenario uses %q", word)
		}
	}
}

func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

// scenario is a file in txtar form. Each of its fights has a log.
type scenario struct {
	path, comment, game string
	fights, logs        []string
}

func scenarios(t *testing.T) (all []scenario) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "scenarios", "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	marker := regexp.MustCompile(`(?m)^-- (.+) --\n`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		names, parts := marker.FindAllStringSubmatch(string(text), -1), marker.Split(string(text), -1)
		if len(names) < 2 || names[0][1] != "game" {
			t.Fatalf("%s needs a game, then at least one fight", path)
		}
		s := scenario{path: path, comment: parts[0], game: parts[1], logs: parts[2:]}
		for _, name := range names[1:] {
			s.fights = append(s.fights, name[1])
		}
		all = append(all, s)
	}
	return all
}

// logOf returns where the pieces start, the account and the result.
func logOf(replay *battle.Replay) string {
	var starts []string
	for i, label := range replay.Labels() {
		if fighter := replay.Fighters[i]; !fighter.Summoned {
			starts = append(starts, label+" "+fighter.Cell)
		}
	}
	lines := append([]string{strings.Join(starts, ", ")}, replay.Account()...)
	// Most scenarios simply run out of time, which would be noise in their logs.
	if o := replay.Outcome; !o.TimedOut || o.Result != battle.Draw {
		result := map[battle.Result]string{battle.Win: "A wins", battle.Draw: "a draw", battle.Loss: "B wins"}[o.Result]
		lines = append(lines, fmt.Sprintf("%6.2f  %s, margin %g", o.Seconds, result, o.Margin))
	}
	return strings.Join(lines, "\n") + "\n"
}

func sameLines(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.Lines(a)), slices.Sorted(strings.Lines(b)))
}
