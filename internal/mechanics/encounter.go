package mechanics

// Encounter is the other side of a PvE fight: enemies that are no pieces of the
// game. Package pve makes one, and package battle fights it.
type Encounter struct {
	// Queue holds the enemies in the order in which they come.
	Queue []*Enemy
	// AtOnce is the most that stand on the board together, if they fit on their half.
	AtOnce    int
	TimeLimit int32 // In steps. It takes the place of the game's.
	// MostHit is the share of its health that one hit can take from an unhurt unit of the lineup.
	MostHit Fixed
	Referee Referee
}

// Enemy is one enemy, or several alike. It must not change once it has been fought.
type Enemy struct {
	Form
	Boss bool
	// Apparent is the full health that effects read, so that one which deals a
	// share of its victim's health does not grow with a boss.
	Apparent Fixed
	// Giant says that an execution takes only its apparent health.
	Giant bool
	// ControlResistance is the share by which control on it is shortened.
	ControlResistance Fixed
}

// Referee adjusts each hit between the lineup and its enemies, before defences.
type Referee interface {
	// Dealt returns what damage aimed at an enemy comes to.
	Dealt(damage float64, to *Enemy, overTime bool) float64
	// Taken returns what damage aimed at the lineup comes to.
	Taken(damage float64) float64
	// Raise returns a stat of the lineup's at the level at which it fights.
	Raise(stat float64) float64
}

// Tally is what came of an encounter.
type Tally struct {
	Cleared bool
	Seconds float64
	// Dealt is the health that enemies lost, and Taken the health and shields that the lineup's pieces lost.
	Dealt, Taken float64
	// HealthLeft is the share of their health that the lineup's pieces have left.
	HealthLeft float64
}
