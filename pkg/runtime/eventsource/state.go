package eventsource

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
)

// stateOwner owns the listeners' state on the bus. The failed events have another owner, so that neither clean-up reaches the
// other. Later releases must find it.
func (p *pod) stateOwner() bus.Owner { return p.Owner("EventSourceState") }

// stateGroup names what a listener keeps in the pod's state. Later releases must give the same name.
func (p *pod) stateGroup(event sourcespec.Event, scope []string) string {
	sum := sha256.Sum256([]byte(strings.Join(append([]string{p.UID, event.Type, event.Name}, scope...), "\x00")))
	return fmt.Sprintf("%x", sum[:8])
}

// retryInTerm repeats a write to the bus, at doubling pauses, until it succeeds or the term ends.
func retryInTerm(ctx context.Context, term bus.Term, firstPause time.Duration, write func() error) {
	for n := 0; term.Confirm(ctx) == nil; n++ {
		if err := write(); err == nil || !sleep.For(ctx, backoff.Doubled(firstPause, n, longestWait)) {
			return
		}
	}
}

// storeAtIntervals calls store until ctx ends. It warns of each failure, and clears the warning at each success.
func storeAtIntervals(ctx context.Context, store func(context.Context) error, warn func(string)) {
	for sleep.For(ctx, storeInterval) {
		if err := store(ctx); err == nil {
			warn("")
		} else if ctx.Err() == nil {
			warn("a new pod may miss or repeat events: " + buspod.Describe(err))
		}
	}
}

// restore gives the keeper its entries. It fails only when ctx ends.
func (s *supervisor) restore(ctx context.Context) error {
	for {
		entries, err := s.journal.load(ctx)
		if entries != nil {
			s.keeper.Restore(entries)
		}
		if err != nil && ctx.Err() == nil {
			s.part.Report(fmt.Errorf("read the state from the bus: %w", err))
		}
		if err == nil || !sleep.For(ctx, storeInterval) {
			return err
		}
	}
}

// saveDuring stores the keeper's entries while work runs, and once more when it has returned.
func (s *supervisor) saveDuring(ctx context.Context, term bus.Term, work func()) {
	defer s.warn("")
	s.saveNow = func(ctx context.Context) error { return s.journal.save(ctx, term) }
	var saving sync.WaitGroup
	saving.Go(func() { storeAtIntervals(ctx, s.saveNow, s.warn) })
	work()
	saving.Wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastStoreTimeout)
	defer cancel()
	for err := s.saveNow(last); err != nil; err = s.saveNow(last) {
		if !sleep.For(last, republishAfter) || term.Confirm(last) != nil {
			klog.InfoS("The next pod may repeat the last events", "event", s.publisher.name, "cause", buspod.Describe(err))
			return
		}
	}
}

// Keep is part of source.Sink.
func (s *supervisor) Keep(key string, value []byte) { s.journal.keep(key, value) }

// Save is part of source.Sink.
func (s *supervisor) Save(ctx context.Context) { _ = s.saveNow(ctx) }
