// Package compile checks the meaning of a game file and turns it into the
// tables that fights run on.
package compile

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// Limits on a game file, beyond those of package mechanics.
const (
	MaxPieces = 2048
	MaxTraits = 256
	MaxUnits  = 16 // In a lineup.
	MaxItems  = 6  // On a unit.

	maxEntries     = 4096 // Summons, items or augments.
	maxPieceTraits = 8
	maxTiers       = 16
	maxCount       = 64 // At which a tier starts.
	maxNameLength  = 80
	maxRules       = 32 // Of one owner.
	maxVars        = 128
	maxEffectDepth = 12   // Of do within do.
	maxTimes       = 1000 // Where a fight stops repeating an effect.
)

// Result is a checked game file's tables, with the settings and names that
// were resolved on the way.
type Result struct {
	Tables                *mechanics.Tables
	TeamSize, ItemSlots   int
	Pieces, Traits, Items names.Index[int]
	Summons, Augments     names.Index[int]
	Intended              []Intent
	// HistoryOnly says that no piece has health or attack, so the tables cannot be fought on.
	HistoryOnly bool
}

type compiler struct {
	Result
	file     *gamefile.File
	problems *fault.List

	castSteps     int32
	slowsMultiply bool
	armorKinds    names.Index[[mechanics.DamageTypes]mechanics.Fixed]
	forms         [][]*mechanics.Form // Of summons, by star.
	summoned      []bool              // Whether any effect names each summon.
	// Keys tell buffs and marks apart. One effect has one key at every star.
	effectKeys map[*gamefile.Effect]int32
	markKeys   map[string]int32
	marksSet   map[string]named
	marksRead  []gamefile.Word
	kinds      map[*gamefile.Owner]string
	origins    map[mechanics.Source]*mechanics.Origin
}

// Compile checks file and builds its tables. After a problem, the result is
// not to be used.
func Compile(file *gamefile.File, problems *fault.List) *Result {
	c := &compiler{
		Result: Result{Tables: new(mechanics.Tables)}, file: file, problems: problems,
		effectKeys: map[*gamefile.Effect]int32{}, markKeys: map[string]int32{}, marksSet: map[string]named{},
		kinds: map[*gamefile.Owner]string{}, origins: map[mechanics.Source]*mechanics.Origin{},
	}
	if !c.checkSizes() {
		return nil
	}
	if len(file.LeaveOut) > 0 { // Binding would have taken it away.
		problems.Add(file.LeaveOut[0].Place, "leave_out names rows of a data file, and this game has no data section")
	}
	c.indexNames()
	c.settings()
	c.units()
	c.traits()
	for i := range file.Items {
		item := &file.Items[i]
		c.checkOwner(&item.Owner, nil, 1, "item")
		c.findAll(&c.Traits, "trait", item.Emblem)
		c.Tables.Items = append(c.Tables.Items, c.newScope(&item.Owner, 1, 1).grants(ofItem))
	}
	c.augments()
	c.Tables.Everyone = c.newScope(&gamefile.Owner{Name: file.Name, Rules: file.Rules}, 1, 1).grants(ofGame)
	c.plainSummons()
	c.intended()
	for _, mark := range c.marksRead {
		if _, set := c.marksSet[mark.Text]; !set {
			problems.Add(mark.Place, "no effect puts on the mark %q", mark.Text)
		}
	}
	return &c.Result
}

func (c *compiler) checkSizes() bool {
	f, ok := c.file, len(c.file.Pieces) > 0
	if !ok {
		c.problems.Add(f.Place, "the game has no pieces")
	}
	for _, list := range []struct {
		what         string
		length, most int
	}{
		{"pieces", len(f.Pieces), MaxPieces},
		{"traits", len(f.Traits), MaxTraits},
		{"summons", len(f.Summons), maxEntries},
		{"items", len(f.Items), maxEntries},
		{"augments", len(f.Augments), maxEntries},
		{"the game's own rules", len(f.Rules), maxRules},
		{"rows of shop odds", len(f.Shop.Odds), maxLevels},
	} {
		ok = c.within(f.Place, "the number of "+list.what, float64(list.length), 0, float64(list.most)) && ok
	}
	return ok
}

func (c *compiler) indexNames() {
	f := c.file
	if !f.Name.Given() {
		c.problems.Add(f.Place, "the game has no name")
	}
	for i := range f.Pieces {
		c.indexName(&c.Pieces, "piece", &f.Pieces[i].Owner, i)
	}
	for i := range f.Traits {
		c.indexName(&c.Traits, "trait", &f.Traits[i].Owner, i)
	}
	for i := range f.Summons {
		c.indexName(&c.Summons, "summon", &f.Summons[i].Owner, i)
	}
	for i := range f.Items {
		c.indexName(&c.Items, "item", &f.Items[i].Owner, i)
	}
	for i := range f.Augments {
		c.indexName(&c.Augments, "augment", &f.Augments[i].Owner, i)
	}
}

func (c *compiler) indexName(index *names.Index[int], kind string, owner *gamefile.Owner, id int) {
	c.kinds[owner] = kind
	if !owner.Name.Given() {
		c.problems.Add(owner.Place, "this %s has no name", kind)
		return
	}
	for _, name := range owner.Names() {
		switch {
		case strings.ContainsAny(names.Fold(name.Text), names.Reserved) ||
			strings.ContainsFunc(name.Text, unicode.IsControl):
			c.problems.Add(name.Place, "the name %q must be one line without any of %s, which lineups use",
				name.Text, names.Reserved)
		case len([]rune(name.Text)) > maxNameLength || names.Fold(name.Text) == "":
			c.problems.Add(name.Place, "a name must have 1 to %d letters", maxNameLength)
		case !index.Add(name.Text, id):
			c.problems.Add(name.Place, "another %s is named %q too (case and spacing do not count)", kind, name.Text)
		}
	}
}

