// Package dispatcher is the pod that carries the events of channels and Brokers, and those that Subscriptions take from
// buses or give to super streams.
package dispatcher

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/channel"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/durable"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tracing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/superstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Options configures a dispatcher.
type Options struct {
	// Namespace is the dispatcher's own. In SystemNamespace it serves the cluster, elsewhere that namespace.
	Namespace, SystemNamespace string
	// Listen and AdminListen are the addresses for events, and for health, metrics and status.
	Listen, AdminListen string
	// FixedHostListen, if set, is the address for Knative's fixed hosts. It is for the cluster's dispatcher.
	FixedHostListen string
	// TapPort is the port of loopback for "millrace tail", or 0 for none.
	TapPort int
	// ServiceURL is the Service in front of the dispatcher, which it checks once, and through which it reaches the other replicas.
	ServiceURL string
	// Settings and TrustConfigMaps name a revision's ConfigMaps in SystemNamespace.
	Settings        string
	TrustConfigMaps []string
	// TrustFiles names PEM files of further certificates.
	TrustFiles []string
	// MemoryLimit is the container's, in bytes, or 0 for none.
	MemoryLimit int
	// InProcess is for millrace local alone.
	InProcess *inprocess.Dispatcher
}

// shutdownTimes count from SIGTERM. With the last try at the dead-letter sinks they fit the pod's grace period of 60 s.
type shutdownTimes struct {
	// quiet is how long no request must come before the listener closes, and listening the latest that it does.
	quiet, listening time.Duration
	delivering       time.Duration
}

// flushTimeout is the time for sending the last spans, after the deliveries have ended.
const flushTimeout = 3 * time.Second

var defaultShutdown = shutdownTimes{quiet: 3 * time.Second, listening: 20 * time.Second, delivering: 45 * time.Second}

// Run serves until ctx ends, and then finishes the events that it has taken.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	if options.InProcess != nil {
		return runInProcess(ctx, options)
	}
	cluster, err := newCluster(config)
	if err != nil {
		return err
	}
	loaded, roots, err := cluster.loadRevision(ctx, options)
	if err != nil {
		return err
	}
	fitted := loaded.Within(options.MemoryLimit)
	if fitted.MaxBufferSize < loaded.MaxBufferSize {
		klog.InfoS("The settings are lowered to fit the memory limit", "limit", options.MemoryLimit,
			"MaxBufferSize", fitted.MaxBufferSize, "MaxEventSize", fitted.MaxEventSize)
	}
	var listeners net.ListenConfig
	events, err := listeners.Listen(ctx, "tcp", options.Listen)
	if err != nil {
		return err
	}
	adminListener, err := listeners.Listen(ctx, "tcp", options.AdminListen)
	if err != nil {
		return errors.Join(err, events.Close())
	}
	d := dispatcher{
		options:   options,
		settings:  fitted,
		roots:     roots,
		channels:  served(cluster.messaging, "inmemorychannels", options),
		brokers:   served(cluster.operator, "dispatcherroutes", options),
		serviceOf: options.serviceOf,
		routes:    cluster.routes(options),
		shutdown:  defaultShutdown,
	}
	if options.FixedHostListen != "" {
		if d.fixedHosts, err = listeners.Listen(ctx, "tcp", options.FixedHostListen); err != nil {
			return errors.Join(err, events.Close(), adminListener.Close())
		}
	}
	return d.run(ctx, events, adminListener)
}

// serviceOf returns the URL of a Service, in the domain of the dispatcher's own.
func (o Options) serviceOf(namespace, name string) url.URL {
	suffix := ""
	if own, err := url.Parse(o.ServiceURL); err == nil {
		_, _, suffix, _ = names.SplitServiceHost(own.Hostname())
	}
	return url.URL{Scheme: "http", Host: name + "." + namespace + "." + cmp.Or(suffix, "svc")}
}

type dispatcher struct {
	options                   Options
	settings                  settings.Dispatcher
	roots                     []*x509.Certificate
	channels, brokers, routes cache.ListerWatcher
	serviceOf                 func(namespace, name string) url.URL
	// fixedHosts may be nil.
	fixedHosts net.Listener
	shutdown   shutdownTimes
}

