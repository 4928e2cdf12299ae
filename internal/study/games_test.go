package study

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

// studyOf returns the findings of a whole study of a game.
func studyOf(t *testing.T, source []byte, items bool) *findings.Study {
	t.Helper()
	req := request(t)
	req.Game, req.Items = testkit.WriteFile(t, "game.yaml", source), &items
	f, err := run(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// smallGameWith returns the small game with another mining section.
func smallGameWith(mining string) []byte {
	const own = "levels: [{size: 3, gold: 5}, {size: 4, gold: 12}]"
	return bytes.Replace(testkit.SmallGame, []byte(own), []byte(mining), 1)
}

// shown returns the lineups that fights have chosen for each level: its best, and those of its meta.
func shown(t *testing.T, f *findings.Study) map[game.Level][]game.Lineup {
	t.Helper()
	if levels := len(f.Game.Mining.Levels); len(f.Metas) != levels || len(f.Standings) != levels {
		t.Fatalf("%d levels have %d metas and %d standings", levels, len(f.Metas), len(f.Standings))
	}
	lineups := map[game.Level][]game.Lineup{}
	for i, meta := range f.Metas {
		lineups[meta.Level] = append(meta.Mix().Lineups(), meta.Challenger().Lineup)
		for _, find := range f.Standings[i].Best {
			lineups[meta.Level] = append(lineups[meta.Level], find.Lineup)
		}
	}
	return lineups
}

func TestTheBestLineupsAreLegalAndHaveCellsAndItemsAsTheGameSays(t *testing.T) {
	for name, c := range map[string]struct {
		source       []byte
		cells, items bool
	}{
		"plain":        {testkit.SmallGame, true, false},
		"items":        {testkit.SmallGame, true, true},
		"no cells":     {smallGameWith("{cells: false, levels: [{size: 3, gold: 5}]}"), false, true},
		"large pieces": {testkit.DragonGame, true, true},
	} {
		t.Run(name, func(t *testing.T) {
			f := studyOf(t, c.source, c.items)
			for level, lineups := range shown(t, f) {
				for _, l := range lineups {
					if !f.Game.Allows(f.Game.AtLevel(level), l) || l.HasCells() != c.cells {
						t.Errorf("%+v shows %s", level, f.Game.Format(l))
					}
				}
				armed := slices.ContainsFunc(lineups, func(l game.Lineup) bool { return l.ItemCount() > 0 })
				if armed != c.items {
					t.Errorf("whether %+v has items is %v", level, armed)
				}
			}
		})
	}
}

func TestALevelThatIsListedTwiceIsStudiedOnce(t *testing.T) {
	f := studyOf(t, smallGameWith("levels: [{size: 3, gold: 5}, {size: 3, gold: 5}]"), false)
	if len(f.Fields) != 1 || len(f.Metas) != 1 || len(f.Standings) != 1 {
		t.Errorf("there are %d fields, %d metas and %d standings", len(f.Fields), len(f.Metas), len(f.Standings))
	}
}

func TestAGameOfDrawsHasNoMeta(t *testing.T) {
	f := studyOf(t, []byte("format: 1\nname: Truce\nboard: {team_size: 2}\ncombat: {time_limit: 1}\n"+
		"defaults: {health: 100, attack: 0}\n"+
		"pieces: [{name: A, cost: 1}, {name: B, cost: 1}, {name: C, cost: 2}]"), false)
	if !f.AllDrawn || f.Metas != nil {
		t.Errorf("all drawn is %v, and the metas are %v", f.AllDrawn, f.Metas)
	}
}

func TestHistoryGivesALevelItsPlayedField(t *testing.T) {
	var matches strings.Builder
	matches.WriteString("match,placement,lineup\n")
	for match := range 40 {
		fmt.Fprintf(&matches, "%d,1,\"Snail*2, Scout, Archer\"\n%[1]d,2,Grunt\n", match)
	}
	req := request(t)
	req.Matches = new(testkit.WriteFile(t, "matches.csv", []byte(matches.String())))
	f := testkit.Must(run(t.Context(), req))
	if len(f.Fields[0].Played) != 40 || f.Fields[1].Played != nil || f.Metas[1].Played != nil {
		t.Fatalf("the levels have %d and %d real boards", len(f.Fields[0].Played), len(f.Fields[1].Played))
	}
	meta := f.Metas[0]
	if len(meta.Played) != 1 || f.Game.Format(meta.Played[0].Lineup) != "Archer, Scout, Snail*2" ||
		!slices.ContainsFunc(meta.Archetypes, analysis.Archetype.Unfound) {
		t.Errorf("%+v are played beside %+v", meta.Played, meta.Archetypes)
	}
	if best := f.Standings[0].Best[0]; best.Field.Rate < 0.9 {
		t.Errorf("the best lineup wins %v against the weak boards that are played", best.Field)
	}
}

func TestPlacementsChangeNoValue(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	boards := dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(1600, 1))
	assess := func(shuffled bool) []analysis.Assessment {
		const players = 4
		matches, places, r := "match,placement,lineup\n", []int{1, 2, 3, 4}, rng.New(1)
		for i := range len(boards) / players {
			match := slices.Clone(boards[i*players:][:players])
			slices.SortStableFunc(match, func(a, b game.Lineup) int { return g.Gold(b) - g.Gold(a) })
			if shuffled {
				rng.Shuffle(&r, places)
			}
			for seat, board := range match {
				matches += fmt.Sprintf("%d,%d,\"%s\"\n", i, places[seat], g.Format(board))
			}
		}
		req := request(t)
		req.Matches = new(testkit.WriteFile(t, "matches.csv", []byte(matches)))
		s := testkit.Must(Start(t.Context(), req))
		defer s.Close()
		testkit.Must(0, s.RunThrough(t.Context(), Assess))
		grounds := testkit.Must(s.Scene(t.Context())).Grounds(s.Game)
		if !slices.ContainsFunc(grounds, func(ground analysis.Ground) bool { return ground.Played }) {
			t.Fatal("no level is valued on real boards")
		}
		return testkit.Must(s.Appraisal()).Assessments
	}
	played, shuffled := assess(false), assess(true)
	if !slices.ContainsFunc(played, func(a analysis.Assessment) bool { return a.Excess.Value != 0 }) {
		t.Fatal("nothing was measured")
	}
	for i, a := range played {
		if b := shuffled[i]; a.Gain != b.Gain || a.Excess != b.Excess {
			t.Errorf("%s has %v and %v, but %v and %v when shuffled", a.Name(g), a.Gain, a.Excess, b.Gain, b.Excess)
		}
	}
}

func TestNoTestLineupIsInATrainingFight(t *testing.T) {
	upgrade(t, func(p *preset) { p.testLineups = 500 }) // So many that chance alone would not keep them out.
	req := request(t)
	s := testkit.Must(Start(t.Context(), req))
	defer s.Close()
	testkit.Must(0, s.RunThrough(t.Context(), Sweep))
	test := game.NewSet(dataset.Lineups(testkit.Must(s.rows(testFile)))...)
	for _, name := range append(trainingFiles(s), scoutedFightsFile, fieldFightsFile) {
		results := testkit.Must(read(s, name, dataset.ReadResults))
		if at := slices.IndexFunc(results.Lineups, test.Has); at >= 0 {
			t.Errorf("%s holds %s, which is in the test set", name, s.Game.Format(results.Lineups[at]))
		} else if len(results.Fights) == 0 {
			t.Errorf("%s holds no fights", name)
		}
	}
}
