// Package channel receives events for channels, and fans them out to their subscribers or hands them to a sink.
package channel

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
)

// Config describes one channel.
type Config struct {
	Namespace, Name string
	// ServiceName is the first label of the channel's host.
	ServiceName string
	Async       bool
	Subscribers []Subscriber
	// Sink, if set, stands in place of the subscribers. Those that the channel had finish their deliveries.
	Sink Sink
	// Path, if set, is the channel's only address.
	Path string
}

var (
	errUnsubscribed = errors.New("the Subscription was removed")
	// errRemoved fails the senders who wait: the Subscriptions are still there, and the channel may be back in a moment.
	errRemoved = errors.New("the channel was removed")
)

type key struct{ namespace, name string }

// route is a channel as requests see it. An edit replaces it, and its successor takes over its state.
type route struct {
	serviceName, path string
	async             bool
	sink              Sink
	// structured means that a subscriber takes JSON.
	structured bool
	queues     []*queue
	*routeState
}

type routeState struct {
	key      key
	tenant   *tenant
	accepted *metrics.Counter
	// reading is charged for the bodies that are still arriving.
	reading limits.Share
	// resendsUntil is the time, in Unix seconds, until which the receiptCache may know one of the channel's events.
	resendsUntil atomic.Int64
}

// tenant is a namespace's part of the buffer.
type tenant struct {
	*limits.Buffer

	channels int
}

// Table holds the channels of a dispatcher.
type Table struct {
	Tap tap.Tap
	// Service, if set, leads to the dispatcher's other replicas, which take the events that are left at a shutdown.
	Service *url.URL

	deliverer    *delivery.Deliverer
	buffer       *limits.Buffer
	metrics      *metrics.Set
	maxEventSize int
	receipts     *receiptCache

	work     context.Context //nolint:containedctx // Deliveries outlive the requests that start them.
	stopWork context.CancelCauseFunc
	inFlight atomic.Int64
	dropped  atomic.Int64
	// transfers has one for each event that is on its way to another replica.
	transfers chan struct{}

	mu      sync.RWMutex
	tenants map[string]*tenant
	byName  map[key]*route
	// byHost has several channels only when one is named like another's hashed Service name.
	byHost map[key][]key
	byPath map[string]key
	// retired has the queues that take no more events, and may still hold some.
	retired map[key][]*queue
}

// NewTable returns a table without channels.
func NewTable(deliverer *delivery.Deliverer, buffer *limits.Buffer, metrics *metrics.Set, maxEventSize int) *Table {
	t := &Table{
		deliverer:    deliverer,
		buffer:       buffer,
		tenants:      map[string]*tenant{},
		metrics:      metrics,
		maxEventSize: maxEventSize,
		receipts:     newReceiptCache(),
		byName:       map[key]*route{},
		byHost:       map[key][]key{},
		byPath:       map[string]key{},
		transfers:    make(chan struct{}, maxTransfers),
		retired:      map[key][]*queue{},
	}
	t.work, t.stopWork = context.WithCancelCause(context.Background())
	return t
}

// Set adds or replaces a channel. Events in flight carry on, except to the subscribers that are gone.
func (t *Table) Set(config Config) {
	t.mu.Lock()
	defer t.mu.Unlock()

	name := key{config.Namespace, config.Name}
	next := &route{serviceName: config.ServiceName, path: config.Path, async: config.Async, sink: config.Sink}
	var previous []*queue
	if old := t.byName[name]; old != nil {
		next.routeState, previous = old.routeState, old.queues
	} else {
		next.routeState = &routeState{key: name, tenant: t.join(config.Namespace), accepted: t.metrics.Accepted(config.Namespace, config.Name)}
		if host := (key{config.Namespace, config.ServiceName}); config.Path == "" {
			t.byHost[host] = append(t.byHost[host], name)
		} else {
			t.byPath[config.Path] = name
		}
	}

	matched, gone := match(previous, config.Subscribers)
	for i, subscriber := range config.Subscribers {
		q := matched[i]
		if q == nil && subscriber.Unusable {
			continue
		}
		if q == nil {
			q = newQueue(t.work, name, subscriber, next.tenant.Buffer, t.metrics)
		}
		q.configure(subscriber)
		next.structured = next.structured || q.target.Load().Format == duckv1.FormatJSON
		next.queues = append(next.queues, q)
	}
	for _, q := range gone {
		if config.Sink != nil {
			t.retire(q)
		} else {
			q.close(errUnsubscribed)
		}
	}
	t.byName[name] = next
}