func (d *dispatcher) run(signal context.Context, events, adminListener net.Listener) error {
	// Routes, status and connections have to outlast the signal.
	ctx, stop := context.WithCancel(context.WithoutCancel(signal))
	defer stop()

	guard := addresses.Guard{Allowed: d.settings.AllowedNetworks}
	buffer := limits.NewBuffer(d.settings.MaxBufferSize)
	set := metrics.NewSet(buffer.Used)
	deliverer := &delivery.Deliverer{
		Client: wire.NewClient(ctx, wire.ClientOptions{
			MaxIdle:        d.settings.MaxIdleConnections,
			MaxIdlePerHost: d.settings.MaxIdleConnectionsPerHost,
			Roots:          d.roots,
			CheckAddress:   guard.Check,
		}),
		DefaultTimeout: d.settings.DefaultTimeout,
		MaxReplySize:   d.settings.MaxEventSize,
	}
	identity, _ := os.Hostname() // It only labels the pod's connections, claims and spans.
	deliverer.Tracer = tracing.New(tracing.Options{
		Endpoint: d.settings.TracingEndpoint, SampleRate: d.settings.TracingSampleRate,
		Namespace: d.options.Namespace, Pod: identity, Client: deliverer.Client, Metrics: set,
	})
	defer func() {
		flushing, cancel := context.WithTimeout(ctx, flushTimeout)
		defer cancel()
		deliverer.Tracer.Close(flushing)
	}()
	table := channel.NewTable(deliverer, buffer, set, d.settings.MaxEventSize)
	table.Namespace = d.options.Namespace
	if service, err := channelapi.ParseURL(d.options.ServiceURL); err == nil {
		table.Service = service
	}

	board := admin.NewBoard()
	document := &documentLoader{namespace: d.options.Namespace, table: table, board: board, changed: make(chan struct{}, 1), ceded: sets.New[routes.Key]()}
	document.buses = durable.NewSet(signal, durable.Options{
		Namespace: d.options.Namespace, Identity: identity, Guard: guard, Deliverer: deliverer, Buffer: buffer.Tenant(), Metrics: set,
		FeedMemory: d.settings.MaxBufferSize / 4, IsCurrent: document.isCurrent, OnChange: document.noteChange, Tap: &table.Tap,
		KeepsPositions: d.options.InProcess != nil && d.options.InProcess.KeepsPositions,
	})
	document.kafka = kafka.NewSet(signal, kafka.Options{
		Guard: guard, Deliverer: deliverer, Buffer: buffer, Metrics: set, Tap: &table.Tap, IsCurrent: document.isCurrent, OnChange: document.noteChange,
	})
	defer document.kafka.Close()
	table.Tap.Handle = document.handle
	table.Tap.Start(ctx, d.options.TapPort)
	if d.options.InProcess != nil {
		table.Tap.Serve(ctx, d.options.InProcess.Tap)
	}
	document.streams = superstream.NewSet(superstream.Options{Guard: guard, OnChange: document.noteChange})
	defer document.streams.Close()
	defer document.buses.Close()
	if d.routes != nil {
		document.start(ctx, d.routes)
	}
	loader := &channelLoader{options: d.options, guard: guard, table: table, board: board, buses: document.buses}
	hasChannels := loader.start(ctx, d.channels)
	brokers := &brokerLoader{options: d.options, guard: guard, table: table, board: board, document: document, serviceOf: d.serviceOf}
	hasBrokers := brokers.start(ctx, d.brokers)
	loaded := func() bool { return hasChannels() && hasBrokers() && (d.routes == nil || document.isReady.Load()) }
	// Check the Service only once the pod is ready. Earlier, a proxy rule from before a crash could answer.
	checkService := sync.OnceFunc(func() { go admin.AwaitService(ctx, d.options.ServiceURL, board.SetServiceError) })
	adminServer := admin.NewServer(func() error {
		if !loaded() {
			return errors.New("the channels and Brokers are not loaded yet")
		}
		checkService()
		return nil
	}, set.Registry, board)
	defer adminServer.Close()

	failed := make(chan error, 3)
	go func() { failed <- fmt.Errorf("serve status: %w", adminServer.Serve(adminListener)) }()
	// Serve only once the routes are loaded. Requests wait in the listener's backlog, and so get no wrong 404.
	if !cache.WaitForCacheSync(signal.Done(), loaded) {
		return events.Close()
	}
	var servers []*wire.Server
	serve := func(listener net.Listener, handle func(wire.Request) wire.Response) {
		server := wire.NewServer(handle)
		servers = append(servers, server)
		go func() { failed <- fmt.Errorf("serve events: %w", server.Serve(listener)) }()
		klog.InfoS("Serving events", "address", listener.Addr())
	}
	serve(events, table.Handle)
	if d.fixedHosts != nil {
		serve(d.fixedHosts, table.HandleFixedHost)
	}
	if given := d.options.InProcess; given != nil {
		given.Started(func() bool { return buffer.Used() > 0 })
	}

	select {
	case err := <-failed:
		return err
	case <-signal.Done():
		d.drain(ctx, servers, table)
		return nil
	}
}

func (d *dispatcher) drain(ctx context.Context, servers []*wire.Server, table *channel.Table) {
	klog.InfoS("Draining")
	listening, cancel := context.WithTimeout(ctx, d.shutdown.listening)
	defer cancel()
	delivering, cancel := context.WithTimeout(ctx, d.shutdown.delivering)
	defer cancel()
	answering, cancel := context.WithTimeout(ctx, d.shutdown.delivering+delivery.LastTryTimeout)
	defer cancel()

	together := func(do func(*wire.Server)) {
		var running sync.WaitGroup
		for _, server := range servers {
			running.Go(func() { do(server) })
		}
		running.Wait()
	}
	together(func(server *wire.Server) { server.Drain(listening, d.shutdown.quiet) })
	dropped := table.Finish(delivering, func() {
		together(func(server *wire.Server) {
			if err := server.Shutdown(answering); err != nil {
				klog.ErrorS(err, "Some senders got no answer")
			}
		})
	})
	klog.InfoS("Drained", "droppedEvents", dropped)
}