func (c *compiler) traits() {
	for i := range c.file.Traits {
		trait := &c.file.Traits[i]
		tiers := trait.Tiers.Values
		if len(tiers) == 0 {
			c.problems.Add(trait.Place, "%s needs tiers, such as [2, 4]", trait.Name.Text)
			continue
		}
		if !c.within(trait.Place, "the number of tiers", float64(len(tiers)), 1, maxTiers) {
			continue
		}
		for t, count := range tiers {
			c.whole(trait.Tiers.Place, "a tier's count", count, 1, maxCount)
			if t > 0 && count <= tiers[t-1] {
				c.problems.Add(trait.Tiers.Place, "tiers must rise, but %g follows %g", count, tiers[t-1])
			}
		}
		if trait.MaxCount != 0 {
			c.within(trait.Place, "max_count", float64(trait.MaxCount), tiers[len(tiers)-1], 2*maxCount)
		}
		if trait.Vars.Get("tiers") != nil {
			c.problems.Add(trait.Place, "a trait's variable cannot be named \"tiers\"")
		}
		c.checkOwner(&trait.Owner, nil, len(tiers), "tier")
		for _, rule := range trait.Rules {
			for _, tier := range rule.Tiers {
				c.within(rule.Place, "a rule's tier", float64(tier), 0, float64(len(tiers)))
			}
		}
		byTier := make([][]mechanics.Grant, len(tiers)+1)
		for tier := range byTier {
			byTier[tier] = c.newScope(&trait.Owner, tier, 1).grants(ofTrait)
		}
		c.Tables.Traits = append(c.Tables.Traits, byTier)
	}
}

// checkOwner checks that each variable is used, and has a value at each level.
func (c *compiler) checkOwner(owner *gamefile.Owner, ability *gamefile.Ability, levels int, level string) {
	c.within(owner.Place, "the number of rules", float64(len(owner.Rules)), 0, maxRules)
	c.within(owner.Place, "the number of vars", float64(len(owner.Vars)), 0, maxVars)
	used := map[string]bool{}
	for _, expr := range owner.Expressions(ability) {
		for _, match := range gamefile.Variable.FindAllString(expr.Text, -1) {
			used[gamefile.VariableName(match)] = true
		}
	}
	for _, v := range owner.Vars {
		if !used[v.Key.Text] {
			c.problems.Add(v.Key.Place, "nothing in %s uses $%s", owner.Name.Text, v.Key.Text)
		}
		c.checkLength(v, levels, level)
	}
}

// checkLength accepts one number, or one for each level. A list by star may
// run on, since a star cap is often set after the numbers were written.
func (c *compiler) checkLength(entry gamefile.Entry[gamefile.Numbers], levels int, level string) {
	n := len(entry.Value.Values)
	if n == 1 || n == levels || level == "star" && n > levels && n <= gamefile.MaxStars {
		return
	}
	c.problems.Add(entry.Value.Place, "%s has %d numbers; give one, or one for each %s (%d)",
		entry.Key.Text, n, level, levels)
}

// within reports whether value is in [low, high], and notes a problem if not.
func (c *compiler) within(place fault.Place, what string, value, low, high float64) bool {
	ok := value >= low && value <= high
	if !ok {
		c.problems.Add(place, "%s is %.10g, outside the limits of %.10g to %.10g", what, value, low, high)
	}
	return ok
}

// whole returns value if it is a whole number in [low, high], and else low.
func (c *compiler) whole(place fault.Place, what string, value float64, low, high int) int {
	if value != math.Trunc(value) {
		c.problems.Add(place, "%s is %.10g, but must be a whole number", what, value)
	} else if c.within(place, what, value, float64(low), float64(high)) {
		return int(value)
	}
	return low
}

// choose returns the place of word among options, or 0 if the word is absent.
func (c *compiler) choose(word gamefile.Word, kind string, options []string) int {
	at := slices.Index(options, word.Text)
	if at < 0 && word.Given() && !c.problems.Full() {
		c.problems.Add(word.Place, "%v", names.Unknown(kind, word.Text, options))
	}
	return max(at, 0)
}

// find returns what index has under word, or -1.
func (c *compiler) find(index *names.Index[int], kind string, word gamefile.Word) int {
	if c.problems.Full() { // Suggestions are slow, and these would not be shown.
		return -1
	}
	id, err := index.Find(kind, word.Text)
	if err != nil {
		c.problems.Add(word.Place, "%v", err)
		return -1
	}
	return id
}

func (c *compiler) findAll(index *names.Index[int], kind string, words []gamefile.Word) []int {
	var ids []int
	for _, word := range words {
		id := c.find(index, kind, word)
		if id >= 0 && slices.Contains(ids, id) {
			c.problems.Add(word.Place, "%s %q is listed twice", kind, word.Text)
		}
		ids = append(ids, id)
	}
	return ids
}

func (c *compiler) markKey(name string) int32 {
	if _, ok := c.markKeys[name]; !ok {
		c.markKeys[name] = -1 - int32(len(c.markKeys))
	}
	return c.markKeys[name]
}

func (c *compiler) effectKey(effect *gamefile.Effect) int32 {
	if _, ok := c.effectKeys[effect]; !ok {
		c.effectKeys[effect] = 1 + int32(len(c.effectKeys))
	}
	return c.effectKeys[effect]
}
