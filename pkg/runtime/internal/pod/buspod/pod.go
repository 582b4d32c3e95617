// Package buspod holds what the pods that work on an EventBus share: options, admin server, connection, health and election.
package buspod

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

// Pod is what an EventSource's or a Sensor's process has around its work.
// It is ready once Started is called and, if it has a bus, it has reached that. It then stays ready.
type Pod struct {
	Options

	Keys     keys.Reader
	Registry *prometheus.Registry
	Board    *admin.Board
	// Bus is nil until Connect.
	Bus bus.Client
	// DerivedBytes is that of bus.Options, and is set before Connect.
	DerivedBytes func(size int) int

	clock              clock.PassiveClock
	started, awaitsBus atomic.Bool
	working            atomic.Int64
	inputs             []func(podstatus.Inputs)
	// The warnings change only within Board.UpdateHealth.
	clientWarning string
	warnings      map[string]string
}

// New returns a pod that does nothing yet.
func New(options Options) *Pod {
	return &Pod{
		Options:  options,
		Keys:     options.specKeys(),
		Registry: metrics.NewRegistry(),
		Board:    admin.NewHealthBoard(podstatus.Health{}),
		clock:    clock.RealClock{},
		warnings: map[string]string{},
	}
}

// Connect sets Bus, without waiting for it.
func (p *Pod) Connect() error {
	config, err := p.busConfig()
	if err != nil {
		return err
	}
	identity, err := os.Hostname()
	if err != nil {
		return err
	}
	p.awaitsBus.Store(true)
	p.Bus, err = busclient.Connect(bus.Options{
		Config: config, Keys: p.busKeys(), Identity: identity, OnHealth: p.setBusHealth,
		FeedMemory: min(bus.DefaultFeedMemory, limits.Memory()/8), DerivedBytes: p.DerivedBytes,
	})
	if err != nil {
		return fmt.Errorf("--bus: %w", err)
	}
	return nil
}

func (p *Pod) setBusHealth(health bus.Health) {
	if health.Fault == "" {
		p.awaitsBus.Store(false)
	}
	p.Board.UpdateHealth(func(h *podstatus.Health) {
		p.clientWarning = health.Warning
		h.BusFault, h.BusWarning = health.Fault, p.busWarning()
	})
}

// BusWarner returns a function that says what the bus does not do for one subject although it takes events. "" clears that.
func (p *Pod) BusWarner(subject string) func(warning string) {
	return func(warning string) {
		p.Board.UpdateHealth(func(h *podstatus.Health) {
			p.warnings[subject] = warning
			h.BusWarning = p.busWarning()
		})
	}
}

// busWarning picks one of the warnings, the same one each time.
func (p *Pod) busWarning() string {
	return cmp.Or(slices.Max(slices.AppendSeq([]string{""}, maps.Values(p.warnings))), p.clientWarning)
}

// ShowReader puts a part's failed and held events into the health.
func (p *Pod) ShowReader(name string, reader podstatus.Reader) {
	p.Board.UpdateHealth(func(h *podstatus.Health) {
		readers := map[string]podstatus.Reader{}
		maps.Copy(readers, h.Readers)
		readers[name] = reader
		h.Readers = readers
	})
}

// Started says that nothing but the bus keeps the pod from being ready.
func (p *Pod) Started() { p.started.Store(true) }

func (p *Pod) notReady() error {
	switch {
	case !p.started.Load():
		return errors.New("the pod is starting")
	case p.awaitsBus.Load():
		return errors.New("the bus has not been reached yet")
	}
	return nil
}

// Run calls work, which must return some time after ctx ends. Until then it serves health, metrics and status, and keeps the bus.
func (p *Pod) Run(ctx context.Context, work func(context.Context) error) error {
	if p.Bus != nil {
		defer p.Bus.Close()
	}
	listener, err := p.listenForAdmin(ctx)
	if err != nil {
		return fmt.Errorf("--admin-listen: %w", err)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server, failed := admin.NewServer(p.notReady, p.Registry, p.Board), make(chan error, 1)
	defer server.Close()
	go func() {
		failed <- fmt.Errorf("serve status: %w", server.Serve(listener))
		stop()
	}()

	go p.showInputs(ctx)
	err = work(ctx)
	select {
	case adminErr := <-failed:
		return errors.Join(err, adminErr)
	default:
		return err
	}
}

// SetActive says whether the pod works or stands by.
func (p *Pod) SetActive(active bool) {
	p.Board.UpdateHealth(func(h *podstatus.Health) { h.Active = active })
}

// Task is a part's work for a term. It returns when its context ends.
type Task struct {
	Part *Part
	Run  func(context.Context, bus.Term)
}

// Work runs all tasks for one term, and is active until they have returned.
func (p *Pod) Work(ctx context.Context, term bus.Term, tasks []Task) {
	var running sync.WaitGroup
	for _, task := range tasks {
		task.Part.Begin()
		running.Go(func() { task.Run(ctx, term) })
	}
	p.SetActive(true)
	running.Wait()
	p.SetActive(false)
	for _, task := range tasks {
		task.Part.Rest()
	}
}

// Owner names what the pod's object keeps on the bus. kind is "eventsource" or "sensor".
func (p *Pod) Owner(kind string) bus.Owner {
	config, _ := p.busConfig() // Connect reports the error.
	return bus.Owner{Kind: kind, Namespace: p.Namespace, Name: p.Name, UID: p.UID}.InCluster(config.ClusterID)
}

// Elect calls run for each term that the pod wins, until ctx ends.
func (p *Pod) Elect(ctx context.Context, kind string, run func(context.Context, bus.Term)) {
	p.Bus.Lead(ctx, p.Owner(kind).Election(), func(ctx context.Context, term bus.Term) {
		klog.InfoS("Elected")
		defer klog.InfoS("The term has ended")
		run(ctx, term)
	})
}
