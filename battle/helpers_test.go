package battle_test

import (
	_ "embed"
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

//go:embed testdata/header.yaml
var header string

// tinySource completes the shared header with more pieces, then any other
// sections. Fights last a second unless the text has a combat section.
func tinySource(text string) []byte {
	if !strings.Contains("\n"+text, "\ncombat:") {
		text += "\ncombat: {time_limit: 1}"
	}
	return []byte(header + text + "\n")
}

// testGame is a game with an engine, whose methods fail the test on any error.
type testGame struct {
	*game.Game
	engine *battle.Engine
}

func tinyGame(t *testing.T, text string) testGame {
	t.Helper()
	g, err := game.Parse("test.yaml", tinySource(text), game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return testGame{g, battle.NewEngine(g, 1)}
}

func bundledGame(t *testing.T, name, data string) testGame {
	t.Helper()
	g, err := game.Load(name, game.Options{Data: data})
	if err != nil {
		t.Fatal(err)
	}
	return testGame{g, battle.NewEngine(g, 1)}
}

func chessRushRing(t *testing.T) testGame {
	t.Helper()
	return bundledGame(t, "chessrush", testkit.Data(t, "chessrush.xlsx"))
}

// eachBundledGame runs a subtest on the default game, and on the others with
// each file of real data that is at hand.
func eachBundledGame(t *testing.T, test func(*testing.T, testGame)) {
	t.Run("default", func(t *testing.T) { test(t, bundledGame(t, "default", "")) })
	t.Run("chessrush", func(t *testing.T) { test(t, chessRushRing(t)) })
	for _, patch := range []string{"12.6", "12.7"} {
		t.Run("tft-"+patch, func(t *testing.T) {
			test(t, bundledGame(t, "tft-6.5", testkit.Data(t, "tft/roster-"+patch+".json")))
		})
	}
}

func (r testGame) lineup(t *testing.T, text string) game.Lineup {
	t.Helper()
	l, err := r.ParseLineup(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func (r testGame) replay(t *testing.T, a, b game.Lineup, seed uint64) *battle.Replay {
	t.Helper()
	replay, err := r.engine.Replay(a, b, seed)
	if err != nil {
		t.Fatal(err)
	}
	return replay
}

func (r testGame) fight(t *testing.T, a, b string, seed uint64) *battle.Replay {
	t.Helper()
	return r.replay(t, r.lineup(t, a), r.lineup(t, b), seed)
}

// eitherFirst checks a fight twice: with A first in each step, then with B.
func (r testGame) eitherFirst(t *testing.T, a, b string, check func(*battle.Replay)) {
	t.Helper()
	aFirst, bFirst := coinSeeds(t)
	check(r.fight(t, a, b, aFirst))
	check(r.fight(t, a, b, bFirst))
}

func (r testGame) judge(t *testing.T, batch battle.Batch) []battle.Outcome {
	t.Helper()
	outcomes, err := r.engine.Judge(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

// score returns a's mean score against b over fights different seeds.
func (r testGame) score(t *testing.T, a, b game.Lineup, fights int) float64 {
	t.Helper()
	sum := 0.0
	for _, outcome := range r.judge(t, rematches(a, b, fights)) {
		sum += outcome.Result.Score()
	}
	return sum / float64(fights)
}

// randomLineups returns lineups of one size, with repeated pieces, any stars
// that mining uses, and an item on a quarter of the units.
func (r testGame) randomLineups(seed uint64, count, size int) []game.Lineup {
	random := rng.New(seed)
	lineups := make([]game.Lineup, count)
	for i := range lineups {
		for range size {
			unit := game.Unit{Piece: game.PieceID(random.IntN(len(r.Pieces)))}
			unit.Star = uint8(1 + random.IntN(r.MiningStar(unit.Piece)))
			if len(r.Items) > 0 && random.IntN(4) == 0 {
				unit.Items[0] = game.ItemID(1 + random.IntN(len(r.Items)))
			}
			lineups[i].Units = append(lineups[i].Units, unit)
		}
	}
	return lineups
}

// randomBatch returns fights between full teams, no two of them alike.
func (r testGame) randomBatch(fights int) battle.Batch {
	const teams = 40
	batch := battle.Batch{
		Lineups:   r.randomLineups(1, teams, r.TeamSize),
		Opponents: r.randomLineups(2, teams, r.TeamSize),
	}
	for i := range fights {
		batch.Matches = append(batch.Matches, battle.Match{
			Lineup: int32(i % teams), Opponent: int32((i + i/teams) % teams), Seed: uint64(i),
		})
	}
	return batch
}

func rematches(a, b game.Lineup, fights int) battle.Batch {
	batch := battle.Batch{Lineups: []game.Lineup{a}, Opponents: []game.Lineup{b}, Matches: make([]battle.Match, fights)}
	for i := range batch.Matches {
		batch.Matches[i].Seed = uint64(i)
	}
	return batch
}

// coinSeeds finds a seed with which A goes first in each step, and one with
// which B does, so that no test depends on how the coin is drawn.
func coinSeeds(t *testing.T) (aFirst, bFirst uint64) {
	t.Helper()
	r, seeds := tinyGame(t, ""), map[string]uint64{}
	for seed := range uint64(64) {
		replay := r.fight(t, "Archer", "Archer", seed)
		seeds[replay.Fighters[replay.Events[0].Unit].Team] = seed
		if len(seeds) == 2 {
			return seeds["A"], seeds["B"]
		}
	}
	t.Fatal("the same lineup went first with 64 seeds")
	return 0, 0
}

func eventsOf(replay *battle.Replay, kind battle.EventKind) []battle.Event {
	var events []battle.Event
	for _, event := range replay.Events {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}

func wantCount(t *testing.T, replay *battle.Replay, kind battle.EventKind, want int) {
	t.Helper()
	if got := len(eventsOf(replay, kind)); got != want {
		t.Errorf("%d %s events, want %d, in:\n%s", got, kind, want, strings.Join(replay.Account(), "\n"))
	}
}

// wantRate allows four standard errors of independent tries, which a sound
// engine exceeds for one choice of seeds in 16,000. Draws and PRD only narrow
// the real spread.
func wantRate(t *testing.T, what string, got, want float64, tries int) {
	t.Helper()
	if tolerance := 4 * math.Sqrt(want*(1-want)/float64(tries)); !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f over %d tries, want %.4f ± %.4f", what, got, tries, want, tolerance)
	}
}
