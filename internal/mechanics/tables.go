// Package mechanics holds a compiled game: flat tables of whole numbers, with
// every name and variable resolved. Package compile writes them, and package
// battle fights with them.
package mechanics

import "slices"

// Tables is a compiled game.
type Tables struct {
	Board  *Board
	Combat Combat
	// Pieces[piece][star-1] is how a piece fights.
	Pieces [][]*Form
	// Traits[trait][tier] is what a trait gives. Tier 0 is the inactive trait.
	Traits [][][]Grant
	// Items[item-1] is what an item gives to its holder.
	Items [][]Grant
	// Augments[augment] is what an augment gives to the team that holds it.
	Augments []Augment
	// Everyone is what the game gives to every team.
	Everyone []Grant
	// Calls holds what each Factor with ReadCall stands for.
	Calls []Call
	// Origins lists every ability and rule.
	Origins []*Origin
}

// Combat holds the settings that apply to all fights.
type Combat struct {
	TimeLimit      int32 // In steps.
	HealthDecides  bool  // At the time limit the healthier team wins, instead of a draw.
	Procs          Procs
	ManaPerAttack  Fixed
	ManaPerDamage  Fixed // For each point of damage aimed at a unit, before defences.
	ManaPerLoss    Fixed // For each point of shield and health that it loses.
	ManaPerDealt   Fixed // For each point that it takes from an enemy.
	ManaPerHitCap  Fixed
	MaxAttackSpeed Fixed
	Defenses       [DamageTypes]Defense
	// TracksDamage says that a setting or a rule has to see every hit, whoever deals or takes it.
	TracksDamage bool
}

// Defense says how armor or resist cuts one type of damage.
type Defense struct {
	Formula Formula
	Scale   Fixed
	Curve   *Curve // Unless nil, it takes the place of both.
}

// PerHit reports whether the share that gets through depends on the size of the hit.
func (d *Defense) PerHit() bool {
	return d.Formula == Subtract || d.Curve != nil && d.Curve.ReadsDamage
}

// Form is a piece or summon at one star level.
type Form struct {
	Name       string
	Star, Cost int
	Role       Role
	Base       Stats
	// Takes is the share of each type of damage that its armor kind lets in.
	Takes [DamageTypes]Fixed
	// Passive is part of the form, as Base is, but stacks as a buff does.
	Passive []Modifier
	Ability *Ability // Nil for none.
	Rules   []*Rule
	// Brings holds the numbers that it brings to a fight unless its lineup gives others.
	Brings [MaxBrought]Fixed
}

// MaxBrought is the most numbers that a piece may bring to a fight.
const MaxBrought = 3

// Augment is something that a whole lineup holds.
type Augment struct {
	Trait  int32 // Whose members its grants are for; negative if every unit is a member.
	Grants []Grant
}

// Ability is what a unit casts with its mana or off its cooldown.
type Ability struct {
	Name     string
	Steps    int32 // How long a cast takes, with its wind-up and its channel.
	Windup   int32 // Steps before its effects.
	Exposed  int32 // Steps from its start in which control interrupts it.
	If       *Condition
	Anywhere bool // It needs no enemy in range.
	Effects  []Effect
	Origin   *Origin
}

// Grant is something that a trait, an item or the game gives to units.
type Grant struct {
	Holders Holders
	Pieces  []int // Unless empty, only these pieces.
	Passive []Modifier
	Rule    *Rule // Nil for none.
	Origin  *Origin
}

// Modifier changes a stat: (base + every Add) x (1 + every Boost) x each (1 + Multiply).
type Modifier struct {
	Stat     Stat
	Boost    bool
	Multiply bool
	Amount   Amount
}

// Rule runs effects when something happens to the unit that holds it.
type Rule struct {
	Origin   *Origin
	On       Trigger
	If       *Condition
	Period   int32 // Of OnInterval, in steps.
	Nth      int32 // Unless zero, it fires on every nth trigger only.
	Below    Fixed // Of OnLowHealth: the share of health.
	Chance   Fixed
	Limit    int32 // Unless zero, the most firings in a fight.
	Cooldown int32 // In steps.
	Effects  []Effect
}

// MaxModifiers is the most stats that one buff may change.
const MaxModifiers = 4

