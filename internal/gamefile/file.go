// Package gamefile describes a game file as it is written, and edits that
// description: it fills in numbers from a data file and applies overrides.
//
// The struct tags are the one definition of the format. The reader takes its
// keys from them, and the JSON Schema is generated from them.
package gamefile

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/names"
)

// Format is the version of the game file format that this build writes.
const Format = 1

// File is a whole game file.
type File struct {
	Place       fault.Place      `json:"-"`
	Format      int              `json:"format" doc:"The version of the file format: 1."`
	Name        Word             `json:"name" doc:"The game's name."`
	Approximate []string         `json:"approximate,omitzero" doc:"What the game as a whole simplifies or leaves out."`
	Judged      bool             `json:"judged,omitzero" doc:"An outside judge fights this game, which therefore needs no combat numbers."`
	Data        *Binding         `json:"data,omitzero" doc:"Take the numbers that this file lacks from a data file."`
	LeaveOut    []Word           `json:"leave_out,omitzero" doc:"Rows of the data file to keep out, by name or id."`
	Board       Board            `json:"board,omitzero" doc:"The board and what fits on it."`
	Combat      Combat           `json:"combat,omitzero" doc:"Settings of every fight."`
	Stars       Stars            `json:"stars,omitzero" doc:"How far pieces can be upgraded, and what that does."`
	Defaults    Entries[Numbers] `json:"defaults,omitzero" keys:"stat" doc:"Stats of any piece or summon that does not give its own."`
	Shop        Shop             `json:"shop,omitzero" doc:"What players are offered, and at what price."`
	Lobby       Lobby            `json:"lobby,omitzero" doc:"The rules of a whole match: gold, levels and player health."`
	Mining      Mining           `json:"mining,omitzero" doc:"What mined lineups must keep to."`
	Rules       []Rule           `json:"rules,omitzero" doc:"Rules that every team holds."`
	Traits      []Trait          `json:"traits,omitzero" doc:"Races, classes and other bonds."`
	Pieces      []Piece          `json:"pieces" doc:"What players buy and field."`
	Summons     []Unit           `json:"summons,omitzero" doc:"What effects summon, or turn a unit into."`
	Items       []Item           `json:"items,omitzero" doc:"What units can hold."`
	Augments    []Augment        `json:"augments,omitzero" doc:"What a whole lineup can hold."`
	Intended    Entries[string]  `json:"intended,omitzero" doc:"Outliers that are meant: for piece.NAME, trait.NAME, item.NAME or cost.NUMBER, the reason."`
}

// Board is the board section.
type Board struct {
	Place     fault.Place `json:"-"`
	Shape     Word        `json:"shape,omitzero" enum:"board" doc:"Default: square."`
	Columns   *int        `json:"columns,omitzero" doc:"1 to 8. Default: 8."`
	Rows      *int        `json:"rows,omitzero" doc:"Rows of each side, 1 to 4. Default: 4."`
	TeamSize  *int        `json:"team_size,omitzero" doc:"The most slots that a player normally fills. Default: 10, or as many as fit."`
	ItemSlots *int        `json:"item_slots,omitzero" doc:"Items that a unit may hold, 0 to 6. Default: 3."`
}

// Combat is the combat section.
type Combat struct {
	Place          fault.Place        `json:"-"`
	TimeLimit      *float64           `json:"time_limit,omitzero" doc:"Seconds, up to 300. Default: 60."`
	Timeout        Word               `json:"timeout,omitzero" enum:"timeout" doc:"At the time limit: a draw (default), or the greater share of health wins."`
	Procs          Word               `json:"procs,omitzero" enum:"procs" doc:"How crits, dodges and rules' chances are rolled. Default: prd."`
	CastTime       *float64           `json:"cast_time,omitzero" doc:"Seconds that a cast takes. Default: 0.5."`
	ManaPerAttack  *float64           `json:"mana_per_attack,omitzero" doc:"Default: 10."`
	ManaPerDamage  *float64           `json:"mana_per_damage,omitzero" doc:"Mana for each point of damage taken, before defences. Default: 0."`
	ManaPerLoss    *float64           `json:"mana_per_loss,omitzero" doc:"Mana for each point of shield and health lost, which is damage after defences. Default: 0."`
	ManaPerDealt   *float64           `json:"mana_per_dealt,omitzero" doc:"Mana for each point of damage dealt to an enemy. Default: 0."`
	ManaPerHitCap  *float64           `json:"mana_per_hit_cap,omitzero" doc:"The most mana from taking or dealing one hit. Default: 50."`
	MaxAttackSpeed *float64           `json:"max_attack_speed,omitzero" doc:"Attacks a second, up to 20. Default: 5."`
	Armor          Defense            `json:"armor,omitzero" doc:"How armor cuts physical damage."`
	Resist         Defense            `json:"resist,omitzero" doc:"How resist cuts magic damage."`
	Slows          Word               `json:"slows,omitzero" enum:"slows" doc:"Whether slows add to boosts of speed (default), or multiply the total."`
	ArmorKinds     Entries[ArmorKind] `json:"armor_kinds,omitzero" doc:"For each kind of armor, the share of each damage type that gets in."`
}

