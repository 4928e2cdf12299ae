package analysis

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestVerdictsNeedTheBandAndTheCorrectedInterval(t *testing.T) {
	assess := func(id int, excess, ban stat.Measure) Assessment {
		return Assessment{Worth: Worth{Part: Part{Subject: Subject{Piece, id}}, Pairs: 1, Ban: ban}, Excess: excess}
	}
	want := []Verdict{Nerf, OK, OK, Buff, OK, Nerf}
	assessments := []Assessment{
		assess(0, stat.Measure{Value: 0.05, Error: 0.01}, stat.Measure{}),
		assess(1, stat.Measure{Value: 0.03, Error: 0.001}, stat.Measure{}), // Sure, but within the band.
		assess(2, stat.Measure{Value: 0.05, Error: 0.02}, stat.Measure{}),  // Clear alone, but not among eight.
		assess(3, stat.Measure{Value: -0.05, Error: 0.01}, stat.Measure{}),
		// The best lineups need it.
		assess(4, stat.Measure{Value: -0.05, Error: 0.01}, stat.Measure{Value: 0.02, Error: 0.001}),
		assess(5, stat.Measure{Value: 0, Error: 0.01}, stat.Measure{Value: 0.06, Error: 0.01}),
	}
	for _, r := range Rule(assessments, 0.04) {
		if r.Verdict != want[r.ID] || math.Abs(r.High-r.Excess.Value-2.734*r.Excess.Error) > 1e-4 {
			t.Errorf("case %d is %s up to %v, want %s", r.ID, r.Verdict, r.High, want[r.ID])
		}
	}
}

func TestAStrongTraitIsNotBlamedOnItsPieces(t *testing.T) {
	g := testkit.Must(game.Load("", game.Options{}))
	warrior, lone := testkit.Must(g.FindTrait("Warrior")), testkit.Must(g.FindPiece("Reed Witch"))
	assessments := make([]Assessment, len(g.Pieces))
	for id, piece := range g.Pieces {
		a := &assessments[id]
		a.Subject, a.Pairs, a.Gain.Value = Subject{Piece, id}, 1, 0.1*float64(piece.Cost)
		if slices.Contains(piece.Traits, warrior) || id == int(lone) {
			a.Gain.Value += 0.08
		}
	}
	compareWithPeers(g, assessments)
	for _, a := range assessments {
		if outside := a.Excess.Value > DefaultBand; outside != (a.ID == int(lone)) {
			t.Errorf("%s has an excess of %.3f", a.Name(g), a.Excess.Value)
		}
	}
}

func TestAReplacementKeepsTheGoldAndAllButTheDroppedTier(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	lab, orc := &Lab{Game: g}, Part{Subject{Trait, 1}, 1}
	lineup := testkit.Must(g.ParseLineup("Archer, Scout, Grunt*2, Shaman"))
	contrasts := lab.contrasts(orc, []home{{lineup: lineup, built: orc}})
	if len(contrasts) != 1 || len(contrasts[0].without) != 6 { // Two Orcs, and three others to replace each.
		t.Fatalf("got %v", contrasts)
	}
	for _, without := range contrasts[0].without {
		if g.Gold(without) != g.Gold(lineup) || orc.in(g, without) || !(Part{Subject{Trait, 0}, 1}).in(g, without) {
			t.Errorf("replaced by %s", g.Format(without))
		}
	}
	swapped := testkit.Must(g.ParseLineup("Archer, Ogre, Grunt*2, Shaman"))
	keepCounts(g, lineup, &swapped, nil)
	if g.Format(swapped) != "Archer, Ogre, Grunt*2, Shaman, +1 Elf" {
		t.Errorf("without the Scout: %s", g.Format(swapped))
	}
}

func TestDialsTakeRoundNumbersWithinTheirLeeway(t *testing.T) {
	for _, c := range []struct {
		values []float64
		leeway Leeway
		want   [][]float64
	}{
		{[]float64{613}, Leeway{0.9, 1.05}, [][]float64{{560}, {580}, {600}, {613}, {620}, {640}}},
		{[]float64{0.65}, Leeway{0.9, 1}, [][]float64{{0.6}, {0.62}, {0.64}, {0.65}}},
		{[]float64{0, 1, 3}, Leeway{0.4, 2}, [][]float64{{0, 1, 3}, {0, 2, 5}}},
		{[]float64{-40}, Leeway{1.1, 1.2}, [][]float64{{-40}, {-44}, {-46}, {-48}}},
		{[]float64{50}, Leeway{1, 1}, [][]float64{{50}}},
		{[]float64{0}, DefaultLeeway(), [][]float64{{0}}},
	} {
		d := newDial(game.Knob{Values: c.values}, c.leeway)
		if !reflect.DeepEqual(d.settings, c.want) || !slices.Equal(d.settings[d.home], c.values) {
			t.Errorf("%v within %v gave %v, want %v", c.values, c.leeway, d.settings, c.want)
		}
	}
}
