package game

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/compile"
)

// describe builds the public view of a file that compiled without problems.
func describe(file *gamefile.File, compiled *compile.Result) *Game {
	g := &Game{Name: file.Name.Text, TeamSize: compiled.TeamSize, compiled: compiled}
	g.HistoryOnly, g.Judged = compiled.HistoryOnly && !file.Judged, compiled.HistoryOnly && file.Judged
	for _, note := range file.Approximate {
		g.Approximated = append(g.Approximated, Approximation{"game", g.Name, note})
	}
	for _, t := range file.Traits {
		trait := Trait{Name: t.Name.Text, Kind: cmp.Or(t.Kind, "trait"), MaxCount: t.MaxCount}
		for _, count := range t.Tiers.Values {
			trait.Tiers = append(trait.Tiers, int(count))
		}
		g.Traits = append(g.Traits, trait)
		g.noteApproximation("trait", t.Owner)
	}
	for id, p := range file.Pieces {
		piece := Piece{
			Name: p.Name.Text, Cost: int(p.Cost.At(1)), MaxStar: file.MaxStar(&p), Traits: g.traitIDs(p.Traits),
		}
		for _, trait := range piece.Traits {
			g.Traits[trait].Pieces = append(g.Traits[trait].Pieces, PieceID(id))
		}
		g.Pieces = append(g.Pieces, piece)
		g.noteApproximation("piece", p.Owner)
	}
	for _, summon := range file.Summons {
		g.noteApproximation("summon", summon.Owner)
	}
	for _, item := range file.Items {
		g.Items = append(g.Items, Item{Name: item.Name.Text, Emblems: g.traitIDs(item.Emblem), Unique: item.Unique})
		g.noteApproximation("item", item.Owner)
	}
	g.describeEconomy(file.Shop, file.Lobby)
	for _, name := range file.Mining.Without {
		id, _ := compiled.Pieces.Get(name.Text)
		g.Mining.Without = append(g.Mining.Without, PieceID(id))
	}
	g.Mining.Items = file.Mining.Items
	g.Mining.Stars.MaxByCost = file.Mining.MaxStarByCost
	if rare := file.Mining.Rare; rare != nil {
		stars := &g.Mining.Stars
		stars.TopStar, stars.TopCount, stars.TopCheapest = rare.Star, rare.AtMost, rare.Cheapest
	}
	for _, knob := range file.Knobs() {
		g.Knobs = append(g.Knobs, Knob{knob.Path, knob.Numbers.Values})
	}
	return g
}

func (g *Game) noteApproximation(kind string, owner gamefile.Owner) {
	if owner.Approximate != "" {
		g.Approximated = append(g.Approximated, Approximation{kind, owner.Name.Text, owner.Approximate})
	}
}

func (g *Game) traitIDs(words []gamefile.Word) []TraitID {
	ids := make([]TraitID, len(words))
	for i, word := range words {
		id, _ := g.compiled.Traits.Get(word.Text)
		ids[i] = TraitID(id)
	}
	return ids
}

// levels returns the declared levels in order, or else a spread of them.
func (g *Game) levels(declared []gamefile.Level, problems *fault.List) []Level {
	var costs []int
	for id, piece := range g.Pieces {
		if !slices.Contains(g.Mining.Without, PieceID(id)) {
			costs = append(costs, piece.Cost)
		}
	}
	slices.Sort(costs)
	var levels []Level
	for _, level := range declared {
		if least := sum(costs[:level.Size]); level.Gold < least {
			problems.Add(level.Place, "%d pieces cost at least %d gold, but this level has %d",
				level.Size, least, level.Gold)
		}
		levels = append(levels, Level{level.Size, level.Gold})
	}
	if levels == nil {
		levels = spreadLevels(g.TeamSize, costs)
	}
	slices.SortFunc(levels, func(a, b Level) int { return cmp.Or(a.Gold-b.Gold, a.Size-b.Size) })
	return slices.Compact(levels)
}

// spreadLevels runs from half a team of average one-star pieces to a whole
// team of two-star ones. The costs are in rising order.
func spreadLevels(teamSize int, costs []int) []Level {
	const count = 6
	levels := make([]Level, count)
	for i := range levels {
		half := (teamSize + 1) / 2
		size := half + (teamSize-half)*i/(count-1)
		copies := count - 1 + 2*i // In fifths, from one copy of each piece to three.
		gold := size * sum(costs) * copies / (len(costs) * (count - 1))
		levels[i] = Level{size, max(gold, sum(costs[:size]))}
	}
	return levels
}

func sum(values []int) int {
	total := 0
	for _, value := range values {
		total += value
	}
	return total
}
