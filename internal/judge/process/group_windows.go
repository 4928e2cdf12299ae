package process

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// group is a program and all that it starts, as a job object. Windows kills them when the job's
// only handle is closed, by kill or by Muster's own end. Ctrl-C reaches only Muster.
type group struct{ job windows.Handle }

// startGroup keeps the program suspended until it is in the job, so that no child is born outside.
func startGroup(cmd *exec.Cmd) (group, error) {
	g, err := newGroup()
	if err != nil {
		return group{}, fmt.Errorf("cannot make a job object: %w", err)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		g.kill()
		return group{}, err
	}
	if err = g.add(cmd.Process); err == nil {
		err = resume(uint32(cmd.Process.Pid))
	}
	if err != nil {
		g.kill()
		_ = cmd.Process.Kill() // The job has done so, if the program got into it.
		_ = cmd.Wait()
		return group{}, fmt.Errorf("cannot run it in a job object: %w", err)
	}
	return g, nil
}

func newGroup() (group, error) {
	job, err := windows.CreateJobObject(nil, nil) // No child inherits the handle.
	if err != nil {
		return group{}, err
	}
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pinner runtime.Pinner // The call takes the address as a plain number.
	pinner.Pin(limits)
	defer pinner.Unpin()
	address, size := uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits))
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, address, size)
	if err != nil {
		_ = windows.CloseHandle(job)
		return group{}, err
	}
	return group{job}, nil
}

func (g group) add(process *os.Process) error {
	var assignErr error
	err := process.WithHandle(func(handle uintptr) {
		assignErr = windows.AssignProcessToJobObject(g.job, windows.Handle(handle))
	})
	return cmp.Or(err, assignErr)
}

// kill must be called once.
func (g group) kill() { _ = windows.CloseHandle(g.job) } // It fails only for a handle that is not open.

// resume starts the one thread of a process that was created suspended. Package
// exec keeps no handle of that thread, so it is looked up among all the system's.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads) //nolint:errcheck // It was only read.
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != pid {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return cmp.Or(err, windows.CloseHandle(thread))
}
