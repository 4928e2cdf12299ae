package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// odds is a judge by which a lineup wins with a chance that is known.
type odds func(a, b game.Lineup) float64

func (o odds) Judge(_ context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i, match := range batch.Matches {
		outcomes[i].Result = battle.Loss
		if r := rng.New(match.Seed); r.Float64() < o(batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]) {
			outcomes[i].Result = battle.Win
		}
	}
	return outcomes, nil
}

// blindLab returns a lab whose network has learned nothing of use.
func blindLab(g *game.Game, judge battle.Judge) *analysis.Lab {
	examples := model.NewExamples(g)
	examples.Add(game.Lineup{Units: []game.Unit{{Star: 1}}}, model.Label{Strength: 0.5, Fights: 1})
	m := testkit.Must(model.Train(context.Background(), examples, model.TrainOptions{Epochs: 1}))
	return &analysis.Lab{Game: g, Judge: judge, Model: m, Seed: 1}
}

// gameOfEquals returns a game with one level, of size pieces at one gold each.
func gameOfEquals(size int, rest string) *game.Game {
	const header = "format: 1\nname: Equals\nstars: {max: 1}\ndefaults: {health: 100, attack: 10}\n" +
		"board: {team_size: %d}\nmining: {levels: [{size: %[1]d, gold: %[1]d}]}\n"
	return testkit.Must(game.Parse("equals", fmt.Appendf(nil, header+"%s", size, rest), game.Options{}))
}

var (
	hands = gameOfEquals(1,
		"pieces: [{name: Rock, cost: 1}, {name: Paper, cost: 1}, {name: Scissors, cost: 1}, {name: Lint, cost: 1}]")
	huntPlan = analysis.CounterPlan{Generations: 6, Survivors: 3, Trial: 32, Confirm: 2000}
	metaPlan = analysis.MetaPlan{
		Archetypes: 8, Rounds: 8, Margin: 0.05, Fights: 4000, Search: huntPlan, Check: huntPlan,
	}
)

// handOdds has Paper beat Rock, Scissors Paper and Rock Scissors at the given
// rates. Lint loses to them all.
func handOdds(paper, scissors, rock float64) odds {
	rates := [][]float64{
		{.5, 1 - paper, rock, 1}, {paper, .5, 1 - scissors, 1}, {1 - rock, scissors, .5, 1}, {0, 0, 0, .5},
	}
	return func(a, b game.Lineup) float64 { return rates[a.Units[0].Piece][b.Units[0].Piece] }
}

func metaOf(t *testing.T, lab *analysis.Lab, plan analysis.MetaPlan, mined ...string) *analysis.Meta {
	t.Helper()
	var finds []analysis.Find
	for _, text := range mined {
		finds = append(finds, analysis.Find{
			Rated: analysis.Rated{Lineup: testkit.Must(lab.Game.ParseLineup(text))}, Level: lab.Game.Mining.Levels[0],
		})
	}
	metas, err := lab.Metas(t.Context(), finds, plan)
	if err != nil || len(metas) != 1 {
		t.Fatalf("%d metas, and %v", len(metas), err)
	}
	return &metas[0]
}

func archetypeNames(m *analysis.Meta, indexes ...int) string {
	var names []string
	for _, i := range indexes {
		names = append(names, m.Archetypes[i].Name)
	}
	return strings.Join(names, ", ")
}

func TestBestResponsesFindTheCycleThatTheSweepMissed(t *testing.T) {
	m := metaOf(t, blindLab(hands, handOdds(0.6, 0.9, 0.7)), metaPlan, "Rock", "Lint")
	if got := archetypeNames(m, 0, 1, 2, 3); got != "Rock, Paper, Scissors, Lint" || !m.Settled() {
		t.Fatalf("got %s, after the responses %v", got, m.Responses)
	}
	// Each hand is played in proportion to the edge between the other two.
	for i, want := range []float64{4. / 7, 2. / 7, 1. / 7, 0} {
		if a := m.Archetypes[i]; want < a.Share.Low || want > a.Share.High || a.Share.High-a.Share.Low > 0.1 {
			t.Errorf("%s has the share %.3f, want %.3f within it", a.Name, a.Share, want)
		}
	}
	if want := 49. / 21; want < m.Viable.Low || want > m.Viable.High {
		t.Errorf("%.2f are viable, want %.2f", m.Viable, want)
	}
	if m.Archetypes[0].Mined != 1 || m.Archetypes[1].Mined != 0 {
		t.Errorf("the sweep found Rock and not Paper, but got %+v", m.Archetypes)
	}
	if cycles := m.Cycles(); len(cycles) != 1 || archetypeNames(m, cycles[0]...) != "Rock, Scissors, Paper" {
		t.Errorf("got the cycles %v", cycles)
	}
	for i, want := range []string{"", "Scissors", "", "Rock, Paper, Scissors"} {
		if got := archetypeNames(m, m.HardCounters(i)...); got != want {
			t.Errorf("the hard counters to %s are %q, want %q", m.Archetypes[i].Name, got, want)
		}
	}
}

