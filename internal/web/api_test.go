package web

import (
	"fmt"
	"math"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/wire"
)

func TestEvaluateAndMineAnswerAsTheCommandsDo(t *testing.T) {
	s := serveSmallStudy(t)
	opened := testkit.Must(study.Open(t.Context(), smallStudy()))
	g := opened.Game
	lineups := []game.Lineup{testkit.Must(g.ParseLineup("Ogre*2, 巫女+Sword")), testkit.Must(g.ParseLineup("Snail"))}
	query := mining.Query{
		Top:         2,
		Constraints: game.Constraints{Size: 3, Gold: 5, Without: []game.PieceID{testkit.Must(g.FindPiece("Ogre"))}},
	}
	for _, c := range []struct {
		route, body string
		want        []analysis.Rated
	}{
		{
			"POST /v1/evaluate",
			`{"lineups": ["Ogre*2, 巫女+Sword", "snail"], "simulate": true}`,
			testkit.Must(ask.Evaluate(t.Context(), opened, lineups, nil, true)),
		},
		{
			"POST /v1/evaluate",
			`{"lineup": "Snail"}`,
			testkit.Must(ask.Evaluate(t.Context(), opened, lineups[1:], nil, false)),
		},
		{
			"POST /v1/evaluate",
			`{"lineup": "Snail", "against": "Ogre*2, 巫女+Sword", "simulate": true}`,
			testkit.Must(ask.Evaluate(t.Context(), opened, lineups[1:], &lineups[0], true)),
		},
		{
			"POST /v1/mine",
			`{"level": 3, "top": 2}`,
			testkit.Must(ask.Mine(t.Context(), opened,
				mining.Query{Top: 2, Constraints: g.AtLevel(game.Level{Size: 3}), ForLevel: true})),
		},
		{
			"POST /v1/mine",
			`{"size": 3, "gold": 5, "without": ["Ogre"], "top": 2}`,
			testkit.Must(ask.Mine(t.Context(), opened, query)),
		},
	} {
		got := wire.List(answerTo[ratedLineups](t, s, c.route, c.body).Lineups, func(l ratedLineup) wire.Lineup {
			return l.Lineup
		})
		want := wire.List(c.want, func(e analysis.Rated) wire.Lineup { return wire.NewLineup(g, e) })
		if jsonOf(got) != jsonOf(want) {
			t.Errorf("%s:\n got %s\nwant %s", c.body, jsonOf(got), jsonOf(want))
		}
	}
}

func TestAModelAlonePredictsAMatchupAndFightsItIfAsked(t *testing.T) {
	s, _ := serveFile(t, roughModel(string(testkit.SmallGame), 1), "")
	e := s.reloader.current.Load()
	want := e.Model.Matchup(testkit.Must(e.Game.ParseLineup("Ogre*2")), testkit.Must(e.Game.ParseLineup("Snail")))
	got := answerTo[ratedLineups](t, s, "POST /v1/evaluate", `{"lineup": "Ogre*2", "against": "Snail"}`).Lineups[0]
	if *got.Against.Predicted != want || got.Against.WinRate != nil {
		t.Errorf("got %s, want only a prediction of %v", jsonOf(got.Against), want)
	}
	got = answerTo[ratedLineups](t, s, "POST /v1/evaluate",
		`{"lineup": "Ogre*2", "against": "Snail", "simulate": true}`).Lineups[0]
	if *got.Against.WinRate != 1 || got.Against.Fights != 1000 || got.Simulated != nil {
		t.Errorf("got %s, want 1,000 wins and no fight against a pool", jsonOf(got))
	}
}

func TestLevelStrengthIsAtTheLineupsSizeUnlessALevelIsGiven(t *testing.T) {
	s := serveSmallStudy(t)
	e := s.reloader.current.Load()
	l := testkit.Must(e.Game.ParseLineup("Ogre, Scout"))
	for body, level := range map[string]int{
		`{"lineup": "Ogre, Scout"}`: 2, `{"lineup": "Ogre, Scout", "level": 4}`: 4,
	} {
		got := answerTo[ratedLineups](t, s, "POST /v1/evaluate", body).Lineups[0]
		if got.Level != level || got.LevelStrength != e.Model.LevelStrength(l, level) {
			t.Errorf("%s: got %s", body, jsonOf(got))
		}
	}
}

