package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// user is someone with a mouse and a clipboard, in any browser.
type user interface {
	click(selector string)
	drag(from, to string)
	paste(selector, text string)
}

func TestDraggingAndPastingWorkInEachBrowser(t *testing.T) {
	url := serveSmallStudy(t).url + "/#board=Archer@a1,Ogre@b2"
	t.Run("Chromium", func(t *testing.T) {
		p := openTab(t, url)
		dragAndPaste(p, p.page)
	})
	t.Run("Firefox", func(t *testing.T) {
		f := openFirefox(t, url)
		dragAndPaste(f, f.page)
	})
}

func dragAndPaste(u user, p page) {
	cell := func(side, name string) string { return ".cell." + side + "[data-cell=" + name + "]" }
	p.until(ready)
	u.drag(cell("board", "a1"), cell("board", "d1"))
	p.untilIs(boardText, "Archer@d1, Ogre@b2")
	u.drag(cell("board", "d1"), cell("opponent", "a1")) // No unit changes sides.
	u.drag(cell("board", "d1"), cell("board", "b2"))
	p.untilIs(boardText, "Archer@b2, Ogre@d1")
	p.untilIs(`$$(".dragged, .cell[aria-pressed=true]").length`, "0")
	u.click(cell("board", "b2"))
	p.untilSays("#unit", "Archer")

	// Fight is pressed before the server has read the lineup, first into a blank side and then over a lineup.
	for _, pasted := range []struct{ text, fighters string }{
		{"grunt, scout", "Archer,Ogre,Scout,Grunt"},
		{"snail", "Archer,Ogre,Snail"},
	} {
		release := p.holdRequests()
		u.paste("#opponent-text", pasted.text)
		u.click("#fight")
		release()
		p.until(replaying)
		p.untilIs(`$$(".fighter .name").map((name) => name.textContent)`, pasted.fighters)
		u.click("#leave")
		p.until(`$("#replay").hidden`)
	}
}

func TestAMistypedLineupKeepsItsErrorAndIsNotFought(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "board=Archer&opponent=Grunt")
	p.typeIn("#board-text", "Orge"+kb.Enter)
	p.untilSays("#board-error", "Orge")
	for _, button := range []string{"#fight", "#swap"} {
		p.click(button)
		p.until(`document.activeElement.id === "board-text"`)
		p.settle()
		p.untilSays("#board-error", "Orge")
		p.untilIs(`[location.hash, $("#replay").hidden, $("#series").innerText, $("#improvements").innerText]`,
			"#board=Archer&opponent=Grunt,true,,")
	}
	p.typeIn("#board-text", "Ogre")
	p.click("#fight")
	p.untilSays("#tallies .board", "Ogre")
	p.untilIs(`$("#board-error").textContent`, "")
}

func TestAPhoneShowsReadableNamesAndTheBoardThatWasTaken(t *testing.T) {
	s := serveVariant(t, "columns: 4, rows: 2", "shape: hex, columns: 7, rows: 4",
		"name: Scout", "name: Stormcaller Scout")
	p := openWorkbench(t, s, "board=Stormcaller+Scout&opponent=Grunt")
	p.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	const (
		fontPixels  = `((selector) => Math.min(...$$(selector).map((e) => parseFloat(getComputedStyle(e).fontSize))))`
		boardInView = `((box) => box.top >= 0 && box.bottom <= innerHeight)($("#arena").getBoundingClientRect())`
	)
	p.until(fontPixels + `(".token .name") >= 11`)
	// A word that broke would make a third line, which is cut off.
	p.until(`$$(".token .name").every((e) => e.scrollHeight < 2.5 * parseFloat(getComputedStyle(e).lineHeight))`)

	p.swipe(".cell.board.movable", ".cell.board[data-cell=b1]")
	p.untilIs(boardText, "Stormcaller Scout@b1")

	p.click("#complete")
	p.until(`$$("#improvements .take").length > 0 && !` + boardInView)
	p.click("#improvements .take")
	p.untilSays("#notice", "Your board is now ")
	p.until(boardInView)

	p.click("#fight")
	p.pressIn("#scrub", kb.End)
	p.untilSays("#log", " dies")
	p.until(fontPixels + `("#log li") >= 14 && $$("#log li").every((e) => e.scrollWidth <= e.clientWidth)`)
	p.untilIs(`document.documentElement.scrollWidth`, "390")
}
