package doctest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/cli"
)

var flagWord = regexp.MustCompile(`(?:^| )--([a-z][a-z-]*)`)

// unknownFlags lists the flags in a span of code that the command before them
// lacks or, if it names none, that every command lacks.
func unknownFlags(root *cobra.Command, span string) (unknown []string) {
	command, _, err := root.Find(strings.Fields(strings.TrimPrefix(span, "muster ")))
	if err != nil {
		command = root
	}
	for _, found := range flagWord.FindAllStringSubmatch(span, -1) {
		if !hasFlag(command, found[1]) {
			unknown = append(unknown, "--"+found[1])
		}
	}
	return unknown
}

func hasFlag(command *cobra.Command, name string) bool {
	command.InitDefaultHelpFlag()
	return command.Flag(name) != nil ||
		slices.ContainsFunc(command.Commands(), func(c *cobra.Command) bool { return hasFlag(c, name) })
}

func TestProseNamesOnlyFlagsThatExist(t *testing.T) {
	root := cli.Root()
	for _, name := range pageNames(repository) {
		for _, span := range readPage(repository, name).spans {
			for _, flag := range unknownFlags(root, span) {
				t.Errorf("%s: `%s`: there is no %s", name, span, flag)
			}
		}
	}
	for span, want := range map[string]string{
		"--gmae FILE": "--gmae", "muster check --preset quick --json": "--preset", "mine --preset quick": "--preset",
	} {
		if got := unknownFlags(root, span); !slices.Equal(got, []string{want}) {
			t.Errorf("in %q, found %q to be unknown, want %s", span, got, want)
		}
	}
}
