package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// holdingsShown gives the board, the bench, the shop, gold and the level.
const holdingsShown = `[$("#board-text"), ...$$("#advice-form input")].map((input) => input.value).join("|")`

func TestEveryWayBackRestoresAllThatAdviceChanged(t *testing.T) {
	const before, after = "Archer, Snail|Scout|Ogre|7|3", "Archer, Scout, Ogre|Snail||6|3"
	p := openWorkbench(t, serveSmallStudy(t), "board=Archer,Snail")
	p.click("#advice-tab")
	p.typeIn("[name=bench]", "Scout")
	p.typeIn("#advice [name=gold]", "7")
	p.typeIn("[name=level]", "3")
	p.typeIn("[name=shop]", "Ogre"+kb.Enter)
	p.click("#options .take")
	p.untilIs(holdingsShown, after)
	p.reload()
	p.untilIs(holdingsShown, after)

	for _, back := range []func(){
		func() { p.read(`history.back()`) },
		func() { p.click("#undo") },
		func() { p.press("z", chromedp.ModifierCtrl) },
		func() { p.press("z", chromedp.ModifierMeta) },
	} {
		back()
		p.untilIs(holdingsShown, before)
		p.read(`history.forward()`)
		p.untilIs(holdingsShown, after)
	}
	p.click("#undo")
	p.untilIs(holdingsShown, before)
	p.reload()
	p.untilIs(holdingsShown, before)
}

func TestUndoStaysOnThePageAndLeavesAFieldItsOwn(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "board=Ogre")
	p.until(`$("#undo").disabled`)
	p.click(".piece")
	p.untilIs(boardText, "Archer, Ogre")

	p.read(`addEventListener("keydown", (event) => (window.keyTaken = event.defaultPrevented))`)
	p.typeIn("#search", "elf")
	p.press("z", chromedp.ModifierCtrl)
	p.untilIs(`keyTaken`, "false")

	// Three presses wait behind a request, so that all come before the browser has gone back.
	release := p.holdRequests()
	p.click("#opponent-clear")
	p.press("zzz", chromedp.ModifierCtrl)
	release()
	p.untilIs(boardText, "Ogre")
	p.press("z", chromedp.ModifierCtrl)
	p.settle()
	p.untilIs(`[location.hash, $("#undo").disabled]`, "#board=Ogre,true")
}

func TestALinkShowsWhatFitsAndSaysWhatDoesNot(t *testing.T) {
	s := serveSmallStudy(t)
	for _, c := range []struct{ fragment, reason string }{
		{"board=Ogre&opponent=Nobody&seed=1", "Nobody"},
		{"board=Ogre&opponent=Grunt&seed=18446744073709551616", "A seed is a whole number"},
		{"board=Ogre&opponent=Grunt&seed=1e3", "A seed is a whole number"},
		{"board=Ogre&seed=1", "both sides"},
	} {
		p := openWorkbench(t, s, c.fragment)
		p.untilSays("#notice", c.reason)
		p.untilIs(`[`+boardText+`, $("#replay").hidden]`, "Ogre,true")
	}
}

func TestAPartKeepsRepeatedKeysAndMayRefuseAChange(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "board=Ogre")
	p.read(`import("/workbench/state.js").then((state) => {
		window.change = state.change;
		state.register({
			keys: ["tag"],
			read(params) {
				if (params.has("tag", "bad")) throw new Error("That tag is bad.");
				return params.getAll("tag");
			},
			show: (tags) => (window.tags = tags),
		});
	})`)
	const shown = `[tags.join("|"), location.hash]`
	p.untilIs(`change({tag: ["a=1", "b"]})`, "true")
	p.untilIs(`change({board: "Snail", tag: ["bad"]})`, "false")
	p.untilIs(boardText, "Ogre")
	p.untilIs(`change({board: "snail"})`, "true")
	p.untilIs(shown, "a=1|b,#board=Snail&tag=a%3D1&tag=b")
	p.read(`history.go(-2)`)
	p.untilIs(shown, ",#board=Ogre")
}
