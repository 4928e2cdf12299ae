//go:build unix

package outside

import (
	"os/exec"
	"syscall"
)

// isolate gives a program a process group of its own. Ctrl-C then reaches only
// Muster, and kill ends whatever a wrapper script has started.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // It may have ended.
