package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/wire"
)

// holdings is what a player has, as recommend takes it.
type holdings struct {
	Board string `json:"board,omitempty"`
	Bench string `json:"bench,omitempty"`
	Shop  string `json:"shop,omitempty"`
	Gold  int    `json:"gold" minimum:"0" maximum:"1000000000"`
}

// tradeRequest is an option of recommend, with the holdings that it was made for.
type tradeRequest struct {
	From   holdings `json:"from"`
	Sell   []string `json:"sell,omitempty" doc:"Units, which are sold first"`
	Buy    []string `json:"buy,omitempty" doc:"A piece for each copy"`
	Lineup string   `json:"lineup" doc:"What to field afterwards"`
}

// trade spares a client the rules of merging, which decide what stays on the bench.
func trade(_ context.Context, e *loadedModel, req tradeRequest) (holdings, error) {
	g := e.Game
	t, err := req.From.open(e)
	if err != nil {
		return holdings{}, err
	}
	if err := req.deal(t); err != nil {
		return holdings{}, err
	}
	board, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return holdings{}, err
	}
	for _, unit := range board.Units {
		var owned bool
		if t.Units, owned = inventory.Remove(t.Units, unit); !owned {
			return holdings{}, badFieldf("lineup", "it fields %s, which the player would not own", formatUnits(g, unit))
		}
	}
	return holdings{g.Format(board), formatUnits(g, t.Units...), formatOffers(g, t.Shop), t.Gold}, nil
}

func (h *holdings) open(e *loadedModel) (*inventory.Trade, error) {
	board, errBoard := e.parse("from.board", h.Board)
	bench, errBench := parseUnits(e.Game, "from.bench", h.Bench, game.MaxUnits)
	offers, errShop := parseUnits(e.Game, "from.shop", h.Shop, game.MaxOffers)
	t := &inventory.Trade{
		Game: e.Game, Gold: h.Gold, Shop: wire.List(offers, func(u game.Unit) game.PieceID { return u.Piece }),
	}
	for _, unit := range slices.Concat(board.Units, bench) {
		unit.Cell = game.Cell{}
		t.Units = inventory.Add(e.Game, t.Units, unit)
	}
	return t, cmp.Or(errBoard, errBench, errShop)
}

func (r *tradeRequest) deal(t *inventory.Trade) error {
	sold, errSell := findAll("sell", r.Sell, t.Game.ParseUnits)
	bought, errBuy := findAll("buy", r.Buy, t.Game.FindPiece)
	if err := cmp.Or(errSell, errBuy); err != nil {
		return err
	}
	for _, unit := range slices.Concat(sold...) {
		if err := t.Sell(unit); err != nil {
			return badFieldf("sell", "the trade %w", err)
		}
	}
	for _, id := range bought {
		if !slices.Contains(t.Shop, id) {
			return badFieldf("buy", "%s is not on offer", t.Game.Pieces[id].Name)
		}
		if err := t.Buy(id); err != nil {
			return badFieldf("buy", "the trade %w", err)
		}
	}
	return nil
}

func parseUnits(g *game.Game, field, text string, most int) ([]game.Unit, error) {
	units, err := g.ParseUnits(text)
	if err != nil {
		return nil, badField(field, err)
	} else if len(units) > most {
		return nil, badFieldf(field, "it has %d units, but the limit is %d", len(units), most)
	}
	return units, nil
}

// formatUnits writes units that are not fielded. None are blank text.
func formatUnits(g *game.Game, units ...game.Unit) string {
	if len(units) == 0 {
		return ""
	}
	return g.Format(game.Lineup{Units: units})
}

func formatOffers(g *game.Game, shop []game.PieceID) string {
	return formatUnits(g, wire.List(shop, func(id game.PieceID) game.Unit { return game.Unit{Piece: id, Star: 1} })...)
}
