package deck

// Effect is what a card, a relic or a potion does, in the order of its fields.
// Damage, Vulnerable and Weak go to the enemy, and the rest to the player.
type Effect struct {
	// Damage is dealt Hits times, or once if Hits is zero.
	Damage int `json:"damage"`
	Hits   int `json:"hits"`
	Block  int `json:"block"`
	Heal   int `json:"heal"`
	// Strength and Dexterity last for the run, and may be negative.
	Strength  int `json:"strength"`
	Dexterity int `json:"dexterity"`
	// Vulnerable and Weak are numbers of turns, this one included.
	Vulnerable int `json:"vulnerable"`
	Weak       int `json:"weak"`
	Energy     int `json:"energy"`
	Draw       int `json:"draw"`
}

// Kind is the kind of a card.
type Kind string

// The kinds of card. Only an attack deals damage, and only a power acts every turn.
const (
	Attack Kind = "attack"
	Skill  Kind = "skill"
	Power  Kind = "power"
)

var kinds = [...]Kind{Attack, Skill, Power}

// Card is one card.
type Card struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	Cost int    `json:"cost"`
	Effect
	// A power adds these at the start of each later turn.
	StrengthPerTurn  int `json:"strength_per_turn"`
	DexterityPerTurn int `json:"dexterity_per_turn"`
	// Exhaust takes the card out of the run once it is played, as befalls every power.
	Exhaust bool `json:"exhaust"`
}

// Trigger says when a relic acts.
type Trigger string

// The triggers of a relic. The first two come after the turn's cards are drawn,
// and the others after a card of that kind has had its effect.
const (
	OnStart  Trigger = "start"
	OnTurn   Trigger = "turn"
	OnAttack Trigger = Trigger(Attack)
	OnSkill  Trigger = Trigger(Skill)
	OnPower  Trigger = Trigger(Power)
)

var triggers = [...]Trigger{OnStart, OnTurn, OnAttack, OnSkill, OnPower}

// Relic acts by itself. Its damage and block are as written, whatever anyone's
// strength, dexterity, vulnerable or weak.
type Relic struct {
	Name string  `json:"name"`
	When Trigger `json:"when"`
	// Every makes it act only on each nth trigger of the run. Zero is one.
	Every int `json:"every"`
	Effect
}

// Potion is drunk once, for no energy, after the draw of the first turn that
// meets both its conditions. Its damage and block are as written, like a relic's.
type Potion struct {
	Name string `json:"name"`
	// Turn is the earliest turn for it.
	Turn int `json:"turn"`
	// Below, unless zero, is the share of full health that the player must be under.
	Below float64 `json:"below"`
	Effect
}
