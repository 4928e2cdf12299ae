package gamefile

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// Variable matches a variable in an expression: $name, or ${name} for any name.
var Variable = regexp.MustCompile(`\$(\{[^{}]+\}|[\pL\pN_]+)`)

// VariableName returns the name in a match of Variable.
func VariableName(match string) string { return strings.Trim(match, "${}") }

// Data is the content of a data file, whatever its format.
type Data struct {
	File                 string
	Units, Traits, Items []Record
	// ListsItems says that Items are all of the game's, with their stats, and not a store of variables.
	ListsItems bool
	// AttackGrowth is what each star multiplies attack by, or 0 if the file does not tell.
	AttackGrowth float64
}

// Record holds the numbers of one unit, trait or item in a data file.
type Record struct {
	Name, ID string
	OtherID  string // Such as a number, where the file has two kinds of id.
	Cost     int    // 0 if the file has none.
	MaxStar  int    // The last star that it has numbers for, or 0 if they do not tell.
	Summon   bool   // No player can field it.
	Unique   bool
	Kind     string
	// Traits are a unit's, or those of which an item is the emblem.
	Traits   []string
	Stats    Entries[Numbers]
	Tiers    []float64
	MaxCount int
	// Variable returns a variable's value at each star or tier, or nil if there is
	// no such variable. It may be nil itself.
	Variable func(name string) ([]float64, error)
	// Others, unless nil, returns the variables other than those named.
	Others func(read []string) []Datum
	// Cells, unless nil, returns the cells of a table that gave a stat, the cost, the tiers, or
	// a variable that has been read. The key of a variable begins with VariablePrefix.
	Cells func(key string) []Cell
}

func (r *Record) variable(name string) ([]float64, error) {
	if r.Variable == nil {
		return nil, nil
	}
	return r.Variable(name)
}

func (r *Record) ids() []string {
	return slices.DeleteFunc([]string{r.ID, r.OtherID}, func(id string) bool { return id == "" })
}

// Bind fills in from data whatever the file leaves out, matching by id and name, and
// adds the pieces, traits and listed items that only data has. Afterwards the file stands alone, and
// has no trace of the rows under leave_out. It returns the values that it did not take,
// and the cells of the knobs that it took from a table.
//
// earlier, unless nil, is a bound version of the game. An entry whose name is in no row
// is then looked for by the ids that it had there.
func (f *File) Bind(data *Data, earlier *File, problems *fault.List) ([]Unread, []KnobCells) {
	if data.AttackGrowth != 0 && f.Stars.Growth.Get("attack") == nil {
		f.Stars.Growth = append(f.Stars.Growth, Entry[float64]{Word{Text: "attack"}, data.AttackGrowth})
	}
	units := newBinder(data.File, "unit", data.Units, problems)
	traits := newBinder(data.File, "trait", data.Traits, problems)
	items := newBinder(data.File, "item", data.Items, problems)
	if earlier != nil {
		units.recallIDs(f.Owners("piece"), earlier.Owners("piece"))
		traits.recallIDs(f.Owners("trait"), earlier.Owners("trait"))
	}
	for i := range f.Traits {
		traits.bindTrait(&f.Traits[i])
	}
	ownTraits := map[int]bool{} // The pieces whose entries list their traits.
	for i := range f.Pieces {
		piece := &f.Pieces[i]
		ownTraits[i] = piece.Traits != nil
		if record := units.bindUnit(f, "piece", &piece.Unit); record != nil {
			units.fillPiece(f, piece, record)
		}
	}
	for i := range f.Summons {
		units.bindUnit(f, "summon", &f.Summons[i])
	}
	items.bindItems(f, data.ListsItems)
	for i := range f.Augments { // CommunityDragon lists them among the items.
		if augment := &f.Augments[i].Owner; items.has(augment) || augment.lacksVariables() {
			items.bind("augment", augment, nil)
		}
	}
	if data.ListsItems {
		leaveOut(f.LeaveOut, units, traits, items)
		items.addItems(f)
	} else {
		leaveOut(f.LeaveOut, units, traits)
	}
	units.addPieces(f)
	traits.addTraits(f, ownTraits)
	f.Data, f.LeaveOut = nil, nil
	return slices.Concat(units.unread(), traits.unread(), items.unread()),
		ownCells(slices.Concat(units.located, traits.located, items.located))
}

