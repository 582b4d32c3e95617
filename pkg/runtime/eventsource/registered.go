package eventsource

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

// registered is an event whose hooks the pods manage.
type registered struct {
	event     sourcespec.Event
	part      *buspod.Part
	publisher *publisher
	targets   []hooks.Target
	// key is that of its position.
	key string
}

// keepHooks maintains the hooks from one elected pod, so that replicas make no duplicates and two revisions do not undo each
// other's edits. An event's position is the time up to which its failed deliveries have been dealt with.
func (p *pod) keepHooks(ctx context.Context, events []registered) {
	if len(events) == 0 {
		return
	}
	positions := &positions{uid: p.UID, warn: p.BusWarner("hooks"), parts: map[string]*buspod.Part{}}
	for i, r := range events {
		events[i].key = positions.register(r.event, nil, r.part)
	}
	p.Elect(ctx, kind, func(ctx context.Context, term bus.Term) {
		positions.keepDuring(ctx, term, func() {
			var running sync.WaitGroup
			for _, r := range events {
				r.part.Begin()
				running.Go(func() { hookTerm{r, p, term, positions}.run(ctx) })
			}
			running.Wait()
		})
		// The routes still work, and the hooks are now another pod's to report.
		for _, r := range events {
			r.part.Report(nil)
		}
	})
}

// hooksOwner owns the records of hooks on the bus, out of reach of other clean-ups. Later releases must find it.
func (p *pod) hooksOwner() bus.Owner { return p.Owner("EventSourceHooks") }

func (p *pod) hookRecords(event sourcespec.Event) hooks.Records {
	return hooks.Records{Aside: p.Bus.Aside(p.hooksOwner()), URL: sourcespec.HookURL(event.Endpoint)}
}

// hookTerm serves the Keeper of one event for one term.
type hookTerm struct {
	registered

	pod       *pod
	term      bus.Term
	positions *positions
}

func (h hookTerm) run(ctx context.Context) {
	position, err := h.positions.await(ctx, h.key)
	if err != nil {
		return
	}
	since := h.pod.options.Created
	if seconds, err := strconv.ParseInt(position, 10, 64); err == nil {
		since = time.Unix(seconds, 0)
	}
	hooks.Keeper{Pod: h, Targets: h.targets, Records: h.pod.hookRecords(h.event), Interval: h.pod.timing.hookCheck}.Keep(ctx, since)
}

func (h hookTerm) Confirm(ctx context.Context) error { return h.term.Confirm(ctx) }

func (h hookTerm) Report(err error) { h.part.Report(err) }

func (h hookTerm) Skip(cause error) { h.publisher.Skip(cause) }

func (h hookTerm) Reached(ctx context.Context, since time.Time) {
	h.positions.set(ctx, h.term, h.key, strconv.FormatInt(since.Unix(), 10))
}

func (h hookTerm) Fail(ctx context.Context, failure source.Message) error {
	return h.publisher.keep(ctx, h.publisher.failureOf(source.Event{Key: failure.Key}, keptMessage, failure))
}

func (h hookTerm) Stored(ctx context.Context, keys []string, since time.Time) ([]string, error) {
	byID, stored := make(map[string]string, len(keys)), map[string]bool{}
	for _, key := range keys {
		byID[h.publisher.encoder.ID(key)] = key
	}
	err := h.pod.Bus.Scan(ctx, bus.EventName{Source: h.pod.Name, Subject: h.event.Name}, since, func(id string) {
		if key, sought := byID[id]; sought {
			stored[key] = true
		}
	})
	return slices.Collect(maps.Keys(stored)), err
}
