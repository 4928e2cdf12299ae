package process

import (
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/flakyjudge"
)

// parent is a flaky judge that first starts a child, as a wrapper script would.
func parent(address string, args []string) {
	cmd := exec.Command(os.Args[0], "child", address)
	ready := testkit.Must(cmd.StdoutPipe())
	testkit.Must(0, cmd.Start())
	testkit.Must(io.ReadAll(ready))
	flakyjudge.Main(args)
}

// child holds a connection for as long as it lives, and ends only when the test hangs up.
func child(address string) {
	conn := testkit.Must(net.Dial("tcp", address))
	os.Stdout.Close()
	_, _ = io.Copy(io.Discard, conn)
	os.Exit(0)
}

func TestAJudgesChildrenDieWithIt(t *testing.T) {
	for _, trouble := range []string{"none", "crash", "hang"} {
		t.Run(trouble, func(t *testing.T) {
			t.Parallel()
			listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
			defer listener.Close()
			config := flakyConfig()
			config.Command = []string{os.Args[0], "parent", listener.Addr().String(), "-fault", trouble}
			config.Copies, config.Timeout = 1, 300*time.Millisecond
			j := testkit.Must(Start(t.Context(), config))
			lifeline := testkit.Must(listener.Accept())
			defer lifeline.Close()
			if trouble != "none" {
				batch := someFights(1)
				batch.Matches = batch.Matches[:1]
				if _, err := j.Judge(t.Context(), batch); err == nil {
					t.Error("the judge did not fail")
				}
			}
			j.Release()
			testkit.Must(0, lifeline.SetReadDeadline(time.Now().Add(20*time.Second)))
			if _, err := lifeline.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the child outlives the judge")
			}
		})
	}
}
