// Package process runs a plan: the data plane's own buses, dispatchers, Sensors and sources, side by side.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/validate"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

// Options configures a run.
type Options struct {
	plan.Options

	// RequirePort makes it an error if ChannelPort is taken. If that is 0, the system chooses every port.
	RequirePort bool
	// DataDir keeps the buses' data. If it is empty, nothing is kept.
	DataDir string
	// Notes are shown after those of the plan.
	Notes []plan.Line
	// Events gets what arrives, and Messages all else.
	Events, Messages io.Writer
	// Verbose leaves the data plane's log as a pod has it.
	Verbose bool
	// ForceStop, once closed, ends a stop without waiting for events in flight.
	ForceStop <-chan struct{}
}

type process struct {
	Options

	plan    *plan.Plan
	ports   *ports
	console *console
	dir     string
	fail    context.CancelCauseFunc

	buses, standIns, dispatchers, sensors, sources stage

	busConfigs map[types.NamespacedName]eventsv1alpha1.BusConfig
	password   string
	taps       []net.Listener

	mu sync.Mutex
	// busy tells of each bus and dispatcher whether it has events on their way.
	busy []func() bool
}

// Run serves until ctx ends, and then finishes the events that it has taken. It takes over the process's log.
func Run(ctx context.Context, objects []manifest.Object, options Options) (err error) {
	options.Began = time.Now()
	p := &process{Options: options, console: &console{events: options.Events, messages: options.Messages, isHolding: true}}
	p.ports = &ports{
		isEphemeral: options.ChannelPort == 0, isRequired: options.RequirePort, avoided: options.Services.Ports(), listeners: map[int]net.Listener{},
	}
	defer p.ports.close()
	checked, err := validate.Objects(ctx, objects, options.Namespace)
	if err != nil {
		return err
	}
	if p.plan, err = plan.New(checked, options.Options, func(requests []plan.Request) ([]int, error) { return p.ports.open(ctx, requests) }); err != nil {
		return err
	}
	p.plan.Notes = append(p.plan.Notes, options.Notes...)
	if p.plan.IsEmpty() {
		p.console.remarks(p.plan)
		return errors.New("nothing to run; the files need a Broker, a channel, a flow, a source or a Sensor that works without a cluster")
	}
	var release func() error
	if p.dir, release, err = openStore(options.DataDir); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	defer p.closeTaps()
	if !options.Verbose {
		logConsole.Store(p.console)
		setLogger()
	}

	ctx, p.fail = context.WithCancelCause(ctx)
	defer p.fail(nil)
	err = p.start(ctx)
	if err == nil {
		p.console.table("Running", p.plan.Running)
		p.console.remarks(p.plan)
		p.console.say(fmt.Sprintf("Ready in %.1f s. Ctrl-C stops.", time.Since(options.Began).Seconds()))
		p.console.release()
		<-ctx.Done()
	} else if ctx.Err() != nil {
		err = nil
	}
	if failed, ok := errors.AsType[*failure](context.Cause(ctx)); ok {
		err = failed.error
	}
	p.console.release()
	return errors.Join(err, p.stopUnlessForced())
}

// start starts all parts. Readers take their positions before any source makes an event.
func (p *process) start(ctx context.Context) error {
	p.startStandIns(ctx)
	if err := p.startBuses(ctx); err != nil {
		return err
	}
	dispatchers, err := p.startDispatchers(ctx)
	if err != nil {
		return err
	}
	sensors, err := p.startSensors(ctx)
	if err != nil {
		return err
	}
	if err := awaitAll(ctx, slices.Concat(dispatchers, sensors)); err != nil {
		return err
	}
	sources, err := p.startSources(ctx)
	if err != nil {
		return err
	}
	return awaitAll(ctx, sources)
}

func (p *process) stopUnlessForced() error {
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		p.stop()
	}()
	for slow := time.After(time.Second); ; {
		select {
		case <-stopped:
			return nil
		case <-slow:
			p.console.say("Finishing the events in flight. Ctrl-C again stops at once.")
		case <-p.ForceStop:
			// The data plane still runs, and would complain of its buses.
			p.console.silence()
			p.buses.stop()
			return errors.New("stopped before all events were finished")
		}
	}
}

// stop stops the parts in the order in which events pass them, so that each can still hand over to the next.
func (p *process) stop() {
	p.sources.stop()
	if !p.awaitIdle() {
		fate := "those that are not delivered now are lost; --data-dir keeps stored ones"
		if p.DataDir != "" {
			fate = "the next run with this --data-dir delivers the stored ones"
		}
		p.console.say(fmt.Sprintf("Some events are still on their way after %s; %s.", inprocess.Grace, fate))
	}
	p.sensors.stop()
	p.dispatchers.stop()
	p.standIns.stop()
	p.buses.stop()
}

// awaitIdle waits until no part is busy in several polls in a row, since an event between two parts shows in neither.
func (p *process) awaitIdle() bool {
	const polls, pause = 5, 20 * time.Millisecond
	p.mu.Lock()
	busy := slices.Clone(p.busy)
	p.mu.Unlock()
	for idle, deadline := 0, time.Now().Add(inprocess.Grace); idle < polls; time.Sleep(pause) {
		switch {
		case !slices.ContainsFunc(busy, func(isBusy func() bool) bool { return isBusy() }):
			idle++
		case time.Now().After(deadline):
			return false
		default:
			idle = 0
		}
	}
	return true
}

func (p *process) watch(isBusy func() bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.busy = append(p.busy, isBusy)
}
