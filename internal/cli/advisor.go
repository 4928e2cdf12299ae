package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/model"
)

// modelFlag lets a command work from a model file in place of a study.
type modelFlag struct{ path string }

func (m *modelFlag) add(command *cobra.Command) {
	command.Flags().StringVar(&m.path, "model", "",
		"a model `file` to use in place of a study (default: the study's model.muster)")
}

// check refuses the flags that name another source of the game.
func (m modelFlag) check(command *cobra.Command) error {
	others := append(gameFlags, "study")
	if at := slices.IndexFunc(others, command.Flags().Changed); at >= 0 && m.path != "" {
		return fault.Inputf("a model file carries its own game, so --model cannot go with --%s", others[at])
	}
	return nil
}

// withAdvisor calls use with an advisor, a judge of its game, and the seed.
func (a *app) withAdvisor(
	command *cobra.Command, from modelFlag, use func(*advisor.Advisor, battle.Judge, uint64) error,
) error {
	if from.path == "" {
		return a.withStudy(command, study.Open, func(s *study.Study) error {
			models, err := s.Models()
			if err != nil {
				return err
			}
			return use(advisor.New(models.Preferred()), s.Session.Judge, s.Settings.Seed)
		})
	}
	if err := from.check(command); err != nil {
		return err
	}
	m, err := model.Open(from.path)
	if err != nil {
		return err
	}
	if err := a.joinCluster(false); err != nil {
		return err
	}
	session, err := a.request.Judge.OpenFor(command.Context(), m.Rules(), judge.Version{Game: m.Game(), Base: m.Game()})
	if err != nil {
		return err
	}
	defer session.Release()
	return use(advisor.New(m), session.Judge, a.seedAlone())
}
