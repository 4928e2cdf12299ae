package cli

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lineuplab/muster/internal/judge/process"
	"github.com/lineuplab/muster/internal/testkit"
)

// exampleCall finds the calls in an example. Each ends at its line, or at what only a shell reads.
var exampleCall = regexp.MustCompile(`(?m)(?:^ *|&& )muster((?: +(?:'[^']*'|[^\s'&|>#]+))*)`)

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	for _, command := range walk(Root()) {
		shown := false
		for _, call := range exampleCall.FindAllStringSubmatch(strings.ReplaceAll(command.Example, "\\\n", ""), -1) {
			called, err := parse(testkit.Must(process.SplitCommand(call[1])))
			if err != nil {
				t.Fatalf("muster%s: %v", call[1], err)
			}
			shown = shown || strings.HasPrefix(called.CommandPath(), command.CommandPath()) ||
				strings.Contains(call[1], command.CommandPath())
		}
		if !shown {
			t.Errorf("%s has no example of itself", command.CommandPath())
		}
	}
}

// parse does all that comes before a command runs.
func parse(words []string) (*cobra.Command, error) {
	a := newApp()
	command, rest, err := a.root().Find(words)
	if err != nil {
		return nil, err
	}
	return command, cmp.Or(
		command.ParseFlags(rest),
		command.ValidateArgs(command.Flags().Args()),
		a.begin(command, nil),
	)
}

func TestAFlagTakesOneKindOfValueInEveryCommand(t *testing.T) {
	seen := map[string]string{}
	for _, command := range walk(Root()) {
		agree := func(key, value string) {
			if before, ok := seen[key]; ok && before != value {
				t.Errorf("%s is %s in %s, but %s elsewhere", key, value, command.CommandPath(), before)
			}
			seen[key] = value
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			kind, _ := pflag.UnquoteUsage(flag)
			if flag.Name != "precision" { // Its unit is that of the command's figure.
				agree("--"+flag.Name, strings.Replace(kind, "folder", "file", 1))
			}
			if flag.Shorthand != "" {
				agree("-"+flag.Shorthand, flag.Name)
			}
		})
	}
}
