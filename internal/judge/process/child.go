package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/lineuplab/muster/internal/judge/protocol"
)

// grace is how long a program gets to end by itself.
const grace = 500 * time.Millisecond

// process is one running copy of a judge. Its methods must not overlap.
type process struct {
	cmd   *exec.Cmd
	group group
	stdin io.WriteCloser
	// lines is closed at the end of stdout, after readErr is set.
	lines   chan []byte
	readErr error
	stderr  tail
	stopped chan struct{}
	// stray is told of each line that is no answer.
	stray func([]byte)
	// requests counts those sent, and so gives each its id.
	requests int
}

func startProcess(command []string, stray func([]byte)) (*process, error) {
	p := &process{
		cmd:   exec.Command(command[0], command[1:]...),
		lines: make(chan []byte), stopped: make(chan struct{}), stray: stray,
	}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, grace
	stdin, inErr := p.cmd.StdinPipe()
	stdout, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	group, err := startGroup(p.cmd)
	if err != nil {
		return nil, err
	}
	p.group, p.stdin = group, stdin
	go p.read(stdout)
	return p, nil
}

func (p *process) read(stdout io.Reader) {
	defer close(p.lines)
	scanner := protocol.NewScanner(stdout)
	for scanner.Scan() {
		select {
		case p.lines <- bytes.Clone(scanner.Bytes()):
		case <-p.stopped:
		}
	}
	p.readErr = scanner.Err()
}

// ask sends a line, and hands each line that comes back to accept, until that
// takes one or fails.
func (p *process) ask(
	ctx context.Context, line []byte, timeout time.Duration, accept func([]byte) (bool, error),
) error {
	// A program that hangs does not read either. One that has ended shows below.
	go func() { _, _ = p.stdin.Write(append(line, '\n')) }()
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	// An answer of the wrong form looks like a log line, so the last one is the best hint.
	hint := "does it flush its output after each line?"
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-timer.C:
			return fmt.Errorf("it gave no answer in %v; %s", timeout.Round(time.Millisecond), hint)
		case answer, open := <-p.lines:
			if !open && p.readErr != nil {
				return fmt.Errorf("its output cannot be read as lines of up to %d MB: %w",
					protocol.MaxLine>>20, p.readErr)
			} else if !open {
				return errEnded
			}
			answer = bytes.TrimSpace(bytes.TrimPrefix(answer, []byte("\ufeff")))
			if taken, err := accept(answer); taken || err != nil {
				return err
			} else if len(answer) > 0 {
				p.stray(answer)
				hint = fmt.Sprintf("its last line, %.120q, does not have the form of one", answer)
			}
		}
	}
}

var errEnded = errors.New("it ended")

// stop closes the program's input, which is its sign to end, and then kills it and all that it started.
func (p *process) stop() {
	close(p.stopped)
	_ = p.stdin.Close() // It may have ended.
	timeout := time.After(grace)
	for open := true; open; {
		select {
		case _, open = <-p.lines:
		case <-timeout:
			open = false
		}
	}
	p.group.kill()
	_ = p.cmd.Wait() // ProcessState has all that there is to say.
}

// abandon stops the program, and adds to a failure what it last said.
func (p *process) abandon(cause error) error {
	p.stop()
	if errors.Is(cause, errEnded) {
		cause = fmt.Errorf("%w with %v", cause, p.cmd.ProcessState)
	}
	if said := p.stderr.String(); said != "" {
		return fmt.Errorf("%w. Its last words: %q", cause, said)
	}
	return cause
}

// tail keeps the end of what is written to it.
type tail struct {
	mutex sync.Mutex
	text  []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const most = 400
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text = append(t.text, p[max(0, len(p)-most):]...)
	t.text = t.text[max(0, len(t.text)-most):]
	return len(p), nil
}

func (t *tail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return strings.TrimSpace(strings.ToValidUTF8(string(t.text), ""))
}
