package mechanics

// Source names something that acts in a fight, whatever its star or tier.
type Source struct {
	// Kind is "piece", "summon", "trait", "item", "augment" or "game", and Name that of its entry.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Part is "attack", "ability", "lifesteal", "vamp", or a rule, as in "rule 2 (on hit)".
	Part string `json:"part"`
}

// Origin is the ability or rule that an effect is written in. Only observers of a fight read it.
type Origin struct {
	Source
	// Label is its name in a replay.
	Label string
	// Acts is false for a rule that only gives passive stats.
	Acts bool
	// Effects lists its effects as they are written, with those inside others.
	Effects []Written
}

// Written is what a game file says of an effect.
type Written struct {
	Verb string
	// Aimed is set if it says whom it lands on, or is inside an effect that does.
	Aimed bool
	// Hostile is set if it can only harm the unit that it lands on.
	Hostile bool
	// Calls is the summon that it brings or turns a unit into, if any.
	Calls string
}
