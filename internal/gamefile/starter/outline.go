package starter

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/names"
)

const (
	usualTeamSize = 10
	usualStars    = 3
)

// outline is what the game file of a roster has to say. game.yaml.tmpl words it.
type outline struct {
	Name    string
	Binding *gamefile.Binding
	Roster  *roster.Roster
	// Fights says that the roster has combat numbers.
	Fights          bool
	TeamSize, Stars int
	// StandIns are the stats of pieces for which the roster has none.
	StandIns []standIn
	// Unmined lists the pieces whose numbers are made up.
	Unmined                 []string
	Traits, Pieces, Summons []entry
	Missing                 []string

	units []gamefile.Record // Of Pieces.
}

type standIn struct {
	Stat  string
	Value float64
}

// entry is a piece or a trait, with only what the roster does not supply.
type entry struct {
	Name, Alias string
	Cost        int
	Tiers       []float64
	Notes       []string
}

func newOutline(name string, binding *gamefile.Binding, read *roster.Roster) (*outline, error) {
	o := &outline{Name: name, Binding: binding, Roster: read}
	o.units = slices.DeleteFunc(slices.Clone(read.Units), func(unit gamefile.Record) bool { return unit.Summon })
	if len(o.units) == 0 || len(o.units) > game.MaxPieces {
		return nil, fault.Inputf("%s has %d pieces, and a game has 1 to %d", read.File, len(o.units), game.MaxPieces)
	}
	o.listPieces()
	o.listSummons()
	o.supplyStats()
	o.supplyCosts()
	o.listTraits()
	if len(o.Traits) > game.MaxTraits {
		return nil, fault.Inputf("%s has %d traits, and a game has at most %d; is each column of traits really one?",
			read.File, len(o.Traits), game.MaxTraits)
	}
	if len(o.Unmined) > len(o.Pieces)/2 {
		o.Unmined = nil
	}
	// Half of a small roster, so that there is something to choose.
	o.TeamSize = min(usualTeamSize, (len(o.Pieces)-len(o.Unmined)+1)/2)
	if o.Fights {
		o.markLeftOut()
	}
	return o, nil
}

func (o *outline) missf(format string, args ...any) {
	o.Missing = append(o.Missing, fmt.Sprintf(format, args...))
}

func (o *outline) listPieces() {
	o.Pieces = entriesOf(o.units)
	for _, unit := range o.units {
		o.Stars = max(o.Stars, unit.MaxStar)
	}
	if o.Stars == 0 {
		o.Stars = usualStars
	}
}

// listSummons lists the summons and props, so that a board that holds one can be read.
func (o *outline) listSummons() {
	var summons []gamefile.Record
	listed := map[string]bool{"": true}
	for _, unit := range o.Roster.Units {
		if key := names.Fold(cmp.Or(unit.ID, unit.Name)); unit.Summon && !listed[key] {
			summons, listed[key] = append(summons, unit), true
		}
	}
	o.Summons = entriesOf(summons)
}

// entriesOf names units, and tells those of one name apart by their ids. Each entry keeps
// its id, by which it follows a row that is renamed.
func entriesOf(units []gamefile.Record) []entry {
	var entries []entry
	listed := map[string]bool{"": true}
	for _, unit := range units {
		e := entry{Name: names.Escape(unit.Name), Alias: unit.ID}
		key := names.Fold(e.Name)
		if listed[key] {
			e.Name = strings.TrimSpace(fmt.Sprintf("%s (%s)", e.Name, unit.ID))
		}
		entries, listed[key] = append(entries, e), true
	}
	return entries
}

// firsts returns a stat's numbers at one star, in order, for the pieces that have it.
func (o *outline) firsts(stat string) []float64 {
	var values []float64
	for _, unit := range o.units {
		if given := unit.Stats.Get(stat); given != nil {
			values = append(values, given.At(1))
		}
	}
	slices.Sort(values)
	return values
}

