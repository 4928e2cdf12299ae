package ga

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var errWalkedOut = errors.New("the judge walked out")

// bookmaker is a judge by which a lineup wins with a known chance. It fails after limit fights, unless that is zero.
type bookmaker struct {
	odds          func(l, opponent game.Lineup) float64
	fights, limit int
}

func (b *bookmaker) Judge(_ context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if b.fights += len(batch.Matches); b.limit > 0 && b.fights > b.limit {
		return nil, errWalkedOut
	}
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i, match := range batch.Matches {
		outcomes[i].Result = battle.Loss
		r := rng.New(match.Seed)
		if r.Float64() < b.odds(batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]) {
			outcomes[i].Result = battle.Win
		}
	}
	return outcomes, nil
}

// planted is an arena of the small game in which a lineup wins the more, the more it is like a best one.
type planted struct {
	*Arena
	judge       *bookmaker
	start, best game.Lineup
}

func plant(best string, pieces bool, seed uint64) planted {
	g, _ := playedBoards()
	p := planted{
		start: testkit.Must(g.ParseLineup("Ogre+Sword, Grunt, Shaman")), best: testkit.Must(g.ParseLineup(best)),
	}
	p.judge = &bookmaker{odds: func(l, _ game.Lineup) (chance float64) {
		for _, want := range p.best.Units {
			at := slices.IndexFunc(l.Units, func(u game.Unit) bool { return u.Piece == want.Piece })
			if at < 0 {
				continue
			}
			got := l.Units[at]
			for _, alike := range []bool{true, got.Star == want.Star, got.Items == want.Items, got.Cell == want.Cell} {
				if alike {
					chance += 0.075
				}
			}
		}
		return chance
	}}
	p.Arena = &Arena{Game: g, Judge: p.judge, Target: game.EvenMix(p.start), Cells: p.best.HasCells(), Seed: seed}
	if pieces {
		p.Varier = testkit.Must(NewVarier(g, game.Constraints{Size: 3, Gold: 5}, nil, seed))
	}
	return p
}

// eachPlanted runs a test on searches of pieces, of cells and of both.
func eachPlanted(t *testing.T, test func(*testing.T, planted)) {
	t.Helper()
	t.Run("pieces", func(t *testing.T) { test(t, plant("Archer*2, Scout, Snail+Sword", true, 1)) })
	t.Run("cells", func(t *testing.T) { test(t, plant("Ogre+Sword@d1, Grunt@a1, Shaman@b1", false, 1)) })
	t.Run("both", func(t *testing.T) { test(t, plant("Archer@d1, Scout@a1, Snail+Sword@b1", true, 1)) })
}

var huntPlan = HuntPlan{Generations: 20, Survivors: 3, Trial: 16, Confirm: 2000}

func TestAHuntFindsThePlantedBest(t *testing.T) {
	eachPlanted(t, func(t *testing.T, p planted) {
		generations := 0
		found := testkit.Must(p.Hunt(t.Context(), []game.Lineup{p.start}, huntPlan, func() { generations++ }))
		if top := found[0]; !identical(top.Lineup, p.best) || top.Fights != huntPlan.Confirm ||
			math.Abs(top.Wins/float64(top.Fights)-0.9) > 0.03 {
			t.Errorf("the best is %s, with %v wins in %d", p.Game.Format(top.Lineup), top.Wins, top.Fights)
		}
		if len(found) != huntPlan.Survivors || generations != huntPlan.Generations {
			t.Errorf("%d survived %d generations", len(found), generations)
		}
	})
}

func TestAClimbFindsThePlantedBestWithinItsCost(t *testing.T) {
	const generations = 60
	eachPlanted(t, func(t *testing.T, p planted) {
		top := testkit.Must(p.Climb(t.Context(), []game.Lineup{p.start}, generations))[0]
		if !identical(top, p.best) || p.judge.fights > generations*ClimbCost {
			t.Errorf("%d fights led to %s", p.judge.fights, p.Game.Format(top))
		}
	})
}

