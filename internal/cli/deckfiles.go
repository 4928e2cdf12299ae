package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/fault"
)

// shelf holds the deck files that a command names, and last the bundled one.
type shelf []*deck.File

// findOn returns what the first file that has a name calls by it. Failing all,
// the suggestion comes from the first file.
func findOn[T any](files shelf, find func(*deck.File, string) (T, error), name string) (found T, first error) {
	for _, file := range files {
		entry, err := find(file, name)
		if err == nil {
			return entry, nil
		}
		first = cmp.Or(first, err)
	}
	return found, first
}

// openDecks returns the decks that arguments name, and the files that they are from.
func openDecks(args []string) (decks []deck.Deck, files shelf, err error) {
	bundled, err := deck.Bundled()
	if err != nil {
		return nil, nil, err
	}
	for _, arg := range args {
		d, file, err := openDeck(arg, bundled)
		if err != nil {
			return nil, nil, err
		}
		decks = append(decks, d)
		if file != bundled {
			files = append(files, file)
		}
	}
	return decks, append(files, bundled), nil
}

// openDeck reads NAME, FILE or FILE:NAME.
func openDeck(arg string, bundled *deck.File) (deck.Deck, *deck.File, error) {
	d, err := bundled.Deck(arg)
	if err == nil {
		return d, bundled, nil
	}
	path, name := splitDeck(arg)
	if _, missing := os.Stat(path); missing != nil && !strings.ContainsAny(arg, `./\:`) {
		return d, nil, fmt.Errorf("%w (no file has that name either)", err)
	}
	file, err := deck.Load(path)
	if err != nil {
		return d, nil, err
	}
	if d, err = pickDeck(file, path, name); err != nil {
		return d, nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, file, nil
}

// splitDeck parts FILE:NAME. Either may hold colons, so it takes the longest
// path that is there, or else the shortest.
func splitDeck(arg string) (path, name string) {
	for path = arg; ; {
		colon := strings.LastIndexByte(path, ':')
		if _, err := os.Stat(path); err == nil || colon < max(len(filepath.VolumeName(arg)), 1) {
			return path, strings.TrimPrefix(arg[len(path):], ":")
		}
		path = path[:colon]
	}
}

func pickDeck(file *deck.File, path, name string) (deck.Deck, error) {
	decks := file.Decks()
	switch {
	case len(decks) == 0:
		return deck.Deck{}, fault.Inputf(`the file has no "decks"`)
	case name != "":
		return file.Deck(name)
	case len(decks) > 1:
		return deck.Deck{}, fault.Inputf("the file has %d decks; name one, as in %s",
			len(decks), shellWord(path+":"+decks[0].Name))
	}
	return decks[0], nil
}

// equip adds the relics and potions of the flags to those given.
func (f *deckFlags) equip(files shelf, relics *[]deck.Relic, potions *[]deck.Potion) error {
	for _, name := range f.relics {
		relic, err := findOn(files, (*deck.File).Relic, name)
		if err != nil {
			return fmt.Errorf("--relic: %w", err)
		}
		*relics = append(*relics, relic)
	}
	for _, name := range f.potions {
		potion, err := findOn(files, (*deck.File).Potion, name)
		if err != nil {
			return fmt.Errorf("--potion: %w", err)
		}
		*potions = append(*potions, potion)
	}
	return nil
}

// seatPlayers returns a player for each deck that args name, and the options of
// their runs. --policy has one word for all of them, or one for each.
func (a *app) seatPlayers(f *deckFlags, args []string) ([]deck.Player, deck.Options, error) {
	words := strings.Split(f.policy, ",")
	if len(words) > len(args) {
		return nil, deck.Options{}, fault.Inputf("--policy %.60q names more policies than there are decks", f.policy)
	}
	decks, files, err := openDecks(args)
	if err != nil {
		return nil, deck.Options{}, err
	}
	players := make([]deck.Player, len(decks))
	for i, d := range decks {
		policy, err := parsePolicy(words[i%len(words)])
		if err = cmp.Or(err, f.equip(files, &d.Relics, &d.Potions)); err != nil {
			return nil, deck.Options{}, err
		}
		players[i] = deck.Player{Deck: d, Policy: policy}
	}
	options, err := a.deckOptions(f, files)
	return players, options, err
}
