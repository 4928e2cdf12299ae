package main

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// harms each spoil a file, whose content they may change in place. Only a swap touches the other.
var harms = []struct {
	name  string
	spoil func(files contents, name, other string, random *rand.Rand)
}{
	{"truncation", func(files contents, name, _ string, random *rand.Rand) {
		files[name] = files[name][:place(files[name], random)]
	}},
	{"bit flip", func(files contents, name, _ string, random *rand.Rand) {
		files[name][place(files[name], random)] ^= 1 << random.IntN(8)
	}},
	{"zeroed range", func(files contents, name, _ string, random *rand.Rand) {
		rest := files[name][place(files[name], random):]
		clear(rest[:min(len(rest), 1<<random.IntN(13))])
	}},
	{"deletion", func(files contents, name, _ string, _ *rand.Rand) { delete(files, name) }},
	{"swap", func(files contents, name, other string, _ *rand.Rand) {
		files[name], files[other] = files[other], files[name]
	}},
}

// place favours the two ends of a file, where headers, lengths and checksums are.
func place(data []byte, random *rand.Rand) int {
	edge := random.IntN(min(len(data), 48))
	return []int{edge, len(data) - 1 - edge, random.IntN(len(data)), random.IntN(len(data))}[random.IntN(4)]
}

// spoiled returns a study with one harm done, and the files that it changed.
func spoiled(whole contents, name string, harm int, random *rand.Rand) (files contents, changed []string) {
	// A swap with its own kind is the likeliest to pass for good.
	others := slices.DeleteFunc(whole.names(), func(other string) bool { return other == name })
	kin := slices.DeleteFunc(slices.Clone(others), func(other string) bool { return path.Ext(other) != path.Ext(name) })
	if len(kin) > 0 {
		others = kin
	}
	for changed == nil {
		files = maps.Clone(whole)
		files[name] = bytes.Clone(whole[name])
		harms[harm].spoil(files, name, others[random.IntN(len(others))], random)
		for _, each := range whole.names() {
			if !bytes.Equal(files[each], whole[each]) {
				changed = append(changed, each)
			}
		}
	}
	return files, changed
}

const (
	manifestFile = "manifest.json"
	journalFile  = "fights.journal"
)

var (
	evalQuestion = []string{
		"eval", "--study", "study", "--json", "--simulate", "Ogre+Sword, Grunt", "Archer*2, Scout",
	}
	judgedQuestion  = append(slices.Clone(evalQuestion), "--judge", "tosser", "--workers", "1")
	reportQuestion  = []string{"report", "--study", "study", "--json"}
	mendingQuestion = withHistory(given)
)

// questions returns commands that between them read a file. The last is a report
// or, if the study is to be mended, the run that made it.
func questions(name string, mend, swapped bool) (all [][]string) {
	switch {
	case name == journalFile:
		all = append(all, judgedQuestion)
	// A model file that is named alone is held to its own checksum, which another whole one also meets.
	case path.Ext(name) == ".muster" && !swapped:
		all = append(all, []string{
			"recommend", "--json", "--model", "study/" + name, "--level",
			"2", "--gold", "3", "--board", "Grunt", "--shop", "Ogre, Snail",
		})
	}
	if mend {
		return append(all, evalQuestion, mendingQuestion)
	}
	return append(all, evalQuestion, reportQuestion)
}

func TestNoCorruptionChangesAResultSilently(t *testing.T) {
	d, random := newDesk(t), rand.New(rand.NewPCG(1, 2))
	d.fullStudy(given)
	d.must(judgedQuestion...)
	whole, answers := d.contents(), map[string]string{}
	answer := func(question []string) string {
		if key := fmt.Sprint(question); answers[key] == "" {
			d.lay(whole)
			answers[key] = d.must(question...)
		}
		return answers[fmt.Sprint(question)]
	}
	// The files with a reader of their own get more turns.
	targets := whole.names()
	for _, name := range whole.names() {
		if name == manifestFile || name == journalFile || path.Ext(name) == ".muster" {
			targets = append(targets, name, name, name)
		}
	}
	trials, outcomes := testkit.Trials(10, 1000), tally{}
	order := random.Perm(len(targets) * len(harms))
	for i := range trials {
		turn := order[i%len(order)]
		name, harm, mend := targets[turn/len(harms)], turn%len(harms), i/len(order)%2 == turn%2
		asked := questions(name, mend, harms[harm].name == "swap")
		for _, question := range asked {
			answer(question)
		}
		files, changed := spoiled(whole, name, harm, random)
		d.lay(files)
		what, outcome := fmt.Sprintf("a %s of %q", harms[harm].name, changed), "the same results"
		for _, question := range asked {
			if d.judge(what, changed, d.try(question...), answer(question)) {
				outcome = "an error that names the file"
			}
		}
		if mend && !slices.Contains(changed, manifestFile) {
			d.wantMended(what, whole)
			outcomes["were followed by muster run, which left every file of its own as before"]++
		}
		outcomes[harms[harm].name+": "+outcome]++
	}
	t.Logf("%d corruptions of %d files:", trials, len(whole))
	outcomes.log(t)
}

// judge reports whether a command was refused, and fails the test unless that names a
// changed file or the command gave the usual answer.
func (d desk) judge(what string, changed []string, e ending, answer string) (refused bool) {
	d.t.Helper()
	if e.code == 0 && e.stdout != answer {
		d.t.Fatalf("after %s the result is\n%s\nand not\n%s", what, e.stdout, answer)
	} else if e.code != 0 &&
		!slices.ContainsFunc(changed, func(name string) bool { return strings.Contains(e.failure(), "study/"+name) }) {
		d.t.Fatalf("after %s the error names no such file:\n%s", what, e.stderr)
	}
	return e.code != 0
}

// wantMended fails unless every file that a run makes is as it was.
func (d desk) wantMended(what string, whole contents) {
	d.t.Helper()
	for name, want := range whole {
		byOthers := name == journalFile || name == "labels-model.muster" || path.Dir(name) == "diff"
		if got, _ := os.ReadFile(d.path(name)); name != manifestFile && !byOthers && !bytes.Equal(got, want) {
			d.t.Fatalf("after %s, a run left %s different", what, name)
		}
	}
}
