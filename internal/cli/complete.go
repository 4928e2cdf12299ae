package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
)

// addCompletions tells a shell what each flag's value may be. A flag has one
// meaning in all commands, so its name decides.
func (a *app) addCompletions(root *cobra.Command) {
	pieces := a.inGame(func(g *game.Game) []string {
		return wire.List(g.Pieces, func(p game.Piece) string { return p.Name })
	})
	traits := a.inGame(func(g *game.Game) []string {
		return wire.List(g.Traits, func(t game.Trait) string { return t.Name })
	})
	items := a.inGame(func(g *game.Game) []string {
		return wire.List(g.Items, func(i game.Item) string { return i.Name })
	})
	paths := a.inGame(func(g *game.Game) []string {
		return wire.List(g.Knobs, func(k game.Knob) string { return k.Path })
	})
	assignment := offer(func() []string {
		return wire.List(paths(), func(path string) string { return path + "=" })
	}, wordsOnly|cobra.ShellCompDirectiveNoSpace)
	byFlag := map[string]cobra.CompletionFunc{
		"game": offer(games.Names, orFiles), "new-game": offer(games.Names, orFiles),
		"preset": offer(study.Presets, wordsOnly), "learned-from": offer(mining.Sources, wordsOnly),
		"seat": offer(lobby.SeatChoices, wordsOnly), "bots": offer(lobby.OtherChoices, wordsOnly),
		"policy":  offer(policyWords, wordsOnly),
		"decimal": offer(func() []string { return []string{"point", "comma"} }, wordsOnly),

		"with": offer(pieces, wordsOnly), "without": offer(pieces, wordsOnly),
		"trait": offer(traits, wordsOnly), "bag": offer(items, wordsOnly),
		"only": offer(func() []string { return append(pieces(), traits()...) }, wordsOnly),
		"lock": offer(paths, wordsOnly), "set": assignment, "scan": assignment, "range": assignment,
		"enemy": offer(inBundledDecks(func(f *deck.File) []string {
			return wire.List(f.Enemies(), func(e deck.Enemy) string { return e.Name })
		}), wordsOnly),
		"relic": offer(inBundledDecks(func(f *deck.File) []string {
			return wire.List(f.Relics(), func(r deck.Relic) string { return r.Name })
		}), wordsOnly),
		"potion": offer(inBundledDecks(func(f *deck.File) []string {
			return wire.List(f.Potions(), func(p deck.Potion) string { return p.Name })
		}), wordsOnly),
	}
	root.CompletionOptions.SetDefaultShellCompDirective(wordsOnly)
	byKind := map[string]cobra.CompletionFunc{
		"file": files, "program": files, "folder": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	for _, command := range walk(root) {
		register := func(flag *pflag.Flag) {
			complete := byFlag[flag.Name]
			kind, _ := pflag.UnquoteUsage(flag)
			if complete == nil {
				complete = byKind[kind]
			}
			if complete != nil {
				// It fails only for a flag that is unknown, or has one.
				_ = command.RegisterFlagCompletionFunc(flag.Name, complete)
			}
		}
		command.LocalFlags().VisitAll(register)
	}
}

// What a shell does when no word fits.
const (
	orFiles   = cobra.ShellCompDirectiveDefault
	wordsOnly = cobra.ShellCompDirectiveNoFileComp
)

var (
	files     = cobra.FixedCompletions(nil, orFiles)
	deckNames = offer(inBundledDecks(func(f *deck.File) []string {
		return wire.List(f.Decks(), func(d deck.Deck) string { return d.Name })
	}), orFiles)
)

// offer completes to those of some words that begin with what has been typed.
// Names match without their spaces and apostrophes, so it offers them in that form,
// which no shell needs quoted.
func offer(words func() []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		bare := strings.NewReplacer(" ", "", "'", "", `\`, "").Replace
		typed = bare(typed)
		return slices.DeleteFunc(wire.List(words(), bare), func(word string) bool {
			return !strings.HasPrefix(word, typed)
		}), directive
	}
}

// inGame lists words of the game that the flags typed so far mean, or none if it cannot be loaded.
func (a *app) inGame(list func(*game.Game) []string) func() []string {
	return func() []string {
		req := a.request
		req.Overrides, req.Progress = nil, setup.Silence{}
		chosen, err := setup.Load(req)
		if err != nil {
			return nil
		}
		return list(chosen.Game)
	}
}

func inBundledDecks(list func(*deck.File) []string) func() []string {
	return func() []string {
		file, err := deck.Bundled()
		if err != nil {
			return nil
		}
		return list(file)
	}
}

// walk returns a command and all those under it.
func walk(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		all = append(all, walk(child)...)
	}
	return all
}
