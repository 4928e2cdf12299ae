package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/textfile"
	"github.com/lineuplab/muster/pve"
)

// shownGaps are the rows of the table of level gaps.
var shownGaps = []int{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30}

// settingFlags are the flags that are short for a --setting.
var settingFlags = []struct{ name, shorthand, setting, usage string }{
	{"waves", "", "waves.count", "the `number` of waves (default 12)"},
	{"stage", "", "boss.stage", "the `number` of the boss's stage (default 1)"},
	{"defense", "", "boss.defense", "the `share` of damage that the boss blocks (default 0)"},
	{"count", "n", "simulation.fights", "the `number` of fights against each wave (default 200)"},
}

type wavesFlags struct {
	lineup, loadout, file   string
	changes                 []string
	playerLevel, enemyLevel int
	noScaling, leveled      bool
	players, gaps, print    bool
	page                    destination
}

func (a *app) wavesCommand() *cobra.Command {
	var f wavesFlags
	command := &cobra.Command{
		Use:     "waves --lineup LINEUP | --loadout FILE",
		GroupID: mainGroup,
		Short:   "Plan PvE waves and a boss that follow the player's strength",
		Long: `Plan a run of PvE waves and a boss, each sized to last a target time. A lineup
then fights them, to show planned against actual clear time. An action game's
loadout is planned by formula. No study is needed.`,
		Example: `  muster waves --lineup 'Ash Knight*2, Reed Witch, Moss Giant'
  muster waves --loadout examples/loadout.yaml --players --html run.html
  muster waves --lineup 'Ash Knight*2, Reed Witch' --player-level 5 --enemy-level 25 --gaps
  muster waves --lineup 'Tusk Boar' --defense 40% --setting enemies.grunt.health=120`,
		Args: cobra.NoArgs,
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
			return showSummary(a, newWavesResult(w), w.Summary(), f.page)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.lineup, "lineup", "", "the `lineup` to plan for, and to fight with")
	flags.StringVar(&f.loadout, "loadout", "", "an action game's loadout `file` to plan for")
	flags.StringVar(&f.file, "settings", "", "a `file` of settings to change")
	flags.StringArrayVar(&f.changes, "setting", nil, "change one setting, after that file, as `NAME=VALUE` (repeatable)")
	flags.BoolVar(&f.print, "print-settings", false, "print every setting as it stands, and plan nothing")
	for _, short := range settingFlags {
		flags.StringP(short.name, short.shorthand, "", short.usage)
	}
	flags.BoolVar(&f.players, "players", false, "also play a weak, a typical and a strong player through the run, with dynamic difficulty")
	flags.IntVar(&f.playerLevel, "player-level", 1, "the lineup's `level`; either level switches level scaling on")
	flags.IntVar(&f.enemyLevel, "enemy-level", 0, "the enemies' `level` (default: the player's)")
	flags.BoolVar(&f.noScaling, "no-scaling", false, "fight at those levels without level scaling")
	flags.BoolVar(&f.gaps, "gaps", false, "also list win rates by level gap, with level scaling and without")
	f.page.addPageFlags(command)
	return command
}

// finish checks the flags, and fills in what follows from them.
func (f *wavesFlags) finish(command *cobra.Command) error {
	given := command.Flags().Changed
	for _, short := range settingFlags {
		if given(short.name) {
			f.changes = append(f.changes, short.setting+"="+command.Flag(short.name).Value.String())
		}
	}
	if f.leveled = given("player-level") || given("enemy-level"); !given("enemy-level") {
		f.enemyLevel = f.playerLevel
	}
	needFights := []string{"player-level", "enemy-level", "no-scaling", "gaps", "count"}
	switch at := slices.IndexFunc(needFights, given); {
	case f.lineup == "" && f.loadout == "" && !f.print:
		return fault.Inputf("say whom to plan for, with --lineup 'Ash Knight*2, Reed Witch' or --loadout FILE")
	case f.lineup != "" && f.loadout != "":
		return fault.Inputf("choose either --lineup or --loadout")
	case f.loadout != "" && at >= 0:
		return fault.Inputf("--%s is about fights, and a loadout is not fought; give a --lineup", needFights[at])
	case min(f.playerLevel, f.enemyLevel) < 1 || max(f.playerLevel, f.enemyLevel) > pve.MaxLevel:
		return fault.Inputf("--player-level and --enemy-level run from 1 to %d, not %d and %d", pve.MaxLevel, f.playerLevel, f.enemyLevel)
	case f.noScaling && !f.leveled:
		return fault.Inputf("--no-scaling needs --player-level or --enemy-level")
	case f.print && f.page.path != "":
		return fault.Inputf("--print-settings plans nothing, so there is no page for --html")
	}
	return f.page.check()
}

