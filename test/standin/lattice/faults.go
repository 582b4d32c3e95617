package lattice

import (
	"net/http"
	"slices"
)

// Fault spoils calls. Set one of Status, Unsuccessful and LoseReply.
type Fault struct {
	// Operation and Match narrow the calls, if set. Match must not call the Server.
	Operation Operation
	Match     func(Call) bool
	// Times is how many calls are spoilt. Zero is all of them.
	Times int

	// Status refuses the call with the error of 400, 402, 403, 404, 409, 429 or 500.
	Status int
	// RetryAfter is that header's number of seconds.
	RetryAfter int
	// Unsuccessful are addresses that fail to register or deregister, inside a 200.
	Unsuccessful []string
	// LoseReply lets the call take effect and then breaks the connection.
	LoseReply bool
}

// Inject adds a fault and returns what ends it. The oldest fault that matches a call applies.
func (s *Server) Inject(fault Fault) (end func()) {
	defer s.lock()()
	if _, known := exceptions[fault.Status]; fault.Status != 0 && !known {
		s.reporter.Errorf("lattice: the API has no error with status %d", fault.Status)
	}
	s.faults = append(s.faults, &fault)
	return func() {
		defer s.lock()()
		s.endFault(&fault)
	}
}

func (s *Server) endFault(fault *Fault) {
	s.faults = slices.DeleteFunc(s.faults, func(f *Fault) bool { return f == fault })
}

func (s *Server) takeFault(call Call) Fault {
	for _, fault := range s.faults {
		if !fault.applies(call) {
			continue
		}
		if fault.Times--; fault.Times == 0 {
			s.endFault(fault)
		}
		return *fault
	}
	return Fault{}
}

func (f *Fault) applies(call Call) bool {
	if f.Unsuccessful != nil && call.Operation != RegisterTargets && call.Operation != DeregisterTargets {
		return false
	}
	return (f.Operation == "" || f.Operation == call.Operation) && (f.Match == nil || f.Match(call))
}

func (f *Fault) refusal(call Call) *refusal {
	refused := refuse(f.Status, call.Group, "injected fault: %s", http.StatusText(f.Status))
	refused.retryAfter = f.RetryAfter
	return refused
}

// FailCreates makes the next groups that are created end as CREATE_FAILED.
func (s *Server) FailCreates(groups int) {
	defer s.lock()()
	s.failingCreates = groups
}

// FailDeletes makes the next deletions end as DELETE_FAILED.
func (s *Server) FailDeletes(deletions int) {
	defer s.lock()()
	s.failingDeletes = deletions
}

func takeOne(count *int) bool {
	if *count == 0 {
		return false
	}
	*count--
	return true
}

// Hooks run on the call's goroutine with no lock held, so they may block, sleep or use the Server.
// Returning true breaks the connection: the call then has no effect (Before) or no reply (After).
type Hooks struct {
	Before, After func(Call) (hangUp bool)
}

// SetHooks replaces the hooks.
func (s *Server) SetHooks(hooks Hooks) {
	defer s.lock()()
	s.hooks = hooks
}
