package findings

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func smallGame() *game.Game {
	return testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
}

func pieceRuling(g *game.Game, name string, verdict analysis.Verdict) analysis.Ruling {
	r := analysis.Ruling{Verdict: verdict}
	r.Subject, r.Pairs = testkit.Must(analysis.FindSubject(g, analysis.Piece, name)), 100
	return r
}

func TestAReasonIsTheStatisticThatStandsOutOnTheVerdictsSide(t *testing.T) {
	g := smallGame()
	conduct := func(name string, share, alive, healing float64) analysis.Conduct {
		c := analysis.Conduct{Subject: pieceRuling(g, name, analysis.OK).Subject, DamageShare: share}
		c.Taken, c.SecondsAlive, c.Healing, c.Control = 500, alive, healing, math.NaN()
		return c
	}
	f := &Study{Game: g}
	got := f.Reason(pieceRuling(g, "Ogre", analysis.Nerf), analysis.Nerf).String()
	if got != "The study has no combat statistics to say why." {
		t.Errorf("with no statistics: %s", got)
	}
	f.Conducts = []analysis.Conduct{
		conduct("Ogre", 0.41, 6, 100), conduct("Snail", 0.22, 10, 900),
		conduct("Scout", 0.22, 10, 0), conduct("Archer", 0.22, 10, 0), conduct("Grunt", 0.22, 10, 0),
	}
	for _, c := range []struct {
		name    string
		verdict analysis.Verdict
		want    string
	}{
		{"Ogre", analysis.Nerf, "It deals 41% of its team's damage, where its peers deal 22%."},
		{"Ogre", analysis.Buff, "It lasts only 6.0 seconds a fight, where its peers last 10.0."},
		{"Snail", analysis.Nerf, "It heals 900 health a fight, where its peers heal 0."},
		{"Snail", analysis.Buff, "No one combat statistic sets it apart from its peers."},
	} {
		if got := f.Reason(pieceRuling(g, c.name, c.verdict), c.verdict).String(); got != c.want {
			t.Errorf("%s %s: %s", c.verdict, c.name, got)
		}
	}
}

func TestTimeOutsAreAFindingUnlessTheyNameAWinner(t *testing.T) {
	f := &Study{Game: smallGame()}
	for name, share := range map[string]float64{"Snail": 0.4, "Ogre": 0.1, "Scout": 0.12, "Grunt": 0.15} {
		r := pieceRuling(f.Game, name, analysis.OK)
		r.TimedOut = share
		f.Rulings = append(f.Rulings, r)
	}
	f.Stalls = []analysis.Stall{{Fights: 100, TimedOut: 9}}
	if got := f.TimeOuts(); got.Stalls || len(got.Stallers) > 0 {
		t.Errorf("at 9%%: %+v", got)
	}
	f.Stalls = append(f.Stalls, analysis.Stall{Fights: 100, TimedOut: 20})
	if got := f.TimeOuts(); !got.Stalls || len(got.Stallers) != 1 || got.Stallers[0].Name != "Snail" {
		t.Errorf("at 20%%: %+v", got)
	}
	byHealth := slices.Concat(testkit.SmallGame, []byte("combat: {timeout: health}\n"))
	f.Game = testkit.Must(game.Parse("small", byHealth, game.Options{}))
	if got := f.TimeOuts(); got.Stalls {
		t.Errorf("where health decides: %+v", got)
	}
}