// supplyStats finds stand-ins for health and attack that some pieces lack.
func (o *outline) supplyStats() {
	health, attack := o.firsts("health"), o.firsts("attack")
	o.Fights = len(health)+len(attack) > 0
	if !o.Fights {
		o.missf("Health and attack of every piece. Without them nothing is simulated, " +
			"and the game is learned from match history alone.")
		return
	}
	const blowsToKill = 12 // Makes up one of the two from the other.
	median := func(values []float64) float64 { return values[len(values)/2] }
	if health == nil {
		health = []float64{max(1, median(attack)*blowsToKill)}
	} else if attack == nil {
		attack = []float64{max(1, float64(int(median(health)/blowsToKill)))}
	}
	for _, s := range []standIn{{"health", median(health)}, {"attack", median(attack)}} {
		lacks := func(unit gamefile.Record) bool { return unit.Stats.Get(s.Stat) == nil }
		if slices.ContainsFunc(o.units, lacks) {
			o.StandIns = append(o.StandIns, s)
			o.makeUp(s.Stat, s.Value, lacks)
		}
	}
	for _, stat := range []string{"attack_speed", "range", "armor"} {
		var lacking []string
		for i, unit := range o.units {
			if unit.Stats.Get(stat) == nil && unit.Stats != nil {
				lacking = append(lacking, o.Pieces[i].Name)
			}
		}
		if lacking != nil {
			o.missf("The %s of %s. For now it is the default.", stat, some(lacking, len(o.Pieces), "piece"))
		}
	}
}

func (o *outline) supplyCosts() {
	lacks := func(unit gamefile.Record) bool { return unit.Cost < 1 }
	for i, unit := range o.units {
		if lacks(unit) {
			o.Pieces[i].Cost = 1
		}
	}
	o.makeUp("cost", 1, lacks)
}

// makeUp marks the pieces that lack a number, and are given value in its place.
func (o *outline) makeUp(field string, value float64, lacks func(gamefile.Record) bool) {
	var lacking []string
	for i, unit := range o.units {
		if lacks(unit) {
			piece := &o.Pieces[i]
			if piece.Notes == nil {
				o.Unmined = append(o.Unmined, piece.Name)
			}
			lacking = append(lacking, piece.Name)
			piece.Notes = append(piece.Notes, fmt.Sprintf("Its %s is made up.", field))
		}
	}
	if lacking != nil {
		o.missf("The %s of %s. For now it is %v.", field, some(lacking, len(o.Pieces), "piece"), value)
	}
}

var numbered = regexp.MustCompile(`^[a-z]+ \d+$`)

// listTraits lists those that pieces have, and guesses the tiers that the roster lacks.
func (o *outline) listTraits() {
	members := map[string]int{}
	for _, unit := range o.units {
		for _, trait := range unit.Traits {
			name := names.Escape(trait)
			members[names.Fold(name)]++
			if members[names.Fold(name)] == 1 {
				o.Traits = append(o.Traits, entry{Name: name})
			}
		}
	}
	records := map[string]gamefile.Record{}
	for _, record := range slices.Backward(o.Roster.Traits) {
		records[names.Fold(names.Escape(record.Name))] = record
	}
	var guessed, nameless []string
	for i := range o.Traits {
		trait, key := &o.Traits[i], names.Fold(o.Traits[i].Name)
		trait.Alias = records[key].ID
		if !gamefile.Rising(records[key].Tiers) {
			trait.Tiers, trait.Notes = gamefile.GuessTiers(members[key]), []string{"Its tiers are guessed."}
			guessed = append(guessed, trait.Name)
		}
		if numbered.MatchString(trait.Name) {
			nameless = append(nameless, trait.Name)
		}
	}
	if len(o.Traits) == 0 {
		o.missf("Traits, if the game has any: no column of them was found.")
	}
	if guessed != nil {
		o.missf("The tiers of %s. For now they are guessed.", some(guessed, len(o.Traits), "trait"))
	}
	if nameless != nil {
		o.missf("Names for %s, for which the roster has only ids.", some(nameless, len(o.Traits), "trait"))
	}
}

func (o *outline) markLeftOut() {
	for i := range o.Pieces {
		o.Pieces[i].Notes = append(o.Pieces[i].Notes, "Its ability is left out.")
	}
	for i := range o.Traits {
		o.Traits[i].Notes = append(o.Traits[i].Notes, "Its effect is left out.")
	}
	o.missf("The abilities of all pieces. For now they only attack.")
	if len(o.Traits) > 0 {
		o.missf("The effects of all traits. For now they do nothing.")
	}
	if o.Roster.ListsItems {
		o.missf("The effects of items. For now they give only their stats and traits.")
	}
	o.missf("The board, team size and damage formulas, where they differ from the defaults.")
}

// some names the few that a list holds, out of all of their kind.
func some(list []string, all int, kind string) string {
	const most = 8
	switch {
	case len(list) == all:
		return "every " + kind
	case len(list) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(list[:most], ", "), len(list)-most)
	}
	return strings.Join(list, ", ")
}
