package battle

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/randomgame"
)

// eachRandomGame calls test with random games, and a lineup of each that fills its team.
func eachRandomGame(test func(seed uint64, g *game.Game, l game.Lineup)) {
	for seed := range uint64(testkit.Trials(60, 1000)) {
		g := testkit.Must(game.Parse("random.yaml", []byte(randomgame.Source(seed)), game.Options{}))
		var l game.Lineup
		for piece := range g.TeamSize {
			l.Units = append(l.Units, game.Unit{Piece: game.PieceID(piece), Star: 1})
		}
		test(seed, g, l)
	}
}

func TestNoMechanicAllocatesInAFightThatHasItsMemory(t *testing.T) {
	eachRandomGame(func(seed uint64, g *game.Game, l game.Lineup) {
		var both team
		both.build(g, l)
		f := newFight(g.Tables)
		f.play(&both, &both, seed)
		if f.runaway() {
			return
		}
		if allocations := testing.AllocsPerRun(3, func() { f.play(&both, &both, seed) }); allocations > 0 {
			t.Errorf("a fight of game %d allocates %v times", seed, allocations)
		}
	})
}

// evenReferee changes no hit.
type evenReferee struct{}

func (evenReferee) Dealt(damage float64, _ *mechanics.Enemy, _ bool) float64 { return damage }
func (evenReferee) Taken(damage float64) float64                             { return damage }
func (evenReferee) Raise(stat float64) float64                               { return stat }

func TestRandomGamesMeetEncountersAlikeEachTime(t *testing.T) {
	var dealt, taken float64
	eachRandomGame(func(seed uint64, g *game.Game, l game.Lineup) {
		enemy := &mechanics.Enemy{Form: mechanics.Form{Name: "Rat", Star: 1}, Apparent: 100 * one}
		enemy.Takes = [...]fixed{one, one, one}
		for stat, info := range mechanics.StatTable {
			enemy.Base[stat] = info.Default
		}
		enemy.Base[mechanics.Health], enemy.Base[mechanics.Attack] = 200*one, 20*one
		encounter := &mechanics.Encounter{
			Queue: []*mechanics.Enemy{enemy, enemy, enemy, enemy}, AtOnce: 2,
			TimeLimit: 100, MostHit: one, Referee: evenReferee{},
		}
		party := testkit.Must(NewParty(g, l))
		first, err := party.Meet(encounter, seed)
		if err != nil {
			return // The game is endless.
		}
		if second := testkit.Must(party.Meet(encounter, seed)); second != first {
			t.Errorf("game %d gives %+v, and then %+v", seed, first, second)
		}
		dealt, taken = dealt+first.Dealt, taken+first.Taken
	})
	if dealt == 0 || taken == 0 {
		t.Errorf("the parties dealt %v and took %v", dealt, taken)
	}
}
