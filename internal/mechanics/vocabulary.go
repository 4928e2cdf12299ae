package mechanics

// Each list of names in this file is in the order of its constants, and is
// how game files spell them.

// DamageType selects the defence that applies to damage.
type DamageType uint8

// The types of damage.
const (
	Physical DamageType = iota
	Magic
	True
	DamageTypes
)

// DamageTypeNames spells each DamageType.
var DamageTypeNames = []string{"physical", "magic", "true"}

// Formula is how a defence d, with a scale k, cuts damage.
type Formula uint8

// The damage formulas.
const (
	Ratio    Formula = iota // x k / (k + d)
	Percent                 // x (1 - d / k)
	Subtract                // - d, leaving at least a tenth
)

// FormulaNames spells each Formula.
var FormulaNames = []string{"ratio", "percent", "subtract"}

// Procs is how chances are rolled.
type Procs uint8

// The ways to roll a chance.
const (
	SteadyPRD Procs = iota // Counters start from their long-run distribution.
	FreshPRD               // Counters start at zero.
	PlainChance
)

// ProcsNames spells each Procs.
var ProcsNames = []string{"prd", "prd_from_zero", "chance"}

// Role decides where a unit stands when its lineup gives no cell.
type Role uint8

// The roles, in the order in which they choose cells.
const (
	Front Role = iota
	Back
	Flank
	Middle
	Roles
)

// RoleNames spells each Role.
var RoleNames = []string{"front", "back", "flank", "middle"}

// Holders says which units of a team receive a Grant.
type Holders uint8

// The holders of a grant.
const (
	Members    Holders = iota // Those with the trait or item.
	Team                      // All.
	NonMembers                // The rest.
	Leader                    // The dearest member, so that a rule fires once for the team.
)

// HoldersNames spells each Holders.
var HoldersNames = []string{"members", "team", "non_members", "leader"}

// Trigger is what makes a Rule fire.
type Trigger uint8

// The triggers. Those from OnAlways on are rare, and a fight has no flag for each.
const (
	OnStart Trigger = iota
	OnInterval
	OnAttack
	OnHit
	OnStruck
	OnHurt
	OnDodge
	OnCast
	OnKill
	OnDeath
	OnAllyDeath
	OnEnemyDeath
	OnLowHealth
	OnAbilityHit
	OnEnemyCast
	OnAlways
	OnRetarget
	OnDealing
	OnTaking
	OnTakedown
	OnEnemyHurt
	Triggers
)

// TriggerNames spells each Trigger.
var TriggerNames = []string{
	"start", "interval", "attack", "hit", "struck", "hurt", "dodge", "cast",
	"kill", "death", "ally_death", "enemy_death", "low_health", "ability_hit", "enemy_cast",
	"always", "retarget", "dealing", "taking", "takedown", "enemy_hurt",
}

// Op is what an Effect does.
type Op uint8

// The operations.
const (
	OpGroup Op = iota
	OpDamage
	OpHeal
	OpShield
	OpMana
	OpBuff
	OpSlow
	OpStatus
	OpCleanse
	OpMark
	OpUnmark
	OpLeap
	OpPull
	OpPush
	OpSummon
	OpTransform
	OpStrike
	OpRecast
	OpRefresh
	OpExecute
	OpThrow
	OpAim
	OpBlow
	OpBlock
	OpShatter
	OpClone
	OpEquip
)

// Guard is what a block stops.
type Guard uint8

// The guards.
const (
	AgainstHits Guard = iota
	AgainstAttacks
	AgainstSpells
)

// GuardNames spells each Guard.
var GuardNames = []string{"hits", "attacks", "spells"}

// Deed is what a unit does that ends a buff on it.
type Deed uint8

// The deeds.
const (
	NoDeed Deed = iota
	NextCast
	NextAttack
)

// DeedNames spells each Deed but the first.
var DeedNames = []string{"cast", "attack"}

// Status is a state that a unit is in for a time.
type Status uint8

// The statuses. Those up to Confuse are control, which Unstoppable prevents.
const (
	Stun Status = iota
	Silence
	Disarm
	Root
	Taunt
	Confuse
	Unstoppable
	Invulnerable
	Warded
	Hidden
	Statuses
)

// StatusNames spells each Status.
var StatusNames = []string{
	"stun", "silence", "disarm", "root", "taunt", "confuse",
	"unstoppable", "invulnerable", "ward", "hide",
}

// Landing is where a leap ends.
type Landing uint8

// The landings.
const (
	Beside Landing = iota
	Behind
	Away
	Through
)

// LandingNames spells each Landing.
var LandingNames = []string{"beside", "behind", "away", "through"}

// Who is the group from which a Selector picks.
type Who uint8

// The groups. Same, which files cannot name, keeps the target even if it is dead.
const (
	Self Who = iota
	Target
	Enemies
	Allies
	OtherAllies
	Others
	Same
)

// WhoNames spells each Who.
var WhoNames = []string{"self", "target", "enemies", "allies", "other_allies", "others"}

// Shape is the area from which a Selector picks.
type Shape uint8

// The shapes.
const (
	Circle Shape = iota
	Line
	Cone
	Row
	Chain
)

// ShapeNames spells each Shape.
var ShapeNames = []string{"circle", "line", "cone", "row", "chain"}

// Pick is the order in which a Selector takes units.
type Pick uint8

// The picks. Lowest and Highest rank by Selector.By, and Covering by Selector.Cover; All takes every unit.
const (
	Nearest Pick = iota
	Farthest
	Random
	Crowded
	Lowest
	Highest
	Covering
	All
)

// PickNames spells the picks that need no expression.
var PickNames = []string{"nearest", "farthest", "random", "crowded"}

// Reading is a kind of value that an Amount reads from the fight.
type Reading uint8

// The readings. Those up to ReadAttacks are of a unit; those from ReadStat on use Factor.Index.
const (
	ReadHealth Reading = iota
	ReadHealthShare
	ReadMissingHealth
	ReadMana
	ReadShield
	ReadStar
	ReadCost
	ReadItems
	ReadRow
	ReadCopies
	ReadTraits
	ReadTeamTraits
	ReadAttackers
	ReadAllies
	ReadEnemies
	ReadCasts
	ReadAttacks
	ReadDistance
	ReadTime
	ReadAmount
	ReadCrit
	ReadPhysical
	ReadByAttack
	ReadDealt
	ReadHits
	ReadDefense // Only in a Curve.
	ReadStat
	ReadCall
	ReadTraitUnits
	ReadMarks
	ReadTraitStars
	ReadBrought
)

// ReadingNames spells the readings that need no index.
var ReadingNames = []string{
	"health", "health_share", "missing_health", "mana", "shield", "star", "cost", "items",
	"row", "copies", "traits", "team_traits", "attackers", "allies", "enemies", "casts", "attacks",
	"distance", "time", "amount", "crit", "physical", "by_attack", "dealt", "hits",
}
