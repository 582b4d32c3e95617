// Package sensor is the pod of a Sensor: it reads each trigger's events from the bus, matches them, and runs the actions. What
// is particular to one kind of trigger belongs under internal/trigger.
package sensor

import (
	"context"
	"fmt"
	"sync"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// kind is part of the names of the election and of what is kept on the bus.
const kind = "sensor"

// Options configures the pod.
type Options struct {
	buspod.Options

	// CleanUp has the pod remove what the Sensor keeps on its bus, and do nothing else.
	CleanUp bool
	// Starts is the pod's part of the Sensor's status.starts, as JSON. It may be empty.
	Starts string
	// CredentialHosts is the value of the Sensor's kinds.HostsAnnotation.
	CredentialHosts string
	// TapPort is the port of loopback for requests about failed and held events, or 0 for none.
	TapPort int
}

type timing struct {
	// Once the pod is to stop, an attempt with atLeastOnce: true may go on for handover, and any other for drain.
	handover, drain time.Duration
	// retry spaces out attempts on the bus, and tolerance is how long they may fail before status says so.
	retry, tolerance time.Duration
	// longestRetry bounds the pauses between attempts to remove state.
	longestRetry time.Duration
}

var defaultTiming = timing{
	handover: 5 * time.Second, drain: 50 * time.Second,
	retry: 250 * time.Millisecond, tolerance: 3 * time.Second, longestRetry: 30 * time.Second,
}

// Run acts on events until ctx ends, and then finishes the attempts under way.
func Run(ctx context.Context, options Options) error {
	p := &pod{Pod: buspod.New(options.Options), timing: defaultTiming, newAction: newAction, tapPort: options.TapPort}
	if options.InProcess != nil {
		p.timing.handover, p.timing.drain = inprocess.Grace, inprocess.Grace
	}
	var err error
	if p.starts, err = parseStarts(options.Starts); err != nil {
		return err
	}
	if p.hosts, err = triggerspec.ParseHosts(options.CredentialHosts); err != nil {
		return fmt.Errorf("--credential-hosts: %w", err)
	}
	return p.run(ctx, options.CleanUp)
}

type pod struct {
	*buspod.Pod

	timing    timing
	newAction func(*eventsv1alpha1.TriggerTemplate, trigger.Env) (trigger.Action, error)
	spec      eventsv1alpha1.SensorSpec
	metrics   *metrics.Sensor
	actions   []trigger.Action
	runners   []*runner
	aside     *bus.Aside
	tapPort   int
	starts    starts.Times
	hosts     triggerspec.Hosts
}

func (p *pod) run(ctx context.Context, cleanUp bool) error {
	defer func() {
		for _, action := range p.actions {
			action.Close()
		}
	}()
	err := p.ReadSpec(&p.spec)
	serve := p.cleanUp
	if err == nil && !cleanUp {
		serve, err = p.prepareTriggers()
	}
	if err == nil {
		err = p.Connect()
	}
	if err != nil {
		return err
	}
	p.aside = p.Bus.Aside(p.Owner(kind))
	requests := &tap.Tap{Handle: p.handle}
	requests.Start(ctx, p.tapPort)
	if p.InProcess != nil {
		requests.Serve(ctx, p.InProcess.Tap)
	}
	return p.Run(ctx, func(ctx context.Context) error {
		p.Started()
		p.Elect(ctx, kind, serve)
		return nil
	})
}

func (p *pod) prepareTriggers() (func(context.Context, bus.Term), error) {
	var findings check.Findings
	sensorspec.Check(findings.At("spec"), &p.spec)
	if findings.Err() != nil {
		return nil, findings.Err()
	}
	p.metrics = metrics.NewSensor(p.Registry, p.Namespace, p.Name)
	var tasks []buspod.Task
	var subscriptions []bus.Subscription
	for i := range p.spec.Triggers {
		runner, err := p.newRunner(&p.spec.Triggers[i])
		if err != nil {
			return nil, fmt.Errorf("spec.triggers[%d]: %s", i, buspod.Describe(err))
		}
		p.runners = append(p.runners, runner)
		tasks, subscriptions = append(tasks, buspod.Task{Part: runner.part, Run: runner.run}), append(subscriptions, runner.subscription)
	}
	metrics.ExportReaders(p.Registry, func(readers metrics.Readers) {
		for _, r := range p.runners {
			readers.Add(metrics.ReaderName{Kind: "Sensor", Namespace: p.Namespace, Name: p.Name, Part: r.name}, r.board.Sample())
		}
	})
	return func(ctx context.Context, term bus.Term) {
		var pruning sync.WaitGroup
		pruning.Go(func() { p.pruneState(ctx, term, subscriptions) })
		p.Work(ctx, term, tasks)
		pruning.Wait()
	}, nil
}
