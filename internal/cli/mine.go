package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
)

const maxTop = 100

type mineFlags struct {
	size, level, gold, top, fights int
	traits, with, without, bag     []string
	source, against, place         string
}

func (a *app) mineCommand() *cobra.Command {
	var m mineFlags
	command := &cobra.Command{
		Use:   "mine",
		Short: "Find the strongest lineups under constraints",
		Long: `Search with the study's network, fight the finds against the whole pool, and
list the strongest. Lineups keep to the game's star rule and repeat no piece.

With --level, they also keep to what a player of that level can collect from the
shop, as those of a study's levels do. --size sets no such limit. They are then
searched, placed and ranked against that level's field: the boards met there.

With --against, search on the network and then by fighting that lineup, and list
those that beat it most often. Size and gold are then the lineup's own, unless
they are given.

With --place, keep that lineup's pieces and items, and search by fights for its
cells: against the lineup of --against, or else the field of the study's level
that is nearest to its size and gold. --level and --gold choose another field.`,
		Example: `  muster mine --size 8 --gold 45
  muster mine --level 7
  muster mine --trait Warrior:6 --with 'Reed Witch' --without 'Moss Giant' --top 3
  muster mine --against 'Ash Knight*2, Reed Witch, Moss Giant*2'
  muster mine --place 'Ash Knight*2, Reed Witch, Moss Giant*2' --against 'Tusk Boar*3, Reed Witch'
  muster mine --size 8 --bag 'Iron Crown, Iron Crown'`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				if command.Flags().Changed("place") {
					return a.place(command, s, &m)
				}
				query, err := m.query(command, s.Game)
				if err != nil {
					return err
				}
				rated, err := ask.Mine(command.Context(), s, query)
				if err != nil {
					return err
				}
				return a.showLineups(s.Game, rated)
			})
		},
	}
	flags := command.Flags()
	flags.Var(atLeast(&m.size, 0, 1), "size", "fill exactly this many slots (default: a full team)")
	flags.Var(atLeast(&m.level, 0, 1), "level", "fill this many slots with what a player of that level can collect")
	flags.Var(atLeast(&m.gold, 0, 1), "gold", "at most this much gold (default: no limit)")
	flags.StringArrayVar(&m.traits, "trait", nil,
		"a trait to have, as `NAME[:COUNT]`; without a count, its first tier (repeatable)")
	flags.StringArrayVar(&m.with, "with", nil, "a `piece` to field (repeatable)")
	flags.StringArrayVar(&m.without, "without", nil, "a `piece` to leave out (repeatable)")
	flags.StringArrayVar(&m.bag, "bag", nil,
		"the `items` to hand out, between commas, in a study that uses items (default: the usual ones)")
	flags.StringVar(&m.source, "learned-from", "", "search with the model that learned from this `source`: "+
		strings.Join(mining.Sources(), ", ")+" (default: the first that the study has)")
	flags.StringVar(&m.against, "against", "", "find counters to this `lineup`, by default of its size and gold")
	flags.StringVar(&m.place, "place", "", "find the best cells for this `lineup`, and change nothing else")
	flags.Var(between(&m.top, 5, 1, maxTop), "top", "how many lineups to list")
	addBudgetFlag(command, &m.fights)
	return command
}

func (m *mineFlags) query(command *cobra.Command, g *game.Game) (q mining.Query, err error) {
	q = mining.Query{Top: m.top, Fights: m.fights, Source: mining.Source(m.source), ForLevel: m.level > 0}
	if q.Against, err = parseOpponent(command, g, m.against); err != nil {
		return q, err
	}
	usual := game.Level{Size: g.TeamSize}
	if q.Against != nil {
		usual = game.Level{Size: g.Size(*q.Against), Gold: g.Gold(*q.Against)}
	}
	if m.bag != nil {
		bag, err := findAll(m.bag, g.FindItem)
		if err != nil {
			return q, fault.Inputf("--bag: %w", err)
		}
		q.Bag = &bag
	}
	q.Constraints, err = m.constraints(g, usual)
	return q, err
}

// constraints takes the size and gold that no flag gives from a level.
func (m *mineFlags) constraints(g *game.Game, usual game.Level) (c game.Constraints, err error) {
	c.Size, c.Gold = cmp.Or(m.size, usual.Size), cmp.Or(m.gold, usual.Gold)
	switch {
	case m.level > 0 && m.size > 0:
		return c, fault.Inputf("--level sets the size too: give either --level or --size")
	case m.level > g.TeamSize:
		return c, fault.Inputf("--level is %d, but the levels of %s end at %d", m.level, g.Name, g.TeamSize)
	case m.level > 0:
		c = g.AtLevel(game.Level{Size: m.level, Gold: c.Gold})
	}
	for _, text := range m.traits {
		trait, err := parseTrait(g, text)
		if err != nil {
			return c, fault.Inputf("--trait: %w", err)
		}
		c.Traits = append(c.Traits, trait)
	}
	if c.With, err = findAll(m.with, g.FindPiece); err != nil {
		return c, fault.Inputf("--with: %w", err)
	}
	if c.Without, err = findAll(m.without, g.FindPiece); err != nil {
		return c, fault.Inputf("--without: %w", err)
	}
	return c, nil
}

func parseTrait(g *game.Game, text string) (game.TraitCount, error) {
	trait, err := g.FindTrait(text)
	if err == nil {
		return game.TraitCount{Trait: trait, Count: g.Traits[trait].Tiers[0]}, nil
	}
	colon := strings.LastIndex(text, ":")
	if colon < 0 {
		return game.TraitCount{}, err
	}
	count, err := strconv.Atoi(strings.TrimSpace(text[colon+1:]))
	if err != nil || count < 1 {
		return game.TraitCount{}, fmt.Errorf("in %q, the count after the colon must be a whole number from 1", text)
	}
	trait, err = g.FindTrait(text[:colon])
	return game.TraitCount{Trait: trait, Count: count}, err
}

// findAll looks up names, of which one flag may hold several between commas.
func findAll[ID any](flags []string, find func(name string) (ID, error)) (ids []ID, err error) {
	for _, flag := range flags {
		for _, name := range strings.FieldsFunc(flag, func(r rune) bool { return strings.ContainsRune(",;、，；", r) }) {
			id, err := find(strings.TrimSpace(name))
			if err != nil {
				return nil, err
			}
			ids = append(ids, id)
		}
	}
	return ids, nil
}
