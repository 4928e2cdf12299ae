package web

import (
	"context"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

type servedGame struct {
	wire.Description
	Board       board         `json:"board"`
	ItemSlots   int           `json:"item_slots" doc:"How many items a unit may hold"`
	LearnsItems bool          `json:"learns_items" doc:"The model knows what items do. Otherwise they count only as emblems"`
	HasLevels   bool          `json:"stages" doc:"The model knows the boards of each level. Otherwise stage_strength is the same as predicted"`
	CanFight    bool          `json:"can_fight" doc:"The service can simulate this game"`
	Levels      []miningLevel `json:"levels" doc:"The sizes and budgets that a study searches"`
	Pool        int           `json:"pool" doc:"The lineups that simulate fights against; 0 if there are none"`
	Report      string        `json:"report,omitempty" doc:"A link to the study's report, which needs no token until the server stops"`
}

type board struct {
	Hex     bool `json:"hex" doc:"Even rows sit half a cell to the right"`
	Columns int  `json:"columns"`
	Rows    int  `json:"rows" doc:"On each side"`
}

type miningLevel struct {
	Size int `json:"size"`
	Gold int `json:"gold"`
}

func (s *Server) describeGame(context.Context, *struct{}) (*response[servedGame], error) {
	e := s.reloader.current.Load()
	whole := e.Game.Tables.Board
	served := servedGame{
		Description: e.description, Board: board{whole.Hex, whole.Columns, whole.Rows / 2},
		ItemSlots: e.Game.ItemSlots(), LearnsItems: e.Game.Mining.Items,
		HasLevels: e.Model.HasLevels(), CanFight: e.CanFight, Pool: len(e.Pool),
		Levels: wire.List(e.Game.Mining.Levels, func(l game.Level) miningLevel { return miningLevel(l) }),
	}
	if e.Report != nil {
		served.Report = s.guard.reportURL()
	}
	return &response[servedGame]{e.id, served}, nil
}