// maxPvEFileBytes bounds what is read of a settings or loadout file.
const maxPvEFileBytes = 1 << 20

// settings lays the file and then the flags over some defaults.
func (f *wavesFlags) settings(s pve.Settings) (pve.Settings, error) {
	if f.file != "" {
		content, err := textfile.Read(f.file, maxPvEFileBytes)
		if err != nil {
			return s, err
		}
		if s, err = s.Parse(f.file, content); err != nil {
			return s, err
		}
	}
	for _, change := range f.changes {
		var err error
		if s, err = s.With(change); err != nil {
			return s, err
		}
	}
	s.Levels.Enabled = f.leveled && !f.noScaling
	return s, s.Check()
}

func (a *app) printSettings(f *wavesFlags) error {
	defaults := pve.Defaults()
	if f.loadout == "" {
		version, _, err := study.LoadGame(a.request)
		if err != nil {
			return err
		}
		defaults = pve.DefaultsFor(version.Game)
	}
	s, err := f.settings(defaults)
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
		return f.planForLoadout()
	}
	version, seed, err := study.LoadGame(a.request)
	if err != nil {
		return nil, err
	}
	g := version.Game
	w := &report.Waves{Subject: g.Name, Seed: seed}
	if w.Settings, err = f.settings(pve.DefaultsFor(g)); err != nil {
		return nil, err
	}
	lineup, err := g.ParseLineup(f.lineup)
	if err != nil {
		return nil, fault.Inputf("--lineup: %w", err)
	}
	sim, err := pve.NewSimulator(g, lineup, w.Settings, seed, a.request.Workers)
	if err != nil {
		return nil, err
	}
	w.Lineup = g.Format(lineup)
	if w.Run, err = sim.Plan(ctx); err != nil {
		return nil, err
	}
	return w, f.fight(ctx, sim, w)
}

// fight adds to a planned run the results that the flags ask for.
func (f *wavesFlags) fight(ctx context.Context, sim *pve.Simulator, w *report.Waves) error {
	meeting := w.Settings.Levels.Meet(f.playerLevel, f.enemyLevel)
	if f.leveled {
		w.Levels = &report.Levels{Player: f.playerLevel, Enemy: f.enemyLevel, Meeting: meeting}
	}
	results, err := sim.Fight(ctx, w.Run, meeting)
	if err != nil {
		return err
	}
	w.Results, w.Players = &results, f.cast(w.Settings)
	for i, p := range w.Players {
		if w.Players[i].Steps, err = sim.Play(ctx, w.Run, meeting, p.Skill); err != nil {
			return err
		}
	}
	if f.gaps {
		w.Gaps, err = sim.FightGaps(ctx, w.Run, f.playerLevel, shownGaps)
	}
	return err
}

func (f *wavesFlags) planForLoadout() (*report.Waves, error) {
	s, err := f.settings(pve.Defaults())
	if err != nil {
		return nil, err
	}
	content, err := textfile.Read(f.loadout, maxPvEFileBytes)
	if err != nil {
		return nil, err
	}
	loadout, err := pve.ParseLoadout(f.loadout, content)
	if err != nil {
		return nil, err
	}
	build, err := s.Measure(loadout)
	if err != nil {
		return nil, err
	}
	w := &report.Waves{Subject: cmp.Or(loadout.Name, filepath.Base(f.loadout)), Settings: s, Run: s.PlanRun(build), Players: f.cast(s)}
	for i, p := range w.Players {
		w.Players[i].Steps = s.Play(w.Run, p.Skill)
	}
	return w, nil
}

// cast returns the players that were asked for, if any.
func (f *wavesFlags) cast(s pve.Settings) []report.Player {
	if !f.players {
		return nil
	}
	return []report.Player{{Name: "weak", Skill: s.Difficulty.WeakSkill}, {Name: "typical", Skill: 1}, {Name: "strong", Skill: s.Difficulty.StrongSkill}}
}
