package game

// Set holds lineups by their units, in whatever order those stand. Two that differ only
// in surplus or augments are one. The zero value is empty and ready to use.
type Set struct{ members map[[MaxUnits]Unit]struct{} }

// NewSet returns the set of some lineups.
func NewSet(lineups ...Lineup) *Set {
	set := new(Set)
	for _, l := range lineups {
		set.Add(l)
	}
	return set
}

func unitsOf(l Lineup) (units [MaxUnits]Unit) {
	Lineup{Units: units[:copy(units[:], l.Units)]}.Sort()
	return units
}

// Has reports whether the set holds a lineup.
func (s *Set) Has(l Lineup) bool {
	_, has := s.members[unitsOf(l)]
	return has
}

// Add adds a lineup, and reports whether it was new.
func (s *Set) Add(l Lineup) bool {
	if s.members == nil {
		s.members = map[[MaxUnits]Unit]struct{}{}
	}
	before := len(s.members)
	s.members[unitsOf(l)] = struct{}{}
	return len(s.members) > before
}

// Len returns how many lineups the set holds.
func (s *Set) Len() int { return len(s.members) }
