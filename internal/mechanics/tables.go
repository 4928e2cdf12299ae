package mechanics

// Tables is a compiled game.
type Tables struct{}