func (t *Table) join(namespace string) *tenant {
	if t.tenants[namespace] == nil {
		t.tenants[namespace] = &tenant{Buffer: t.buffer.Tenant()}
	}
	t.tenants[namespace].channels++
	return t.tenants[namespace]
}

// Remove deletes a channel and ends its deliveries.
func (t *Table) Remove(namespace, name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, q := range t.deleteRoute(key{namespace, name}) {
		q.close(errRemoved)
	}
	for _, q := range t.retired[key{namespace, name}] {
		q.cancel(errRemoved)
	}
}

// HandOver stops taking events for a channel that has moved to another dispatcher, but finishes those in flight.
func (t *Table) HandOver(namespace, name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, q := range t.deleteRoute(key{namespace, name}) {
		t.retire(q)
	}
}

// UpdateRetired applies an edit to the events that a channel had taken before it moved or got a sink.
func (t *Table) UpdateRetired(config Config) {
	t.mu.Lock()
	defer t.mu.Unlock()
	// A channel that has moved more than once can have several queues for one subscriber.
	for _, q := range t.retired[key{config.Namespace, config.Name}] {
		matched, _ := match([]*queue{q}, config.Subscribers)
		if i := slices.Index(matched, q); i >= 0 {
			q.configure(config.Subscribers[i])
		} else {
			q.cancel(errUnsubscribed)
		}
	}
}

// retire keeps a queue until it is empty. The caller holds mu, as with deleteRoute.
func (t *Table) retire(q *queue) {
	q.metrics.Delete()
	t.retired[q.channel] = append(t.retired[q.channel], q)
	go func() {
		// The first pause lets requests that found the route just before get in line.
		for time.Sleep(time.Minute); !q.share.IsEmpty(); {
			time.Sleep(time.Minute)
		}
		q.cancel(errUnsubscribed)
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.retired[q.channel] = slices.DeleteFunc(t.retired[q.channel], func(other *queue) bool { return other == q }); len(t.retired[q.channel]) == 0 {
			delete(t.retired, q.channel)
		}
	}()
}

func (t *Table) deleteRoute(name key) []*queue {
	old := t.byName[name]
	if old == nil {
		return nil
	}
	delete(t.byName, name)
	delete(t.byPath, old.path)
	host := key{name.namespace, old.serviceName}
	if t.byHost[host] = slices.DeleteFunc(t.byHost[host], func(k key) bool { return k == name }); len(t.byHost[host]) == 0 {
		delete(t.byHost, host)
	}
	if old.tenant.channels--; old.tenant.channels == 0 {
		delete(t.tenants, name.namespace)
	}
	old.accepted.Delete()
	return old.queues
}

func (t *Table) named(name key) *route {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.byName[name]
}

func (t *Table) atPath(path string) *route {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.byName[t.byPath[strings.TrimSuffix(path, "/")]]
}

// hosted takes <service>.<namespace>, alone or followed by .svc and any domain, with any port.
func (t *Table) hosted(host string) *route {
	host, _, _ = strings.Cut(host, ":")
	service, namespace, _, ok := names.SplitServiceHost(host)
	if !ok {
		return nil
	}
	t.mu.RLock()
	defer t.mu.RUnlock()
	if names := t.byHost[key{namespace, service}]; len(names) > 0 {
		return t.byName[names[0]]
	}
	return nil
}
