package sensor

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/buspod"
)

// status is a trigger's health during one term. It stays pending until the bus has worked, or has failed for some time.
type status struct {
	part   *buspod.Part
	timing timing

	mu sync.Mutex
	// readFault is set once reading has failed since troubled for long enough.
	troubled  time.Time
	readFault error
	// firingFault is the last firing that was given up. It ends when recovery fires, which a later success arranges.
	firingFault error
	recovery    *time.Timer
	recovered   time.Time
}

// reading takes the outcome of an exchange with the bus. A reconnection does not show.
func (s *status) reading(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		s.troubled = time.Time{}
	} else if s.troubled = cmp.Or(s.troubled, time.Now()); time.Since(s.troubled) < s.timing.tolerance {
		return
	}
	s.readFault = err
	s.show()
}

// fired takes the outcome of a firing. Recoveries are spaced out, or a target that fails now and then would churn the status.
func (s *status) fired(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.cancelRecovery()
		s.firingFault = fmt.Errorf("a firing was given up: %w", err)
		s.show()
	} else if s.firingFault != nil && s.recovery == nil {
		var recovery *time.Timer
		recovery = time.AfterFunc(time.Until(s.recovered.Add(s.timing.calm)), func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			if s.recovery == recovery {
				s.firingFault, s.recovery, s.recovered = nil, nil, time.Now()
				s.show()
			}
		})
		s.recovery = recovery
	}
}

func (s *status) show() { s.part.Report(cmp.Or(s.readFault, s.firingFault)) }

func (s *status) cancelRecovery() {
	if s.recovery != nil {
		s.recovery.Stop()
		s.recovery = nil
	}
}

func (s *status) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancelRecovery()
}
