// Package cli is Muster's command line: flags in, text or JSON out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/venue"
)

// Exit codes.
const (
	exitOK       = 0
	exitFailure  = 1
	exitBadInput = 2
	exitGate     = 3
)

const maxWorkers = 1024

// app holds the flags that all commands share, and where output goes.
type app struct {
	request  study.Request
	seed     uint64
	matches  string
	patch    string
	items    bool
	fights   int
	venue    venueFlags
	band     share
	json     bool
	out      io.Writer
	progress *progress
	// started is set once cobra has accepted the command line.
	started bool
}

// Main runs the command in os.Args and returns its exit code.
func Main() (code int) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.

	a := &app{band: analysis.DefaultBand, out: os.Stdout, progress: newProgress(os.Stderr)}
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(os.Stderr, "muster: internal error: %v\n", cause)
			code = exitFailure
		}
	}()
	command, err := a.root().ExecuteContextC(ctx)
	if cluster := a.request.Venue.Cluster; cluster != nil {
		cluster.Close()
	}
	a.progress.Stop()
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "muster: stopped. A study keeps its finished work, and the same command goes on from there.")
		return exitFailure
	case !a.started:
		fmt.Fprintf(os.Stderr, "muster: %s\nSee %s --help.\n", strings.TrimSpace(err.Error()), command.CommandPath())
		return exitBadInput
	}
	fmt.Fprintf(os.Stderr, "muster: %v\n", err)
	if fault.IsInput(err) {
		return exitBadInput
	} else if errors.Is(err, errGate) {
		return exitGate
	}
	return exitFailure
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "muster",
		Short: "Find the lineups that will dominate an auto battler, and what to nerf or buff",
		Long: `Muster simulates fights, trains a network on the results, mines the strongest
lineups with it, and reports which traits and pieces to nerf or buff.

Start with: muster run`,
		SilenceUsage: true, SilenceErrors: true,
		PersistentPreRunE: a.begin,
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.request.Game, "game", "", "a game `file`, or one of: "+strings.Join(games.Names(), ", ")+" (default: the study's, or "+games.Default+")")
	flags.StringVar(&a.request.Data, "data", "", "the `file` that holds the game's numbers, if it binds to one")
	flags.StringArrayVar(&a.request.Overrides, "set", nil, "change a number, as `KNOB=VALUE`: 'piece.Reed Witch.attack=+10%' (repeatable)")
	flags.StringVar(&a.patch, "patch", "", "a `file` with a KNOB=VALUE on each line, applied before any --set")
	flags.StringVar(&a.request.Dir, "study", "muster-out", "the study's `folder`")
	flags.Uint64Var(&a.seed, "seed", 0, fmt.Sprintf("a `number` that fixes every random choice (default: the study's, or %d)", study.DefaultSeed))
	flags.IntVar(&a.request.Workers, "workers", 0, "how many cores to use, or copies of a --judge to run (default: all cores)")
	flags.BoolVar(&a.json, "json", false, "print the result as JSON")

	cobra.EnableCommandSorting = false
	root.AddGroup(
		&cobra.Group{ID: mainGroup, Title: "Commands:"},
		&cobra.Group{ID: scaleGroup, Title: "Your own engine, and many machines:"},
		&cobra.Group{ID: stageGroup, Title: "The stages of run, one at a time:"},
	)
	fights := a.withVenueFlags
	root.AddCommand(
		fights(a.runCommand()), a.importCommand(), a.initCommand(), a.checkCommand(),
		fights(a.fightCommand()), fights(a.evalCommand()), fights(a.mineCommand()),
		fights(a.diffCommand()), fights(a.validateCommand()), fights(a.tuneCommand()),
		fights(a.recommendCommand()), a.serveCommand(), fights(a.lobbyCommand()), a.exportCommand(),
		a.prdCommand(), a.wavesCommand(), a.deckCommand(),
		a.judgeCommand(), a.conformCommand(), a.workerCommand(),
	)
	for _, stage := range a.stageCommands() {
		root.AddCommand(fights(stage))
	}
	return root
}

// The groups of commands in the help.
const (
	mainGroup  = "main"
	scaleGroup = "scale"
	stageGroup = "stage"
)

func (a *app) begin(command *cobra.Command, _ []string) error {
	if a.request.Workers < 0 || a.request.Workers > maxWorkers {
		return fmt.Errorf("--workers runs from 1 to %d, not %d", maxWorkers, a.request.Workers)
	}
	if a.request.Dir == "" {
		return errors.New("--study needs the name of a folder")
	}
	if command.Flags().Changed("seed") {
		a.request.Seed = &a.seed
	}
	if command.Flags().Changed("matches") {
		a.request.Matches = &a.matches
	}
	if flag := command.Flags().Lookup("items"); flag != nil && flag.Changed && flag.Value.Type() == "bool" { // For mine it is a bag.
		a.request.Items = &a.items
	}
	if command.Flags().Changed("fights") && command.Flags().Lookup("preset") != nil { // For diff it is no budget.
		a.request.Fights = &a.fights
	}
	if err := a.checkVenue(command); err != nil {
		return err
	}
	a.request.NeedStudy = command.Flags().Changed("study")
	a.request.Progress, a.started = a.progress, true
	if a.patch == "" {
		return nil
	}
	overrides, err := readPatch(a.patch)
	a.request.Overrides = append(overrides, a.request.Overrides...)
	return err
}

// opener is one of the ways to open a study.
type opener func(context.Context, study.Request) (*study.Study, error)

// withStudy opens the study, and closes it after use.
func (a *app) withStudy(command *cobra.Command, open opener, use func(*study.Study) error) error {
	if err := a.joinCluster(false); err != nil {
		return err
	}
	s, err := open(command.Context(), a.request)
	if err != nil {
		return err
	}
	return errors.Join(use(s), s.Close())
}

// withRing calls use with the game and the seed that the flags mean, and with its
// ring. It needs no study.
func (a *app) withRing(command *cobra.Command, use func(*game.Game, uint64, *venue.Ring) error) error {
	if err := a.joinCluster(false); err != nil {
		return err
	}
	g, seed, ring, err := study.OpenRing(command.Context(), a.request)
	if err != nil {
		return err
	}
	defer ring.Rest()
	return use(g, seed, ring)
}
