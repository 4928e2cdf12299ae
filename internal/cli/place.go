package cli

import (
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/wire"
)

// place is mine --place.
func (a *app) place(command *cobra.Command, s *study.Study, m *mineFlags) error {
	placing, err := m.placing(command, s.Game)
	if err != nil {
		return err
	}
	placement, err := ask.Place(command.Context(), s, placing)
	if err != nil {
		return err
	}
	result := wire.NewPlacement(s.Game, placement.Given, placement.Placed)
	return show(a, result, func(t *text) {
		t.linef("%s\n", result.Lineups[0].Lineup)
		drawFormation(t, s.Game, placement.Placed.Lineup)
		target, before, after := "the field", placement.Given.Field, placement.Placed.Field
		if placing.Against != nil {
			target, before, after = "the target", placement.Given.Against, placement.Placed.Against
		}
		t.linef("\nWin rate against %s, on seeds that the search never saw:", target)
		t.table("ll", [][]string{{"As given", simulatedRate(before)}, {"As placed", simulatedRate(after)}})
	})
}

func (m *mineFlags) placing(command *cobra.Command, g *game.Game) (p mining.Placing, err error) {
	given := command.Flags().Changed
	for _, flag := range []string{"size", "trait", "with", "without", "bag", "learned-from", "top"} {
		if given(flag) {
			return p, fault.Inputf("--place keeps the lineup's pieces and items, and takes no --%s", flag)
		}
	}
	if given("against") && (given("level") || given("gold")) {
		return p, fault.Inputf("--place fights either --against, or the field that --level and --gold choose, not both")
	}
	p = mining.Placing{Level: game.Level{Size: m.level, Gold: m.gold}, Fights: m.fights}
	if p.Lineup, err = g.ParseLineup(m.place); err != nil {
		return p, fault.Inputf("--place: %w", err)
	}
	p.Against, err = parseOpponent(command, g, m.against)
	return p, err
}
