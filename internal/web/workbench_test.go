package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/internal/testkit"
)

func TestWorkbenchBuildsALineupTakesSuggestionsAndPlaysAReplay(t *testing.T) {
	s := serveSmallStudy(t)
	p := openTab(t, s.url)
	for _, nth := range []int{1, 2, 3} {
		p.click(fmt.Sprintf(".piece:nth-child(%d)", nth))
	}
	p.untilIs(boardText, "Archer, Scout, Snail")
	want := answerTo[inspection](t, s, "POST /v1/inspect", `{"lineup": "Archer, Scout, Snail"}`)
	p.untilIs(`[$("#gold"), $("#level-strength"), $("#traits .top")].map((n) => n.textContent)`,
		fmt.Sprintf("3,%.1f%%,2 Elf 2", 100*want.LevelStrength))

	p.click("#swap")
	p.click("#improvements .take")
	p.untilIs(boardText, "Archer, Scout, Ogre")

	p.click("#advice-tab")
	p.typeIn("[name=bench]", "Snail")
	p.typeIn("[name=level]", "4")
	p.typeIn("[name=shop]", "Ogre"+kb.Enter)
	p.click("#options .take")
	p.untilIs(boardText, "Archer, Scout, Ogre, Ogre")
	p.untilIs(`["bench", "shop", "gold"].map((name) => $("#advice-form").elements[name].value)`, "Snail,,9")

	p.click("#mine-tab")
	p.typeIn("#mine [name=size]", "2")
	p.typeIn("#mine [name=gold]", "2"+kb.Enter)
	p.click("#finds .take + button")
	p.until(`$$(".cell.opponent .token").length === 2 && !$("#fight").disabled`)

	p.click("#fight")
	p.until(`$("#scrub").valueAsNumber > 0`)
	p.pressIn("#scrub", kb.End)
	p.until(`$("#play").textContent === "Play" && $("#log").textContent.endsWith("Your board (A) wins.")`)
	p.until(`$$(".fighter.opponent").every((f) => f.hidden)`)
	p.press(kb.Home)
	p.untilIs(`$$(".fighter:not([hidden])").length`, "6")

	link := p.read(`location.href`)
	p.read(`history.go(-2)`)
	p.untilIs(`$("#opponent-text").value`, "")
	p.do(chromedp.Navigate(s.url + p.read(`$("#report").getAttribute("href").slice(1)`)))
	p.untilIs(`document.title`, "Small: balance report")
	p.do(chromedp.Navigate(link))
	p.untilIs(boardText, "Archer, Scout, Ogre, Ogre")
}

func TestWorkbenchWorksByKeyboardWithATokenHexesAndAHostileName(t *testing.T) {
	const hostile = "<img src=x onerror=alert(1)>"
	source := strings.NewReplacer("=Raider <b>", hostile, "board: {",
		"board: {shape: hex, ").Replace(string(testkit.SmallGame))
	s, _ := serveFile(t, roughModel(source, 1), "sesame")
	p := openTab(t, s.url+"/#opponent=Shaman*2")
	p.until(`document.activeElement.id === "token"`)
	p.press("sesame" + kb.Enter)
	p.until(ready)

	p.press("/")
	p.until(`document.activeElement.id === "search"`)
	p.typeIn("#search", "<img"+kb.Enter)
	p.untilIs(`$(".hex .cell.board .name")?.textContent`, hostile)
	p.tabTo(".cell")
	p.untilIs(`document.activeElement.ariaLabel`, "Your b2: "+hostile+", 1-star")
	p.press("2" + kb.Enter + kb.ArrowDown + kb.ArrowLeft + kb.Enter)
	p.untilIs(boardText, hostile+"*2@a1")
	p.press(kb.Enter)
	p.tabTo("#unit select")
	p.press(kb.ArrowDown + kb.Tab + kb.Enter)
	p.untilIs(boardText, hostile+"*2+Sword@a1")

	p.tabTo("#complete")
	p.press(kb.Enter)
	p.until(`$$("#improvements .take").length > 0`)
	p.press(kb.Tab + kb.Enter)
	p.until(`$("#size").textContent === "4/4" && document.activeElement.id === "swap"`)

	p.tabTo("#fight")
	p.press(kb.Enter)
	p.until(`document.activeElement.id === "play" && $("#fighters").textContent.includes("<img")`)
	p.tabTo("#scrub")
	p.press(kb.Home + kb.ArrowRight + kb.ArrowRight)
	p.untilIs(`[$("#clock").textContent, $("#play").textContent]`, "0.5 s,Play")
	p.press(kb.Escape)
	p.until(`document.activeElement.id === "fight"`)
	p.untilIs(`$$("main img").length`, "0")
}

func TestWorkbenchSaysWhyAGameCannotBeFought(t *testing.T) {
	s, _ := serveFile(t, roughModel(historyOnlyGame, 1), "")
	p := openTab(t, s.url+"/#board=Ash&opponent=Birch")
	p.until(ready)
	p.until(
		`$("#fight").disabled && $("#fight-note").textContent.includes("no combat numbers") && $("#simulate").hidden`)
}
