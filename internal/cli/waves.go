package cli

import (
	"context"
	"slices"
	"strconv"

	"github.com/goccy/go-yaml"
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/smalltools/waves"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/pve"
)

// settingFlags are the flags that are short for a --setting.
var settingFlags = []struct{ name, setting, usage string }{
	{"waves", "waves.count", "the `number` of waves (default 12)"},
	{"stage", "boss.stage", "the `number` of the boss's stage (default 1)"},
	{"defense", "boss.defense", "the `share` of damage that the boss blocks (default 0)"},
}

type wavesFlags struct {
	waves.Request
	lineup, loadout string
	fights          int
	print           bool
	page            destination
}

func (a *app) wavesCommand() *cobra.Command {
	var f wavesFlags
	command := &cobra.Command{
		Use:   "waves --lineup LINEUP | --loadout FILE",
		Short: "Plan PvE waves and a boss that follow the player's strength",
		Long: `Plan a run of PvE waves and a boss, each sized to last a target time. A lineup
then fights them, to show planned against actual clear time. An action game's
loadout is planned by formula. No study is needed.`,
		Example: `  muster waves --lineup 'Ash Knight*2, Reed Witch, Moss Giant'
  muster waves --loadout examples/loadout.yaml --players --html run.html
  muster waves --lineup 'Ash Knight*2, Reed Witch' --player-level 5 --enemy-level 25 --gaps
  muster waves --lineup 'Tusk Boar' --defense 40% --setting enemies.grunt.health=120`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.finish(command); err != nil {
				return err
			} else if f.print {
				return a.printSettings(&f)
			}
			w, err := a.planWaves(command.Context(), &f)
			if err != nil {
				return err
			}
			return showSummary(a, wire.NewWaves(w), w.Summary(), f.page)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.lineup, "lineup", "", "the `lineup` to plan for, and to fight with")
	flags.StringVar(&f.loadout, "loadout", "", "an action game's loadout `file` to plan for")
	flags.StringVar(&f.SettingsFile, "settings", "", "a `file` of settings to change")
	flags.StringArrayVar(&f.Changes, "setting", nil,
		"change one setting, after that file, as `NAME=VALUE` (repeatable)")
	flags.BoolVar(&f.print, "print-settings", false, "print every setting as it stands, and plan nothing")
	for _, short := range settingFlags {
		flags.String(short.name, "", short.usage)
	}
	flags.VarP(atLeast(&f.fights, pve.Defaults().Simulation.Fights, 1), "count", "n",
		"how many fights against each wave")
	flags.BoolVar(&f.Players, "players", false,
		"also play a weak, a typical and a strong player through the run, with dynamic difficulty")
	flags.Var(between(&f.PlayerLevel, 1, 1, pve.MaxLevel), "player-level",
		"the lineup's `level`; either level switches level scaling on")
	flags.Var(between(&f.EnemyLevel, 0, 1, pve.MaxLevel), "enemy-level", "the enemies' `level` (default: the player's)")
	flags.BoolVar(&f.Scaling, "scaling", true, "scale those levels, or fight at them as they are with --scaling=false")
	flags.BoolVar(&f.Gaps, "gaps", false, "also list win rates by level gap, with level scaling and without")
	f.page.addPageFlags(command)
	return command
}

// finish checks the flags, and fills in what follows from them.
func (f *wavesFlags) finish(command *cobra.Command) error {
	given := command.Flags().Changed
	for _, short := range settingFlags {
		if given(short.name) {
			f.Changes = append(f.Changes, short.setting+"="+command.Flag(short.name).Value.String())
		}
	}
	if given("count") {
		f.Changes = append(f.Changes, "simulation.fights="+strconv.Itoa(f.fights))
	}
	f.Levelled = given("player-level") || given("enemy-level")
	if !given("enemy-level") {
		f.EnemyLevel = f.PlayerLevel
	}
	needFights := []string{"player-level", "enemy-level", "scaling", "gaps", "count"}
	switch at := slices.IndexFunc(needFights, given); {
	case f.lineup == "" && f.loadout == "" && !f.print:
		return fault.Inputf("say whom to plan for, with --lineup 'Ash Knight*2, Reed Witch' or --loadout FILE")
	case f.lineup != "" && f.loadout != "":
		return fault.Inputf("choose either --lineup or --loadout")
	case f.loadout != "" && at >= 0:
		return fault.Inputf("--%s is about fights, and a loadout is not fought; give a --lineup", needFights[at])
	case !f.Scaling && !f.Levelled:
		return fault.Inputf("--scaling=false needs --player-level or --enemy-level")
	case f.print && f.page.path != "":
		return fault.Inputf("--print-settings plans nothing, so there is no page for --html")
	}
	return f.page.check()
}

func (a *app) printSettings(f *wavesFlags) error {
	defaults := pve.Defaults()
	if f.loadout == "" {
		chosen, err := setup.Load(a.request)
		if err != nil {
			return err
		}
		defaults = pve.DefaultsFor(chosen.Game)
	}
	s, err := f.Settings(defaults)
	if err != nil {
		return err
	}
	content, err := yaml.MarshalWithOptions(s, yaml.AutoInt())
	if err != nil {
		return err
	}
	return show(a, s, func(t *text) { t.Write(content) })
}

func (a *app) planWaves(ctx context.Context, f *wavesFlags) (*report.Waves, error) {
	if f.loadout != "" {
		return f.ForLoadout(f.loadout)
	}
	chosen, err := setup.Load(a.request)
	if err != nil {
		return nil, err
	}
	lineup, err := chosen.Game.ParseLineup(f.lineup)
	if err != nil {
		return nil, fault.Inputf("--lineup: %w", err)
	}
	return f.ForLineup(ctx, chosen.Game, lineup, chosen.Settings.Seed, a.request.Workers)
}
