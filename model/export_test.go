package model

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

// levelModel has learned that a lineup is weaker at each later level. Its
// lineups have repeats, surplus and, in a study with items, those too.
func levelModel(items bool) (*Model, []game.Lineup) {
	g, r := testkit.Must(game.Load("emberwild", game.Options{Items: &items})), rng.New(1)
	lineups, examples, byLevel := make([]game.Lineup, 3000), NewExamples(g), NewLevelExamples(g)
	for i := range lineups {
		l := randomLineup(g, &r, 1+r.IntN(g.TeamSize))
		for range r.IntN(6) {
			if unit := &l.Units[r.IntN(len(l.Units))]; len(unit.Held()) < g.ItemSlots() {
				unit.Give(game.ItemID(1 + r.IntN(len(g.Items))))
			}
		}
		l.Surplus = []game.TraitCount{{Trait: game.TraitID(r.IntN(len(g.Traits))), Count: 2}}
		level, power := 1+r.IntN(g.TeamSize), float64(g.Gold(l)+3*l.ItemCount())
		examples.Add(l, Label{Strength: power / (power + 50), Fights: 9})
		byLevel.Add(l, level, Label{Strength: power / (power + float64(level*level)), Fights: 9})
		lineups[i] = l
	}
	m := testkit.Must(Train(context.Background(), examples, TrainOptions{Epochs: 3}))
	return testkit.Must(TrainLevels(context.Background(), byLevel, TrainOptions{From: m, Epochs: 4})), lineups[:300]
}

func TestLevelsAreLearnedAndStored(t *testing.T) {
	m, _ := levelModel(false)
	var file bytes.Buffer
	testkit.Must(0, m.Write(&file))
	read, l := testkit.Must(Read(&file)), parseLineup(t, m.Game(), "Ash Knight*2, Reed Witch*2, Moss Giant*2")
	early, late := m.LevelStrength(l, 2), m.LevelStrength(l, 10)
	if early < late+0.3 || m.LevelStrength(l, 99) != late {
		t.Errorf("strength %v at level 2, and %v at level 10", early, late)
	}
	if read.LevelStrength(l, 3) != m.LevelStrength(l, 3) || read.Strength(l) != m.Strength(l) {
		t.Error("the file gives other strengths")
	}
	if allocations := testing.AllocsPerRun(10, func() { m.LevelStrength(l, 3) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestONNXRuntimeGivesTheSameStrengths(t *testing.T) {
	python := testkit.Python(t)
	plain, lineups := levelModel(false)
	withItems, _ := levelModel(true)
	var matches [][]Placed
	for i := 0; i < len(lineups); i += 2 {
		matches = append(matches, []Placed{{lineups[i], 1}, {lineups[i+1], 2}})
	}
	fitted := testkit.Must(Fit(context.Background(), plain.Game(), matches, plain))
	var text strings.Builder
	for _, l := range lineups {
		text.WriteString(plain.Game().Format(l) + "\n")
	}
	for name, m := range map[string]*Model{"plain": plain, "with items": withItems, "fitted to history": fitted} {
		var file bytes.Buffer
		testkit.Must(0, m.WriteONNX(&file))
		path := testkit.WriteFile(t, "model.onnx", file.Bytes())
		out, err := exec.Command(python, "-c",
			"import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True)", path).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v: %s", name, err, out)
		}
		run := exec.Command(python, "../examples/onnx_strength.py", path)
		run.Stdin, run.Stderr = strings.NewReader(text.String()), t.Output()
		worst := worstDifference(t, m, lineups, bytes.NewReader(testkit.Must(run.Output())))
		t.Logf("%s: differs by at most %.1e", name, worst)
		if !(worst <= 1e-5) {
			t.Fail()
		}
	}
}

func worstDifference(t *testing.T, m *Model, lineups []game.Lineup, output io.Reader) (worst float64) {
	decoder := json.NewDecoder(output)
	for _, l := range lineups {
		var got struct {
			Strength []float64
			Levels   []float64 `json:"stage_strength"`
		}
		if err := decoder.Decode(&got); err != nil || m.HasLevels() != (len(got.Levels) == m.Game().TeamSize) {
			t.Fatalf("got %+v: %v", got, err)
		}
		worst = max(worst, math.Abs(got.Strength[0]-m.Strength(l)))
		for i, strength := range got.Levels {
			worst = max(worst, math.Abs(strength-m.LevelStrength(l, i+1)))
		}
	}
	return worst
}
