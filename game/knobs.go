package game

import (
	"iter"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
)

// FindKnobs returns the paths of the Knobs that hold part, which is a run of a path's
// parts such as "health" or "trait.*". It is an error if there are none.
func (g *Game) FindKnobs(part string) ([]string, error) { return g.editableKnobs().Find(part) }

// KnobsOf yields the Knobs of one entry, such as the "piece" named "Ogre". Each comes with
// its key, which is the part of its path that follows the name.
func (g *Game) KnobsOf(kind, name string) iter.Seq2[string, Knob] {
	return func(yield func(string, Knob) bool) {
		for i, key := range g.knobKeys {
			if g.Knobs[i].Path == kind+"."+name+"."+key && !yield(key, g.Knobs[i]) {
				return
			}
		}
	}
}

// KnobValues returns those of each of the Knobs, by its path.
func (g *Game) KnobValues() map[string][]float64 {
	values := make(map[string][]float64, len(g.Knobs))
	for _, knob := range g.Knobs {
		values[knob.Path] = knob.Values
	}
	return values
}

// FightOverrides returns overrides of this game as an outside judge is given them: with a plain
// path in each, and without those of the shop and the lobby. What names no knob stays as it is.
func (g *Game) FightOverrides(overrides []string) []string {
	if len(overrides) == 0 {
		return nil
	}
	return g.editableKnobs().ForFights(overrides, g.Judged)
}

// editableKnobs returns the knobs of a copy of the game's file.
func (g *Game) editableKnobs() gamefile.Knobs {
	return gamefile.Parse(g.resolved, new(fault.List)).Knobs(g.TeamSize) // What build wrote has no mistakes.
}
