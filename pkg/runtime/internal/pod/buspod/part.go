package buspod

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// faultHold is how long a fault keeps its message. Each new one is a write to the object's status.
const faultHold = 30 * time.Second

type state int

const (
	idle state = iota
	pending
	working
	failing
)

// Part is a listener, a route or a trigger, as the pod's health shows it.
type Part struct {
	// Log gets its changes of state. It may be replaced before the part is used.
	Log klog.Logger

	pod  *Pod
	name string

	mu      sync.Mutex
	state   state
	message string
	shown   time.Time
}

// Part returns an idle part. name is its key among the faults.
func (p *Pod) Part(name string) *Part { return &Part{Log: p.log(), pod: p, name: name} }

// Working returns the number of parts that work.
func (p *Pod) Working() int { return int(p.working.Load()) }

// Begin says that the part is about to start, and has neither worked nor failed.
func (p *Part) Begin() { p.setState(pending, "") }

// Rest says that the part has nothing to do.
func (p *Part) Rest() { p.setState(idle, "") }

// Report says why the part fails, or with nil that it works.
func (p *Part) Report(err error) {
	if err == nil {
		p.setState(working, "")
	} else {
		p.setState(failing, Describe(err))
	}
}

func (p *Part) setState(next state, message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if next == p.state && (message == p.message || p.pod.clock.Since(p.shown) < faultHold) {
		return
	}
	if next == failing {
		p.Log.Info("Failing", "name", p.name, "cause", message)
	} else if p.state == failing && next == working {
		p.Log.Info("Working again", "name", p.name, "recovered", true)
	}
	p.pod.working.Add(int64(next.count(working) - p.state.count(working)))
	p.pod.Board.UpdateHealth(func(h *podstatus.Health) {
		h.Pending += next.count(pending) - p.state.count(pending)
		delete(h.Faults, p.name)
		if next == failing {
			h.Faults[p.name] = message
		}
	})
	p.state, p.message, p.shown = next, message, p.pod.clock.Now()
}

func (s state) count(of state) int {
	if s == of {
		return 1
	}
	return 0
}

var (
	// A token can stand in place of the name, so both go.
	userInfo = regexp.MustCompile(`://[^\s"]*@`)
	// Each connection has another local port.
	localAddress = regexp.MustCompile(`\S+:\d+->`)
)

// Describe returns an error as one short line, without the credentials of its URLs.
func Describe(err error) string {
	text := localAddress.ReplaceAllString(userInfo.ReplaceAllString(err.Error(), "://***@"), "")
	return fmt.Sprintf("%.400s", strings.Join(strings.Fields(text), " "))
}
