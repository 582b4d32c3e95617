package sensor

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

const (
	// partPrefix goes before a trigger's name among a pod's parts.
	partPrefix = "trigger/"
	// windowBuffer lets the windows of a trigger's partitions hold about 32 MiB together.
	windowBuffer = 112 << 20
	// podBuffer bounds the windows of all triggers together, unless half of the pod's memory is less.
	podBuffer = 512 << 20
	// noKey is the key of the events that have none, where they keep their order among themselves.
	noKey = "(none)"
)

// runner is one trigger. Every pod has one for each, and runs a session for each partition that the bus gives it.
type runner struct {
	pod          *pod
	name         string
	part         *buspod.Part
	subscription bus.Subscription
	matcher      *matcher
	division     sensorspec.Division
	order        reader.Order
	// keyless is the key of an event without one.
	keyless   string
	rateLimit *eventsv1alpha1.RateLimit
	buffer    *limits.Buffer
	// defaultRetries means that the spec sets no retries of its own, so the reader retries while the target is down.
	defaultRetries bool
	// deadLetter may be nil.
	action, deadLetter *action

	// mu guards sessions and their states. No reader may be called under it, since readers report under their own lock.
	mu       sync.Mutex
	sessions []*session
}

func (p *pod) newRunner(spec *eventsv1alpha1.Trigger) (r *runner, err error) {
	if spec.Template == nil {
		return nil, errors.New("template is not set")
	}
	name := spec.Template.Name
	r = &runner{pod: p, name: name, part: p.Part(partPrefix + name), rateLimit: spec.RateLimit, buffer: p.buffer.Part(windowBuffer)}
	if r.action, err = p.prepareAction(spec.TriggerAction); err != nil {
		return nil, err
	}
	r.part.Log = r.action.log.Logger
	if spec.DLQTrigger != nil {
		if r.deadLetter, err = p.prepareAction(spec.DLQTrigger.TriggerAction); err != nil {
			return nil, fmt.Errorf("dlqTrigger: %w", err)
		}
	}
	if r.matcher, err = p.newMatcher(spec.Template, r.action.log); err != nil {
		return nil, err
	}
	r.setOrder(spec)
	r.defaultRetries = spec.RetryStrategy == nil && spec.DLQTrigger == nil && r.order != reader.AtMostOnce
	r.subscription = r.newSubscription()
	p.metrics.Backlog(name, r.backlog)
	p.metrics.Missed.WithLabelValues(name)
	return r, nil
}

func (r *runner) setOrder(spec *eventsv1alpha1.Trigger) {
	r.division, _ = r.pod.division.For(spec, r.matcher.condition.Joins())
	switch {
	case spec.AtLeastOnce != nil && !*spec.AtLeastOnce:
		r.order = reader.AtMostOnce
	case spec.AtLeastOnce != nil && r.division.Key != "":
		r.order, r.keyless = reader.ByKey, noKey
	case spec.AtLeastOnce != nil, r.division.Key != r.pod.division.Key: // A join's firing has several keys.
		r.order = reader.ByBus
	default:
		r.order = reader.ByKey
	}
}

func (r *runner) newSubscription() bus.Subscription {
	p := r.pod
	subscription := bus.Subscription{Owner: p.Owner(kind), Name: r.name, Title: fmt.Sprintf("Sensor %s/%s, trigger %.200s", p.Namespace, p.Name, r.name)}
	if r.division.Partitions > 1 {
		subscription.Partition.Of, subscription.KeyedBy = r.division.Partitions, r.keyedBy()
	}
	for _, input := range r.matcher.inputs {
		subscription.Events = append(subscription.Events, input.event)
		subscription.Predecessors = append(subscription.Predecessors, jsbus.ArgoConsumer(p.Name, r.name, input.name))
		if r.matcher.condition.Joins() {
			subscription.Labels = append(subscription.Labels, input.label)
		}
	}
	subscription.Starts = startsOf(p.starts, r.name, subscription.Events)
	return subscription
}

// keyedBy changes whenever an event's key may.
func (r *runner) keyedBy() string {
	if r.keyless == "" {
		return r.division.Key
	}
	return r.division.Key + " " + r.keyless
}

// update changes the sessions or their states, and has the pod's health show the trigger as it then is.
func (r *runner) update(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
	var fault error
	var reports []podstatus.Reader
	for _, s := range r.sessions {
		if fault == nil {
			fault = s.fault
		}
		if s.events != nil {
			report := s.board.Shown()
			report.Partitions = s.served()
			reports = append(reports, report)
		}
	}
	all := podstatus.Reader{Partitions: r.noneServed()}
	if len(reports) > 0 {
		all = podstatus.MergeReaders(reports...)
	}
	r.pod.ShowReader(r.name, all)
	switch {
	case len(r.sessions) == 0:
		r.part.Rest()
	case fault == nil && len(reports) < len(r.sessions):
		r.part.Begin()
	default:
		r.part.Report(fault)
	}
}

func (r *runner) noneServed() podstatus.Partitions {
	return podstatus.Partitions{Of: r.division.Partitions}
}

// open returns the sessions that have loaded their position and what is set aside.
func (r *runner) open() []*session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.sessions), func(s *session) bool { return s.events == nil })
}

func (r *runner) backlog() (sum int64) {
	for _, s := range r.open() {
		sum += s.shareOf(s.records.Backlog()) + int64(s.events.Backlog())
	}
	return sum
}
