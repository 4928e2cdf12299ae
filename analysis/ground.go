package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Phase is a third of a game's levels.
type Phase int

// The phases.
const (
	Early Phase = iota
	Middle
	Late
	Phases
)

func (p Phase) String() string { return [...]string{"early", "middle", "late"}[p] }

// phaseOf returns that of a level, by its place among some.
func phaseOf(index, levels int) Phase { return Phase(max(0, 2*index+1) * int(Phases) / (2 * levels)) }

// Ground is the boards on which value is measured at one level.
type Ground struct {
	Level game.Level
	Phase Phase
	// Weight is its share of the fights, and so of every figure.
	Weight float64
	// Boards are those of the level's field, each standing as its archetype does.
	Boards game.Mix
	// Others are further good boards, which supply the traits that the field lacks.
	Others []game.Lineup
	// Played says that the boards are real, and that history has enough to compare them with each other.
	Played bool
}

// Scene is what is played in a game, as far as that is known. Any of it may be empty.
type Scene struct {
	Fields []Field
	Metas  []Meta
	Finds  []Find
	// History holds real boards as they were played.
	History []game.Lineup
	// Surveyed, unless nil, are the grounds that a study measured value on.
	Surveyed []Ground
}

// leastCompared is how many real boards a level must have, for them to be compared with each other.
// Fewer make too few batches to give a standard error, so they are varied as solved boards are.
const leastCompared = 300

// Grounds returns those that were surveyed, or else one for each level that has a field or finds.
//
// Where history makes a level's field, the ground has every real board that is nearest to that level.
// A level weighs by its real boards or, with none, by how often it is reached. Some of the weight is
// spread evenly, so that each is seen.
func (s Scene) Grounds(g *game.Game) (grounds []Ground) {
	if s.Surveyed != nil {
		return s.Surveyed
	}
	levels, played := g.Mining.Levels, byNearestLevel(g, s.History)
	hasPlay := slices.ContainsFunc(s.Fields, func(f Field) bool { return f.Played != nil })
	total := 0.0
	for i, level := range levels {
		ground := Ground{Level: level, Phase: phaseOf(i, len(levels))}
		for _, find := range s.Finds {
			if find.Level == level && find.Origin == Swept {
				ground.Others = append(ground.Others, find.Lineup)
			}
		}
		switch field := FieldAt(s.Fields, level); {
		case field.Played != nil && played[level] != nil:
			ground.Boards, ground.Others = game.EvenMix(played[level]...), nil
			ground.Played = len(played[level]) >= leastCompared
		case field.Solved != nil:
			ground.Boards = widened(field.Solved)
		case ground.Others != nil:
			ground.Boards = game.EvenMix(ground.Others...)
		default:
			continue
		}
		if ground.Weight = levelWeight(g, level); hasPlay {
			ground.Weight = float64(1 + len(played[level]))
		}
		ground.stand(g, MetaAt(s.Metas, level))
		grounds, total = append(grounds, ground), total+ground.Weight
	}
	even := 0.5
	if hasPlay {
		even = 0.2
	}
	for i := range grounds {
		grounds[i].Weight = float64((1-even)*grounds[i].Weight/total) + even/float64(len(grounds))
	}
	return grounds
}

// byNearestLevel sorts boards by size first, and then by gold.
func byNearestLevel(g *game.Game, boards []game.Lineup) map[game.Level][]game.Lineup {
	sorted := map[game.Level][]game.Lineup{}
	gap := func(a, b int) int { return max(a-b, b-a) }
	for _, board := range boards {
		size, gold := g.Size(board), g.Gold(board)
		nearest := slices.MinFunc(g.Mining.Levels, func(a, b game.Level) int {
			return cmp.Or(gap(a.Size, size)-gap(b.Size, size), gap(a.Gold, gold)-gap(b.Gold, gold))
		})
		if len(board.Units) > 0 && gap(nearest.Size, size) <= 1 {
			sorted[nearest] = append(sorted[nearest], board)
		}
	}
	return sorted
}

// widened returns a softened equilibrium's lineups with the shares of one that is twice as soft.
func widened(mix game.Mix) game.Mix {
	wide := slices.Clone(mix)
	for i := range wide {
		wide[i].Share = math.Sqrt(wide[i].Share)
	}
	return wide.Top(len(wide))
}

// stand gives the boards the formations of the level's meta, which may be nil.
func (ground *Ground) stand(g *game.Game, meta *Meta) {
	var builds []game.Lineup
	if meta != nil {
		builds = meta.Mix().Lineups()
	}
	stand := func(l game.Lineup) game.Lineup {
		if l = standLike(g, l, builds); g.Mining.Cells && !l.HasCells() {
			return battle.Place(g, l)
		}
		return l
	}
	for i := range ground.Boards {
		ground.Boards[i].Lineup = stand(ground.Boards[i].Lineup)
	}
	for i := range ground.Others {
		ground.Others[i] = stand(ground.Others[i])
	}
}
