package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

const referencePath = "../docs/game-files.md"

func TestDefaultGame(t *testing.T) {
	g := mustLoad(t, "")
	kinds := map[string]int{}
	for _, trait := range g.Traits {
		kinds[trait.Kind]++
	}
	if len(g.Pieces) != 54 || !reflect.DeepEqual(kinds, map[string]int{"race": 13, "class": 9}) {
		t.Errorf("%d pieces and traits %v, want 54 pieces, 13 races and 9 classes", len(g.Pieces), kinds)
	}
	wantStandsAlone(t, g)
}

func TestLoadNamesWhatItCannotFind(t *testing.T) {
	for name, want := range map[string]string{
		"emberwold": `did you mean "emberwild"`, "absent.yaml": "cannot open absent.yaml",
		"testdata": "is a folder", "tft-6.5": "give one with --data", "testdata/roster.json": "not a game file",
	} {
		_, err := game.Load(name, game.Options{})
		wantRefusal(t, err, want)
	}
}

func TestSmallGameIsDescribed(t *testing.T) {
	g := mustLoad(t, smallPath)
	for what, pair := range map[string][2]any{
		"pieces": {g.Pieces, []game.Piece{
			{Name: "Ash Knight", Cost: 1, MaxStar: 3, Traits: []game.TraitID{0}},
			{Name: "Kai'Sa", Cost: 2, MaxStar: 3, Traits: []game.TraitID{0}},
			{Name: "芦苇女巫", Cost: 3, MaxStar: 2, Traits: []game.TraitID{1}},
		}},
		"trait": {g.Traits[0], game.Trait{
			Name: "Warrior", Kind: "trait", Tiers: []int{2, 3}, Pieces: []game.PieceID{0, 1},
		}},
		"team size": {g.TeamSize, 3},
		"odds":      {g.Shop.Odds, [][]float64{{1, 0, 0}, {0.75, 0.25, 0}, {0.75, 0.25, 0}}},
		"grown":     {baseStat(g, 0, mechanics.Health), []float64{600, 1080, 1944}},
		"listed":    {baseStat(g, 1, mechanics.Health), []float64{500, 900, 1500}},
		"default":   {baseStat(g, 2, mechanics.Attack), []float64{50, 90}},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("%s: got %v, want %v", what, pair[0], pair[1])
		}
	}
}

func baseStat(g *game.Game, piece int, stat mechanics.Stat) (byStar []float64) {
	for _, form := range g.Tables.Pieces[piece] {
		byStar = append(byStar, mechanics.ToFloat(form.Base[stat]))
	}
	return byStar
}

func TestGrowthAppliesToAStatThatNoUnitGives(t *testing.T) {
	g := mustParse(t, readText(t, smallPath)+"stars: {growth: {power: 1.5}}")
	if got := baseStat(g, 0, mechanics.Power); !reflect.DeepEqual(got, []float64{1, 1.5, 2.25}) {
		t.Errorf("power by star is %v", got)
	}
}

func TestStatsAThousandTimesTheUsualLoadAndFight(t *testing.T) {
	g := mustParse(t, edited(t, smallPath, "health: 600", "health: 1320000, attack: 104000"))
	if got := baseStat(g, 0, mechanics.Health)[2]; got != 4276800 {
		t.Errorf("health at three stars is %v", got)
	}
	outcome := fight(t, g, mustLineup(t, g, "Ash Knight*3"), mustLineup(t, g, "Ash Knight"))
	if outcome.Result.Score() != 1 {
		t.Errorf("three stars against one: %+v", outcome)
	}
}

func TestOddNamesSurviveResolving(t *testing.T) {
	for _, name := range []string{
		`Say "hi"`, "Lord: of 'It'", "🐉 Drake", "No #1", "灰烬 骑士", `Back\slash`, "{a} [b]", "a=b", "Dr. Who.2",
		"null", "true", "007", "<<", "- x", "!tag &anchor", "50%", "a\u2028b", "a\u00a0b", "ǅ é",
	} {
		quoted, err := json.Marshal(name)
		if err != nil {
			t.Fatal(err)
		}
		source := edited(t, smallPath, "Ash Knight", string(quoted), "Iron Crown", string(quoted))
		options := game.Options{Overrides: []string{"piece." + name + ".health=+1"}}
		g, err := game.Parse("g.yaml", []byte(source), options)
		if err != nil {
			t.Fatal(err)
		}
		wantKnob(t, g, "piece."+name+".health", 601)
		wantStandsAlone(t, g)
		if text := name + "*2+" + name; g.Format(mustLineup(t, g, text)) != text {
			t.Errorf("%q does not print as it was written", text)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	plain := readText(t, smallPath)
	want := mustParse(t, plain).Resolved()
	for how, source := range map[string]string{
		"Windows":         "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"document marks":  "%YAML 1.2\n---\n" + plain + "...\n",
		"comment first":   "# A note.\n---\n" + plain + "---\n",
		"trailing spaces": strings.ReplaceAll(plain, "\n", "  \n"),
		"trailing tabs":   strings.ReplaceAll(plain, "\n", "\t\n"),
		"blank lines":     strings.ReplaceAll(plain, "\n", "\n \n"),
	} {
		g, err := game.Parse("g.yaml", []byte(source), game.Options{})
		if err != nil || !bytes.Equal(g.Resolved(), want) {
			t.Errorf("%s gives another game, or: %v", how, err)
		}
	}
}

func manyPieces(count int) string {
	var source strings.Builder
	source.WriteString("format: 1\nname: Many\npieces:\n")
	for i := range count {
		fmt.Fprintf(&source, "  - name: P%d\n    cost: 1\n    stats: {health: 600, attack: 50}\n", i)
	}
	return source.String()
}

// Memory stands in for time, which a test cannot hold steady.
func TestLoadingGrowsLinearly(t *testing.T) {
	bytesPerPiece := func(count int) float64 {
		var before, after runtime.MemStats
		source := manyPieces(count)
		runtime.ReadMemStats(&before)
		mustParse(t, source)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc-before.TotalAlloc) / float64(count)
	}
	if few, many := bytesPerPiece(600), bytesPerPiece(2000); many > 1.3*few {
		t.Errorf("a piece takes %.0f bytes among 600, but %.0f among 2,000", few, many)
	}
}

func BenchmarkParse(b *testing.B) {
	for _, count := range []int{600, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			source := manyPieces(count)
			for b.Loop() {
				mustParse(b, source)
			}
		})
	}
}

func referenceGame(t testing.TB) string {
	t.Helper()
	return regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(readText(t, referencePath))[1]
}

func TestTheReferenceExampleLoadsAndFights(t *testing.T) {
	g := mustParse(t, referenceGame(t))
	text := regexp.MustCompile("## Lineup text\n\n`(.*)`").FindStringSubmatch(readText(t, referencePath))[1]
	if outcome := fight(t, g, mustLineup(t, g, text), mustLineup(t, g, "Bog Knight")); outcome.Result.Score() != 1 {
		t.Errorf("three pieces against one: %+v", outcome)
	}
	if len(g.Approximated) != 1 || g.Approximated[0].Kind != "piece" || g.Approximated[0].Name != "Hedge Witch" {
		t.Errorf("approximations: %v", g.Approximated)
	}
}
