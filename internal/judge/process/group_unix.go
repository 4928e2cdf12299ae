//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// group is a program and all that it starts, as a process group. Ctrl-C reaches only Muster.
type group struct{ id int }

func startGroup(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return group{}, err
	}
	return group{cmd.Process.Pid}, nil
}

// kill must be called once, before the program is waited for, which frees its id for reuse.
func (g group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) } // All may have ended.