func (b *binder) bindTrait(trait *Trait) {
	if !b.has(&trait.Owner) && trait.Tiers.Values != nil {
		return // The game file's own addition.
	}
	if record := b.bind("trait", &trait.Owner, nil); record != nil {
		b.fillTrait(trait, record)
	}
}

func (b *binder) fillTrait(trait *Trait, record *Record) {
	trait.Kind = cmp.Or(trait.Kind, record.Kind)
	if b.take("tiers", trait.Tiers.Values == nil) {
		trait.Tiers, trait.MaxCount = Numbers{record.Tiers, trait.Place}, cmp.Or(trait.MaxCount, record.MaxCount)
		b.locate(record, "tiers", KnobCells{Path: "tiers", Values: record.Tiers, Growth: 1, Counted: true})
	}
}

func (b *binder) fillPiece(f *File, piece *Piece, record *Record) {
	if b.take("cost", piece.Cost.Values == nil) && record.Cost != 0 {
		piece.Cost = Numbers{[]float64{float64(record.Cost)}, piece.Place}
		b.locate(record, "cost", KnobCells{Path: "cost", Values: piece.Cost.Values, Growth: 1})
	}
	if piece.MaxStar == nil && record.MaxStar != 0 && record.MaxStar < f.MaxStar(piece) {
		piece.MaxStar = &record.MaxStar
	}
	if b.take("traits", piece.Traits == nil) {
		for _, trait := range record.Traits {
			piece.Traits = append(piece.Traits, Word{names.Escape(trait), piece.Place})
		}
	}
}

type binder struct {
	file, kind string
	records    []Record
	uses       []*use // Nil for a record that nothing is bound to.
	leftOut    []bool
	latest     *use
	index      names.Index[int]
	twin       map[int]int // For a record whose name a later one has too, that later one.
	problems   *fault.List
	// entry is the latest to be bound, and entryKind is its kind.
	entry     *Owner
	entryKind string
	located   []located
}

func newBinder(file, kind string, records []Record, problems *fault.List) *binder {
	b := &binder{
		file: file, kind: kind, records: records, problems: problems,
		uses: make([]*use, len(records)), leftOut: make([]bool, len(records)), twin: map[int]int{},
	}
	for i, record := range records {
		if name := names.Escape(record.Name); name != "" && !b.index.Add(name, i) {
			first, _ := b.index.Get(name)
			b.twin[first] = i
		}
		for _, id := range record.ids() {
			b.index.Add(id, i)
		}
	}
	return b
}

func (b *binder) has(owner *Owner) bool {
	return slices.ContainsFunc(owner.Names(), func(name Word) bool {
		_, found := b.index.Get(name.Text)
		return found
	})
}

// find returns the place of an owner's record. Aliases come first, so that an
// id can choose between records of one name.
func (b *binder) find(owner *Owner) (int, error) {
	for _, alias := range owner.Aliases {
		if at, found := b.index.Get(alias.Text); found {
			return at, nil
		}
	}
	at, err := b.index.Find(b.kind, owner.Name.Text)
	if twin, shared := b.twin[at]; err == nil && shared && names.Fold(owner.Name.Text) != names.Fold(b.records[at].ID) {
		err = fmt.Errorf("%q could be %s or %s; put the id that is meant under aliases",
			owner.Name.Text, b.records[at].ID, b.records[twin].ID)
	}
	return at, err
}

func (b *binder) bindUnit(f *File, kind string, unit *Unit) *Record {
	if !b.has(&unit.Owner) && unit.Stats.Get("health") != nil {
		return nil // The game file's own addition.
	}
	record := b.bind(kind, &unit.Owner, unit.Ability)
	if record != nil {
		b.fillStats(f, unit, record)
	}
	return record
}

