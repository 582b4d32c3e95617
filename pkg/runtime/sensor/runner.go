package sensor

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync/atomic"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/buspod"
)

// runner reads the events of one trigger and fires it. It shares nothing with other triggers but the connection.
type runner struct {
	pod          *pod
	part         *buspod.Part
	subscription bus.Subscription
	matcher      *matcher
	atLeastOnce  bool
	// deadLetter may be nil.
	action, deadLetter *action

	reader atomic.Pointer[bus.Reader]
}

func (p *pod) newRunner(spec *eventsv1alpha1.Trigger) (r *runner, err error) {
	if spec.Template == nil {
		return nil, errors.New("template is not set")
	}
	name := spec.Template.Name
	r = &runner{pod: p, part: p.Part("trigger/" + name), atLeastOnce: spec.AtLeastOnce, subscription: bus.Subscription{Owner: p.owner(), Name: name}}
	if r.action, err = p.prepareAction(spec.TriggerAction); err != nil {
		return nil, err
	}
	r.action.limiter, r.part.Log = newLimiter(spec.RateLimit), r.action.log.Logger
	if spec.DLQTrigger != nil {
		if r.deadLetter, err = p.prepareAction(spec.DLQTrigger.TriggerAction); err != nil {
			return nil, fmt.Errorf("dlqTrigger: %w", err)
		}
	}
	if r.matcher, err = p.newMatcher(spec.Template, r.action.log); err != nil {
		return nil, err
	}
	for _, input := range r.matcher.inputs {
		r.subscription.Events = append(r.subscription.Events, input.event)
		r.subscription.Predecessors = append(r.subscription.Predecessors, argoConsumer(p.Name, name, input.name))
		if r.matcher.condition.Joins() {
			r.subscription.Labels = append(r.subscription.Labels, input.label)
		}
	}
	p.metrics.Backlog(name, r.backlog)
	return r, nil
}

// argoConsumer is the name under which Argo Events reads a dependency for a trigger.
func argoConsumer(sensor, trigger, dependency string) string {
	hash := fnv.New32a()
	fmt.Fprintf(hash, "%s-%s-%s", sensor, trigger, dependency)
	return fmt.Sprint("group-", hash.Sum32())
}

func (r *runner) backlog() int64 {
	if reader := r.reader.Load(); reader != nil {
		return reader.Backlog()
	}
	return 0
}

// run serves one term.
func (r *runner) run(ctx context.Context, term bus.Term) {
	status := &status{part: r.part, timing: r.pod.timing}
	defer status.close()
	mode := r.unordered
	if r.atLeastOnce {
		mode = r.inOrder
	}
	fire, finish := mode(ctx, term, status)
	defer finish()
	reader := r.pod.Bus.Read(term, r.subscription)
	defer reader.Close(ctx)
	r.reader.Store(reader)
	defer r.reader.Store(nil)

	kept, err := reader.Open(ctx)
	for ; err != nil; kept, err = reader.Open(ctx) {
		if !r.pause(ctx, status, err) {
			return
		}
	}
	held := r.matcher.restore(ctx, kept)
	for ctx.Err() == nil {
		if err == nil {
			status.reading(nil)
		}
		var records []*bus.Record
		if records, err = reader.Next(ctx); err != nil {
			r.pause(ctx, status, err)
		}
		for _, record := range records {
			if r.matcher.match(ctx, &held, record, fire) != nil {
				// The term is over, or about to be. The next one goes on from this record.
				<-ctx.Done()
				return
			}
			reader.Ack(record, held.kept)
		}
	}
}

// pause follows a failure of the bus, and returns false once ctx has ended.
func (r *runner) pause(ctx context.Context, status *status, err error) bool {
	if ctx.Err() == nil {
		status.reading(err)
	}
	return sleep.For(ctx, r.pod.timing.retry)
}
