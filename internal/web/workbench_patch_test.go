package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

const overridesShown = `$$("#overrides .chip").map((chip) => chip.textContent.replace(" ×", ""))`

// openPatch opens a fragment that shows the patch, and waits until its figures are settled.
func openPatch(t *testing.T, s *service, fragment string) *tab {
	p := openTab(t, s.url+"/#"+fragment)
	p.until(`$("#desk")?.hidden === false && $("#desk").dataset.step === "settled"`)
	return p
}

// untilVerdict waits until the settled verdict on a name reads so.
func (p *tab) untilVerdict(name, want string) {
	p.t.Helper()
	p.untilIs(fmt.Sprintf(`$("#desk")?.dataset.step === "settled" && $("tr[data-name=%s] td").textContent`, name), want)
}

// saved presses a button, and returns the file that it offers.
func (p *tab) saved(selector string) string {
	p.read(`((offer) => (URL.createObjectURL = (blob) => offer((window.offered = blob))))(URL.createObjectURL)`)
	p.read(`HTMLAnchorElement.prototype.click = () => {}`)
	p.click(selector)
	return p.read(`offered.text()`)
}

func TestAKnobIsEditedFoughtSharedSavedAndUndone(t *testing.T) {
	s := serveSmallStudy(t)
	p := openPatch(t, s, "view=patch&board=Ogre&opponent=Scout")
	p.untilVerdict("Ogre", "nerf")
	p.click(`[aria-label="Edit Ogre"]`)
	p.typeIn(`[name="piece.Ogre.health"]`, "-95%"+kb.Enter)
	p.untilVerdict("Ogre", "nerf → buff")
	p.untilIs(`$('[name="piece.Ogre.health"]').value`, "30")
	p.untilSays("#changes", "600 → 30")
	p.untilSays("#shares", "% → ")

	if patch := p.saved("#save-patch"); !strings.HasSuffix(patch, "\npiece.Ogre.health=-95%\n") {
		t.Errorf("the patch file is %q", patch)
	}
	if notes := p.saved("#save-notes"); !strings.Contains(notes, "nerf → buff") {
		t.Errorf("the notes are %q", notes)
	}
	openPatch(t, s, p.read(`location.hash.slice(1)`)).untilVerdict("Ogre", "nerf → buff")

	p = openWorkbench(t, s, "board=Ogre&opponent=Scout&seed=1")
	p.untilSays("#series", "Your board (A): 100.0%")
	p.click("[value=patch]")
	p.typeIn("#knob-search", "piece.Ogre.health=-95%"+kb.Enter)
	p.untilIs(overridesShown, "piece.Ogre.health=-95%")
	p.click("[value=lineups]")
	p.untilSays("#series", "under the patch: 0.0%")
	p.untilSays("#unpatched", "As studied: 100.0%")

	p.click("#undo")
	p.until(`!$("#desk").hidden && !$("#undo").disabled`)
	p.press("z", chromedp.ModifierCtrl)
	p.untilIs(overridesShown, "")
	p.untilVerdict("Ogre", "nerf")
}

func TestARefusedNumberSaysWhyAndLeavesThePatch(t *testing.T) {
	p := openPatch(t, serveSmallStudy(t), "set=piece.Scout.attack%3D60")
	p.typeIn("#knob-search", "ogre health"+kb.Enter)
	p.press("lots" + kb.Enter)
	p.untilSays("#knobs li:not([hidden]) .error", "lots")
	p.untilIs(overridesShown, "piece.Scout.attack=60")

	p.typeIn("#knob-search", "scout attack"+kb.Enter)
	p.press(kb.Backspace + kb.Enter)
	p.untilIs(overridesShown, "")
}

func TestThePlanIsTakenWithAClickHereOrInTheReport(t *testing.T) {
	s := serveSmallStudy(t)
	plan := answerTo[deskStatus](t, s, "GET /v1/desk", "").Plan
	p := openPatch(t, s, "view=patch")
	p.click("#take-plan")
	p.untilIs(overridesShown, strings.Join(plan, ","))

	p = openTab(t, s.url+reportPath)
	p.click(fmt.Sprintf(`a[href=%q]`, "./#"+url.Values{"set": plan}.Encode()))
	p.until(`$("#desk")?.hidden === false`)
	p.untilIs(overridesShown, strings.Join(plan, ","))
}

func TestNamesOpenTheirViewsAndEvidenceItsReplay(t *testing.T) {
	s := serveSmallStudy(t)
	p := openTab(t, openPatch(t, s, "view=patch").read(`$("tr[data-name=Ogre] a").href`))
	p.untilSays(":target", "Ogre")
	seed := p.read(`new URLSearchParams($(':target a[href*="seed="]').hash.slice(1)).get("seed")`)
	p.do(chromedp.Navigate(p.read(`$(':target a[href*="seed="]').href`)))
	p.until(replaying)
	p.untilSays("#seed", "Seed "+seed)
	p.untilIs(boardText+`.includes("Ogre")`, "true")
}

const (
	boundGame = `format: 1
name: Bound
board: {columns: 4, rows: 2, team_size: 3}
stars: {max: 1}
defaults: {crit_chance: 40%, crit_damage: 300%}
mining: {levels: [{size: 3, gold: 3}]}
data: {format: table, file: heroes.xlsx}
`
	heroes = "# Heroes\nName,Cost,Health,Attack\nGiant,1,%d,50\nAnt,1,300,50\nBee,1,300,50\nCat,1,300,50\n" +
		"Dog,1,300,50\nEel,1,300,50"
)

func TestSavingTheWorkbookChangesAVerdictAndAFaultyOneKeepsTheLast(t *testing.T) {
	gameFile := testkit.WriteFile(t, "game.yaml", []byte(boundGame))
	book := filepath.Join(filepath.Dir(gameFile), "heroes.xlsx")
	workbook := func(giant int) []byte { return testkit.Workbook(fmt.Sprintf(heroes, giant)) }
	replaceFile(book, workbook(900))
	req := studyOf(t, setup.Request{Game: gameFile})

	p := openPatch(t, serve(t, Config{Source: StudySource(req, desk.Options{Watch: true})}), "")
	p.untilSays("#watched", "game.yaml and heroes.xlsx")
	p.untilVerdict("Giant", "nerf")
	replaceFile(book, workbook(60)) // A spreadsheet saves by renaming.
	p.untilVerdict("Giant", "nerf → buff")

	whole := workbook(300)
	testkit.Must(0, os.WriteFile(book, whole[:len(whole)/2], 0o644))
	p.untilSays("#fault", "heroes.xlsx")
	p.untilVerdict("Giant", "nerf → buff")
	p.do(chromedp.Reload())
	p.untilVerdict("Giant", "nerf → buff")

	testkit.Must(0, os.WriteFile(book, whole, 0o644))
	p.untilVerdict("Giant", "nerf → ok")
	p.untilIs(`$("#fault").textContent`, "")

	p.typeIn("#knob-search", "piece.Giant.health=+10%"+kb.Enter)
	p.untilSays("#changes", "900 → 330 · in your table, Heroes!C2: 330")
	if string(testkit.Must(os.ReadFile(book))) != string(whole) {
		t.Error("the workbook was changed")
	}
}
