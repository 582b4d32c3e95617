// Package sensor is the pod of a Sensor: it reads each trigger's events from the bus, matches them, and runs the actions. What
// is particular to one kind of trigger belongs under internal/trigger.
package sensor

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/klog/v2"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/pathtally"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	resourcekinds "github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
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
	// Division is from the Sensor's annotations.
	Division sensorspec.Division
	// TapPort is the port of loopback for requests about failed and held events, or 0 for none.
	TapPort int
}

// AddFlags binds the options that are not the command's own to its flags.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	o.Options.AddFlags(flags)
	flags.StringVar(&o.Division.Key, "partition-key", "", "path in an event's payload of the key within which triggers keep order")
	flags.IntVar(&o.Division.Partitions, "partitions", 1, "number of parts into which each trigger is divided among the pods")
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
	p := &pod{Pod: buspod.New(options.Options), timing: defaultTiming, newAction: newAction, tapPort: options.TapPort, division: options.Division}
	if options.InProcess != nil {
		p.timing.handover, p.timing.drain = inprocess.Grace, inprocess.Grace
	}
	if count := options.Division.Partitions; count < 0 || count > podstatus.MaxPartitions {
		return fmt.Errorf("--partitions: is %d; it must be from 1 to %d", count, podstatus.MaxPartitions)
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
	inputs

	timing    timing
	newAction func(*eventsv1alpha1.TriggerTemplate, trigger.Env) (trigger.Action, error)
	spec      eventsv1alpha1.SensorSpec
	metrics   *metrics.Sensor
	actions   []trigger.Action
	runners   []*runner
	aside     *bus.Aside
	buffer    *limits.Buffer
	tapPort   int
	starts    starts.Times
	hosts     triggerspec.Hosts
	division  sensorspec.Division
	// keyPath counts the events that lack the key. It is nil if no trigger goes by keys.
	keyPath *pathtally.Path

	// duties counts the lead and the sessions. It changes only within Board.UpdateHealth.
	duties int
}

func (p *pod) run(ctx context.Context, cleanUp bool) error {
	defer func() {
		for _, action := range p.actions {
			action.Close()
		}
	}()
	err := p.ReadSpec(&p.spec)
	duties := bus.Duties{Lead: p.cleanUp, Readers: p.subscriptions, Serve: p.serve}
	if err == nil && !cleanUp {
		duties.Lead, err = p.lead, p.prepareTriggers()
	}
	if err == nil {
		p.DerivedBytes = p.derivedBytes()
		limits.SpaceCollections(limits.ReaderSpacing)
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
		p.Bus.Share(ctx, p.Owner(kind), duties)
		return nil
	})
}

func (p *pod) prepareTriggers() error {
	var findings check.Findings
	sensorspec.Check(findings.At("spec"), &p.spec)
	if findings.Err() != nil {
		return findings.Err()
	}
	p.buffer = limits.NewBuffer(min(podBuffer, limits.Memory()/2))
	p.metrics = metrics.NewSensor(p.Registry, p.Namespace, p.Name)
	for i := range p.spec.Triggers {
		r, err := p.newRunner(&p.spec.Triggers[i])
		if err != nil {
			return fmt.Errorf("spec.triggers[%d]: %s", i, buspod.Describe(err))
		}
		p.runners = append(p.runners, r)
		r.update(func() {})
	}
	if slices.ContainsFunc(p.runners, func(r *runner) bool { return r.division.Key != "" }) {
		var tally pathtally.Tally
		p.keyPath = tally.Add(p.division.Key)
		p.WatchInput(func(inputs podstatus.Inputs) { tally.Report(inputs.Paths, resourcekinds.PartitionKeyAnnotation, "") })
	}
	metrics.ExportReaders(p.Registry, func(readers metrics.Readers) {
		for _, r := range p.runners {
			name := metrics.ReaderName{Kind: "Sensor", Namespace: p.Namespace, Name: p.Name, Part: r.name}
			readers.Add(name, metrics.ReaderSample{})
			for _, s := range r.open() {
				readers.Add(name, s.board.Sample())
			}
		}
	})
	return nil
}

func (p *pod) subscriptions() (all []bus.Subscription) {
	for _, r := range p.runners {
		all = append(all, r.subscription)
	}
	return all
}

// lead does the upkeep for one term.
func (p *pod) lead(ctx context.Context, term bus.Term) {
	klog.InfoS("Elected")
	defer klog.InfoS("The term has ended")
	defer p.beActive()()
	p.pruneState(ctx, term, p.subscriptions())
	<-ctx.Done()
}

func (p *pod) serve(ctx context.Context, subscription bus.Subscription, term bus.Term) {
	i := slices.IndexFunc(p.runners, func(r *runner) bool { return r.name == subscription.Name })
	p.runners[i].serve(ctx, subscription, term)
}

// beActive has the pod count as active until the function that it returns is called.
func (p *pod) beActive() (end func()) {
	add := func(duties int) {
		p.Board.UpdateHealth(func(h *podstatus.Health) {
			p.duties += duties
			h.Active = p.duties > 0
		})
	}
	add(1)
	return func() { add(-1) }
}
