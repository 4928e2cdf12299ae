package mechanics

// Holder lets a public type carry tables without naming them in its API. The
// type embeds it under an unexported alias, and Muster's packages call Of.
type Holder struct{ held *Tables }

// Hold returns a holder of some tables.
func Hold(t *Tables) Holder { return Holder{t} }

func (h *Holder) tables() *Tables { return h.held }

// Of returns the tables of a *game.Game.
func Of(g interface{ tables() *Tables }) *Tables { return g.tables() }
