package main

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

var symmetric = testkit.Must(game.Parse("symmetric", symmetricGame(), game.Options{}))

func TestEveryTraitOfTheSymmetricGameHasOnePieceOfEachCost(t *testing.T) {
	for _, trait := range symmetric.Traits {
		var costs []int
		for _, piece := range trait.Pieces {
			costs = append(costs, symmetric.Pieces[piece].Cost)
		}
		if !slices.Equal(costs, []int{1, 2, 3}) {
			t.Errorf("%s has costs %v", trait.Name, costs)
		}
	}
}

func TestAWrongVerdictOnAPlantIsBothAMissAndAnInnocentFlag(t *testing.T) {
	piece := func(id int) analysis.Part {
		return analysis.Part{Subject: analysis.Subject{Kind: analysis.Piece, ID: id}}
	}
	var assessments []analysis.Assessment
	for id, excess := range []float64{0.1, 0.1, 0.1, 0} {
		worth := analysis.Worth{Part: piece(id), Pairs: 1, Excess: stat.Measure{Value: excess, Error: 0.01}}
		assessments = append(assessments, analysis.Assessment{Worth: worth})
	}
	f := &findings.Study{Game: symmetric, Verdicts: analysis.Rule(symmetric, assessments, nil, analysis.DefaultBand)}
	var counted tally
	counted.add(f, []plant{
		{fault: pieceFault, Part: piece(0), wanted: analysis.Nerf},
		{fault: pieceFault, Part: piece(1), wanted: analysis.Buff},
		{fault: priceFault, Part: piece(3), wanted: analysis.Nerf},
	}, analysis.Verdicts{})
	if counted.caught != (score{1, 3}) || counted.innocent != (score{2, 1}) {
		t.Errorf("caught %v, with %d innocent flags", counted.caught, counted.innocent.times)
	}
}
