package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/yamltree"
)

// errGate ends a command whose result fails a gate that the user set.
var errGate = errors.New("the gate failed")

const maxSteps = 100

type diffFlags struct {
	patch       study.Patch
	options     study.DiffOptions
	scan, judge string
	steps       int
	markdown    bool
}

func (a *app) diffCommand() *cobra.Command {
	d := diffFlags{options: study.DiffOptions{Precision: analysis.Precision{Within: analysis.DefaultWithin}}}
	command := &cobra.Command{
		Use:     "diff",
		GroupID: mainGroup,
		Short:   "Show what a patch does to every piece and trait, and what dominates after it",
		Long: `Compare the study's game with a patch: list what changed, measure the change in
win rate of every piece and trait on paired fights, and mine the patched game.
The results go to the folder diff in the study, whose own files stay as they are.`,
		Example: `  muster diff --set 'piece.Reed Witch.attack=+10%'
  muster diff --new-data next-patch.xlsx
  muster diff --new-game game.yaml --fail-above 2% --markdown
  muster diff --scan 'piece.Reed Witch.mana=40..100'`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := d.check(command); err != nil {
				return err
			}
			d.patch.Overrides = a.request.Overrides
			return a.withStudy(command, study.OpenToPatch, func(s *study.Study) error {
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
	flags.StringVar(&d.judge, "new-judge", "", "the patched build of the outside judge, as a `program` with its arguments")
	flags.Var((*winRate)(&d.options.Gate), "fail-above", "exit with 3 if any win rate moves by more than this `share`, such as 0.02 or 2%")
	flags.Var((*winRate)(&d.options.Within), "within", "fight until every interval is within this `share` of its figure")
	flags.IntVar(&d.options.Fights, "fights", 0, fmt.Sprintf("stop at about this many fights, however wide the intervals (default: %d, or a third of the study's budget)", analysis.DefaultFights))
	flags.BoolVar(&d.options.Mine, "mine", true, "mine the patched game, or not with --mine=false")
	flags.BoolVar(&d.markdown, "markdown", false, "print the result as Markdown, for a pull request")
	flags.StringVar(&d.scan, "scan", "", "measure one knob over a range instead, as `KNOB=FROM..TO`")
	flags.IntVar(&d.steps, "steps", 12, "how many steps a scan takes")
	return command
}

func (d *diffFlags) check(command *cobra.Command) (err error) {
	if d.patch.Judge, err = judgeCommand("new-judge", d.judge); err != nil {
		return fault.Input(err)
	}
	given := command.Flags().Changed
	notForScan := []string{"set", "new-game", "new-data", "new-judge", "fail-above", "within", "mine"}
	switch at := slices.IndexFunc(notForScan, given); {
	case given("scan") && at >= 0:
		return fault.Inputf("--scan varies one knob of the study's own game, so it cannot go with --%s", notForScan[at])
	case given("steps") && !given("scan"):
		return fault.Inputf("--steps is only for --scan")
	case given("new-game") && d.patch.Game == "", given("new-data") && d.patch.Data == "":
		return fault.Inputf("--new-game and --new-data need the name of a file")
	case given("new-judge") && d.patch.Judge == nil:
		return fault.Inputf("--new-judge needs a program")
	case d.markdown && given("json"):
		return fault.Inputf("choose either --markdown or --json; the study keeps the Markdown as %s", report.ComparisonMarkdown)
	case d.steps < 1 || d.steps > maxSteps:
		return fault.Inputf("--steps runs from 1 to %d, not %d", maxSteps, d.steps)
	case given("fights") && d.options.Fights < 1:
		return fault.Inputf("--fights must be at least 1, not %d", d.options.Fights)
	}
	return nil
}

// winRate is a flag for a change in win rate.
type winRate float64

func (w *winRate) Set(text string) error {
	share, ok := yamltree.ParseNumber(text)
	if !ok || share <= 0 || share > 1 {
		return errors.New("write a share above 0 and up to 1, such as 0.02 or 2%")
	}
	*w = winRate(share)
	return nil
}

func (w *winRate) String() string { return fmt.Sprint(float64(*w)) }
func (w *winRate) Type() string   { return "share" }

func (a *app) diff(ctx context.Context, s *study.Study, d *diffFlags) error {
	after, err := s.Patched(d.patch)
	if err != nil {
		return err
	}
	c, err := s.Diff(ctx, after, d.options)
	if err != nil {
		return err
	}
	page := s.Path(report.ComparisonPage)
	if err := show(a, newDiffResult(c, page), d.writer(c.Summary(), page)); err != nil {
		return err
	}
	if above := c.AboveGate(); len(above) > 0 {
		return fmt.Errorf("%w: %s moves by %+.2f points, and --fail-above allows %.4g", errGate, above[0].Name(after.Game), 100*above[0].Delta, 100*c.Gate)
	}
	return nil
}

func (a *app) scan(ctx context.Context, s *study.Study, d *diffFlags) error {
	k, err := s.Scan(ctx, d.scan, d.steps, d.options.Fights)
	if err != nil {
		return err
	}
	page := s.Path(report.ScanPage)
	return show(a, newScanResult(k, page), d.writer(k.Summary(), page))
}

// writer returns what writes a summary as text, or as Markdown if that was asked for.
func (d *diffFlags) writer(s report.Summary, page string) func(*text) {
	if d.markdown {
		return func(t *text) { t.WriteString(s.Markdown()) }
	}
	return func(t *text) { t.summary(s, page) }
}
