//go:build examples && unix

package doctest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

// notRun starts a script that CI cannot run, where its reader sees it.
const notRun = "# Not run by CI"

// smallMuster is muster with less work by default. An example's own flags come later, and so win.
const smallMuster = `#!/bin/sh
case "$1" in
run) shift; set -- run --preset quick "$@" ;;
diff) shift; set -- diff --fights 30000 "$@" ;;
esac
exec "$REAL_MUSTER" "$@"
`

// goInClone lets an example build from the clone, while its files stay out of it.
const goInClone = `#!/bin/sh
cd "$CLONE" && exec "$REAL_GO" "$@"
`

// onlyParse makes muster read its flags and stop, and every other program do nothing.
const onlyParse = `PATH=/nonexistent
command_not_found_handle() { :; }
muster() { "$REAL_MUSTER" "$@" --help >/dev/null; }
`

// shell runs scripts in a folder of its own.
type shell struct {
	dir string
	env []string
}

func newShell(t *testing.T, muster string) shell {
	bin := t.TempDir()
	testkit.Must(0, os.WriteFile(filepath.Join(bin, "muster"), []byte(smallMuster), 0o755))
	testkit.Must(0, os.WriteFile(filepath.Join(bin, "go"), []byte(goInClone), 0o755))
	return shell{t.TempDir(), append(os.Environ(),
		"PATH="+bin+":"+os.Getenv("PATH"), "GOBIN="+t.TempDir(), "REAL_MUSTER="+muster,
		"REAL_GO="+testkit.Must(exec.LookPath("go")), "CLONE="+testkit.Must(filepath.Abs(root)),
	)}
}

// run stops at the first command that fails, and leaves no process behind.
func (s shell) run(ctx context.Context, text string) error {
	if strings.HasPrefix(text, notRun) {
		text = onlyParse + text
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var output strings.Builder
	bash := exec.CommandContext(ctx, "bash", "-euo", "pipefail", "-c", withFreePorts(text))
	bash.Dir, bash.Env, bash.Stdout, bash.Stderr = s.dir, s.env, &output, &output
	bash.SysProcAttr, bash.WaitDelay = &syscall.SysProcAttr{Setpgid: true}, 10*time.Second
	if err := bash.Start(); err != nil {
		return err
	}
	err := bash.Wait()
	_ = syscall.Kill(-bash.Process.Pid, syscall.SIGKILL) // It fails if the group is empty, as it should be.
	if err != nil {
		return fmt.Errorf("%w\n%s\n%s", err, text, &output)
	}
	return nil
}

var loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// withFreePorts keeps an example away from whatever else listens on this machine.
func withFreePorts(text string) string {
	free := map[string]string{}
	for _, address := range loopback.FindAllString(text, -1) {
		listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
		defer listener.Close()
		free[address] = listener.Addr().String()
	}
	return loopback.ReplaceAllStringFunc(text, func(address string) string { return free[address] })
}
