package model

import (
	"slices"

	"github.com/lineuplab/muster/model/internal/bradleyterry"
	"github.com/lineuplab/muster/model/internal/network"
)

// How large Fit expects weights to be, in log odds of placing better. What many
// boards have in common may weigh much, and what few have must prove itself.
const (
	classSpread  = 1.0  // Any piece of one cost and star, or with one number of items.
	sharedSpread = 0.13 // A row of the sharing, such as a piece or a trait's tier.
	ownSpread    = 0.08
	denseSpread  = 1.0 // The network's outputs, and its second layer.
)

func (m *Model) prior() bradleyterry.Prior {
	sharing := m.encoding.sharing()
	prior := bradleyterry.Prior{
		Parts: slices.Repeat([]float64{sharedSpread}, sharing.Rows), Of: sharing.Of,
		Values: slices.Repeat([]float64{denseSpread}, network.PlainOutputs+m.network.Shape().Second),
	}
	newPart := func(spread float64) uint32 {
		prior.Parts = append(prior.Parts, spread)
		return uint32(len(prior.Parts) - 1)
	}
	classParts := map[class]uint32{}
	for input, c := range m.encoding.classes() {
		prior.Of[input] = append(prior.Of[input], newPart(ownSpread))
		if c == (class{}) {
			continue
		}
		if _, known := classParts[c]; !known {
			classParts[c] = newPart(classSpread)
		}
		prior.Of[input] = append(prior.Of[input], classParts[c])
	}
	return prior
}

// class is the broadest group of an input. That of a slot has a cost and a
// star, that of a number of items has just that, and any other has none.
type class struct{ cost, star, items int }

func (e *encoding) classes() []class {
	classes := make([]class, e.inputs)
	for id, piece := range e.game.Pieces {
		run := e.pieces[id]
		for slot := range uint32(piece.MaxStar) * run.perStar {
			classes[run.first+slot] = class{cost: piece.Cost, star: int(1 + slot/run.perStar)}
		}
	}
	if l := e.items; l != nil {
		for load := range l.loads.rows * l.loads.columns {
			classes[l.loads.first+load] = class{items: 1 + load%e.game.ItemSlots()}
		}
	}
	return classes
}
