package web

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/internal/testkit"
)

// chromium is the browser that the tests share. The first of them starts it, and TestMain closes it.
var chromium struct {
	ctx   context.Context
	close func()
}

func sharedChromium(t *testing.T) context.Context {
	if chromium.ctx != nil {
		return chromium.ctx
	}
	// chromedp itself turns the sandbox off for root, and only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Chromium(t)),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirstTab := chromedp.NewContext(allocator)
	chromium.close = func() {
		closeFirstTab()
		closeBrowser()
	}
	if err := chromedp.Do(ctx); err != nil {
		chromium.close()
		t.Fatal(err)
	}
	chromium.ctx = ctx
	return ctx
}

// tab is a page in Chromium. Any error in its console fails the test, but for a refusal of bad input.
type tab struct {
	page
	ctx context.Context
}

func openTab(t *testing.T, url string) *tab {
	ctx, closeTab := chromedp.NewContext(sharedChromium(t))
	console, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range console {
			if err != nil {
				return
			}
			refusal := strings.Contains(fmt.Sprint(message), "status of 422")
			if message.Type == chromedp.ConsoleError && !refusal || message.IsException() {
				t.Errorf("console: %v (%s)", message, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-drained
	})
	evaluate := func(script string) (string, error) {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		return chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	}
	p := &tab{page{t, evaluate}, ctx}
	p.do(chromedp.EmulateViewport(1366, 900), chromedp.Navigate(url))
	return p
}

// openWorkbench opens a fragment of a service's page, and waits until that shows it.
func openWorkbench(t *testing.T, s *service, fragment string) *tab {
	t.Helper()
	p := openTab(t, s.url+"/#"+fragment)
	p.until(ready)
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

func (p *tab) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.until(ready)
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

func (p *tab) drag(from, to string) {
	p.t.Helper()
	p.do(chromedp.DragAndDrop(chromedp.CSS(from), chromedp.CSS(to)))
}

// swipe drags with a finger.
func (p *tab) swipe(from, to string) {
	p.t.Helper()
	finger := func(selector string) []*input.TouchPoint {
		x, y := p.middleOf(selector)
		return []*input.TouchPoint{{X: float64(x), Y: float64(y)}}
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: finger(from)},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: finger(to)},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		testkit.Must(chromedp.Call(p.ctx, input.DispatchTouchEvent, touch))
	}
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// pressIn gives an element the focus, and presses keys.
func (p *tab) pressIn(selector, keys string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector), chromedp.NodeVisible))
	p.press(keys)
}

// typeIn types over a field's text.
func (p *tab) typeIn(selector, keys string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector), chromedp.NodeVisible), editing("selectAll"))
	p.press(keys)
}

// paste pastes over a field's text. The text gets to the clipboard by way of the search field.
func (p *tab) paste(selector, text string) {
	p.t.Helper()
	p.typeIn("#search", text)
	p.do(editing("selectAll"), editing("cut"))
	p.do(chromedp.Focus(chromedp.CSS(selector)), editing("selectAll"), editing("paste"))
}

// editing presses a key that is bound to an editing command, whose usual key differs between systems.
func editing(command string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Commands: []string{command}}
		_, err := chromedp.Call(ctx, input.DispatchKeyEvent, key)
		return err
	})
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