func TestAGuideChoosesWhatIsFought(t *testing.T) {
	reached := func(guided bool) (chance float64) {
		for seed := range uint64(20) {
			p := plant("Archer*2, Scout, Snail+Sword", true, seed)
			if guided {
				p.Guide = func(l game.Lineup) float64 { return p.judge.odds(l, l) }
			}
			chance += p.judge.odds(testkit.Must(p.Climb(t.Context(), []game.Lineup{p.start}, 1))[0], p.start) / 20
		}
		return chance
	}
	if guided, blind := reached(true), reached(false); guided < blind+0.05 {
		t.Errorf("a generation reaches %.2f with a guide, and %.2f without", guided, blind)
	}
}

func TestAHuntKeepsToItsCostAndRepeats(t *testing.T) {
	g, _ := playedBoards()
	starts, r := everyLineup(g, game.Constraints{Size: 3, Gold: 5}), rng.New(1)
	for seed := range uint64(40) {
		plan := HuntPlan{
			Generations: 1 + r.IntN(3), Survivors: 1 + r.IntN(6), Trial: 1 + r.IntN(3), Confirm: 1 + r.IntN(9),
		}
		from := starts[:1+r.IntN(40)]
		p, again := plant("Archer@d1", true, seed), plant("Archer@d1", true, seed)
		found := testkit.Must(p.Hunt(t.Context(), from, plan, nil))
		if cost := plan.Cost(len(from)); p.judge.fights > cost {
			t.Errorf("%+v from %d took %d fights, above its cost of %d", plan, len(from), p.judge.fights, cost)
		}
		if !reflect.DeepEqual(found, testkit.Must(again.Hunt(t.Context(), from, plan, nil))) {
			t.Errorf("%+v found others the second time", plan)
		}
	}
}

func TestALineupThatCannotChangeIsItsOwnBest(t *testing.T) {
	p := plant("Archer", false, 1)
	starts := []game.Lineup{p.start}
	if got := testkit.Must(p.Climb(t.Context(), starts, 3)); !reflect.DeepEqual(got, starts) || p.judge.fights > 0 {
		t.Errorf("a climb of %d fights gave %v", p.judge.fights, got)
	}
	if got := testkit.Must(p.Hunt(t.Context(), starts, huntPlan, nil)); !reflect.DeepEqual(lineupsOf(got), starts) {
		t.Errorf("a hunt gave %v", got)
	}
}

func TestAScreenKeepsTheBestOnceEach(t *testing.T) {
	p := plant("Archer*2, Scout, Snail+Sword", false, 1)
	second := testkit.Must(p.Game.ParseLineup("Archer*2, Scout, Ogre"))
	got := testkit.Must(p.Screen(t.Context(), []game.Lineup{p.start, second, p.best, p.best, p.best},
		HuntPlan{Survivors: 2, Trial: 50}))
	if !reflect.DeepEqual(got, []game.Lineup{p.best, second}) {
		t.Errorf("got %v", got)
	}
}

func TestMeasuresMeetTheTargetByItsShares(t *testing.T) {
	p := plant("Archer", false, 1)
	p.Target = game.Mix{{Lineup: p.best, Share: 0.75}, {Lineup: p.start, Share: 0.25}}
	p.judge.odds = func(l, opponent game.Lineup) float64 { return float64(len(l.Units) - len(opponent.Units)) }
	got := testkit.Must(p.Measure(t.Context(), []game.Lineup{p.start, p.best}, 40))
	if got[0].Wins != 30 || got[1].Wins != 0 || got[1].Fights != 40 {
		t.Errorf("got %+v", got)
	}
}

func TestSearchesByFightsPassOnErrors(t *testing.T) {
	for _, limit := range []int{1, 500} {
		p := plant("Archer", true, 1)
		p.judge.limit = limit
		_, errHunt := p.Hunt(t.Context(), []game.Lineup{p.start}, huntPlan, nil)
		_, errClimb := p.Climb(t.Context(), []game.Lineup{p.start}, 3)
		if !errors.Is(errHunt, errWalkedOut) || !errors.Is(errClimb, errWalkedOut) {
			t.Errorf("after %d fights: %v and %v", limit, errHunt, errClimb)
		}
	}
	if _, err := new(Arena).Hunt(t.Context(), nil, HuntPlan{}, nil); !fault.IsInput(err) {
		t.Errorf("with no plan: %v", err)
	}
}
