package web

import (
	"html"
	"net/url"
	"regexp"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

func TestTheServedReportLinksItsEvidenceToTheWorkbench(t *testing.T) {
	s := serveSmallStudy(t)
	link := regexp.MustCompile(`href="([^"]*seed=[^"]*)"`).FindStringSubmatch(s.do("GET /report", "").body)
	if link == nil {
		t.Fatal("the report links to no fight")
	}
	target := testkit.Must(testkit.Must(url.Parse(s.url + "/report?key=secret")).Parse(html.UnescapeString(link[1])))
	fight := testkit.Must(url.ParseQuery(target.EscapedFragment()))
	if target.Fragment = ""; target.String() != s.url+"/" || !fight.Has("board") || !fight.Has("opponent") {
		t.Errorf("it links to %s, with %v", target, fight)
	}
}

func TestAViewOfTheReportOpensOverItAndLeavesItsPlace(t *testing.T) {
	const name, shown = "#value tbody a", `$$(".view").filter((v) => v.checkVisibility()).map((v) => "#" + v.id)`
	p := openTab(t, serveSmallStudy(t).url+reportPath)
	p.untilIs(shown, "")
	p.click(name)
	p.untilIs(shown, p.read(`$("`+name+`").hash`))
	place := p.read(`scrollY`)
	p.until(`scrollY > 0`)
	p.until(`$(":target [data-workbench]").checkVisibility() && !$(":target .offline").checkVisibility()`)
	p.click(`:target a[href="#index"]`)
	p.untilIs(shown, "#index")
	p.click(`:target a[href="#report"]`)
	p.untilIs(shown, "")
	p.untilIs(`scrollY`, place)
}