func TestInspectPlacesUnitsAndCountsTraits(t *testing.T) {
	got := answerTo[inspection](t, serveSmallStudy(t), "POST /v1/inspect",
		`{"lineup": "Archer*2@a2, Grunt+Elf Ears, +1 法师"}`)
	if want := (placedUnit{"Archer", 2, []string{}, "a2", true, nil}); !reflect.DeepEqual(got.Units[0], want) {
		t.Errorf("got %v, want %v", got.Units[0], want)
	}
	if grunt := got.Units[1]; grunt.Pinned || grunt.Cell == "a2" || !slices.Equal(grunt.Items, []string{"Elf Ears"}) {
		t.Errorf("got %v", grunt)
	}
	if want := []traitTally{{"Elf", 2, 1, 0}, {"Orc", 1, 0, 0}, {"法师", 1, 0, 1}}; !slices.Equal(got.Counts, want) {
		t.Errorf("got %v, want %v", got.Counts, want)
	}
}

func TestSwapTradesTheWeakestPieceForTheStrongest(t *testing.T) {
	s := serveSmallStudy(t)
	got := answerTo[swapResult](t, s, "POST /v1/swap", `{"lineup": "Archer, Scout, Snail+Sword@a1"}`)
	best := got.Swaps[0]
	if best.Out != "Snail" || best.Lineup.Lineup != "Archer, Scout, Ogre+Sword@a1" || best.Gain <= 0 {
		t.Errorf("the best swap is %s", jsonOf(best))
	}
	if best := got.Additions[0]; best.In != "Ogre" || best.Size != 4 {
		t.Errorf("the best addition is %s", jsonOf(best))
	}
	for _, c := range slices.Concat(got.Swaps, got.Additions) {
		if c.Baseline.Level != c.Level || math.Abs(c.Baseline.LevelStrength+c.Gain-c.LevelStrength) > 1e-6 {
			t.Errorf("the baseline and the gain do not add up in %s", jsonOf(c))
		}
	}
	if got := answerTo[swapResult](t, s, "POST /v1/swap",
		`{"lineup": "Archer, Snail", "gold": 2}`); len(got.Additions) > 0 ||
		len(got.Swaps) == 0 {
		t.Errorf("with no gold to spare, got %s", jsonOf(got))
	}
}

func TestCompleteKeepsTheGivenUnitsAndMatchesExhaustiveSearch(t *testing.T) {
	s := serveSmallStudy(t)
	e := s.reloader.current.Load()
	const given = "Snail*2+Crown@a1, Snail" // A repeat, which mining would not allow.
	best := 0.0
	for i, a := range e.Game.Pieces {
		for _, b := range e.Game.Pieces[:i] {
			for _, stars := range [][2]int{{1, 1}, {1, 2}, {2, 1}} { // All that 4 more gold buys.
				if a.Name != "Snail" && b.Name != "Snail" {
					text := fmt.Sprintf("%s, %s*%d, %s*%d", given, a.Name, stars[0], b.Name, stars[1])
					best = max(best, e.Model.LevelStrength(testkit.Must(e.Game.ParseLineup(text)), 4))
				}
			}
		}
	}
	got := answerTo[ratedLineups](t, s, "POST /v1/complete", jsonOf(completeRequest{Lineup: given, Gold: 8})).Lineups[0]
	// The order of the units changes the order of a sum, and so its last bits.
	if !strings.Contains(got.Lineup.Lineup, given) || got.Size != 4 || got.Gold > 8 || got.LevelStrength < best-1e-6 {
		t.Errorf("got %s, want a strength of %v", jsonOf(got), best)
	}
}

