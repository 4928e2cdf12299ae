package model

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

// variedLineups have repeats, surplus and items.
func variedLineups(g *game.Game, count int) []game.Lineup {
	lineups, r := make([]game.Lineup, count), rng.New(1)
	for i := range lineups {
		l := randomLineup(g, &r, 1+r.IntN(g.TeamSize))
		for range r.IntN(6) {
			if unit := &l.Units[r.IntN(len(l.Units))]; len(unit.Held()) < g.ItemSlots() {
				unit.Give(game.ItemID(1 + r.IntN(len(g.Items))))
			}
		}
		l.Surplus = []game.TraitCount{{Trait: game.TraitID(r.IntN(len(g.Traits))), Count: 2}}
		lineups[i] = l
	}
	return lineups
}

func TestONNXRuntimeGivesTheSamePredictions(t *testing.T) {
	python := testkit.Python(t)
	matchups := goldModel(false)
	var matches [][]Placed
	for pair := range slices.Chunk(variedLineups(matchups.Game(), 300), 2) {
		matches = append(matches, []Placed{{pair[0], 1}, {pair[1], 2}})
	}
	for name, m := range map[string]*Model{
		"with matchups":     matchups,
		"with items":        goldModel(true),
		"without levels":    matchups.WithBoards(Boards{Pool: variedLineups(matchups.Game(), 5)}),
		"fitted to history": testkit.Must(Fit(t.Context(), matchups.Game(), matches, matchups)),
		"of format 1":       formatOneModel(t),
	} {
		lineups := variedLineups(m.Game(), 300)
		var text strings.Builder
		for _, l := range lineups {
			text.WriteString(m.Game().Format(l) + "\n")
		}
		var file bytes.Buffer
		testkit.Must(0, m.WriteONNX(&file))
		path := testkit.WriteFile(t, "model.onnx", file.Bytes())
		out, err := exec.Command(python, "-c",
			"import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True)", path).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", name, err, out)
		}
		run := exec.Command(python, "../examples/onnx_strength.py", path, m.Game().Format(lineups[0]))
		run.Stdin, run.Stderr = strings.NewReader(text.String()), t.Output()
		worst := worstDifference(t, m, lineups, bytes.NewReader(testkit.Must(run.Output())))
		t.Logf("%s: differs by at most %.1e", name, worst)
		if !(worst <= 1e-5) {
			t.Fail()
		}
	}
}

// worstDifference compares the example's output with a model's. The opponent is the first lineup.
func worstDifference(t *testing.T, m *Model, lineups []game.Lineup, output io.Reader) (worst float64) {
	decoder := json.NewDecoder(output)
	for _, l := range lineups {
		want := map[string][]float64{"strength": {m.Strength(l)}}
		for level := 1; m.HasLevels() && level <= m.Game().TeamSize; level++ {
			want["stage_strength"] = append(want["stage_strength"], m.LevelStrength(l, level))
		}
		if code := m.Encode(l); m.HasMatchups() {
			want["matchup"] = []float64{m.Matchup(l, lineups[0])}
			for i := range codeWidth {
				want["code"] = append(want["code"], float64(code.own[i]))
				want["opponent_code"] = append(want["opponent_code"], float64(code.opposing[i]))
			}
		}
		var got map[string][]float64
		if err := decoder.Decode(&got); err != nil ||
			!maps.EqualFunc(got, want, func(a, b []float64) bool { return len(a) == len(b) }) {
			t.Fatalf("got %v (%v), want %v", got, err, want)
		}
		for name, row := range want {
			for i, value := range row {
				worst = max(worst, math.Abs(got[name][i]-value)/max(1, math.Abs(value)))
			}
		}
	}
	return worst
}
