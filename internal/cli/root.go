package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
)

const maxWorkers = 1024

func (a *app) root() *cobra.Command {
	var wantsVersion bool
	root := &cobra.Command{
		Use:   "muster",
		Short: "Find the lineups that will dominate an auto battler, and what to nerf or buff",
		Long: `Muster simulates fights, trains a network on the results, mines the strongest
lineups with it, and reports which traits and pieces to nerf or buff.`,
		Example: `  muster run     # Study the bundled game, and write muster-out/report.html
  muster tune    # Propose a patch for the worst outliers`,
		SilenceUsage: true, SilenceErrors: true,
		PersistentPreRunE: a.begin,
		RunE: func(command *cobra.Command, _ []string) error {
			if wantsVersion {
				return a.showVersion()
			}
			return command.Help()
		},
	}
	root.Flags().BoolVar(&wantsVersion, "version", false,
		"print the version, the formats that it reads and the fight signature")
	a.addSharedFlags(root.PersistentFlags())
	root.SetFlagErrorFunc(explainFlag)

	cobra.EnableCommandSorting = false
	group := func(id, title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, command := range commands {
			command.GroupID = id
		}
		root.AddCommand(commands...)
	}
	fights := a.withFightFlags
	group("game", "Study a game:", fights(a.runCommand()), gameless(a.importCommand()), gameless(a.initCommand()),
		a.checkCommand(), fights(a.fightCommand()), fights(a.expectCommand()))
	group("study", "Ask a study:", fights(a.evalCommand()), fights(a.mineCommand()), fights(a.diffCommand()),
		fights(a.tuneCommand()), fights(a.validateCommand()), gameless(a.studiesCommand()))
	group("advice", "Advise players:", fights(a.recommendCommand()), a.serveCommand(), fights(a.lobbyCommand()),
		a.exportCommand())
	group("tools", "Smaller tools:", gameless(a.prdCommand()), a.wavesCommand(), gameless(a.deckCommand()))
	group("scale", "Your own engine, and many machines:", a.judgeCommand(), a.conformCommand(),
		gameless(a.workerCommand()))
	group("stages", "The stages of run, one at a time:", wire.List(a.stageCommands(), fights)...)
	addBuiltins(root)
	a.addCompletions(root)
	return root
}

func (a *app) addSharedFlags(flags *pflag.FlagSet) {
	flags.StringVar(&a.request.Game, "game", "",
		"a game `file`, or one of: "+strings.Join(games.Names(), ", ")+" (default: the study's, or "+games.Default+")")
	flags.StringVar(&a.request.Data, "data", "", "the `file` that holds the game's numbers, if it binds to one")
	flags.StringArrayVar(&a.request.Overrides, "set", nil,
		"change a number, as `KNOB=VALUE`: 'piece.Reed Witch.attack=+10%' (repeatable)")
	flags.StringVar(&a.patch, "patch", "", "a `file` with a KNOB=VALUE on each line, applied before any --set")
	flags.StringVar(&a.request.Dir, "study", findings.DefaultStudy, "the study's `folder`")
	flags.Uint64Var(&a.seed, "seed", 0,
		fmt.Sprintf("a `number` that fixes every random choice (default: the study's, or %d)", setup.DefaultSeed))
	flags.Var(between(&a.request.Workers, 0, 0, maxWorkers), "workers",
		"how many cores to use, or copies of a --judge to run (default: all cores)")
	flags.BoolVar(&a.json, "json", false, "print the result as JSON")
}

// gameFlags are the shared flags that choose or change the game.
var gameFlags = []string{"game", "data", "set", "patch"}

const gamelessMark = "gameless"

// gameless marks a command, and those under it, as loading no game.
func gameless(command *cobra.Command) *cobra.Command {
	command.Annotations = map[string]string{gamelessMark: "true"}
	for _, child := range command.Commands() {
		gameless(child)
	}
	return command
}

func isGameless(command *cobra.Command) bool { return command.Annotations[gamelessMark] != "" }

// begin checks the shared flags, and completes the request from them.
func (a *app) begin(command *cobra.Command, _ []string) error {
	given := command.Flags().Changed
	if at := slices.IndexFunc(gameFlags, given); at >= 0 && isGameless(command) {
		return fmt.Errorf("--%s does not apply, since %s loads no auto battler", gameFlags[at], command.CommandPath())
	} else if a.request.Dir == "" {
		return errors.New("--study needs the name of a folder")
	} else if err := a.checkJudge(command); err != nil {
		return err
	}
	for _, name := range []string{"game", "data", "patch"} {
		// In a script, an empty name is usually a variable that was never set.
		if given(name) && command.Flag(name).Value.String() == "" {
			return fmt.Errorf("--%s needs the name of a file", name)
		}
	}
	if !a.request.History.Equal(dataset.HistoryOptions{}) && command.Flag("matches").Value.String() == "" {
		return errors.New("--queue, --game-version and --matches-encoding say how to read --matches, so give that too")
	}
	if given("seed") {
		a.request.Seed = &a.seed
	}
	a.request.NeedStudy, a.request.Progress, a.command = given("study"), a.progress, command
	if a.patch == "" {
		return nil
	}
	overrides, err := game.ReadPatch(a.patch)
	// Not nil, even for an empty patch.
	a.request.Overrides = append(append([]string{}, overrides...), a.request.Overrides...)
	return err
}
