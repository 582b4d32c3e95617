package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

// entry is the name of the webhook or channel that gets a row's events.
const entry = "entry"

var entryURL = regexp.MustCompile(`POST (http://\S+/` + entry + `)\s`)

// process is a running "millrace local".
type process struct {
	procfs.Process

	directory, url string
	command        *exec.Cmd
	exited         chan struct{}
}

// startProcess returns once the objects are served. It gives --data-dir, without which nothing is synced.
func startProcess(all []objects.Map, flags ...string) (*process, error) {
	path, err := filepath.Abs(*program)
	if err != nil {
		return nil, err
	}
	manifests, err := objects.Manifests(all)
	if err != nil {
		return nil, err
	}
	p := &process{directory: owner.TempDir(), exited: make(chan struct{})}
	log, err := os.Create(filepath.Join(p.directory, "log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p.command = exec.CommandContext(owner.Context(), path, append([]string{"local", "-f", "-", "--port", "0", "--data-dir", "data"}, flags...)...)
	p.command.Dir, p.command.Stdin, p.command.Stderr = p.directory, bytes.NewReader(manifests), log
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.command.Wait()
		close(p.exited)
	}()
	owner.Cleanup(func() {
		_ = p.command.Process.Kill()
		<-p.exited
	})
	if err := p.awaitReady(); err != nil {
		return nil, p.explain(err)
	}
	p.Process, err = procfs.WithPID(p.command.Process.Pid)
	return p, err
}

func (p *process) awaitReady() error {
	for timeout := time.After(2 * time.Minute); !bytes.Contains(p.log(), []byte("Ready in ")); {
		select {
		case <-time.After(50 * time.Millisecond):
		case <-p.exited:
			return errors.New("millrace local has ended")
		case <-timeout:
			return errors.New("millrace local is not ready")
		}
	}
	if bytes.Contains(p.log(), []byte("Left out")) {
		return errors.New("millrace local does not run every object")
	}
	if match := entryURL.FindSubmatch(p.log()); match != nil {
		p.url = string(match[1])
	}
	return nil
}

func (p *process) log() []byte {
	log, _ := os.ReadFile(filepath.Join(p.directory, "log"))
	return log
}

// explain adds the end of the log to an error.
func (p *process) explain(err error) error {
	if err == nil {
		return nil
	}
	log := p.log()
	return fmt.Errorf("%w\n%s", err, log[max(0, len(log)-2000):])
}

// stop ends the process as Ctrl-C does, and leaves its store.
func (p *process) stop() error {
	if err := p.command.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	<-p.exited
	if !p.command.ProcessState.Success() {
		return fmt.Errorf("millrace local ended with %s", p.command.ProcessState)
	}
	return nil
}

// usageAtRest waits until the process uses less than a tenth of a core. Readers that deliver nothing may still be at
// work when the last event has arrived, and their CPU belongs to the run.
func (p *process) usageAtRest() (procfs.Usage, error) {
	const interval = 250 * time.Millisecond
	last, err := procfs.UsageOf(p.Process)
	for start := time.Now(); err == nil && time.Since(start) < 2*time.Minute; {
		time.Sleep(interval)
		before := last.CPU
		if last, err = procfs.UsageOf(p.Process); err == nil && last.CPU-before < interval/10 {
			return last, nil
		}
	}
	return last, errors.Join(errors.New("millrace local does not come to rest"), err)
}
