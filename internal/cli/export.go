package cli

import (
	"bytes"
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/model"
)

func (a *app) exportCommand() *cobra.Command {
	var to destination
	var from modelFlag
	command := &cobra.Command{
		Use:   "export --onnx FILE",
		Short: "Write the network for a game engine",
		Long: `Write the network in the ONNX format and, beside it, its table of slots as JSON.
It gives each lineup's strengths, and the codes from which any matchup follows.`,
		Example: "  muster export --onnx strength.onnx",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if to.path == "" {
				return fault.Inputf("name the file to write with --onnx")
			} else if textfile.Same(to.path, from.path) {
				return fault.Inputf("%s is the model that is being exported; name another file with --onnx", to.path)
			}
			slots := destination{strings.TrimSuffix(to.path, filepath.Ext(to.path)) + ".slots.json", to.force}
			if err := cmp.Or(to.check(), slots.check()); err != nil {
				return err
			}
			return a.withAdvisor(command, from, func(adviser *advisor.Advisor, _ battle.Judge, _ uint64) error {
				return a.export(adviser.Model(), to, slots)
			})
		},
	}
	command.Flags().StringVar(&to.path, "onnx", "", "the `file` to write")
	command.Flags().BoolVar(&to.force, "force", false, "replace the files if they exist")
	from.add(command)
	return command
}

func (a *app) export(m *model.Model, to, slots destination) error {
	var network, table bytes.Buffer
	if err := cmp.Or(m.WriteONNX(&network), m.WriteSlots(&table)); err != nil {
		return err
	}
	if err := to.write(network.Bytes()); err != nil {
		return err
	}
	if err := slots.write(table.Bytes()); err != nil {
		return err
	}
	result := wire.Export{File: to.path, Slots: slots.path, Features: model.Features(m.Game())}
	return show(a, result, func(t *text) {
		t.linef("Wrote %s, a network of %s inputs, and %s, which says what each stands for.",
			result.File, words.Count(result.Features), result.Slots)
	})
}
