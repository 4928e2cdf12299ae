package game

import (
	"cmp"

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
		piece := g.describePiece(&p, file.MaxStar(&p))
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
		g.Items = append(g.Items, Item{
			Name: item.Name.Text, Kind: item.Kind, Emblems: g.traitIDs(item.Emblem), Unique: item.Unique,
		})
		g.noteApproximation("item", item.Owner)
	}
	for _, augment := range file.Augments {
		g.Augments = append(g.Augments, Augment{Name: augment.Name.Text, Counts: g.traitCounts(augment.Counts)})
		g.noteApproximation("augment", augment.Owner)
	}
	for _, intent := range compiled.Intended {
		g.Intended = append(g.Intended, Intent(intent))
	}
	g.describeEconomy(file)
	for _, name := range file.Mining.Without {
		id, _ := compiled.Pieces.Get(name.Text)
		g.Mining.Without = append(g.Mining.Without, PieceID(id))
	}
	g.Mining.Items = file.Mining.Items
	g.Mining.Cells = *cmp.Or(file.Mining.Cells, new(true))
	g.Mining.Reach = *cmp.Or(file.Mining.Reach, new(defaultReach))
	g.Mining.Stars.MaxByCost = file.Mining.MaxStarByCost
	if rare := file.Mining.Rare; rare != nil {
		stars := &g.Mining.Stars
		stars.TopStar, stars.TopCount, stars.TopCheapest = rare.Star, rare.AtMost, rare.Cheapest
	}
	for _, knob := range file.Knobs(g.TeamSize).List() {
		g.Knobs, g.knobKeys = append(g.Knobs, Knob{knob.Path, knob.Values}), append(g.knobKeys, knob.Key())
	}
	return g
}

func (g *Game) describePiece(p *gamefile.Piece, maxStar int) Piece {
	piece := Piece{
		Name: p.Name.Text, Cost: int(p.Cost.At(1)), MaxStar: maxStar, Traits: g.traitIDs(p.Traits),
		ExtraSlots: p.SlotCount() - 1,
	}
	for _, count := range g.traitCounts(p.Counts) {
		piece.ExtraCounts = append(piece.ExtraCounts, TraitCount{count.Trait, count.Count - 1})
	}
	for _, number := range p.Brings {
		piece.Brings = append(piece.Brings, number.Key.Text)
	}
	return piece
}

func (g *Game) traitCounts(entries gamefile.Entries[int]) (counts []TraitCount) {
	for _, entry := range entries {
		id, _ := g.compiled.Traits.Get(entry.Key.Text)
		counts = append(counts, TraitCount{TraitID(id), entry.Value})
	}
	return counts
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