func TestEveryOptionCanBeTraded(t *testing.T) {
	s := serveSmallStudy(t)
	from := holdings{Board: "Ogre@a2", Bench: "Ogre, Scout, Snail", Shop: "Ogre, Grunt, Archer", Gold: 0}
	answer := answerTo[wire.Answer](t, s, "POST /v1/recommend", jsonOf(wire.Question{
		Board: from.Board, Bench: from.Bench, Shop: from.Shop, Level: 1, Top: 10,
	}))
	if best := answer.Options[0]; !strings.Contains(best.Lineup, "Ogre*2") {
		t.Errorf("the first option does not merge the Ogres: %s", jsonOf(best))
	}
	for _, o := range answer.Options {
		left := answerTo[holdings](t, s, "POST /v1/trade", jsonOf(tradeRequest{from, o.Sell, o.Buy, o.Lineup}))
		if left.Board != o.Lineup || left.Gold != o.GoldLeft {
			t.Errorf("%s left %v", jsonOf(o), left)
		}
	}
	got := answerTo[holdings](t, s, "POST /v1/trade", jsonOf(tradeRequest{
		from, []string{"Snail"}, []string{"Ogre"}, "Ogre*2",
	}))
	if want := (holdings{"Ogre*2", "Scout", "Archer, Grunt", 0}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRecommendFightsAScoutedOpponent(t *testing.T) {
	answer := answerTo[wire.Answer](t, serveSmallStudy(t), "POST /v1/recommend",
		`{"board": "Ogre", "level": 1, "against": "Snail", "budget_ms": 20}`)
	if len(answer.Counters) == 0 || answer.Counters[0].WinRate != 1 || answer.Counters[0].Predicted {
		t.Errorf("got %s", jsonOf(answer.Counters))
	}
}

func TestRecommendPredictsWhenItHasNoTimeToFight(t *testing.T) {
	answer := answerTo[wire.Answer](t, serveSmallStudy(t), "POST /v1/recommend",
		`{"board": "Ogre", "level": 1, "against": "Snail", "budget_ms": 19}`)
	if c := answer.Counters[0]; !c.Predicted || c.Fights != 0 || c.WinRate <= 0.5 || c.Low != 0 || c.High != 1 {
		t.Errorf("got %s", jsonOf(answer.Counters))
	}
}

func TestFightReplaysItsFirstFight(t *testing.T) {
	got := answerTo[wire.Fight](t, serveSmallStudy(t), "POST /v1/fight",
		`{"a": "Snail", "b": "Ogre", "fights": 20, "log": true}`)
	if got.Losses != 20 || got.Ending.Winner != "B" || len(got.Units) != 2 || len(got.Account) != len(got.Log) ||
		!strings.HasSuffix(got.Account[len(got.Log)-1], "A Snail dies") {
		t.Errorf("got %s", jsonOf(got))
	}
}

func TestBadInputNamesItsField(t *testing.T) {
	s := serveSmallStudy(t)
	batch := func(count int, simulate bool) string {
		return jsonOf(evaluateRequest{Lineups: slices.Repeat([]string{"Ogre"}, count), Simulate: simulate})
	}
	for _, c := range []struct{ route, body, start string }{
		{"evaluate", `{}`, "lineups: "},
		{"evaluate", `{"lineup": "Ogr"}`, `lineup: unknown piece "Ogr"`},
		{"evaluate", `{"lineups": ["Ogre", "Ogre*9"]}`, "lineups[1]: "},
		{"evaluate", `{"lineup": "Ogre", "against": "Ogr"}`, `against: unknown piece "Ogr"`},
		{"evaluate", `{"lineup": "Ogre", "level": 5}`, "level: "},
		{"evaluate", `{"lineup": "Ogre", "simulat": true}`, "simulat: unexpected property"},
		{"evaluate", batch(1001, false), "lineups: "},
		{"evaluate", batch(maxSimulated+1, true), "lineups: "},
		{"recommend", `{"level": 2, "shop": "Orc"}`, "shop: "},
		{"recommend", `{"level": 2, "gold": "ten"}`, "gold: "},
		{"recommend", `{"level": 2, "gold": -1}`, "gold: "},
		{
			"recommend",
			`{"level": 2, "gold": 1e30}`,
			"body: json: cannot unmarshal number 1e30 into Go struct field Question.gold",
		},
		{"recommend", `{"level": 2, "against": "Ogre", "budget_ms": 99999}`, "budget_ms: "},
		{"recommend", `{"board": "Ogre"}`, "body: expected required property level"},
		{"trade", `{"from": {"gold": 0, "shop": "Ogre"}, "buy": ["Ogre"], "lineup": "Ogre"}`, "buy: "},
		{"trade", `{"from": {"gold": 0}, "sell": ["Ogre"], "lineup": ""}`, "sell: "},
		{"trade", `{"from": {"gold": 0}, "lineup": "Ogre"}`, "lineup: "},
		{"trade", `{"from": {"gold": 0, "bench": "Ogr"}, "lineup": ""}`, "from.bench: "},
		{"swap", `{"lineup": "Ogre", "top": 21}`, "top: "},
		{"complete", `{"lineup": "Ogre", "size": 1}`, "size: "},
		{"complete", `{"lineup": "Ogre", "size": 5}`, "size: "},
		{"complete", `{"lineup": "Ogre*2", "gold": 3}`, "gold: "},
		{"complete", `{"lineup": "Ogre", "gold": 2}`, "gold: "},
		{"mine", `{"size": 4, "gold": 1}`, "gold: "},
		{"mine", `{"size": 99}`, "size: "},
		{"mine", `{"traits": [{"name": "Elf", "count": 9}]}`, "traits: "},
		{"mine", `{"with": ["Ogre", "Troll"]}`, "with[1]: "},
		{"mine", `{"bag": ["Sword"]}`, "bag: "},
		{"mine", `{"restarts": 1000}`, "restarts: "},
		{"fight", `{"a": "Ogre", "b": ""}`, "b: "},
		{"fight", `{"a": "Ogre", "b": "Ogre", "fights": 100001}`, "fights: "},
	} {
		wantProblem(t, s.do("POST /v1/"+c.route, c.body), http.StatusUnprocessableEntity, c.start)
	}
	wantProblem(t, s.do("POST /v1/swap", `{"lineup": `), http.StatusBadRequest, "body: ")
	wantProblem(t, s.do("POST /v1/swap", jsonOf(swapRequest{Lineup: strings.Repeat("x", maxBodyBytes)})),
		http.StatusRequestEntityTooLarge, "request body is too large")
}

func TestAProblemDoesNotEchoTheBody(t *testing.T) {
	keys := map[string]int{}
	for i := range 1000 {
		keys[fmt.Sprint("key", i)] = i
	}
	r := serveSmallStudy(t).do("POST /v1/evaluate", jsonOf(keys))
	if r.status != http.StatusUnprocessableEntity || len(r.body) > 2000 {
		t.Errorf("got status %d and %d bytes", r.status, len(r.body))
	}
}

func TestAModelAloneHasNoPoolOrReport(t *testing.T) {
	s, _ := serveFile(t, roughModel(string(testkit.SmallGame), 1), "")
	got := answerTo[servedGame](t, s, "GET /v1/game", "")
	if got.Pool != 0 || got.Report != "" || got.Board != (board{false, 4, 2}) {
		t.Errorf("got %s", jsonOf(got))
	}
	if got := answerTo[ratedLineups](t, s, "POST /v1/mine", `{"restarts": 1}`).Lineups[0]; got.Simulated != nil ||
		got.Predicted == nil {
		t.Errorf("got %s", jsonOf(got))
	}
	wantProblem(t, s.do("POST /v1/mine", `{"simulate": true}`), http.StatusUnprocessableEntity,
		"simulate: a model file has no pool")
	wantProblem(t, s.do("GET /report", ""), http.StatusNotFound, "there is no report")
}

const historyOnlyGame = `
format: 1
name: Names alone
board: {team_size: 3}
traits: [{name: Elf, tiers: [2]}]
pieces:
  - {name: Ash, cost: 1, traits: [Elf]}
  - {name: Birch, cost: 2, traits: [Elf]}
  - {name: Cedar, cost: 3}
  - {name: Dale, cost: 4}
`

func TestAGameWithoutCombatNumbersServesAllButFights(t *testing.T) {
	s, _ := serveFile(t, roughModel(historyOnlyGame, 1), "")
	got := answerTo[inspection](t, s, "POST /v1/inspect", `{"lineup": "Ash, Birch"}`)
	if got.Units[0].Cell == got.Units[1].Cell || *got.Predicted <= 0 {
		t.Errorf("got %s", jsonOf(got))
	}
	if got := answerTo[wire.Answer](t, s, "POST /v1/recommend",
		`{"shop": "Dale", "gold": 4, "level": 1}`); got.Options[0].Lineup != "Dale" {
		t.Errorf("got %s", jsonOf(got))
	}
	if got := answerTo[wire.Answer](t, s, "POST /v1/recommend",
		`{"board": "Dale", "level": 1, "against": "Ash"}`); !got.Counters[0].Predicted {
		t.Errorf("got %s", jsonOf(got))
	}
	const reason = ": Names alone has no combat numbers"
	wantProblem(t, s.do("POST /v1/fight", `{"a": "Ash", "b": "Birch"}`), http.StatusUnprocessableEntity, "a"+reason)
	wantProblem(t, s.do("POST /v1/evaluate", `{"lineup": "Ash", "simulate": true}`), http.StatusUnprocessableEntity,
		"simulate"+reason)
}

func TestOpenAPIListsEveryRouteAndItsLimits(t *testing.T) {
	document := serveSmallStudy(t).do("GET /openapi.json", "").body
	for _, want := range []string{
		`"/v1/evaluate"`, `"/v1/inspect"`, `"/v1/recommend"`,
		`"/v1/trade"`, `"/v1/swap"`, `"/v1/complete"`, `"/v1/mine"`,
		`"/v1/fight"`, `"/v1/game"`, `"/v1/reload"`, `"/healthz"`, `"maxItems":1000`, `"stage_strength"`, `"predicted"`,
	} {
		if !strings.Contains(document, want) {
			t.Errorf("the document lacks %s", want)
		}
	}
}