func TestAMetaThatRunsOutOfRoundsSaysWhatIsLeft(t *testing.T) {
	plan := metaPlan
	plan.Rounds = 2
	m := metaOf(t, blindLab(hands, handOdds(1, 1, 1)), plan, "Rock")
	best := m.Challenger()
	if m.Settled() || m.Archetypes[0].Name != "Paper" || hands.Format(best.Lineup) != "Scissors" || best.Rate != 1 {
		t.Errorf("got %+v", m)
	}
}

func TestCoinFlipsShowNoEdgeAndNoGain(t *testing.T) {
	const trials, allowed = 40, 4 // False alarms are held to 5%.
	lab, alarms, plan := blindLab(hands, odds(func(_, _ game.Lineup) float64 { return 0.5 })), 0, metaPlan
	plan.Fights, plan.Search.Generations, plan.Check.Generations = 50, 1, 1
	for lab.Seed = range trials {
		m := metaOf(t, lab, plan, "Rock", "Paper", "Scissors", "Lint")
		if !m.Settled() || m.Cycles() != nil {
			t.Errorf("seed %d: the responses are %v, and the cycles %v", lab.Seed, m.Responses, m.Cycles())
		}
		for cell := range 16 {
			if m.Edge(cell/4, cell%4) == analysis.Beats {
				alarms++
			}
		}
	}
	if alarms > allowed {
		t.Errorf("%d edges were claimed in %d metas", alarms, trials)
	}
}

func TestACycleNeedsEveryEdgeShown(t *testing.T) {
	cycle := func(lastFights int) *analysis.Meta {
		m := new(analysis.Meta)
		for range 4 {
			m.Matchups = append(m.Matchups, slices.Repeat([]analysis.WinRate{{Rate: 0.5, Fights: 100}}, 4))
		}
		for i, fights := range []int{100, 100, 100, lastFights} {
			m.Matchups[i][(i+1)%4], m.Matchups[(i+1)%4][i] = analysis.WinRate{
				Rate: 0.8, Fights: fights,
			}, analysis.WinRate{Rate: 0.2, Fights: fights}
		}
		return m
	}
	if shown, unshown := cycle(100).Cycles(), cycle(10).Cycles(); fmt.Sprint(shown) != "[[0 1 2 3]]" || unshown != nil {
		t.Errorf("got %v and %v", shown, unshown)
	}
}

func TestArchetypesGroupAlikeLineupsUnderDistinctNames(t *testing.T) {
	pieces := "traits: [{name: 精灵, kind: race, tiers: [2], rules: [{add: {attack: 1}}]}]\npieces:\n"
	for _, name := range "ABCDEFG" {
		pieces += fmt.Sprintf("  - {name: %c, cost: 1, traits: [精灵]}\n", name)
	}
	// Arbitrary odds for each pair, so that many lineups are played.
	g := gameOfEquals(3, pieces)
	m := metaOf(t, blindLab(g, odds(func(a, b game.Lineup) float64 {
		r, s := rng.New(rng.Key(g.Format(a)+g.Format(b))), rng.New(rng.Key(g.Format(b)+g.Format(a)))
		return 0.5 + (r.Float64()-s.Float64())/2
	})), analysis.MetaPlan{Archetypes: 8, Rounds: 6, Margin: 0.02, Fights: 200, Search: huntPlan, Check: huntPlan},
		"A, B, C", "A, B, D", "A, D, E", "C, B, A")

	names, builds := map[string]bool{}, 0
	var rates [][]float64
	var shares []float64
	for i, a := range m.Archetypes {
		if !strings.HasPrefix(a.Name, "3 精灵 (") || names[a.Name] {
			t.Errorf("%q is repeated, or lacks the trait", a.Name)
		}
		for _, build := range a.Builds {
			strangers := slices.DeleteFunc(build.Lineup.Clone().Units, func(u game.Unit) bool {
				return a.Builds[0].Lineup.Has(u.Piece)
			})
			if len(strangers) > 1 {
				t.Errorf("%s is a build of %s", g.Format(build.Lineup), g.Format(a.Builds[0].Lineup))
			}
		}
		names[a.Name] = true
		builds = builds + len(a.Builds)
		shares = append(shares, a.Share.Value)
		rates = append(rates, nil)
		for _, w := range m.Matchups[i] {
			rates[i] = append(rates[i], w.Rate)
		}
	}
	gain := equilibrium.Exploitability(rates, shares)
	if builds <= len(names) || math.Abs(gain) > equilibrium.Tolerance {
		t.Errorf("%d archetypes have %d builds, and one gains %v against their shares", len(names), builds, gain)
	}
}

