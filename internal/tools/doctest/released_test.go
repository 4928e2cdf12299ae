package doctest

import (
	"os"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/cli"
	"github.com/lineuplab/muster/internal/testkit"
)

// The files testdata/released-*.txt list what the docs of earlier releases named, so that
// a promise outlives the sentence that made it. A line goes only with an upgrade step in CHANGELOG.md.

// releasedLines reads one of those files, in which an indented line continues the one before.
func releasedLines(kind string) []string {
	text := string(testkit.Must(os.ReadFile("testdata/released-" + kind + ".txt")))
	return strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "\n  ", " "), "\n")
}

// eachReleased calls check for each subject of each line, which reads "SUBJECT, SUBJECT: LIST".
func eachReleased(t *testing.T, kind string, check func(subject, list string)) {
	for _, line := range releasedLines(kind) {
		subjects, list, ok := strings.Cut(line, ": ")
		if !ok {
			t.Fatalf("the line %q has no list of %s", line, kind)
		}
		for subject := range strings.SplitSeq(subjects, ", ") {
			check(subject, list)
		}
	}
}

func TestReleasedFieldsStillExist(t *testing.T) {
	p := readProduct()
	eachReleased(t, "fields", func(subject, list string) {
		for _, missing := range p.missingFields(subject, list) {
			t.Error(missing)
		}
	})
}

func TestReleasedRoutesStillExist(t *testing.T) {
	p := readProduct()
	for _, route := range releasedLines("routes") {
		if !p.routes[route] {
			t.Errorf("there is no route %q", route)
		}
	}
}

func TestReleasedFlagsStillExist(t *testing.T) {
	root := cli.Root()
	eachReleased(t, "flags", func(path, list string) {
		command, _, err := root.Find(strings.Fields(path)[1:])
		if err != nil || command.CommandPath() != path {
			t.Errorf("there is no command %q", path)
			return
		}
		command.InitDefaultHelpFlag()
		for flag := range strings.FieldsSeq(list) {
			if command.Flag(strings.TrimPrefix(flag, "--")) == nil {
				t.Errorf("%s has no %s", path, flag)
			}
		}
	})
}
