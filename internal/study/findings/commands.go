package findings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
)

// DefaultStudy is the folder of a command that names none.
const DefaultStudy = "muster-out"

// JudgeVariable is the shell's variable that stands for the command of an outside judge, which no study keeps.
const JudgeVariable = "JUDGE"

// Commands writes commands about one study, to be pasted into a POSIX shell in the folder where Muster ran.
// A flag may be added to the end of any, and overrules an earlier one.
//
// The zero value names no study. Tables use that, so that they are the same wherever the study is.
type Commands struct {
	// Study is its folder as the user typed it, and empty if they named none.
	Study string
	// Judged says that an outside judge fights the game. Judge is its command, if the user gave one.
	Judged bool
	Judge  string
}

// Reading returns a command that has no fights. Its arguments must be quoted already.
func (c Commands) Reading(name string, args ...string) string {
	line := []string{"muster", name}
	if c.Study != "" {
		line = append(line, "--study", words.ShellWord(c.Study))
	}
	return strings.Join(append(line, args...), " ")
}

// Fighting is as Reading, for a command that needs the study's judge.
func (c Commands) Fighting(name string, args ...string) string {
	switch {
	case c.Judge != "":
		args = slices.Concat([]string{"--judge", words.ShellWord(c.Judge)}, args)
	case c.Judged:
		args = slices.Concat([]string{"--judge", `"$` + JudgeVariable + `"`}, args)
	}
	return c.Reading(name, args...)
}

// Replay returns the command that fights some evidence again.
func (c Commands) Replay(e Evidence) string {
	return c.Fighting("fight", fmt.Sprintf("-n %d --seed %d", e.Fights, e.Seed),
		lineupWord(e.Lineup), lineupWord(e.Replaced))
}

// lineupWord puts a space, which a lineup ignores, before one that would pass for a flag.
func lineupWord(text string) string {
	if strings.HasPrefix(text, "-") {
		text = " " + text
	}
	return words.ShellWord(text)
}

// Run returns the command that studies the game under a plan, from this study on.
func (c Commands) Run(p *Plan) string {
	from := []string{"--from", words.ShellWord(cmp.Or(c.Study, DefaultStudy))}
	return c.Fighting("run", append(from, setFlags(p.Overrides())...)...)
}

// Diff returns the command that compares the study with a plan.
func (c Commands) Diff(p *Plan) string { return c.Fighting("diff", setFlags(p.Overrides())...) }

func setFlags(overrides []string) (flags []string) {
	for _, override := range overrides {
		flags = append(flags, "--set", words.ShellWord(override))
	}
	return flags
}

// Tune returns the command that makes a plan for a band.
func (c Commands) Tune(band float64) string {
	return c.Fighting("tune", fmt.Sprintf("--band %.4g%%", 100*band))
}

// Knobs returns the command that lists the game's knobs.
func (c Commands) Knobs() string { return c.Reading("check", "--knobs") }

// Serve returns the command that serves the workbench and the report.
func (c Commands) Serve() string { return c.Reading("serve") }
