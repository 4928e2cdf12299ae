package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
)

// errGate ends a command whose result fails a gate that the user set.
var errGate = errors.New("the gate failed")

const maxSteps = 100

type diffFlags struct {
	patch       setup.Patch
	options     ask.DiffOptions
	scan, judge string
	steps       int
	markdown    bool
	to          destination
}

func (a *app) diffCommand() *cobra.Command {
	d := diffFlags{options: ask.DiffOptions{Archetypes: true}}
	d.options.Within = analysis.DefaultWithin
	command := &cobra.Command{
		Use:   "diff",
		Short: "Show what a patch does to every value and verdict, and to the meta",
		Long: `Compare the study's game with a patch: list what changed, measure on paired fights
how far the value of every piece, trait, item, cost and star moves, give each
verdict before and after, and find the meta of the patched game.
The results go to the folder diff in the study, in place of the last comparison,
or to the folder that -o names. The study's own files stay as they are.`,
		Example: `  muster diff --set 'piece.Reed Witch.attack=+10%'
  muster diff --new-data next-patch.xlsx -o next-patch
  muster diff --new-game game.yaml --fail-above 5% --markdown
  muster diff --scan 'piece.Reed Witch.mana=40..100'`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := d.check(command); err != nil {
				return err
			}
			d.patch.Overrides = a.request.Overrides
			return a.withStudy(command, ask.OpenToPatch, func(s *study.Study) error {
				if command.Flags().Changed("scan") {
					return a.scan(command.Context(), s, &d)
				}
				return a.diff(command.Context(), s, &d)
			})
		},
	}
	flags := command.Flags()
	flags.StringVar(&d.patch.Game, "new-game", "", "the patched game `file`")
	flags.StringVar(&d.patch.Data, "new-data", "", "the patched data `file`")
	flags.StringVar(&d.judge, "new-judge", "",
		"the patched build of the outside judge, as a `program` with its arguments")
	flags.Var((*share)(&d.options.Gate), "fail-above",
		"exit with 3 if a value or an excess moves by more than this `share`, such as 0.05 or 5%, "+
			"if anything new is that far out of band, or if a change cannot be measured")
	flags.Var((*share)(&d.options.Within), "precision",
		"fight until every interval is within this `share` of its figure")
	flags.Var(between(&d.options.Fights, 0, 1, study.MaxBudget), "fights", fmt.Sprintf("a budget: stop the deltas at "+
		"about this many fights, however wide their intervals (default: %s, or a third of the study's budget)",
		words.Count(analysis.DefaultFights)))
	flags.BoolVar(&d.options.Mine, "mine", true, "find the patched game's meta and leaders, or not with --mine=false")
	flags.BoolVar(&d.markdown, "markdown", false, "print the result as Markdown, for a pull request")
	flags.StringVar(&d.scan, "scan", "", "measure one knob over a range instead, as `KNOB=FROM..TO`")
	flags.Var(between(&d.steps, 12, 1, maxSteps), "steps", "how many steps a scan takes")
	flags.StringVarP(&d.to.path, "output", "o", "", "the `folder` for the results (default: diff in the study)")
	flags.BoolVar(&d.to.force, "force", false, "replace the results that are in that folder")
	return command
}

// output returns where the results go.
func (d *diffFlags) output(s *study.Study) output {
	if d.to.path == "" {
		return studyOutput{s.Folder}
	}
	return folder(d.to)
}

func (d *diffFlags) check(command *cobra.Command) (err error) {
	if d.patch.Judge, err = judgeCommand("new-judge", d.judge); err != nil {
		return fault.Input(err)
	}
	given := command.Flags().Changed
	notForScan := []string{"set", "patch", "new-game", "new-data", "new-judge", "fail-above", "precision", "mine"}
	switch at := slices.IndexFunc(notForScan, given); {
	case given("scan") && at >= 0:
		return fault.Inputf("--scan varies one knob of the study's own game, so it cannot go with --%s", notForScan[at])
	case given("steps") && !given("scan"):
		return fault.Inputf("--steps is only for --scan")
	case given("new-game") && d.patch.Game == "", given("new-data") && d.patch.Data == "":
		return fault.Inputf("--new-game and --new-data need the name of a file")
	case given("new-judge") && d.patch.Judge == nil:
		return fault.Inputf("--new-judge needs a program")
	case given("output") && d.to.path == "":
		return fault.Inputf("-o needs the name of a folder")
	case d.markdown && given("json"):
		return fault.Inputf("choose either --markdown or --json; the Markdown is also written to %s",
			report.ComparisonMarkdown)
	}
	return nil
}

func (a *app) diff(ctx context.Context, s *study.Study, d *diffFlags) error {
	if d.options.Gate > 0 && d.patch.IsEmpty() {
		return nothingToGateError(s)
	}
	after, err := s.Patched(d.patch)
	if err != nil {
		return err
	}
	out := d.output(s)
	c, err := writeViews(out, report.ComparisonViews, func() (*findings.Comparison, error) {
		return ask.Diff(ctx, s, after, d.options)
	})
	if err != nil {
		return err
	}
	page := out.Path(findings.Page)
	if err := show(a, wire.NewDiff(c, page), d.writer(report.Comparison{Comparison: c}.Summary(), page)); err != nil {
		return err
	}
	return gateError(after.Game, c.Deltas.Gate)
}

// gateError names the first thing that fails a gate. It returns nil if there is no gate, or if that is passed.
func gateError(g *game.Game, gate *analysis.Gate) error {
	switch {
	case gate == nil || gate.Passed():
		return nil
	case len(gate.Above) == 0:
		gap := gate.Unmeasured[0]
		return fmt.Errorf("%w: %s could not be measured. %s", errGate, gap.Name, findings.Advice(gap))
	}
	worst := gate.Above[0]
	if worst.Added() {
		return fmt.Errorf("%w: %s is new and stands %+.2f points from its peers; the band and --fail-above allow %.4g",
			errGate, worst.Name(g), 100*worst.By.Value, 100*(gate.Band+gate.Limit))
	}
	return fmt.Errorf("%w: %s moves by %+.2f points, and --fail-above allows %.4g",
		errGate, worst.Name(g), 100*worst.By.Value, 100*gate.Limit)
}

func nothingToGateError(s *study.Study) error {
	if flags := s.Edited(); flags != "" {
		return fault.Inputf("--fail-above has no patch to judge; to judge the edits since the study was made, add %s",
			flags)
	}
	return fault.Inputf("--fail-above has no patch to judge; " +
		"give one with --new-game, --new-data, --set or a --patch file that is not empty")
}

func (a *app) scan(ctx context.Context, s *study.Study, d *diffFlags) error {
	out := d.output(s)
	k, err := writeViews(out, report.ScanViews, func() (*findings.Scan, error) {
		return ask.Scan(ctx, s, d.scan, d.steps, d.options.Fights)
	})
	if err != nil {
		return err
	}
	page := out.Path(report.ScanPage)
	return show(a, wire.NewScan(k, page), d.writer(report.Scan{Scan: k}.Summary(), page))
}

// writer returns what writes a summary as text, or as Markdown if that was asked for.
func (d *diffFlags) writer(s report.Summary, page string) func(*text) {
	if d.markdown {
		return func(t *text) { t.WriteString(s.Markdown()) }
	}
	return func(t *text) { t.summary(s, page) }
}
