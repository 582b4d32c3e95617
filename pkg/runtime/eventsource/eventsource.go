// Package eventsource is the pod of an EventSource: it runs the routes and listeners of the spec, publishes their events, and
// keeps their state on the bus. What is particular to one type belongs under internal/source.
package eventsource

import (
	"context"
	"fmt"
	"time"

	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// kind is part of the election's name.
const kind = "eventsource"

// Options configures the pod.
type Options struct {
	buspod.Options

	// CleanUp has the pod remove what ends with the EventSource, and do nothing else. It needs no bus.
	CleanUp bool
	// Only limits that to the events of these names.
	Only []string
	// Hooks has the keys of those events' hooks that have left the spec. They are removed if the bus has a record of them.
	Hooks []string
	// Created is when the EventSource was made, if that is known.
	Created time.Time
	// SecretValues has resource sources publish the values of Secrets.
	SecretValues bool
	// TapPort is the port of loopback for "millrace tail", or 0 for none. If the spec takes it, the next free one serves.
	TapPort int
}

type timing struct {
	// quiet is how long no request must come, after SIGTERM, before a port closes.
	quiet time.Duration
	// handover is how long an event that has been taken may wait for the bus once its listener is to stop.
	handover time.Duration
	// overlap is how long a stopping pod stays subscribed while it waits for its successor.
	overlap           time.Duration
	rebind, hookCheck time.Duration
}

var defaultTiming = timing{quiet: 3 * time.Second, handover: 5 * time.Second, overlap: 5 * time.Second, rebind: time.Second, hookCheck: time.Minute}

// Run serves until ctx ends, and then finishes the events that it has taken.
func Run(ctx context.Context, options Options) error {
	p := &pod{Pod: buspod.New(options.Options), options: options, timing: defaultTiming}
	if options.InProcess != nil {
		p.timing.quiet, p.timing.handover, p.timing.overlap = inprocess.Quiet, inprocess.Grace, 0
	}
	return p.run(ctx)
}

type pod struct {
	*buspod.Pod
	options Options
	timing  timing
	// host is what the routes listen on. Empty is every address.
	host    string
	spec    eventsv1alpha1.EventSourceSpec
	events  []sourcespec.Event
	types   map[string]sourceType
	metrics metrics.Source
	tap     tap.Tap
	failed  *failedEvents
}

func (p *pod) run(ctx context.Context) error {
	if err := p.ReadSpec(&p.spec); err != nil {
		return err
	}
	var findings check.Findings
	sourcespec.Check(findings.At("spec"), &p.spec)
	if err := findings.Err(); err != nil {
		return err
	}
	p.events, p.types = sourcespec.Events(&p.spec), typesOf(&p.spec)
	p.metrics = metrics.NewSource(p.Registry, p.Namespace, p.Name, p.Working)
	p.failed = newFailedEvents(p.Pod)

	prepare := p.prepareRoutes
	switch {
	case p.options.CleanUp:
		prepare = p.prepareCleanUp
	case sourcespec.IsElected(p.events):
		prepare = p.prepareListeners
	}
	work, err := prepare()
	if err == nil && (!p.options.CleanUp || p.Options.Bus != "") {
		limits.SpaceCollections(limits.WriterSpacing)
		err = p.Connect()
	}
	if err != nil {
		return err
	}
	// The tap outlives ctx, so that it shows the events taken while draining.
	showing, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	if !p.options.CleanUp {
		p.failed.start(showing)
		p.tap.Handle = p.failed.handle
	}
	if p.options.TapPort != 0 {
		p.tap.Start(showing, sourcespec.TapPort(&p.spec, p.options.TapPort))
	} else if p.InProcess != nil {
		p.tap.Serve(showing, p.InProcess.Tap)
	}
	return p.Run(ctx, work)
}

// eachEvent calls prepare for each event. It stops at the first error, and prefixes that with the event's path in the spec.
func (p *pod) eachEvent(prepare func(sourcespec.Event, source.Env) error) error {
	for _, event := range p.events {
		env := source.Env{
			Namespace: p.Namespace, Source: p.Name, UID: p.UID, Name: event.Name, Temporary: p.InProcess != nil && p.InProcess.Temporary,
			Metadata: event.Metadata, Keys: p.Keys, Kube: p.Kube, Clock: clock.RealClock{}, SecretValues: p.options.SecretValues,
		}
		if err := prepare(event, env); err != nil {
			return fmt.Errorf("spec.%s.%s: %s", event.Type, event.Name, buspod.Describe(err))
		}
	}
	return nil
}
