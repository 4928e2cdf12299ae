package analysis

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Conduct is what a piece, trait or item does in a fight, on average. For a piece it is that
// of one unit, for an item that of one holder, and for a trait that of one member while the trait
// is active. A figure that the judge does not give is NaN.
type Conduct struct {
	Subject
	// Step is the star or tier, or zero for all of them.
	Step int
	// Count is how often it was fielded.
	Count int
	// UnitRecord has a FirstCast that is the mean over the fights with a cast. The Sources of a
	// piece are all that act through it. Those of a trait or item are its own rules, with what
	// they do for the whole team. The most damaging come first.
	battle.UnitRecord
	// CastShare is the share of fights in which it casts, and DamageShare its part of its team's damage.
	CastShare, DamageShare float64
}

// Combat sums up what pieces, traits and items do over any number of fights.
// It is not safe for concurrent use.
type Combat struct {
	Game *game.Game
	sums map[conductKey]*conductSum
}

type conductKey struct {
	Subject
	step int
}

type conductSum struct {
	count int
	battle.UnitRecord
	casters, teamDamage float64
}

// Add counts one side of a fight's record.
func (c *Combat) Add(l game.Lineup, units []battle.UnitRecord) {
	if len(units) == 0 {
		return
	}
	l = l.Clone()
	l.Sort()
	team := 0.0
	for _, unit := range units {
		team += unit.Damage
	}
	for i, unit := range l.Units {
		sum := c.begin(Subject{Piece, int(unit.Piece)}, int(unit.Star))
		sum.addUnit(&units[i], team, 1)
		sum.addSources(units[i].Sources, "", "")
		for slot, item := range unit.Held() {
			if !slices.Contains(unit.Held()[:slot], item) {
				sum := c.begin(Subject{Item, int(item)}, 0)
				sum.addUnit(&units[i], team, 1)
				sum.addSources(units[i].Sources, Item, c.Game.Item(item).Name)
			}
		}
	}
	for _, active := range c.Game.ActiveTraits(l) {
		c.addTrait(active, l, units, team)
	}
}

func (c *Combat) addTrait(active game.TraitCount, l game.Lineup, units []battle.UnitRecord, team float64) {
	var members []*battle.UnitRecord
	for i := range l.Units {
		if c.Game.HasTrait(&l.Units[i], active.Trait) {
			members = append(members, &units[i])
		}
	}
	if members == nil { // It is active by surplus alone.
		return
	}
	trait := &c.Game.Traits[active.Trait]
	sum := c.begin(Subject{Trait, int(active.Trait)}, trait.Tier(active.Count))
	for _, member := range members {
		sum.addUnit(member, team, 1/float64(len(members)))
	}
	for _, unit := range units {
		sum.addSources(unit.Sources, Trait, trait.Name)
	}
}

// begin counts one more appearance of a subject.
func (c *Combat) begin(subject Subject, step int) *conductSum {
	if c.sums == nil {
		c.sums = map[conductKey]*conductSum{}
	}
	sum := c.sums[conductKey{subject, step}]
	if sum == nil {
		sum = new(conductSum)
		c.sums[conductKey{subject, step}] = sum
	}
	sum.count++
	return sum
}

func (s *conductSum) addUnit(unit *battle.UnitRecord, teamDamage, weight float64) {
	s.addFigures(unit, weight)
	s.casters += float64(weight * min(unit.Casts, 1))
	s.teamDamage += float64(weight * teamDamage)
}

func (s *conductSum) addFigures(unit *battle.UnitRecord, weight float64) {
	s.Add(unit.Deeds, weight)
	s.Taken += float64(weight * unit.Taken)
	s.Controlled += float64(weight * unit.Controlled)
	s.Casts += float64(weight * unit.Casts)
	s.FirstCast += float64(weight * unit.FirstCast)
	s.SecondsAlive += float64(weight * unit.SecondsAlive)
}

// addSources adds those of one entry of the game or, for no kind, all.
func (s *conductSum) addSources(sources []battle.SourceRecord, kind Kind, name string) {
	for _, source := range sources {
		if kind == "" || source.Kind == string(kind) && source.Name == name {
			s.addSource(source, 1)
		}
	}
}

func (s *conductSum) addSource(source battle.SourceRecord, weight float64) {
	at := slices.IndexFunc(s.Sources, func(r battle.SourceRecord) bool { return r.Source == source.Source })
	if at < 0 {
		at, s.Sources = len(s.Sources), append(s.Sources, battle.SourceRecord{Source: source.Source})
	}
	s.Sources[at].Add(source.Deeds, weight)
	s.Sources[at].Fired += float64(weight * source.Fired)
}

// Conducts returns one for each piece, trait and item that was fielded, followed by those of its stars or tiers.
func (c *Combat) Conducts() (conducts []Conduct) {
	kinds := []Kind{Piece, Trait, Item}
	keys := slices.SortedFunc(maps.Keys(c.sums), func(a, b conductKey) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), a.ID-b.ID, a.step-b.step)
	})
	for len(keys) > 0 {
		steps := 1
		for steps < len(keys) && keys[steps].Subject == keys[0].Subject {
			steps++
		}
		conducts = append(conducts, c.mean(keys[:steps], 0))
		for i, key := range keys[:steps] {
			if key.step > 0 {
				conducts = append(conducts, c.mean(keys[i:i+1], key.step))
			}
		}
		keys = keys[steps:]
	}
	return conducts
}

// mean averages over some steps of one subject.
func (c *Combat) mean(keys []conductKey, step int) Conduct {
	var mean conductSum
	for _, key := range keys {
		mean.count += c.sums[key].count
	}
	weight := 1 / float64(mean.count)
	for _, key := range keys {
		sum := c.sums[key]
		mean.addFigures(&sum.UnitRecord, weight)
		mean.casters += sum.casters / float64(mean.count)
		mean.teamDamage += float64(weight * sum.teamDamage)
		for _, source := range sum.Sources {
			mean.addSource(source, weight)
		}
	}
	mean.FirstCast /= cmp.Or(mean.casters, 1)
	slices.SortStableFunc(mean.Sources, func(a, b battle.SourceRecord) int { return cmp.Compare(b.Damage, a.Damage) })
	return Conduct{
		Subject: keys[0].Subject, Step: step, Count: mean.count, UnitRecord: mean.UnitRecord,
		CastShare: mean.casters, DamageShare: mean.Damage / cmp.Or(mean.teamDamage, 1),
	}
}
