package diff

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
)

// outline is a game in the form in which it is compared.
type outline struct {
	settings fields
	// calls is that of the game's own rules.
	calls                                    calls
	pieces, summons, traits, items, augments []entry
}

// outlinesOf returns those of two versions. In both, whatever refers to a trait that
// was renamed does so by its later name, so that the renaming changes nothing else.
func outlinesOf(before, after *game.Game) (old, next *outline, err error) {
	old, oldErr := outlineOf(before.Name, before.Resolved())
	next, nextErr := outlineOf(after.Name, after.Resolved())
	if err := errors.Join(oldErr, nextErr); err != nil {
		return nil, nil, err
	}
	var was, now []renaming
	for i, at := range match(old.traits, next.traits) {
		if at != Gone && old.traits[i].name() != next.traits[at].name() {
			name := next.traits[at].name()
			was = append(was, renaming{old.traits[i].owner, name})
			now = append(now, renaming{next.traits[at].owner, name})
		}
	}
	if was == nil {
		return old, next, nil
	}
	old, oldErr = outlineWith(before, was)
	next, nextErr = outlineWith(after, now)
	return old, next, errors.Join(oldErr, nextErr)
}

// renaming is a trait, and the name by which to refer to it.
type renaming struct {
	trait *gamefile.Owner
	name  string
}

func outlineWith(g *game.Game, renamings []renaming) (*outline, error) {
	rename := func(kind, name string) string {
		at := slices.IndexFunc(renamings, func(r renaming) bool { return r.trait.AnswersTo(name) })
		if kind == "trait" && at >= 0 {
			return renamings[at].name
		}
		return name
	}
	file := fileOf(g)
	for _, kind := range []string{"piece", "summon", "trait", "item", "augment"} {
		for i := range file.Owners(kind) {
			file.Retarget(kind, i, rename)
		}
	}
	gamefile.Renamer(rename).Rules(file.Rules)
	resolved, err := file.Marshal()
	if err != nil {
		return nil, err
	}
	return outlineOf(g.Name, resolved)
}

func outlineOf(name string, resolved []byte) (*outline, error) {
	problems := &fault.List{File: name}
	file := gamefile.Parse(resolved, problems)
	if file == nil {
		return nil, problems.Err()
	}
	o := &outline{calls: callsOf(file.Rules, nil)}
	var lists struct{ Pieces, Summons, Traits, Items, Augments []fields }
	if err := cmp.Or(json.Unmarshal(resolved, &o.settings), json.Unmarshal(resolved, &lists)); err != nil {
		return nil, err
	}
	o.settings.drop("pieces", "summons", "traits", "items", "augments")
	for i, raw := range lists.Pieces {
		o.pieces = append(o.pieces, newUnitEntry(file, &file.Pieces[i].Unit, raw))
	}
	for i, raw := range lists.Summons {
		o.summons = append(o.summons, newUnitEntry(file, &file.Summons[i], raw))
	}
	for i, raw := range lists.Traits {
		o.traits = append(o.traits, newEntry(&file.Traits[i].Owner, nil, "", raw))
	}
	for i, raw := range lists.Items {
		o.items = append(o.items, newEntry(&file.Items[i].Owner, nil, "", raw))
	}
	for i, raw := range lists.Augments {
		o.augments = append(o.augments, newEntry(&file.Augments[i].Owner, nil, "", raw))
	}
	return o, nil
}
