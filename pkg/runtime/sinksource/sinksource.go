// Package sinksource is the pods of PingSources and ApiServerSources, which send straight to a sink.
//
// The listeners are those of an EventSource's calendar and resource. A sender stands where the bus would, and holds
// each event until the sink has it. Only then does the record move on, so the next pod begins with what is undelivered.
// The record is also the lock that keeps two pods from sending side by side.
package sinksource

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Options configures a pod.
type Options struct {
	// Namespace and Workload say where the two Secrets of package sourcepod are.
	Namespace, Workload string
	AdminListen         string
	// TapPort is the port of loopback for "millrace tail", or 0 for none.
	TapPort int
}

type timing struct {
	// firstRetry doubles up to longestRetry.
	firstRetry, longestRetry time.Duration
	// patience is how long something may fail before status says so.
	patience time.Duration
	// giveUp is the age at which a tick is dropped, and how long an event may be answered with 500.
	giveUp time.Duration
	// overtake is how long a tick waits for the answer to the one before.
	overtake time.Duration
	// grace is how long a request may go on once the pod is to stop.
	grace time.Duration
	// save is the time between writes of the record, and poll that between reads of a pod that stands by.
	save, poll time.Duration
	// seize is how long a pod waits for another to let go of the record, before it takes that one for dead.
	seize time.Duration
}

var defaultTiming = timing{
	firstRetry: 100 * time.Millisecond, longestRetry: 10 * time.Second, patience: 5 * time.Second, giveUp: time.Hour,
	overtake: 500 * time.Millisecond, grace: 10 * time.Second, save: 5 * time.Second, poll: 500 * time.Millisecond, seize: 30 * time.Second,
}

// pod is what the sources of one process share.
type pod struct {
	timing    timing
	guard     addresses.Guard
	deliverer *delivery.Deliverer
	// shared has the parts of a Target that delivery needs, and that mean nothing for a source.
	shared   delivery.Target
	registry *prometheus.Registry
	metrics  metrics.SinkSources
	board    *admin.Board
	tap      tap.Tap
	isReady  atomic.Bool
}

func newPod(t timing) *pod {
	buffer := limits.NewBuffer(queueSize)
	p := &pod{timing: t, registry: metrics.NewRegistry(), board: admin.NewHealthBoard(podstatus.Health{})}
	p.shared = delivery.Target{Buffer: buffer, Replies: &limits.Share{}, Metrics: metrics.NewSet(buffer.Used).Subscription("", "")}
	p.metrics = metrics.NewSinkSources(p.registry)
	return p
}

// configure makes the client, whose connections last as long as ctx.
func (p *pod) configure(ctx context.Context, config sourcepod.Config) error {
	p.guard = addresses.Guard{Allowed: config.AllowedNetworks}
	defaults := settings.DefaultDispatcher()
	options := wire.ClientOptions{MaxIdle: defaults.MaxIdleConnections, MaxIdlePerHost: defaults.MaxIdleConnectionsPerHost, CheckAddress: p.guard.Check}
	for _, der := range config.Roots {
		root, err := x509.ParseCertificate(der)
		if err != nil {
			return fmt.Errorf("a trusted certificate: %w", err)
		}
		options.Roots = append(options.Roots, root)
	}
	p.deliverer = &delivery.Deliverer{Client: wire.NewClient(ctx, options), DefaultTimeout: config.Timeout}
	return nil
}

// Run sends until ctx ends, and then stores how far it came.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	identity, err := os.Hostname()
	if err != nil {
		return err
	}
	api, err := newAPI(config, options.Namespace)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", options.AdminListen)
	if err != nil {
		return fmt.Errorf("--admin-listen: %w", err)
	}
	p := newPod(defaultTiming)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server, failed := admin.NewServer(p.notReady, p.registry, p.board), make(chan error, 1)
	defer server.Close()
	go func() {
		failed <- fmt.Errorf("serve status: %w", server.Serve(listener))
		stop()
	}()
	p.tap.Start(ctx, options.TapPort)

	err = p.run(ctx, api, options.Workload, identity)
	select {
	case adminErr := <-failed:
		return errors.Join(err, adminErr)
	default:
		return err
	}
}

func (p *pod) notReady() error {
	if !p.isReady.Load() {
		return errors.New("the configuration and the progress record are not loaded yet")
	}
	return nil
}

func (p *pod) run(ctx context.Context, api *api, workload, identity string) error {
	// A new RoleBinding takes a moment to count.
	secret, err := api.getSecret(ctx, sourcepod.ConfigName(workload))
	for ; err != nil; secret, err = api.getSecret(ctx, sourcepod.ConfigName(workload)) {
		if p.showProgressFault(err); !sleep.For(ctx, p.timing.poll) {
			return nil
		}
	}
	var config sourcepod.Config
	if err := json.Unmarshal(secret.Data[sourcepod.ConfigKey], &config); err != nil {
		return fmt.Errorf("secret/%s: %w", secret.Name, err)
	}
	lifetime, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	if err := p.configure(lifetime, config); err != nil {
		return err
	}

	var work func(context.Context, *record)
	if config.APIServer != nil {
		work, err = p.prepareWatches(api, config.APIServer)
	} else {
		work, err = p.preparePings(ctx, api.pingSources)
	}
	if err != nil {
		return err
	}
	store := &store{pod: p, api: api, name: sourcepod.ProgressName(workload), identity: identity}
	for ctx.Err() == nil {
		store.hold(ctx, work)
	}
	return nil
}

// showProgressFault says why the pod's Secrets cannot be read or written, or with nil that they can.
func (p *pod) showProgressFault(err error) {
	p.board.UpdateHealth(func(h *podstatus.Health) {
		if delete(h.Faults, sourcepod.ProgressFault); err != nil {
			h.Faults[sourcepod.ProgressFault] = buspod.Describe(err)
		}
	})
}
