package model

import (
	"encoding/json"
	"io"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/onnx"
)

// slotTable tells another program how to encode a lineup; see docs/files.md.
type slotTable struct {
	Game      string         `json:"game"`
	Inputs    int            `json:"inputs"`
	ItemSlots int            `json:"item_slots"`
	Traits    []tableTrait   `json:"traits"`
	Pieces    []tablePiece   `json:"pieces"`
	Items     []tableItem    `json:"items"`
	Augments  []tableAugment `json:"augments,omitempty"`
	Slots     []tableSlot    `json:"slots"`
	Blocks    *tableOfItems  `json:"item_inputs,omitempty"`
}

type tableTrait struct {
	Name     string `json:"name"`
	Tiers    []int  `json:"tiers"`
	MaxCount int    `json:"max_count"`
}

type tablePiece struct {
	Name   string   `json:"name"`
	Cost   int      `json:"cost"`
	Traits []string `json:"traits"`
	// Counts has the traits for which it counts more than once.
	Counts []tableCount `json:"counts,omitempty"`
	// Role is a number that only the inputs for items use.
	Role int `json:"role"`
}

type tableItem struct {
	Name    string   `json:"name"`
	Emblems []string `json:"emblems"`
}

type tableAugment struct {
	Name   string       `json:"name"`
	Counts []tableCount `json:"counts,omitempty"`
}

type tableCount struct {
	Trait string `json:"trait"`
	Count int    `json:"count"`
}

type tableSlot struct {
	Index int    `json:"index"`
	Piece string `json:"piece"`
	Star  int    `json:"star"`
	// Tiers has one for each of the piece's traits; 0 is none.
	Tiers []int `json:"tiers"`
}

type tableOfItems struct {
	Holders tableBlock `json:"holders"`
	Loads   tableBlock `json:"loads"`
	Stars   tableBlock `json:"stars"`
	Posts   tableBlock `json:"posts"`
	Pairs   tableBlock `json:"pairs"`
	Ranks   tableBlock `json:"ranks"`
	Tiers   tableBlock `json:"tiers"`
}

type tableBlock struct {
	First   int `json:"first"`
	Columns int `json:"columns"`
}

// WriteONNX writes the model in the ONNX format. What WriteSlots writes is also
// in its metadata, under "slots".
func (m *Model) WriteONNX(w io.Writer) error {
	slots, err := json.Marshal(m.encoding.table())
	if err != nil {
		return err
	}
	exported := onnx.Model{
		Network: m.network, LevelNetwork: m.levelNetwork,
		Properties: []onnx.Property{{Key: "slots", Value: string(slots)}, {Key: "made_from", Value: m.madeFrom}},
	}
	if m.pool != nil {
		exported.Pool = m.pool.export()
	}
	for _, field := range m.levels {
		exported.Levels = append(exported.Levels, field.export())
	}
	_, err = w.Write(onnx.Encode(exported))
	return err
}

func (f *Field) export() (exported onnx.Field) {
	opponents := f.opponents()
	for row := range codeWidth {
		for _, o := range opponents {
			exported.Table = append(exported.Table, o.vector[row])
		}
	}
	for _, o := range opponents {
		exported.Weights = append(exported.Weights, o.weight)
	}
	return exported
}

// WriteSlots writes, as JSON, all that is needed to turn a lineup into the
// input of the ONNX model.
func (m *Model) WriteSlots(w io.Writer) error { return json.NewEncoder(w).Encode(m.encoding.table()) }

func (e *encoding) table() slotTable {
	g := e.game
	t := slotTable{
		Game: g.Name, Inputs: e.inputs, ItemSlots: g.ItemSlots(), Traits: []tableTrait{}, Items: []tableItem{},
	}
	for _, trait := range g.Traits {
		t.Traits = append(t.Traits, tableTrait{trait.Name, trait.Tiers, trait.MaxCount})
	}
	for _, item := range g.Items {
		t.Items = append(t.Items, tableItem{item.Name, traitNames(g, item.Emblems)})
	}
	for _, augment := range g.Augments {
		t.Augments = append(t.Augments, tableAugment{augment.Name, tableCounts(g, augment.Counts, 0)})
	}
	for id, piece := range g.Pieces {
		t.Pieces = append(t.Pieces, tablePiece{
			piece.Name, piece.Cost, traitNames(g, piece.Traits), tableCounts(g, piece.ExtraCounts, 1),
			int(g.Tables.Pieces[id][0].Role),
		})
		run := &e.pieces[id]
		for offset := range uint32(piece.MaxStar) * run.perStar {
			slot := tableSlot{
				int(run.first + offset), piece.Name, int(offset/run.perStar) + 1, make([]int, len(run.traits)),
			}
			for i, digit := range run.traits { // These run from the last trait to the first.
				slot.Tiers[len(run.traits)-1-i] = int(offset/digit.perTier) % tierStates(g, digit.trait)
			}
			t.Slots = append(t.Slots, slot)
		}
	}
	if l := e.items; l != nil {
		block := func(g grid) tableBlock { return tableBlock{g.first, g.columns} }
		t.Blocks = &tableOfItems{
			block(l.holders), block(l.loads), block(l.stars),
			block(l.posts), block(l.pairs), block(l.ranks), block(l.tiers),
		}
	}
	return t
}

// tableCounts names the traits of counts, and adds base to each.
func tableCounts(g *game.Game, counts []game.TraitCount, base int) (named []tableCount) {
	for _, count := range counts {
		named = append(named, tableCount{g.Traits[count.Trait].Name, base + count.Count})
	}
	return named
}

func traitNames(g *game.Game, ids []game.TraitID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = g.Traits[id].Name
	}
	return names
}
