package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) studiesCommand() *cobra.Command {
	var remove string
	command := &cobra.Command{
		Use:   "studies",
		Short: "List the studies that a folder keeps, or remove one",
		Long: `A study that run replaces is kept inside the folder until you remove it. The latest
is named previous, and the earlier ones kept/1, kept/2 and so on. Each is a whole
study, which --study opens.`,
		Example: `  muster studies
  muster studies --remove previous`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("remove") {
				if err := study.Remove(a.request.Dir, remove); err != nil {
					return err
				}
				a.progress.Notice("removed " + remove)
			}
			list, err := study.List(a.request.Dir)
			if err != nil {
				return err
			}
			return show(a, wire.NewStudies(list), func(t *text) { describeStudies(t, list) })
		},
	}
	command.Flags().StringVar(&remove, "remove", "", "delete the kept study of this `name` for good")
	return command
}

func describeStudies(t *text, list []study.Listed) {
	rows := [][]string{{"Study", "Last changed", "State", "Size", "What differed"}}
	for _, s := range list {
		if s.Err != nil {
			rows = append(rows, []string{s.Name, "", "unreadable", "", s.Err.Error()})
			continue
		}
		state := "unfinished"
		if s.Finished {
			state = "finished"
		}
		rows = append(rows, []string{
			cmp.Or(s.Name, "(current)"), s.Changed.Format("2006-01-02 15:04"), state,
			fmt.Sprintf("%.1f MB", float64(s.Bytes)/1e6), strings.Join(s.Differences, "; "),
		})
	}
	t.table("lllrl", rows)
	if len(list) > 1 {
		t.linef("\nTo open one: muster report --study %s", shellWord(list[1].Dir))
	}
}
