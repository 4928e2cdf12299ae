package game

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/compile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// Limits on a game and its lineups. Loading or parsing refuses what exceeds them.
const (
	MaxPieces   = compile.MaxPieces    // Pieces in a game.
	MaxTraits   = compile.MaxTraits    // Traits in a game.
	MaxStars    = gamefile.MaxStars    // Star levels of a piece.
	MaxUnits    = compile.MaxUnits     // Units in a lineup.
	MaxItems    = compile.MaxItems     // Items on a unit.
	MaxSurplus  = 16                   // What a lineup may add to one trait's count.
	MaxSlots    = compile.MaxSlots     // Slots that a piece fills.
	MaxAugments = compile.MaxAugments  // Augments in a lineup.
	MaxBrought  = mechanics.MaxBrought // Numbers that a unit brings to a fight.
	MaxNumber   = compile.MaxNumber    // What one of them may be.
)

// PieceID is an index into Game.Pieces.
type PieceID uint16

// TraitID is an index into Game.Traits.
type TraitID uint16

// ItemID names an item; see Game.Item. The zero value is no item. Items are
// numbered in the order of the game file, whatever the data file.
type ItemID uint16

// Game is a loaded, validated game. It is safe for concurrent use, and its
// fields must not be changed: load it again with overrides instead.
type Game struct {
	Name     string
	Pieces   []Piece
	Traits   []Trait
	Items    []Item
	Augments []Augment
	// TeamSize is the most slots that a player normally fills. Sampled and
	// mined lineups keep to it; real boards may exceed it, up to MaxUnits.
	TeamSize int
	Shop     Shop
	Lobby    Lobby
	Mining   Mining
	// Knobs are the numbers that an override can change.
	Knobs []Knob
	// Approximated lists the mechanics that are simplified or left out.
	Approximated []Approximation
	// Intended lists the outliers that the designer means to have, in the order of the file.
	Intended []Intent
	// HistoryOnly says that no piece has health or attack. Such a game cannot be
	// fought, and is learned from match history alone.
	HistoryOnly bool
	// Judged says the same of a game that an outside judge fights. It is then not HistoryOnly.
	Judged bool
	// Unapplied lists the overrides that were left to an outside judge.
	Unapplied []string
	// Origin is nil unless the game took numbers from a data file.
	Origin *Origin
	// Tables are the compiled rules that package battle fights with. Their layout is Muster's own.
	Tables *mechanics.Tables

	compiled *compile.Result
	resolved []byte
	// knobKeys has the key of each of the Knobs. A name may hold dots, so a path does not tell it.
	knobKeys []string
}

// Piece is something that a player can buy and field.
type Piece struct {
	Name    string
	Cost    int
	MaxStar int
	Traits  []TraitID
	// ExtraCounts holds what it adds beyond 1 to the count of some of its Traits; see Count.
	ExtraCounts []TraitCount
	// ExtraSlots is how many of a team's slots it fills beyond the first; see Slots.
	ExtraSlots int
	// Brings names the numbers that a lineup may give it for a fight, such as stacks.
	Brings []string
}

// Slots returns how many of a team's slots the piece fills. It stands on one cell, however many.
func (p *Piece) Slots() int { return 1 + p.ExtraSlots }

// Count returns how many times the piece counts for a trait without an emblem.
func (p *Piece) Count(trait TraitID) int {
	if !slices.Contains(p.Traits, trait) {
		return 0
	}
	return 1 + countOf(p.ExtraCounts, trait)
}

// Gold returns what the piece costs at a star level: three copies make each star.
func (p *Piece) Gold(star int) int {
	gold := p.Cost
	for range star - 1 {
		gold *= 3
	}
	return gold
}

// Trait is a race, class or other bond between pieces.
type Trait struct {
	Name string
	Kind string
	// Tiers holds the count at which each tier starts, in rising order.
	Tiers []int
	// MaxCount, unless zero, is the count above which the trait switches off.
	MaxCount int
	// Pieces are those that have the trait without an emblem.
	Pieces []PieceID
}

// Tier returns the tier that a count reaches: 0 for none, else 1 to len(Tiers).
func (t *Trait) Tier(count int) int {
	if t.MaxCount > 0 && count > t.MaxCount {
		return 0
	}
	tier := 0
	for tier < len(t.Tiers) && count >= t.Tiers[tier] {
		tier++
	}
	return tier
}

