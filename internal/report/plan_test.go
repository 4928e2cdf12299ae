package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

// judgedStudy has a dominant archetype, whose remedy has a name like markup, and which holds Ogre back.
func judgedStudy() *findings.Study {
	f := rankedStudy(0.55)
	assess := func(name string, excess float64) (a analysis.Assessment) {
		a.Subject = testkit.Must(analysis.FindSubject(small, analysis.Piece, name))
		a.Pairs, a.Excess = 100, stat.Measure{Value: excess, Error: 0.01}
		return a
	}
	assessments := []analysis.Assessment{assess("=Raider <b>", 0.12), assess("Ogre", -0.1), assess("Snail", -0.09)}
	f.Verdicts = analysis.Rule(small, assessments, f.Metas, analysis.DefaultBand)
	f.Overrides = []string{"piece.Ogre.attack=9"}
	return f
}

var linkTags = regexp.MustCompile(`<a href="#[a-z]+-[^>]*>([^<]*)</a>`)

// checkFiles looks for texts in a study's files. It reads the page without the links around its names.
func checkFiles(t *testing.T, f *findings.Study, wanted map[string][]string) {
	t.Helper()
	files := render(f)
	files[findings.Page] = linkTags.ReplaceAllString(files[findings.Page], "$1")
	for name, texts := range wanted {
		for _, want := range texts {
			if !strings.Contains(files[name], want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}

func TestAPlanSaysWhatItLeavesUndone(t *testing.T) {
	f := judgedStudy()
	raider, snail := f.Outliers()[0].Part, f.Outliers()[1].Part
	knob := func(value float64) game.Knob {
		return game.Knob{Path: "piece.=Raider <b>.attack", Values: []float64{value}}
	}
	turn := analysis.Turn{Part: raider, Old: knob(50), New: knob(40), Set: knob(40).Override()}
	plan := &analysis.Plan{Turns: []analysis.Turn{turn}, Taken: []analysis.Part{raider, snail}, Cut: true}
	f.Plan = findings.NewPlan(f, plan, analysis.Outcome{})
	checkFiles(t, f, map[string][]string{
		"plan.csv":   {"\n1,piece,'=Raider <b>,nerf,piece.=Raider <b>.attack,50,40,"},
		"pieces.csv": {"replay,forecast,sure,", ",true,false,false,Raiders,,", ",false,false,false,,Raiders,"},
		findings.Page: {
			"Nerf =Raider &lt;b&gt;", "50 → 40",
			"It is the remedy for “Raiders”, which holds 100% of the meta at 5 gold.",
			"No fight was found", "cut the search short", "no fresh fights to check", "no free knob to help Snail.",
			"muster run --from &#39;muster-out&#39; --set &#39;piece.=Raider &lt;b&gt;.attack=40&#39;",
			"nerf =Raider &lt;b&gt;, which the plan does", "Weak, but a buff would strengthen “Raiders”",
		},
	})
}

func TestAChangeToWhatIsInBandSaysThatItIsForTheMeta(t *testing.T) {
	f := judgedStudy()
	f.Verdicts = analysis.Rule(small, []analysis.Assessment{f.Rulings[0].Assessment}, nil, 0.2)
	knob := game.Knob{Path: "piece.=Raider <b>.attack", Values: []float64{40}}
	turn := analysis.Turn{Part: f.Rulings[0].Part, Old: knob, New: knob, Set: knob.Override()}
	f.Plan = findings.NewPlan(f, &analysis.Plan{Turns: []analysis.Turn{turn}, Taken: []analysis.Part{turn.Part}},
		analysis.Outcome{})
	checkFiles(t, f, map[string][]string{
		"plan.csv":    {"<b>,nerf,piece."},
		findings.Page: {"Nerf =Raider &lt;b&gt;", "for the meta", "In band, but the plan has a nerf of it"},
	})
}

func TestWithoutAPlanTheVerdictsComeFirst(t *testing.T) {
	checkFiles(t, judgedStudy(), map[string][]string{
		findings.Page: {"<h3>Buff</h3>", "<strong>Snail</strong>", ">muster tune --band 4%</code>"},
	})
}
