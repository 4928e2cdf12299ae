package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"github.com/lineuplab/muster/internal/testkit"
)

// offlinePreferences stop Firefox from looking up any name, and from calling home.
const offlinePreferences = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
`

// object is a JSON object of WebDriver BiDi.
type object = map[string]any

// firefox is a page in Firefox, which is driven by WebDriver BiDi: https://www.w3.org/TR/webdriver-bidi/.
type firefox struct {
	page
	socket *websocket.Conn
	// tab is the ID of the page's browsing context.
	tab string
}

func openFirefox(t *testing.T, url string) *firefox {
	const origin = "http://localhost"
	socket, err := websocket.Dial(startFirefox(t, origin)+"/session", "", origin)
	if err != nil {
		t.Fatal(err)
	}
	f := &firefox{socket: socket}
	f.page = page{t, f.runScript}
	f.call("session.new", object{"capabilities": object{}}, nil)
	t.Cleanup(func() {
		defer socket.Close()
		f.call("browser.close", object{}, nil)
	})
	var created struct{ Context string }
	f.call("browsingContext.create", object{"type": "tab"}, &created)
	f.tab = created.Context
	f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
	return f
}

// startFirefox starts a Firefox with a profile of its own, and returns the URL at which it takes commands.
func startFirefox(t *testing.T, origin string) string {
	program, profile := testkit.Firefox(t), t.TempDir()
	testkit.Must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(offlinePreferences), 0o644))
	ctx, kill := context.WithCancel(context.Background())
	command := exec.CommandContext(ctx, program, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", origin)
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_HEADLESS_WIDTH=1366", "MOZ_HEADLESS_HEIGHT=900")
	stderr := testkit.Must(command.StderrPipe())
	testkit.Must(0, command.Start())
	t.Cleanup(func() {
		defer time.AfterFunc(patience, kill).Stop()
		_ = command.Wait() // How it ends says nothing about the page.
		kill()
	})
	defer time.AfterFunc(patience, kill).Stop()
	var said []string
	for lines := bufio.NewScanner(stderr); lines.Scan(); said = append(said, lines.Text()) {
		if url, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			go io.Copy(io.Discard, stderr) //nolint:errcheck // It ends with the process.
			return url
		}
	}
	t.Fatalf("Firefox did not start: %q", said)
	return ""
}

// call sends a command and decodes its result, unless that is nil. No events are asked for,
// so the next message is the answer.
func (f *firefox) call(method string, params object, result any) {
	f.t.Helper()
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	testkit.Must(0, f.socket.SetDeadline(time.Now().Add(patience)))
	err := websocket.JSON.Send(f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = websocket.JSON.Receive(f.socket, &answer)
	}
	if err != nil || answer.Error != "" {
		f.t.Fatalf("%s: %v %s %s", method, err, answer.Error, answer.Message)
	} else if result != nil {
		testkit.Must(0, json.Unmarshal(answer.Result, result))
	}
}

func (f *firefox) runScript(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	f.call("script.evaluate",
		object{"expression": script, "target": object{"context": f.tab}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", fmt.Errorf("the script threw %s", outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, nil
}

// act performs the actions of a "pointer" or a "key".
func (f *firefox) act(device string, actions ...object) {
	f.t.Helper()
	source := object{"type": device, "id": device, "actions": actions}
	f.call("input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
}

var (
	pointerDown = object{"type": "pointerDown", "button": 0}
	pointerUp   = object{"type": "pointerUp", "button": 0}
)

// pointerTo is the action that moves the mouse to the middle of an element.
func (f *firefox) pointerTo(selector string) object {
	f.t.Helper()
	x, y := f.middleOf(selector)
	return object{"type": "pointerMove", "x": x, "y": y}
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	f.act("pointer", f.pointerTo(selector), pointerDown, pointerUp)
}

func (f *firefox) drag(from, to string) {
	f.t.Helper()
	f.act("pointer", f.pointerTo(from), pointerDown, f.pointerTo(to), pointerUp)
}

// paste pastes over a field's text. The text gets to the clipboard by way of the search field.
func (f *firefox) paste(selector, text string) {
	f.t.Helper()
	f.click("#search")
	f.act("key", keystrokes(text)...)
	f.shortcuts("ax")
	f.click(selector)
	f.shortcuts("av")
}

// shortcuts presses keys with Ctrl held or, on a Mac, Cmd.
func (f *firefox) shortcuts(keys string) {
	f.t.Helper()
	const control, command = "\ue009", "\ue03d"
	modifier := control
	if runtime.GOOS == "darwin" {
		modifier = command
	}
	f.act("key", object{"type": "keyDown", "value": modifier})
	f.act("key", append(keystrokes(keys), object{"type": "keyUp", "value": modifier})...)
}

func keystrokes(text string) (actions []object) {
	for _, key := range text {
		for _, kind := range []string{"keyDown", "keyUp"} {
			actions = append(actions, object{"type": kind, "value": string(key)})
		}
	}
	return actions
}
