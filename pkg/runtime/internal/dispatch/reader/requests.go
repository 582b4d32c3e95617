package reader

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

var errUnknownVerb = errors.New("this pod does not know that request; upgrade the operator")

// Handle lists, retries or skips events for a person.
func (r *Reader) Handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.running.Err() != nil {
		return tapapi.Response{}
	}
	response, found := tapapi.Response{Serves: true}, r.find(request)
	switch request.Verb {
	case tapapi.List:
		for _, t := range found {
			note(&response, request, t.described())
		}
	case tapapi.Retry:
		for _, t := range found {
			if t.State == tapapi.Failed && t.canRequeue() {
				r.requeue(t)
				note(&response, request, &t.summary)
			}
		}
	case tapapi.Skip:
		r.skip(ctx, request, found, &response)
	default:
		response.Refusal = errUnknownVerb.Error()
	}
	r.publishStatus(time.Now())
	return response
}

// find returns the failed and held tasks that a request selects, oldest first.
// One that is named by its id may also be under way, so that a person can end an attempt that hangs.
func (r *Reader) find(request tapapi.Request) (found []*task) {
	selects, now := selector(request), time.Now()
	r.eachTask(func(t *task) {
		if selects(&t.summary) && (t.State == tapapi.Failed || len(request.IDs) > 0 || !r.heldSince(t, now).IsZero()) {
			found = append(found, t)
		}
	})
	slices.SortFunc(found, func(a, b *task) int { return a.compare(&b.summary) })
	return found
}

// described returns a task's summary. For one that has had no attempt, Answer says what it waits for.
func (t *task) described() *summary {
	if t.Answer != "" || t.lane == nil {
		return &t.summary
	}
	described := t.summary
	switch first := t.lane.tasks[0]; {
	case first != t:
		described.Answer = "waits for " + clip(first.ID)
	case t.began.IsZero():
		described.Answer = "waits for the target to recover"
	default:
		described.Answer = "no answer yet"
	}
	return &described
}

// skip ends all tasks at once, so that none is attempted because the one before it has gone. It gives up the lock
// while it removes them from the store. One that it cannot remove is ended for this term only.
func (r *Reader) skip(ctx context.Context, request tapapi.Request, tasks []*task, response *tapapi.Response) {
	for _, t := range tasks {
		note(response, request, t.described())
		r.end(t)
	}
	var stored []*task
	for _, t := range tasks {
		r.release(t)
		if t.item != nil {
			stored = append(stored, t)
		}
		if l := t.lane; l != nil && l.tasks[0] == t {
			r.endPause(l)
			if l.cancel != nil {
				l.cancel()
			}
		}
	}
	r.queue.reclassify()
	r.startWorker()
	r.mu.Unlock()
	defer r.mu.Lock()
	// The removal goes on if the person hangs up, since the tasks have ended.
	removals, ctx := errgroup.WithContext(context.WithoutCancel(ctx))
	removals.SetLimit(maxSavers)
	for _, t := range stored {
		removals.Go(func() error { return r.write(ctx, t, nil) })
	}
	if err := removals.Wait(); err != nil {
		response.Refusal = "some of them will be back after the next restart: " + err.Error()
	}
}
