package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/wire"
)

// addBuiltins adds cobra's own commands now, and not when the tree runs, so that
// they can be held to the same rules as the rest.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  muster help deck sim"
			command.Args = func(_ *cobra.Command, words []string) error {
				_, _, err := root.Find(words) // Cobra would answer an unknown topic with success.
				return err
			}
		case "completion":
			describeCompletion(gameless(command))
		}
	}
	for _, command := range walk(root) {
		command.Flags().SortFlags = false // A command's own then come before those of judges and clusters.
	}
	help := root.HelpFunc()
	root.SetHelpFunc(func(command *cobra.Command, args []string) {
		for _, name := range append(gameFlags, "study") {
			root.PersistentFlags().Lookup(name).Hidden = isGameless(command)
		}
		help(command, args)
	})
}

func describeCompletion(command *cobra.Command) {
	examples := map[string]string{
		"bash":       "  muster completion bash > ~/.local/share/bash-completion/completions/muster",
		"zsh":        `  muster completion zsh > "${fpath[1]}/_muster"`,
		"fish":       "  muster completion fish > ~/.config/fish/completions/muster.fish",
		"powershell": "  muster completion powershell | Out-String | Invoke-Expression",
	}
	command.Short = "Print a script that completes commands, flags and names in your shell"
	command.Example = examples["bash"]
	for _, shell := range command.Commands() {
		shell.Example = examples[shell.Name()]
	}
	needsChild(command, "shell")
}

// needsChild has a command refuse a word that is none of its own commands. Cobra
// would answer that with help and success.
func needsChild(command *cobra.Command, kind string) *cobra.Command {
	command.Args = func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return names.Unknown(kind, args[0], wire.List(command.Commands(), (*cobra.Command).Name))
	}
	command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	return command
}

// takes checks the number of a command's arguments, and says what they are.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) >= least && len(args) <= most {
			return nil
		}
		got := "none"
		if len(args) > 0 {
			got = fmt.Sprintf("%d: %.200q", len(args), args)
		}
		return fmt.Errorf("%s takes %s, but got %s", name(command), what, got)
	}
}

// flagsOnly is for a command without arguments. A stray word is most often part of a name with a space.
var flagsOnly = takes(0, 0, "only flags, with quotes around any value that has a space")

// name returns a command's words after muster, which are none for the root.
func name(command *cobra.Command) string {
	return strings.TrimSpace(strings.TrimPrefix(command.CommandPath(), command.Root().Name()))
}
