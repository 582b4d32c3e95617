package brokers

import (
	"bytes"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"
)

const patience = 3 * time.Minute

// Process is a broker's program. It keeps its ports and its directory from one start to the next.
type Process struct {
	t           Owner
	directory   string
	command     []string
	environment []string
	isReady     func() bool

	running *os.Process
	exited  chan struct{}
}

func newProcess(t Owner) *Process {
	p := &Process{t: t, directory: t.TempDir()}
	t.Cleanup(p.Stop)
	return p
}

// Start runs the program, and returns when it serves.
func (p *Process) Start() {
	p.t.Helper()
	require.Nil(p.t, p.running, "%s already runs", p.command[0])
	log, err := os.Create(p.path("output"))
	require.NoError(p.t, err)
	defer log.Close()
	command := exec.Command(p.command[0], p.command[1:]...) //nolint:noctx // Stop ends it, gracefully.
	command.Dir, command.Env, command.Stdout, command.Stderr = p.directory, append(os.Environ(), p.environment...), log, log
	// In a group of its own, so that signals reach what a start script runs.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	require.NoError(p.t, command.Start(), "run hack/brokers to install it")
	exited := make(chan struct{})
	p.running, p.exited = command.Process, exited
	go func() {
		_ = command.Wait()
		close(exited)
	}()
	for timeout := time.After(patience); !p.isReady(); {
		select {
		case <-time.After(50 * time.Millisecond):
			continue
		case <-exited:
		case <-timeout:
		}
		p.t.Fatalf("%s did not start:\n%s", p.command[0], p.output())
	}
}

// Stop ends the program, if it runs, and waits for that.
func (p *Process) Stop() {
	if p.running == nil {
		return
	}
	p.signal(syscall.SIGCONT)
	_ = p.running.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Errorf("%s did not stop", p.command[0])
		p.signal(syscall.SIGKILL)
		<-p.exited
	}
	p.running = nil
}

// Kill ends the program, if it runs, as a crash would.
func (p *Process) Kill() {
	if p.running != nil {
		p.signal(syscall.SIGKILL)
		<-p.exited
		p.running = nil
	}
}

// Freeze makes the program answer nothing while its connections stay open, like a machine that has died.
func (p *Process) Freeze() {
	p.signal(syscall.SIGSTOP)
	// The signal only asks one thread to stop the others, which go on answering until it gets the CPU.
	require.Eventually(p.t, p.isFrozen, patience, time.Millisecond, "%s does not stop", p.command[0])
}

// isFrozen reports whether no thread of the program's process group can run.
func (p *Process) isFrozen() bool {
	threads, _ := filepath.Glob("/proc/[0-9]*/task/*/stat") // The pattern is valid.
	for _, path := range threads {
		stat, _ := os.ReadFile(path) // A thread may have ended.
		// The name may hold spaces. The state, the parent and the group follow it.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > 2 && fields[2] == strconv.Itoa(p.running.Pid) && !strings.ContainsAny(fields[0], "TZX") {
			return false
		}
	}
	return true
}

// Thaw undoes Freeze.
func (p *Process) Thaw() { p.signal(syscall.SIGCONT) }

func (p *Process) signal(signal syscall.Signal) {
	if err := syscall.Kill(-p.running.Pid, signal); err != nil && !errors.Is(err, syscall.ESRCH) {
		p.t.Errorf("signal %s: %v", p.command[0], err)
	}
}

func (p *Process) output() string {
	output, _ := os.ReadFile(p.path("output"))
	return string(output)
}

func (p *Process) path(name string) string { return filepath.Join(p.directory, name) }

func (p *Process) write(name, content string) string {
	require.NoError(p.t, os.WriteFile(p.path(name), []byte(content), 0o600))
	return p.path(name)
}

func accepts(addresses ...string) func() bool {
	return func() bool {
		for _, address := range addresses {
			if address == "" {
				continue
			}
			conn, err := net.DialTimeout("tcp", address, time.Second) //nolint:noctx // It has a timeout.
			if err != nil {
				return false
			}
			_ = conn.Close()
		}
		return true
	}
}
