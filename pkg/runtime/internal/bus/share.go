package bus

import (
	"context"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// Duties is the work that an owner's pods share out among themselves.
type Duties struct {
	// Lead runs on one pod at a time, as for Client.Lead, and does the upkeep.
	Lead func(context.Context, Term)
	// Readers returns those that this pod can serve now, each with the number of its partitions in Partition.Of.
	// A reader that the leading pod does not return too is served by none.
	Readers func() []Subscription
	// Changed, if set, is signalled when Readers returns something else.
	Changed <-chan struct{}
	// Serve runs one partition of one reader, on one pod at a time, until ctx ends. The next pod starts after it has returned.
	Serve func(ctx context.Context, reader Subscription, term Term)
}

// Share implements Client.Share. The leading pod serves every reader whole.
func Share(ctx context.Context, client Client, owner Owner, duties Duties) {
	client.Lead(ctx, owner.Election(), func(ctx context.Context, term Term) {
		var running sync.WaitGroup
		defer running.Wait()
		running.Go(func() { duties.Lead(ctx, term) })
		for stops := map[string]func(){}; ctx.Err() == nil; sleep.UntilWoken(ctx, duties.Changed, time.Second) {
			wanted := map[string]bool{}
			for _, reader := range duties.Readers() {
				wanted[reader.Name], reader.Partition = true, Partition{}
				if stops[reader.Name] == nil {
					serving, stop := context.WithCancel(ctx)
					done := make(chan struct{})
					stops[reader.Name] = func() { stop(); <-done }
					running.Go(func() { defer close(done); duties.Serve(serving, reader, term) })
				}
			}
			for name, stop := range stops {
				if !wanted[name] {
					stop()
					delete(stops, name)
				}
			}
		}
	})
}
