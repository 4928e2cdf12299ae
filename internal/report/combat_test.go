package report

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAPieceShowsTheSourcesThatHaveNoRowOfTheirOwn(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	attack := battle.SourceRecord{Source: battle.Source{Kind: "piece", Name: g.Pieces[0].Name, Part: "attack"}}
	fromTrait := battle.SourceRecord{Source: battle.Source{Kind: "trait", Name: g.Traits[0].Name, Part: "rule 1"}}
	fromGift := battle.SourceRecord{Source: battle.Source{Kind: "item", Name: "Gift", Part: "rule 1"}}
	conduct := func(kind analysis.Kind, sources ...battle.SourceRecord) analysis.Conduct {
		return analysis.Conduct{Subject: analysis.Subject{Kind: kind}, UnitRecord: battle.UnitRecord{Sources: sources}}
	}
	var got []string
	for _, row := range SourceTable(g, []analysis.Conduct{
		conduct(analysis.Piece, attack, fromTrait, fromGift), conduct(analysis.Trait, fromTrait),
	})[1:] {
		got = append(got, row[1])
	}
	if want := []string{"attack", "Gift's rule 1", "rule 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
