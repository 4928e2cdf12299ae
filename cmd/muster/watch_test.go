package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/wire"
)

type previewLine struct {
	wire.Preview
	Error string
}

// preview returns the last line that a server gives for the saved files, once it listens.
func preview(t *testing.T, server *child, address string) (line previewLine) {
	for {
		res, err := http.Post("http://"+address+"/v1/patch", "application/json", strings.NewReader("{}"))
		if err != nil {
			select {
			case <-server.ended:
				t.Fatal("the server ended")
			case <-time.After(20 * time.Millisecond):
				continue
			}
		}
		for lines := json.NewDecoder(res.Body); lines.More(); {
			testkit.Must(0, lines.Decode(&line))
		}
		testkit.Must(0, res.Body.Close())
		return line
	}
}

func TestASaveIsPreviewedByAnOutsideJudgeWhereverThatReadsItsNumbers(t *testing.T) {
	for name, judgeOf := range map[string]func(path string) string{
		"in its greeting": func(string) string { return "flaky -rules theirs" },
		"in the file":     func(path string) string { return "muster judge --game '" + path + "'" },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The judge's copy has another time limit, so that its rules are not the built-in ones.
			path, own := testkit.WriteFile(t, "small.yaml", testkit.SmallGame), testkit.WriteFile(t, "own.yaml", nil)
			save := func(source []byte) {
				testkit.Must(0, os.WriteFile(own, append(bytes.Clone(source), "combat: {time_limit: 50}\n"...), 0o644))
				testkit.Must(0, os.WriteFile(path, source, 0o644))
			}
			save(testkit.SmallGame)
			flags, address := []string{"--study", t.TempDir(), "--judge", judgeOf(own)}, freeAddress()
			run := []string{"run", "--game", path, "--preset", "quick", "--fights", "60000"}
			start(t, "muster", append(run, flags...)...).succeed()
			server := start(t, "muster", append([]string{"serve", "--watch", "--listen", address}, flags...)...)
			if line := preview(t, server, address); line.Step != findings.Settled || len(line.Changes) != 0 {
				t.Fatalf("before the save it is %s, with %v: %s", line.Step, line.Changes, line.Error)
			}
			save(bytes.Replace(testkit.SmallGame, []byte("600, attack: 90"), []byte("90, attack: 9"), 1))
			line := preview(t, server, address)
			if line.Step != findings.Settled || line.Error != "" {
				t.Fatalf("it ended at %s: %s", line.Step, line.Error)
			}
			if v := line.Verdicts[0]; v.Name != "Ogre" || v.After.Verdict != analysis.Buff || !line.Meta[0].Moved {
				t.Errorf("%s is %+v, in a meta of %+v", v.Name, v.After, line.Meta[0])
			}
		})
	}
}
