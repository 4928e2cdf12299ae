package report

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

// awkward has names that are parts of one another, of a lineup's syntax and of markup.
const awkward = `format: 1
name: Awkward
defaults: {health: 300, attack: 50}
traits: [{name: "2", tiers: [1]}, {name: a, tiers: [1]}]
pieces:
  - {name: a, cost: 1, traits: [a]}
  - {name: "a {} \"<i>\" 100% #1", cost: 1, traits: ["2"]}
items: [{name: "2"}, {name: a}]
`

func TestALineupLinksEachNameToItsOwnKind(t *testing.T) {
	g := testkit.Must(game.Parse("awkward", []byte(awkward), game.Options{}))
	l := testkit.Must(g.ParseLineup(`+2 2, a {} "<i>" 100% #1+a@b1, a*2+2+2@a1`))
	said, views := lineupText(g, l), newLinks((&findings.Study{Game: g}).Profiles())
	if said.String() != g.Format(l) {
		t.Errorf("the lineup %q reads %q", g.Format(l), said)
	}
	const want = `<a href="#piece-a">a</a>*2+<a href="#item-2">2</a>+<a href="#item-2">2</a>@a1, ` +
		`<a href="#piece-a-_7B_7D-_22_3Ci_3E_22-100_25-_231">a {} &#34;&lt;i&gt;&#34; 100% #1</a>+` +
		`<a href="#item-a">a</a>@b1, +2 <a href="#trait-2">2</a>`
	if got := views.html(said); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := views.html(findings.ArchetypeTopic(game.Level{}, "<gone>").Text()); got != "&lt;gone&gt;" {
		t.Errorf("a name without a view is %s", got)
	}
}

func TestAKnobLinksToItsEntry(t *testing.T) {
	views := links{{Kind: analysis.Piece, Name: "Dr"}: "#short", {Kind: analysis.Piece, Name: "Dr. <Ogre>"}: "#long"}
	for path, want := range map[string]string{
		"piece.Dr. <Ogre>.ability.damage": `<a href="#long"><code>piece.Dr. &lt;Ogre&gt;.ability.damage</code></a>`,
		"piece.Dr":                        `<a href="#short"><code>piece.Dr</code></a>`,
		"piece.Drake.attack":              "<code>piece.Drake.attack</code>",
		"data":                            "<code>data</code>",
	} {
		if got := views.knob(path); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// viewOf returns the words of one view of a study's page.
func viewOf(t *testing.T, f *findings.Study, id string) string {
	t.Helper()
	_, view, found := strings.Cut(render(f)[findings.Page], `id="`+id+`"`)
	if !found {
		t.Fatalf("the page has no view %s", id)
	}
	view, _, _ = strings.Cut(view, "</section>")
	view = regexp.MustCompile(`<[^>]*>`).ReplaceAllString(linkTags.ReplaceAllString(view, "$1"), " ")
	return strings.Join(strings.Fields(html.UnescapeString(view)), " ")
}

func TestAViewGathersWhatTheStudySays(t *testing.T) {
	f := judgedStudy()
	raider := f.Outliers()[0]
	knob := func(value float64) game.Knob {
		return game.Knob{Path: "piece.=Raider <b>.attack", Values: []float64{value}}
	}
	turn := analysis.Turn{Part: raider.Part, Old: knob(50), New: knob(40), Set: knob(40).Override()}
	f.Plan = findings.NewPlan(f, &analysis.Plan{Turns: []analysis.Turn{turn}, Taken: []analysis.Part{raider.Part}},
		analysis.Outcome{})
	change := game.Change{
		Path: knob(0).Path, Kind: "piece", Name: "=Raider <b>",
		Old: game.Value{Numbers: []float64{70}}, New: game.Value{Numbers: []float64{50}},
	}
	raider.Value = 0.2
	f.Past = []findings.Past{{
		Name: "previous", Differences: []string{"seed 2 (now 1)"}, Changes: []game.Change{change},
		Game: small, Rulings: []analysis.Ruling{raider},
	}}
	for id, wanted := range map[string][]string{
		"piece-_3DRaider-_3Cb_3E": {
			"Nerf sure excess +12.0", "It is the remedy for “Raiders”", "Approximated: Does not raid.", "50 → 40",
			"Raiders 100% at 5 gold No archetype is shown to beat it.",
			"previous, with its attack 70 (now 50) seed 2 (now 1) +20.0", "This study +12.0",
		},
		"piece-Ogre":  {"Held back", "a buff would strengthen “Raiders”", "No earlier study measured it."},
		"piece-Snail": {"Buff", "The plan does not change it. It is left for later.", "knows no counter"},
		"trait-Elf":   {"its pieces: Archer, Scout · given by Elf Ears", "No verdict"},
		"archetype-3-5-Raiders": {
			"Dominant share 100%", "nerf =Raider <b>, which the plan does", "50 → 40", "not found by players",
			"Ogre cost 1 100% -10.0 held back",
		},
	} {
		view := viewOf(t, f, id)
		for _, want := range wanted {
			if !strings.Contains(view, want) {
				t.Errorf("%s lacks %q:\n%s", id, want, view)
			}
		}
	}
}

func TestOnlyAServedPageOfTheBuiltInEngineLinksToTheWorkbench(t *testing.T) {
	f := judgedStudy()
	f.Rulings[0].Evidence = analysis.Evidence{
		Lineup: lineup("=Raider <b>+Sword, 巫女"), Replaced: lineup("Grunt"), Seed: 7, Fights: 10, WinRate: 0.9,
	}
	outside := func(page []byte) (fragments []string) {
		for _, match := range regexp.MustCompile(`href="([^#"][^"]*)"`).FindAllSubmatch(page, -1) {
			fragments = append(fragments, html.UnescapeString(string(match[1])))
		}
		return fragments
	}
	page := []byte(render(f)[findings.Page])
	if got := outside(page); got != nil || !strings.Contains(string(page), "muster serve") {
		t.Errorf("the file links to %q, or does not say how to watch a fight", got)
	}
	fight := url.Values{"board": {"=Raider <b>+Sword, 巫女"}, "opponent": {"Grunt"}, "seed": {"7"}}
	if got := outside(findings.Served(page)); !slices.Contains(got, "./#"+fight.Encode()) {
		t.Errorf("the served page links only to %q", got)
	}

	f.Commands.Judged = true
	page = findings.Served([]byte(render(f)[findings.Page]))
	if got := outside(page); got != nil || strings.Contains(string(page), "muster serve") {
		t.Errorf("with an outside judge, it offers the service, or links to %q", got)
	}
	if view := viewOf(t, f, "piece-_3DRaider-_3Cb_3E"); !strings.Contains(view, `muster fight --judge "$JUDGE" -n 10`) {
		t.Errorf("with an outside judge, the view is: %s", view)
	}
}
