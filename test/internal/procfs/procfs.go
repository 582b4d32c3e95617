// Package procfs reads what a container's process uses, from a process namespace that can see it.
package procfs

import (
	"fmt"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// Process is a container's first process.
type Process struct{ proc procfs.Proc }

// Find takes a container ID as a pod's status gives it.
func Find(containerID string) (Process, error) {
	_, id, _ := strings.Cut(containerID, "://")
	all, err := procfs.AllProcs()
	if err != nil {
		return Process{}, err
	}
	for _, proc := range all {
		groups, _ := proc.Cgroups() // The process may have ended.
		for _, group := range groups {
			if id != "" && strings.Contains(group.Path, id) {
				return Process{proc}, nil
			}
		}
	}
	return Process{}, fmt.Errorf("no process on this node belongs to the container %q", containerID)
}

// WithPID is a process that need not be a container's.
func WithPID(pid int) (Process, error) {
	proc, err := procfs.NewProc(pid)
	return Process{proc}, err
}

// PID returns the process's id.
func (p Process) PID() int { return p.proc.PID }

// Usage is user and system time so far, and memory now.
type Usage struct {
	CPU                           time.Duration
	RSSMiB, AnonymousMiB, PeakMiB float64
}

// UsageOf adds up several processes.
func UsageOf(processes ...Process) (Usage, error) {
	const mebibyte = 1 << 20
	var total Usage
	for _, p := range processes {
		stat, err := p.proc.Stat()
		if err != nil {
			return total, err
		}
		status, err := p.proc.NewStatus()
		if err != nil {
			return total, err
		}
		total.CPU += time.Duration(stat.CPUTime() * float64(time.Second))
		total.RSSMiB += float64(status.VmRSS) / mebibyte
		total.AnonymousMiB += float64(status.RssAnon) / mebibyte
		total.PeakMiB += float64(status.VmHWM) / mebibyte
	}
	return total, nil
}