func (b *binder) fillStats(f *File, unit *Unit, record *Record) {
	for _, stat := range record.Stats {
		key, values := stat.Key.Text, stat.Value.Values
		if f.Growth(key) == 1 && slices.Min(values) == slices.Max(values) {
			values = values[:1] // So that a row for each star gives the same game as one row.
		}
		if b.take(key, unit.Stats.Get(key) == nil) {
			unit.Stats = append(unit.Stats, entryAt(unit.Place, key, values))
			b.locate(record, key, KnobCells{Path: key, Values: values, Growth: f.Growth(key)})
		}
	}
}

// attach makes a record the latest bound, and gives its ids to the owner as aliases.
func (b *binder) attach(kind string, owner *Owner, at int) *Record {
	record := &b.records[at]
	b.latest = cmp.Or(b.uses[at], &use{kind: kind, name: owner.Name.Text})
	b.uses[at], b.entry, b.entryKind = b.latest, owner, kind
	for _, id := range record.ids() {
		if !slices.ContainsFunc(owner.Aliases, func(alias Word) bool { return alias.Text == id }) {
			owner.Aliases = append(owner.Aliases, Word{strings.TrimSpace(id), owner.Place})
		}
	}
	return record
}

// bind finds an owner's record, and copies its ids and the variables in use.
func (b *binder) bind(kind string, owner *Owner, ability *Ability) *Record {
	if b.problems.Full() {
		return nil
	}
	at, err := b.find(owner)
	switch {
	case !b.has(owner):
		b.noteLostRow(owner, err)
		return nil
	case err != nil:
		b.problems.Add(owner.Place, "in %s: %v", b.file, err)
		return nil
	case kind == "piece" || kind == "trait":
		b.followName(owner, &b.records[at])
	}
	record := b.attach(kind, owner, at)
	for _, expr := range owner.Expressions(ability) {
		for _, match := range Variable.FindAllString(expr.Text, -1) {
			name := VariableName(match)
			if owner.Vars.Get(name) != nil {
				continue
			}
			if values, err := record.variable(name); err != nil {
				b.problems.Add(expr.Place, "%v", err)
			} else if values != nil {
				owner.Vars = append(owner.Vars, entryAt(expr.Place, name, values))
				b.latest.variables = append(b.latest.variables, name)
				b.locateVariable(record, name, values)
			} else {
				b.problems.Add(expr.Place, "%s has no variable %s in vars or in %s", owner.Name.Text, match, b.file)
			}
		}
	}
	return record
}

// lacksVariables reports whether the owner's rules use a variable that is not among its own.
func (o *Owner) lacksVariables() bool {
	for _, expr := range o.Expressions(nil) {
		for _, match := range Variable.FindAllString(expr.Text, -1) {
			if o.Vars.Get(VariableName(match)) == nil {
				return true
			}
		}
	}
	return false
}

func entryAt(place fault.Place, key string, values []float64) Entry[Numbers] {
	return Entry[Numbers]{Word{key, place}, Numbers{slices.Clone(values), place}}
}

// Expressions returns those in the owner's rules and in its ability, if any.
func (o *Owner) Expressions(ability *Ability) []*Expr {
	return appendExpressions(appendExpressions(nil, reflect.ValueOf(ability)), reflect.ValueOf(o.Rules))
}

func appendExpressions(list []*Expr, value reflect.Value) []*Expr {
	switch value.Kind() {
	case reflect.Pointer:
		return appendExpressions(list, value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			list = appendExpressions(list, value.Index(i))
		}
	case reflect.Struct:
		if expr, ok := reflect.TypeAssert[*Expr](value.Addr()); ok && expr.Given() {
			return append(list, expr)
		}
		for i := range value.NumField() {
			list = appendExpressions(list, value.Field(i))
		}
	}
	return list
}