// Effect is one thing done to some units.
type Effect struct {
	Op        Op
	Type      DamageType
	Status    Status
	Landing   Landing
	Split     bool // The amount is shared among the units picked.
	Scheduled bool // It has a delay or repeats.
	// It has no condition or chance, arrives all at once, and has an amount of Constant + PerStat x the owner's Stat.
	Plain  bool
	OnSelf uint8 // 1 if it names its owner, else 0.
	Route  Route
	// Its damage fires OnAbilityHit: it is of a unit's ability or own rule, other than one for that trigger.
	Innate    bool
	Spell     bool // It is of an ability.
	Channeled bool // What it has pending is dropped when its owner is interrupted.
	Adjusting bool // It is of a rule that changes a blow, so its damage fires no such rule.
	Sustained bool // It is of an OnAlways rule.
	Tied      bool // It is sustained, or has a While or an Until.
	Compounds bool // One of its modifiers multiplies.
	Until     Deed
	Guard     Guard
	Cells     uint8 // How far a leap goes away or through.
	Key       int32 // Tells its buff, shield or mark from others on a unit.
	Steps     int32 // Unless zero, how long it lasts in every fight.
	// What a fight reads most comes first, to share cache lines.
	Stacks    int32
	Amount    Amount
	Modifiers []Modifier
	If        *Condition
	While     *Condition
	Chance    Fixed
	Speed     Fixed // Unless zero, it flies to each unit at this many cells a second.
	Falloff   Fixed
	Delay     int32 // In steps.
	Period    int32 // Between repeats or ticks, in steps.
	Over      int32 // Unless zero, the amount arrives in parts over this many steps.
	Lasts     bool  // Seconds was given.
	Do        []Effect
	To        Selector
	Times     Amount
	Seconds   Amount // How long it lasts; zero is the rest of the fight.
	Form      *Form
	Origin    *Origin
	Part      int32     // Its place in Origin.Effects.
	Mark      string    // Its name, if it has one.
	Toward    *Selector // Of a throw or an aim.
	Gifts     []Gift    // Of which OpEquip gives one.
}

// Gift is an item that an effect can give.
type Gift struct {
	Item int32 // An index into Tables.Items.
	Name string
}

// Finish sets the fields that follow from the others, and that let a fight take short ways.
func (e *Effect) Finish() {
	e.Plain = e.If == nil && e.Chance >= One && e.Over == 0 && (len(e.Amount.Terms) == 0 || e.Amount.PerStat > 0)
	e.Tied = e.Sustained || e.While != nil || e.Until != NoDeed
	e.Compounds = slices.ContainsFunc(e.Modifiers, func(m Modifier) bool { return m.Multiply })
	e.Steps = e.steps()
	e.Route = e.route()
	if e.To.Who == Self {
		e.OnSelf = 1
	}
}

// ReachesDead reports whether an effect that names one unit lands even if that
// unit is dead. A death rule may still summon, clone, or run a group.
func (e *Effect) ReachesDead() bool {
	return e.Op == OpSummon || e.Op == OpClone || e.Op == OpGroup && e.To.Who != Target
}

// Selector picks the units that an effect lands on.
type Selector struct {
	Who          Who
	Shape        Shape
	Pick         Pick
	AroundTarget bool
	SkipTarget   bool
	Ground       bool  // The area stays where it was when its effect was put off.
	Revisit      bool  // A chain may return to a unit.
	Width        uint8 // Cells added on each side of a line or a row.
	Within       uint8 // In cells.
	Count        int32
	Trait        int32 // Unless negative, only units with this trait.
	By           Amount
	Where        *Condition
	Cover        *Selector
}

// PicksGroup reports whether the selector picks from a group, rather than naming one unit.
func (s *Selector) PicksGroup() bool { return s.Who >= Enemies && s.Who <= Others }

// Amount is a constant plus a sum of products.
type Amount struct {
	Constant Fixed
	// PerStat, if positive, says that Terms comes to PerStat x the owner's Stat.
	PerStat Fixed
	Stat    Stat
	// Lone says that Terms is just Factor, read as it is. Single allows a small coefficient too.
	Lone, Single bool
	Factor       Factor
	Terms        []Term
}

// NewAmount returns the sum of a constant and terms.
func NewAmount(constant Fixed, terms []Term) Amount {
	a := Amount{Constant: constant, Terms: terms}
	if len(terms) == 1 && len(terms[0].Factors) == 1 &&
		uint64(terms[0].Coefficient) < Small && max(constant, -constant) < Small {
		if factor := terms[0].Factors[0]; factor.Reading == ReadStat && !factor.OfTarget {
			a.PerStat, a.Stat = terms[0].Coefficient, Stat(factor.Index)
		}
		a.Single, a.Lone, a.Factor = true, terms[0].Coefficient == One, terms[0].Factors[0]
	}
	return a
}

// IsGauge reports whether an amount is just the target's health, share of health or mana, or one of its stats.
func (a *Amount) IsGauge() bool {
	const gauges = 1<<ReadHealth | 1<<ReadHealthShare | 1<<ReadMana | 1<<ReadStat
	return a.Lone && a.Constant == 0 && a.Factor.OfTarget && uint64(gauges)>>a.Factor.Reading&1 != 0
}

// Term is a coefficient times one or more values read from the fight.
type Term struct {
	Coefficient Fixed
	Factors     []Factor
}

// Factor is a value read from the fight.
type Factor struct {
	Reading  Reading
	OfTarget bool
	Index    int32 // The Stat, mark key or trait that the reading needs.
}

// Condition holds when the sign of Difference is among those allowed.
type Condition struct {
	Difference          Amount
	Below, Equal, Above bool
	And                 *Condition
	// Or, on the first of conditions that And joins, is the alternative to them all.
	Or *Condition
}

// Allows reports whether a condition allows a difference.
func (c *Condition) Allows(difference Fixed) bool {
	// With all three at hand, the compiler needs no branch.
	allowed, below, above := c.Equal, c.Below, c.Above
	if difference < 0 {
		allowed = below
	}
	if difference > 0 {
		allowed = above
	}
	return allowed
}