func TestCountersClimbToTheBestLineupThatIsAllowed(t *testing.T) {
	// The judge rewards pieces, stars and holders that the network knows nothing of.
	best := lineup("Archer*2+Crown, Scout, Snail+Sword")
	limits := game.Constraints{Size: 3, Gold: 5, Without: []game.PieceID{testkit.Must(small.FindPiece("Ogre"))}}
	bag := []game.ItemID{testkit.Must(small.FindItem("Sword")), testkit.Must(small.FindItem("Crown"))}
	lab := blindLab(small, odds(func(a, _ game.Lineup) (chance float64) {
		if !small.Allows(limits, a) || a.ItemCount() != len(bag) {
			t.Errorf("%s fought", small.Format(a))
		}
		for _, unit := range best.Units {
			if slices.Contains(a.Units, unit) {
				chance += 0.3
			} else if a.Has(unit.Piece) {
				chance += 0.15
			}
		}
		return chance
	}))
	plan := huntPlan
	plan.Generations = 20
	counters := testkit.Must(lab.Counters(t.Context(), lineup("Ogre"), limits, bag, plan))
	low, high := counters[0].Estimate().Low, counters[0].Estimate().High
	got := small.Format(counters[0].Lineup)
	if got != small.Format(best) || len(counters) != 3 || low > 0.9 || high < 0.9 {
		t.Errorf("of %d counters the best is %s, at %v", len(counters), got, counters[0].WinRate)
	}
}

func TestCountersWasteNoItem(t *testing.T) {
	crown, ears := testkit.Must(small.FindItem("Crown")), testkit.Must(small.FindItem("Elf Ears"))
	elves := game.TraitCount{Trait: testkit.Must(small.FindTrait("Elf")), Count: 2}
	lab := blindLab(small, odds(func(a, _ game.Lineup) float64 {
		// With both Elves required, only a third piece has a use for the emblem.
		text := small.Format(a)
		if !a.Has(0) || !a.Has(1) || strings.Contains(text, "Crown+Crown") ||
			slices.Contains(a.Units[0].Held(), ears) || slices.Contains(a.Units[1].Held(), ears) {
			t.Errorf("%s fought", text)
		}
		return 0.5
	}))
	testkit.Must(lab.Counters(t.Context(), lineup("Ogre"), game.Constraints{
		Size: 3, Traits: []game.TraitCount{elves},
	}, []game.ItemID{crown, crown, ears}, huntPlan))
}

func TestImpossibleSearchesForCountersAreErrors(t *testing.T) {
	lab := blindLab(hands, handOdds(1, 1, 1))
	_, err := lab.Counters(t.Context(), game.Lineup{}, game.Constraints{Size: 2, Gold: 1}, nil, huntPlan)
	if !errors.As(err, new(*ga.ConstraintError)) {
		t.Errorf("two pieces for one gold: %v", err)
	}
	if _, err := lab.Counters(t.Context(), game.Lineup{}, game.Constraints{Size: 1}, nil,
		analysis.CounterPlan{}); !fault.IsInput(err) {
		t.Errorf("no plan for counters: %v", err)
	}
	if _, err := lab.Metas(t.Context(), nil, analysis.MetaPlan{}); !fault.IsInput(err) {
		t.Errorf("no plan for the meta: %v", err)
	}
}
