package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) initCommand() *cobra.Command {
	var to destination
	command := &cobra.Command{
		Use:     "init [FILE]",
		Short:   "Write a small commented game to start from",
		Example: "  muster init my-game.yaml",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 1 && command.Flags().Changed("output") {
				return errors.New("init writes one file")
			}
			return nil
		},
		ValidArgsFunction: files,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				to.path = args[0]
			}
			if err := to.write(starter.Example); err != nil {
				return err
			}
			return show(a, wire.Written{File: to.path}, func(t *text) {
				t.linef("Wrote %s. Edit it, or study it as it is:\n  muster run --game %s --preset quick",
					to.path, shellWord(to.path))
			})
		},
	}
	to.addFlags(command, "game.yaml", "the game `file` to write")
	return command
}

// shellWord quotes a path if a shell would split or expand it.
func shellWord(path string) string {
	if strings.ContainsAny(path, " \t\"'$&()*;<>?[]`|#!") {
		return words.ShellWord(path)
	}
	return path
}