// Item is something that a unit can hold.
type Item struct {
	Name string
	// Kind, which may be empty, groups the items that are meant to be worth the same.
	Kind string
	// Emblems are the traits that the item gives to its holder.
	Emblems []TraitID
	// Unique says that a unit gains nothing from a second copy.
	Unique bool
}

// Mining holds the settings that bind mined lineups alone.
type Mining struct {
	Stars StarRule
	// Without lists the pieces that a sweep leaves out.
	Without []PieceID
	// Items says that a study gives items to units unless told otherwise.
	Items bool
	// Cells says that where units stand matters, so that a study searches for their cells.
	Cells bool
	// Reach is the least chance to collect a level's lineup, as a share of the chance for
	// its most ordinary one; see Game.AtLevel. Zero sets no limit.
	Reach float64
	// Levels are the player levels that a sweep searches, cheapest first.
	Levels []Level
}

// StarRule keeps mined lineups to the stars that a player could reach.
// The zero value allows everything.
type StarRule struct {
	// MaxByCost[cost-1], where present, caps the stars of pieces of that cost.
	MaxByCost []int
	// TopStar, unless zero, is the star level from which a piece is rare.
	TopStar int
	// TopCount is the most rare pieces that a lineup may hold.
	TopCount int
	// TopCheapest demands that no other piece costs less than a rare one.
	TopCheapest bool
}

// Level is a player's level: Size slots, for pieces worth at most Gold.
type Level struct {
	Size int
	Gold int
}

// Knob is a number in the game that an override can change.
type Knob struct {
	Path string
	// Values holds one number, or one for each star or tier.
	Values []float64
}

// Override returns the override that sets the knob to its Values, which may be negative.
func (k Knob) Override() string {
	values := Value{Numbers: k.Values}.String()
	if strings.Contains(values, "-") {
		return k.Path + "==" + values
	}
	return k.Path + "=" + values
}

// Approximation is a mechanic that the game file simplifies or leaves out.
type Approximation struct {
	Kind string // "game", "piece", "summon", "trait", "item" or "augment".
	Name string
	Note string
}

// Intent marks an outlier as meant. Kind is "piece", "trait", "item" or "cost". Name is the
// entry's own, or the cost in digits, and Why is the designer's reason.
type Intent struct{ Kind, Name, Why string }

// Item returns the item that id names. The id must not be zero.
func (g *Game) Item(id ItemID) *Item { return &g.Items[id-1] }

// FindPiece looks a piece up by name or alias, ignoring case and spacing.
// The error suggests a near match.
func (g *Game) FindPiece(name string) (PieceID, error) {
	id, err := g.compiled.Pieces.Find("piece", lineupName(name))
	return PieceID(id), err
}

// IsSummon reports whether a name or alias is that of one of the game's summons.
func (g *Game) IsSummon(name string) bool {
	_, ok := g.compiled.Summons.Get(name)
	return ok
}

// FindTrait looks a trait up as FindPiece does a piece.
func (g *Game) FindTrait(name string) (TraitID, error) {
	id, err := g.compiled.Traits.Find("trait", lineupName(name))
	return TraitID(id), err
}

// FindItem looks an item up as FindPiece does a piece.
func (g *Game) FindItem(name string) (ItemID, error) {
	id, err := g.compiled.Items.Find("item", name)
	return ItemID(id + 1), err
}

// lineupName lets a match table name a piece as its roster did, with signs that
// the game had to spell out.
func lineupName(name string) string {
	if strings.ContainsAny(name, names.Reserved+"，；＊＋＠") {
		return names.Escape(name)
	}
	return name
}

// MiningStar returns the highest star at which mining may field a piece.
func (g *Game) MiningStar(id PieceID) int {
	piece := &g.Pieces[id]
	if caps := g.Mining.Stars.MaxByCost; piece.Cost <= len(caps) {
		return min(piece.MaxStar, caps[piece.Cost-1])
	}
	return piece.MaxStar
}

// MinedPieces returns the count that a trait reaches with all its pieces that are not in Mining.Without.
func (g *Game) MinedPieces(id TraitID) int {
	count := 0
	for _, piece := range g.Traits[id].Pieces {
		if !slices.Contains(g.Mining.Without, piece) {
			count += g.Pieces[piece].Count(id)
		}
	}
	return count
}

// Resolved returns the game as a game file that stands alone, with bound data
// and overrides written in. Parsing it gives the same game.
func (g *Game) Resolved() []byte { return g.resolved }
