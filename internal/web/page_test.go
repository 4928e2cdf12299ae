package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

// patience bounds a step that would otherwise hang. Nothing is timed by it.
const patience = 30 * time.Second

// Expressions that many tests read.
const (
	ready     = `$("#main")?.hidden === false`
	boardText = `$("#board-text").value`
	replaying = `$("#replay")?.hidden === false`
)

// page reads the workbench in any browser.
type page struct {
	t        *testing.T
	evaluate func(script string) (string, error)
}

// read evaluates JavaScript, in which $ is querySelector and $$ lists all matches.
func (p page) read(expression string) string {
	p.t.Helper()
	const script = `(async ($, $$) => String(await (%s)))(
		(s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`
	value, err := p.evaluate(fmt.Sprintf(script, expression))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p page) untilIs(expression, want string) {
	p.t.Helper()
	poll := time.Tick(10 * time.Millisecond)
	for deadline := time.Now().Add(patience); p.read(expression) != want; <-poll {
		if time.Now().After(deadline) {
			p.t.Fatalf("%s is %q, want %q. The page's errors: %q",
				expression, p.read(expression), want, p.read(`$$(".error").map((e) => e.textContent)`))
		}
	}
}

func (p page) until(condition string) {
	p.t.Helper()
	p.untilIs(condition, "true")
}

// untilSays waits until the first match of a selector has some text in it.
func (p page) untilSays(selector, text string) {
	p.t.Helper()
	shown := fmt.Sprintf(`$(%q)?.innerText`, selector)
	p.untilIs(fmt.Sprintf(`%s?.includes(%q) || %[1]s`, shown, text), "true")
}

// middleOf returns where the middle of an element is in the viewport.
func (p page) middleOf(selector string) (x, y int) {
	p.t.Helper()
	middle := p.read(fmt.Sprintf(`((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))(
		$(%q).getBoundingClientRect())`, selector))
	testkit.Must(fmt.Sscanf(middle, "%d,%d", &x, &y))
	return x, y
}

// settle waits until the page has dealt with every change that was asked of it.
func (p page) settle() {
	p.t.Helper()
	p.read(`import("/workbench/state.js").then((state) => state.settled())`)
}

// holdRequests keeps the page's requests back, as a slow network would, until the result is called.
func (p page) holdRequests() (release func()) {
	p.t.Helper()
	p.read(`((send) => {
		const held = new Promise((resolve) => (window.releaseRequests = resolve));
		window.fetch = (...request) => held.then(() => send(...request));
	})(fetch.bind(window))`)
	return func() { p.read(`releaseRequests()`) }
}