// Defense is a damage formula.
type Defense struct {
	Place   fault.Place `json:"-"`
	Formula Word        `json:"formula,omitzero" enum:"formula" doc:"Default: ratio."`
	Scale   *float64    `json:"scale,omitzero" doc:"The k of the formula. Default: 100."`
	Share   Expr        `json:"share,omitzero" doc:"In place of a formula: the share that gets through, as an expression of defense and damage."`
}

// ArmorKind is a row of the damage table.
type ArmorKind struct {
	Physical *float64 `json:"physical,omitzero" doc:"Default: 1. Zero is immunity."`
	Magic    *float64 `json:"magic,omitzero" doc:"Default: 1. Zero is immunity."`
	True     *float64 `json:"true,omitzero" doc:"Default: 1. Zero is immunity."`
}

// Stars is the stars section.
type Stars struct {
	Place     fault.Place      `json:"-"`
	Max       *int             `json:"max,omitzero" doc:"1 to 5. Default: 3."`
	MaxByCost []int            `json:"max_by_cost,omitzero" doc:"The highest star for cost 1, cost 2 and so on."`
	Growth    Entries[float64] `json:"growth,omitzero" keys:"stat" doc:"What each star multiplies a stat by, where the stat is one number. Default: 1.8 for health and attack."`
}

// Mining is the mining section.
type Mining struct {
	Place         fault.Place `json:"-"`
	MaxStarByCost []int       `json:"max_star_by_cost,omitzero" doc:"The highest star that mining uses for cost 1, cost 2 and so on."`
	Rare          *Rare       `json:"rare,omitzero" doc:"A limit on highly starred pieces."`
	Without       []Word      `json:"without,omitzero" doc:"Pieces that mining leaves out unless asked for them, such as those that no shop sells."`
	Items         bool        `json:"items,omitzero" doc:"Studies of this game give items to units by default."`
	Cells         *bool       `json:"cells,omitzero" doc:"Studies search for the cells that units stand on. Set it to false for an engine that ignores cells. Default: true."`
	Reach         *float64    `json:"reach,omitzero" doc:"The least chance to collect a level's lineup, as a share of the chance for its most ordinary one. 0 sets no limit. Default: 10%."`
	Levels        []Level     `json:"levels,omitzero" doc:"The player levels to search. Default: spread over sizes and gold."`
}

// Rare limits the highly starred pieces of a mined lineup.
type Rare struct {
	Place    fault.Place `json:"-"`
	Star     int         `json:"star" doc:"The star from which a piece is rare."`
	AtMost   int         `json:"at_most,omitzero" doc:"How many rare pieces a lineup may hold. Default: 0."`
	Cheapest bool        `json:"cheapest,omitzero" doc:"No other piece may cost less than a rare one."`
}

// Level is a player's level, as mining searches it.
type Level struct {
	Place fault.Place `json:"-"`
	Size  int         `json:"size" doc:"Slots filled. A piece fills one unless it says otherwise."`
	Gold  int         `json:"gold" doc:"The most that they are worth."`
}

// Owner is what pieces, summons, traits, items and augments have in common.
type Owner struct {
	Place       fault.Place      `json:"-"`
	Name        Word             `json:"name" doc:"The name that lineups and reports use."`
	Aliases     []Word           `json:"aliases,omitzero" doc:"Other names, such as the ids in match history."`
	Approximate string           `json:"approximate,omitzero" doc:"What is simplified or left out. Listed by check and in the report."`
	Vars        Entries[Numbers] `json:"vars,omitzero" doc:"Numbers that expressions use as $name: one, or one for each star or tier."`
	Rules       []Rule           `json:"rules,omitzero" doc:"Passive stats, and effects that fire on a trigger."`
}

