package diff

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
)

// The paths of settings, each with all below it. One that is in neither list is unmeasured.
var (
	priceSettings    = []string{"shop.odds", "shop.offers", "shop.reroll"}
	measuredSettings = append([]string{"board", "combat", "stars", "defaults", "rules", "pieces", "traits", "items"},
		priceSettings...)
	harmlessSettings = []string{"name", "approximate", "intended"}
)

// labelKeys are those of an entry that only name or describe it.
var labelKeys = []string{"name", "aliases", "approximate", "ability.name"}

// Unmeasured returns the Changes that may alter play, and that no valuation of pieces, traits and
// items can show: those of augments and of the summons that only augments call, of unread data, of
// the lobby, of the shop's stock and sell loss, and of mining. Names and notes alter no play.
func (d *Diff) Unmeasured() (changes []game.Change) {
	r := review{diff: d, before: fileOf(d.before), after: fileOf(d.after)}
	for _, change := range d.Changes {
		if r.isUnmeasured(change) {
			changes = append(changes, change)
		}
	}
	return changes
}

// Measurable returns the Changes that may alter play and are not Unmeasured.
func (d *Diff) Measurable() []game.Change {
	r := review{diff: d, before: fileOf(d.before), after: fileOf(d.after)}
	return slices.DeleteFunc(slices.Clone(d.Changes), func(c game.Change) bool {
		key, isPart := c.Key()
		return isPart && slices.Contains(labelKeys, key) || isUnder(c.Path, harmlessSettings...) || r.isUnmeasured(c)
	})
}

// ChangesPrices reports whether the shop makes any piece easier or harder to find.
func (d *Diff) ChangesPrices() bool {
	return slices.ContainsFunc(d.Changes, func(c game.Change) bool { return isUnder(c.Path, priceSettings...) })
}

// review holds the files of both games, for judging changes.
type review struct {
	diff          *Diff
	before, after *gamefile.File
}

func (r review) isUnmeasured(c game.Change) bool {
	switch {
	case c.Unread:
		return true
	case slices.Contains(r.diff.unseen, c.Path): // The judge's fights show it.
		return isUnder(strings.ToLower(c.Path), "augment", "lobby", "mining", "shop.stock", "shop.sell_loss")
	case slices.Contains(valuedKinds, c.Kind):
		return false
	case c.Kind == "summon":
		return (onlyAugmentsCall(r.before, r.earlierName(c)) || onlyAugmentsCall(r.after, c.Name)) && r.altersPlay(c)
	case c.Kind == "augment":
		return r.altersPlay(c)
	case c.Path == "mining.without":
		return !r.diff.minesSamePieces()
	}
	return !isUnder(c.Path, measuredSettings...) && !isUnder(c.Path, harmlessSettings...)
}

func isUnder(path string, stems ...string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(path+".", stem+".") })
}

// earlierName returns the name that a change's entry had.
func (r review) earlierName(c game.Change) string {
	if later := find(r.after, c.Kind, c.Name); later.index >= 0 {
		if at := r.diff.earlierIndex(later); at != Gone {
			return r.before.Owners(c.Kind)[at].Name.Text
		}
	}
	return c.Name
}

// altersPlay reports whether a change of an augment or a summon is more than one of
// its labels, or of the names by which it refers to other entries.
func (r review) altersPlay(c game.Change) bool {
	key, isPart := c.Key()
	if !isPart || c.Old.Numbers != nil || c.New.Numbers != nil {
		return true
	}
	return !slices.Contains(labelKeys, key) && !r.diff.playsAlike(find(r.after, c.Kind, c.Name))
}

// playsAlike reports whether an augment or a summon that was kept differs in nothing but labels and names.
func (d *Diff) playsAlike(later entryID) bool {
	before, after := fileOf(d.before), fileOf(d.after)
	earlier := entryID{later.kind, d.earlierIndex(later)}
	// Both sides call what they name by its place in the later game.
	token := func(id entryID) string { return id.kind + strconv.Itoa(id.index) }
	before.Retarget(earlier.kind, earlier.index, func(kind, name string) string {
		return token(entryID{kind, d.fates(kind)[find(before, kind, name).index].Index})
	})
	after.Retarget(later.kind, later.index, func(kind, name string) string { return token(find(after, kind, name)) })
	old, oldErr := withoutLabels(before, earlier)
	next, nextErr := withoutLabels(after, later)
	return oldErr == nil && nextErr == nil && bytes.Equal(old, next)
}

// withoutLabels takes the labels from an augment or a summon, and returns the rest as text.
func withoutLabels(file *gamefile.File, id entryID) ([]byte, error) {
	owner := file.Owners(id.kind)[id.index]
	owner.Name, owner.Aliases, owner.Approximate = gamefile.Word{}, nil, ""
	if id.kind == "augment" {
		return json.Marshal(file.Augments[id.index])
	}
	summon := &file.Summons[id.index]
	if summon.Ability != nil {
		summon.Ability.Name = ""
	}
	return json.Marshal(summon)
}

// onlyAugmentsCall reports whether a summon fights, but never without an augment.
func onlyAugmentsCall(file *gamefile.File, name string) bool {
	summon := find(file, "summon", name)
	called := map[entryID]bool{}
	var follow gamefile.Renamer
	follow = func(kind, name string) string {
		if id := find(file, kind, name); kind == "summon" && !called[id] {
			called[id] = true
			file.Retarget(kind, id.index, follow)
		}
		return name
	}
	followAll := func(kinds ...string) {
		for _, kind := range kinds {
			for i := range file.Owners(kind) {
				file.Retarget(kind, i, follow)
			}
		}
	}
	follow.Rules(file.Rules)
	followAll(valuedKinds...)
	withoutAugments := called[summon]
	followAll("augment")
	return called[summon] && !withoutAugments
}

// minesSamePieces reports whether mining leaves out the same pieces, of those that the later game has.
func (d *Diff) minesSamePieces() bool {
	var carried []game.PieceID
	for _, piece := range d.before.Mining.Without {
		if at := d.Pieces[piece].Index; at != Gone {
			carried = append(carried, game.PieceID(at))
		}
	}
	slices.Sort(carried)
	return slices.Equal(carried, slices.Sorted(slices.Values(d.after.Mining.Without)))
}
