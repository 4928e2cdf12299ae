package main

import (
	"os/exec"
	"strings"
	"testing"
)

// floors lists the packages from the bottom up. A package may import only
// those on lower floors; docs/architecture.md says what each is for.
var floors = [][]string{
	{"internal/fault"},
	{"games", "internal/loopback", "internal/rank", "internal/rng", "internal/stat", "internal/names", "internal/parallel", "internal/cputime", "internal/kernel", "internal/prefetch", "internal/mechanics", "internal/testenv"},
	{"prd", "internal/randomgame", "internal/cluster", "internal/textfile", "internal/yamltree", "internal/evolve", "internal/equilibrium", "internal/network"},
	{"deck", "internal/streaks", "internal/onnx", "internal/sheet", "internal/gamefile", "internal/riot", "internal/train", "internal/store"},
	{"internal/compile", "internal/cdragon", "internal/roster"},
	{"game"},
	{"internal/party"},
	{"internal/hand", "internal/starter", "internal/slips", "internal/gamediff", "battle", "internal/table"},
	{"pve", "internal/boards", "internal/packed", "internal/protocol", "internal/relay"},
	{"dataset", "internal/journal", "internal/shaky", "internal/outside"},
	{"model", "ga"},
	{"analysis", "advisor", "internal/farm"},
	{"internal/accuracy", "internal/standing", "internal/validation", "internal/venue", "internal/lobby"},
	{"internal/report"},
	{"internal/waves", "internal/study"},
	{"internal/wire"},
	{"internal/web"},
	{"internal/cli", "internal/audit"},
	{"cmd/muster", "internal/dist", "internal/manual"},
}

func TestImportsRunDownward(t *testing.T) {
	const module = "github.com/lineuplab/muster/"
	floor := map[string]int{}
	for number, packages := range floors {
		for _, name := range packages {
			floor[module+name] = number
		}
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	listed := 0
	for line := range strings.Lines(string(listing)) {
		listed++
		fields := strings.Fields(line)
		own, ok := floor[fields[0]]
		if !ok {
			t.Errorf("%s has no floor", fields[0])
		}
		for _, imported := range fields[1:] {
			if strings.HasPrefix(imported, module) && floor[imported] >= own {
				t.Errorf("%s imports %s, which is not below it", fields[0], imported)
			}
		}
	}
	if listed != len(floor) {
		t.Errorf("%d packages have floors, but there are %d", len(floor), listed)
	}
}