// Names returns the owner's name and then its aliases.
func (o *Owner) Names() []Word { return append([]Word{o.Name}, o.Aliases...) }

// AnswersTo reports whether name is the owner's, or one of its aliases.
func (o *Owner) AnswersTo(name string) bool {
	name = names.Fold(name)
	return slices.ContainsFunc(o.Names(), func(own Word) bool { return names.Fold(own.Text) == name })
}

// Unit is a summon, or the part of a piece that fights.
type Unit struct {
	Owner
	Role      Word             `json:"role,omitzero" enum:"role" doc:"Where it stands by default. Default: by range."`
	ArmorKind Word             `json:"armor_kind,omitzero" doc:"A row of combat.armor_kinds."`
	Stats     Entries[Numbers] `json:"stats,omitzero" keys:"stat" doc:"One number, or one for each star. Health and attack are required."`
	Ability   *Ability         `json:"ability,omitzero" doc:"What it casts."`
}

// Piece is an entry of the pieces section.
type Piece struct {
	Unit
	Cost    Numbers          `json:"cost,omitzero" doc:"Gold for one copy."`
	MaxStar *int             `json:"max_star,omitzero" doc:"Default: from the stars section."`
	Traits  []Word           `json:"traits,omitzero" doc:"The names of its traits."`
	Slots   *int             `json:"slots,omitzero" doc:"The slots of a team that it fills, 1 to 4. It stands on one cell. Default: 1."`
	Counts  Entries[int]     `json:"counts,omitzero" doc:"How many times it counts for a trait of its own, 1 to 8. Default: 1."`
	Brings  Entries[Numbers] `json:"brings,omitzero" doc:"Numbers that a lineup may give it, such as stacks, each with a default: one, or one for each star. Its expressions read brings.NAME."`
}

// SlotCount returns how many slots of a team the piece fills.
func (p *Piece) SlotCount() int {
	if p.Slots == nil {
		return 1
	}
	return *p.Slots
}

// Trait is an entry of the traits section.
type Trait struct {
	Owner
	Kind     string  `json:"kind,omitzero" doc:"Such as race or class. Default: trait."`
	Tiers    Numbers `json:"tiers,omitzero" doc:"The count of distinct pieces at which each tier starts."`
	MaxCount int     `json:"max_count,omitzero" doc:"The count above which the trait switches off."`
}

// Item is an entry of the items section.
type Item struct {
	Owner
	Kind   string `json:"kind,omitzero" doc:"Such as component or radiant. Its value is held against the items of its kind."`
	Emblem []Word `json:"emblem,omitzero" doc:"Traits that it gives to its holder."`
	Unique bool   `json:"unique,omitzero" doc:"A unit gains nothing from a second copy."`
}

// Augment is an entry of the augments section.
type Augment struct {
	Owner
	Trait  Word         `json:"trait,omitzero" doc:"The trait whose members its rules are for. Default: every unit is a member."`
	Counts Entries[int] `json:"counts,omitzero" doc:"What it adds to the count of each trait, 1 to 8."`
}

// MaxBytes bounds a game file, and also what [File.Marshal] makes of it, so that a stored game can be read back.
const MaxBytes = 8 << 20

// Parse reads a game file. The result is nil if it noted any problem.
func Parse(text []byte, problems *fault.List) *File {
	file := Draft(text, problems)
	if problems.Len() > 0 {
		return nil
	}
	return file
}

// Draft is Parse that returns a file despite its mistakes, so that the rest can be checked
// too. It mutes the mistakes that would follow from them. The result is nil if all would.
func Draft(text []byte, problems *fault.List) *File {
	root := yamltree.Parse(text, problems)
	if problems.Len() > 0 || !root.Expect(yamltree.Map, problems) {
		return nil
	}
	// The version comes first: a newer file's unknown keys are not mistakes.
	if format := root.Get("format"); format == nil {
		problems.Add(root.Place, "this is not a game file: it has no \"format: %d\"", Format)
	} else {
		format.CheckFormat(Format, problems)
	}
	if problems.Len() > 0 {
		return nil
	}
	file := new(File)
	yamltree.Decode(root, file, problems)
	if problems.Len() == 0 {
		return file
	}
	if problems.Full() || !muteSequels(root, problems) {
		return nil
	}
	return file
}

// Marshal writes the file as JSON, which Parse reads as it does any YAML.
func (f *File) Marshal() ([]byte, error) {
	compact, err := marshal(f)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = json.Indent(&out, compact, "", " ")
	return append(out.Bytes(), '\n'), err
}
