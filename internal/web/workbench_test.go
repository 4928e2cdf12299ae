package web

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/internal/testkit"
)

// patience bounds a step that would otherwise hang. Nothing is timed by it.
const patience = 30 * time.Second

// tab is a page in Chromium. Any error in its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T, url string) *tab {
	// chromedp itself turns the sandbox off for root, and only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Browser(t)),
		chromedp.WindowSize(1366, 900),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(browser)
	console, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range console {
			if err != nil {
				return
			} else if message.Type == chromedp.ConsoleError || message.IsException() {
				t.Errorf("console: %v (%s)", message, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		<-drained
	})
	p := &tab{t, ctx}
	p.do(chromedp.Navigate(url))
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

func (p *tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p *tab) typeIn(selector, keys string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector), chromedp.NodeVisible))
	p.until(`document.activeElement.select() ?? true`)
	p.press(keys)
}

// read evaluates JavaScript, in which $ is querySelector and $$ lists all matches.
func (p *tab) read(expression string) string {
	p.t.Helper()
	const script = `(($, $$) => String(%s))((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](fmt.Sprintf(script, expression)))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) untilIs(expression, want string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); p.read(expression) != want; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s is %q, want %q. The page's notice: %q",
				expression, p.read(expression), want, p.read(`$("#notice").textContent`))
		}
	}
}

func (p *tab) until(condition string) {
	p.t.Helper()
	p.untilIs(condition, "true")
}

// tabTo presses Tab until the focus is on a match, as someone without a mouse would.
func (p *tab) tabTo(selector string) {
	p.t.Helper()
	for range 60 {
		if p.read(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) == "true" {
			return
		}
		p.press(kb.Tab)
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

const (
	boardText = `$("#board-text").value`
	ready     = `!$("#main").hidden`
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
	p.do(chromedp.Focus(chromedp.CSS("#scrub")))
	p.press(kb.End)
	p.until(`$("#play").textContent === "Play" && $("#account").textContent.endsWith("Your board (A) wins.")`)
	p.until(`$$(".fighter.opponent").every((f) => f.hidden)`)
	p.press(kb.Home)
	p.untilIs(`$$(".fighter:not([hidden])").length`, "6")

	link := p.read(`location.href`)
	p.until(`history.back() ?? true`)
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
