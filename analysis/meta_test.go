package analysis_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var metaPlan = analysis.MetaPlan{
	Builds: 12, Fights: 4000, Rounds: 2, Climbers: 4, Generations: 2, Check: huntPlan, Checks: 4,
	Margin: 0.1, Archetypes: 8,
}

func metaOf(t *testing.T, lab *analysis.Lab, plan analysis.MetaPlan, mined ...string) *analysis.Meta {
	t.Helper()
	field := fieldOf(lab.Game, mined...)
	metas, err := lab.Metas(t.Context(), []analysis.Field{field}, findsOf(field), plan)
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
	// At the exact equilibrium, each hand is played in proportion to the edge between the other two.
	const softening = 0.08
	for i, want := range []float64{4. / 7, 2. / 7, 1. / 7, 0} {
		share := m.Archetypes[i].Share
		width := share.High - share.Low
		if math.Abs(share.Value-want) > softening || width > 0.1 || want > 0 && width == 0 {
			t.Errorf("%s has the share %.3f, want about %.3f", m.Archetypes[i].Name, share, want)
		}
	}
	if want := 49. / 21; math.Abs(m.Viable.Value-want) > 0.3 || m.Viable.High-m.Viable.Low > 0.5 {
		t.Errorf("%.2f are viable, want about %.2f", m.Viable, want)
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

func TestABeatenMetaSaysWhatIsLeftAndHasNoTightIntervals(t *testing.T) {
	plan := metaPlan
	plan.Builds = 1 // Any one hand has a counter.
	chance := handOdds(1, 1, 1)
	m := metaOf(t, blindLab(hands, chance), plan, "Rock")
	best := m.Challenger()
	if m.Settled() || m.GainLeft().Value != 0.5 || chance(best.Lineup, m.Mix()[0].Lineup) != 1 {
		t.Errorf("got %+v", m)
	}
	if share := m.Archetypes[0].Share; share.Low != 0 || share.High != 1 || m.Viable.High <= m.Viable.Value {
		t.Errorf("the share is %v, and %v are viable", share, m.Viable)
	}
}

func TestARelegatedBuildComesBackWhenItBeatsTheMeta(t *testing.T) {
	plan := metaPlan
	plan.Builds, plan.Rounds, plan.Climbers, plan.Check.Survivors, plan.Checks = 1, 1, 1, 1, 6
	m := metaOf(t, blindLab(hands, handOdds(1, 1, 1)), plan, "Rock")
	// With room for one hand, the meta goes round and round.
	if counter := m.Challenger().Lineup; reflect.DeepEqual(m.Responses[len(m.Responses)-3].Lineup, counter) {
		t.Errorf("the last two checks both found %s", hands.Format(counter))
	}
}

func TestAMetaFindsTheCellThatWins(t *testing.T) {
	corner := game.Cell{Column: 1, Row: 1}
	cornered := func(l game.Lineup) (edge float64) {
		if slices.ContainsFunc(l.Units, func(u game.Unit) bool { return u.Cell == corner && u.Piece == 0 }) {
			edge = 0.4
		}
		return edge
	}
	plan := metaPlan
	plan.Fights = 100
	lab := blindLab(small, odds(func(a, b game.Lineup) float64 { return 0.5 + cornered(a) - cornered(b) }))
	if top := metaOf(t, lab, plan, "Archer, Scout, Snail").Mix()[0].Lineup; cornered(top) == 0 {
		t.Errorf("the most played is %s", small.Format(top))
	}
}

func TestCoinFlipsShowNoEdgeAndNoGain(t *testing.T) {
	const trials, allowed = 40, 4 // False alarms are held to 5%.
	lab, alarms, plan := blindLab(hands, odds(func(_, _ game.Lineup) float64 { return 0.5 })), 0, metaPlan
	plan.Fights, plan.Rounds, plan.Check.Generations = 50, 1, 1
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
	g, plan := gameOfEquals(3, pieces), metaPlan
	plan.Builds, plan.Fights = 20, 200
	m := metaOf(t, blindLab(g, arbitraryOdds(g)), plan, "A, B, C", "A, B, D", "A, D, E", "C, B, A")

	names, builds := map[string]bool{}, 0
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
		builds += len(a.Builds)
		rate := 0.0
		for j, w := range m.Matchups[i] {
			rate += w.Rate * m.Archetypes[j].Share.Value
		}
		if rate > 0.5+plan.Margin {
			t.Errorf("%s wins %v against the shares", a.Name, rate)
		}
	}
	if builds <= len(names) || math.Abs(floats.Sum(m.Mix().Shares())-1) > 1e-9 {
		t.Errorf("%d archetypes have %d builds, with the shares %v", len(names), builds, m.Mix().Shares())
	}
}

func TestMetasKeepToTheirCostHoweverManyArePlayedTogether(t *testing.T) {
	lab, r := blindLab(small, nil), rng.New(1)
	fields := []analysis.Field{smallField(), {Level: small.Mining.Levels[1]}}
	fields[1].Solved = game.EvenMix(lineup("Archer, Scout, Snail, Ogre"))
	upTo := func(most int) int { return 1 + r.IntN(most) }
	for lab.Seed = range 20 {
		plan := analysis.MetaPlan{
			Builds: upTo(12), Fights: upTo(12), Rounds: upTo(2), Climbers: upTo(9), Generations: 1, Checks: upTo(3),
			Check:      ga.HuntPlan{Generations: 1, Survivors: upTo(4), Trial: upTo(3), Confirm: upTo(40)},
			Archetypes: upTo(4),
		}
		lab.Together, lab.Judge = 1, (&judge.Budget{Limit: plan.Cost()}).Before(arbitraryOdds(small))
		alone, err := lab.Metas(t.Context(), fields[:1], nil, plan)
		if err != nil {
			t.Fatalf("%+v: %v", plan, err)
		}
		lab.Together, lab.Judge = 2, arbitraryOdds(small)
		together := testkit.Must(lab.Metas(t.Context(), fields, nil, plan))
		if !reflect.DeepEqual(together[:1], alone) {
			t.Errorf("%+v gives another meta beside a second level", plan)
		}
	}
}

func TestMetasThatRunOutOfFightsKeepTheLevelsThatAreDone(t *testing.T) {
	count, field := new(judge.Budget), fieldOf(hands, "Rock")
	lab := blindLab(hands, count.Before(handOdds(1, 1, 1)))
	want := testkit.Must(lab.Metas(t.Context(), []analysis.Field{field}, nil, metaPlan))
	lab.Judge = (&judge.Budget{Limit: 3 * count.Spent() / 2}).Before(handOdds(1, 1, 1))
	got, err := lab.Metas(t.Context(), []analysis.Field{field, field}, nil, metaPlan)
	if !errors.Is(err, judge.ErrSpent) || !reflect.DeepEqual(got, want) {
		t.Errorf("got %d metas, and %v", len(got), err)
	}
}

func TestAMetaNeedsAPlanAndAField(t *testing.T) {
	lab := blindLab(hands, handOdds(1, 1, 1))
	if _, err := lab.Metas(t.Context(), nil, nil, analysis.MetaPlan{}); !fault.IsInput(err) {
		t.Errorf("with no plan: %v", err)
	}
	if _, err := lab.Metas(t.Context(), []analysis.Field{fieldOf(hands)}, nil, metaPlan); !fault.IsInput(err) {
		t.Errorf("with no lineup in the field: %v", err)
	}
}
