package game

import "slices"

// Results are single fights among some lineups.
type Results struct {
	Lineups []Lineup
	Fights  []Fight
}

// Fight is one fight between two lineups of a list, as the first saw it.
type Fight struct {
	Lineup, Opponent int32
	// Score is 1 for a win, 0 for a loss and a half for a draw.
	Score float32
	// Margin is the lead in surviving health, from -1 to 1.
	Margin float32
	// Stale is set if it was fought in an earlier version of the game, and might now end otherwise.
	Stale bool
}

// Append adds other results, whose lineups stay apart from those that are there.
func (r *Results) Append(more Results) {
	offset := int32(len(r.Lineups))
	r.Lineups = append(r.Lineups, more.Lineups...)
	for _, f := range more.Fights {
		f.Lineup, f.Opponent = f.Lineup+offset, f.Opponent+offset
		r.Fights = append(r.Fights, f)
	}
}

// Current returns the results less the stale fights. The list of lineups is shared.
func (r *Results) Current() Results {
	return Results{r.Lineups, slices.DeleteFunc(slices.Clone(r.Fights), func(f Fight) bool { return f.Stale })}
}

// Without returns the results less every fight that a lineup of a set took part in. The list of lineups is shared.
func (r *Results) Without(set *Set) Results {
	barred := make([]bool, len(r.Lineups))
	for i, l := range r.Lineups {
		barred[i] = set.Has(l)
	}
	isBarred := func(f Fight) bool { return barred[f.Lineup] || barred[f.Opponent] }
	return Results{r.Lineups, slices.DeleteFunc(slices.Clone(r.Fights), isBarred)}
}
