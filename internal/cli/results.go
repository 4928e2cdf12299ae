package cli

import (
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/pve"
)

// Results returns the types that a command can print with --json. It prints no other.
func Results(command *cobra.Command) []reflect.Type {
	switch name(command) {
	case "":
		return []reflect.Type{reflect.TypeFor[wire.Version]()}
	case "run", "report":
		return []reflect.Type{reflect.TypeFor[wire.Report]()}
	case "studies":
		return []reflect.Type{reflect.TypeFor[wire.Studies]()}
	case "import":
		return []reflect.Type{reflect.TypeFor[wire.Import]()}
	case "init":
		return []reflect.Type{reflect.TypeFor[wire.Written]()}
	case "check":
		return []reflect.Type{reflect.TypeFor[wire.Description]()}
	case "fight":
		return []reflect.Type{reflect.TypeFor[wire.Fight]()}
	case "expect":
		return []reflect.Type{reflect.TypeFor[wire.Expectations]()}
	case "eval", "mine":
		return []reflect.Type{reflect.TypeFor[wire.Lineups]()}
	case "diff":
		return []reflect.Type{reflect.TypeFor[wire.Diff](), reflect.TypeFor[wire.Scan]()}
	case "tune":
		return []reflect.Type{reflect.TypeFor[wire.Plan]()}
	case "validate":
		return []reflect.Type{reflect.TypeFor[wire.Validation]()}
	case "recommend":
		return []reflect.Type{reflect.TypeFor[wire.Answer]()}
	case "serve":
		return []reflect.Type{reflect.TypeFor[wire.Serving]()}
	case "lobby":
		return []reflect.Type{reflect.TypeFor[wire.Lobby]()}
	case "export":
		return []reflect.Type{reflect.TypeFor[wire.Export]()}
	case "prd":
		return []reflect.Type{reflect.TypeFor[wire.PRD]()}
	case "waves":
		return []reflect.Type{reflect.TypeFor[wire.Waves](), reflect.TypeFor[pve.Settings]()}
	case "deck sim":
		return []reflect.Type{reflect.TypeFor[wire.Deck](), reflect.TypeFor[wire.DeckReplay]()}
	case "deck compare":
		return []reflect.Type{reflect.TypeFor[wire.DeckComparison]()}
	case "deck mine":
		return []reflect.Type{reflect.TypeFor[wire.MinedDeck]()}
	case "deck example":
		return []reflect.Type{reflect.TypeFor[wire.Source]()}
	case "conform":
		return []reflect.Type{reflect.TypeFor[wire.Conformance]()}
	}
	if slices.ContainsFunc(study.Stages, func(stage *study.Stage) bool { return stage.Name == name(command) }) {
		return []reflect.Type{reflect.TypeFor[wire.Stage]()}
	}
	return nil
}
