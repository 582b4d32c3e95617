package process

import (
	"context"
	"fmt"
	"sync"
)

// stage is a group of parts that stop together.
type stage struct {
	parts sync.WaitGroup
	ends  []context.CancelFunc
}

// start runs a part until the stage stops. If it fails before that, the whole run does.
func (s *stage) start(ctx context.Context, fail context.CancelCauseFunc, label string, run func(context.Context) error) {
	ctx, end := context.WithCancel(context.WithoutCancel(ctx))
	s.ends = append(s.ends, end)
	s.parts.Go(func() {
		if err := run(ctx); err != nil && ctx.Err() == nil {
			fail(&failure{fmt.Errorf("%s: %w", label, err)})
		}
	})
}

func (s *stage) stop() {
	for _, end := range s.ends {
		end()
	}
	s.parts.Wait()
}

// failure is the cause when a part, and not a signal, ends the run.
type failure struct{ error }
