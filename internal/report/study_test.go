package report

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testkit.Must(small.ParseLineup(text)) }

// rankedStudy has one level, which few reach. Its best lineup is not its strongest, and
// nobody plays its one archetype, against which the check's counter wins at a given rate.
func rankedStudy(counter float64) *findings.Study {
	level, placed := small.Mining.Levels[0], lineup("=Raider <b>@a2, 巫女@b1, Ogre@c2")
	rate := func(rate float64) analysis.WinRate { return analysis.WinRate{Rate: rate, Fights: 400} }
	best := analysis.Rated{Lineup: placed, Simulated: rate(0.21), Field: rate(0.64)}
	strongest := analysis.Rated{Lineup: lineup("Ogre, Grunt, Scout"), Simulated: rate(0.33)}
	meta := analysis.Meta{
		Level: level, Margin: 0.1, Viable: stat.Estimate{Value: 1, Low: 1, High: 1.2},
		Archetypes: []analysis.Archetype{{
			Name: "Raiders", Builds: game.EvenMix(placed),
			Share: stat.Estimate{Value: 1, Low: 0.9, High: 1}, Played: new(0.0),
		}},
		Matchups:  [][]analysis.WinRate{{{Rate: 0.5}}},
		Responses: []analysis.Counter{{Lineup: placed, WinRate: rate(counter)}},
		Played:    []analysis.Played{{Name: "Elves", Lineup: lineup("Archer, Scout, Snail"), Share: 0.8}},
	}
	meta.Doubt()
	return &findings.Study{
		Game: small, Fights: 1, Boards: 2, Metas: []analysis.Meta{meta},
		Generations: []findings.Curve{{Level: level, Best: []float64{0.3}}},
		Fields:      []analysis.Field{{Level: level, Played: game.EvenMix(placed, strongest.Lineup)}},
		Standings: []findings.Standing{{
			Level: level, Chance: 0.03, Best: []analysis.Find{{Rated: best, Origin: analysis.Ranked}},
			Strongest: []analysis.Find{{Rated: strongest, Origin: analysis.Finalist}},
		}},
	}
}

func render(f *findings.Study) map[string]string {
	files := map[string]string{}
	testkit.Must(0, StudyViews.Write(f, func(name string, data []byte) error {
		files[name] = string(data)
		return nil
	}))
	return files
}

func TestTheFilesShowTheFieldAndWhatIsPlayed(t *testing.T) {
	checkFiles(t, rankedStudy(0.55), map[string][]string{
		"lineups.csv":    {",0.2100,0.1729,0.2526,400,0.6400,0.5918,0.6855,400,0.0300,true"},
		"levels.csv":     {"\n3,5,0.3300,", ",0.6400,played,2,0.0300,true"},
		"archetypes.csv": {",true,0.0000,true,0.0300,true"},
		"played.csv":     {"\n3,5,Elves,0.8000,0.0000,"},
		findings.Page: {
			`<span class="number">64.0%`, "Against 2 real boards", "rarely reached", "5 gold (3%)",
			`<td class="number">33.0%`, "real boards: Raiders at 5 gold.", "<strong>Elves</strong>",
			`<div class="board" aria-hidden="true">=Raider &lt;b&gt;巫女Ogre</div>`,
		},
	})
}

func TestABeatenMetaHasNoIntervals(t *testing.T) {
	for counter, want := range map[float64]string{0.55: "100% (90–100%), 1.0 (1.0–1.2)", 0.7: "100%, 1.0"} {
		f := Study{rankedStudy(counter)}
		level := f.MetaLevels()[0]
		if got := level.Share(0).String() + ", " + level.Effective().String(); got != want {
			t.Errorf("with a counter of %v, got %s, want %s", counter, got, want)
		}
		said := strings.Contains(render(f.Study)[findings.Page], "the check beat the meta")
		if said != (counter > 0.6) {
			t.Errorf("with a counter of %v, that the page calls it beaten is %v", counter, said)
		}
	}
}
