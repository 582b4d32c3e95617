// Package channel holds a dispatcher's table of routes. It receives their events, and fans them out to subscribers in
// memory or hands them to a sink. A Broker is a sync channel whose subscribers have filters, and reply to the route itself.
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

	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
)

// Config describes one route.
type Config struct {
	Key routes.Key
	// ServiceName, if set, is the first label of a host that leads to the route as its Key.Path does.
	ServiceName string
	Async       bool
	Subscribers []Subscriber
	// Sink, if set, gets the events instead of Subscribers. Former subscribers still finish their deliveries.
	Sink Sink
}

var (
	errUnsubscribed = errors.New("the Subscription was removed")
	// errRemoved fails the senders who wait: the Subscriptions are still there, and the channel may be back in a moment.
	errRemoved = errors.New("the channel was removed")
)

// route is an immutable version of a table entry. An edit replaces it, and keeps its routeState.
type route struct {
	serviceName string
	async       bool
	sink        Sink
	// structured means that a channel's subscriber takes JSON.
	structured bool
	queues     []*queue
	// triggers is set for a Broker in memory.
	triggers *triggers
	*routeState
}

func (r *route) host() types.NamespacedName {
	return types.NamespacedName{Namespace: r.key.Namespace, Name: r.serviceName}
}

type routeState struct {
	key routes.Key
	// name is the key's QualifiedName, which no request should have to compute.
	name     string
	tenant   *tenant
	accepted *metrics.Counter
	// reading is charged for a request until its queues have it or its sink has answered, and waiting for the connections
	// of those that wait for reading. lagging is charged for the batches that some queues have and others have no room for.
	// replying is to a Broker's replies what reading is to requests.
	reading, waiting, lagging, replying limits.Share
	// resendsUntil is the time, in Unix seconds, until which the receipt cache may hold one of the route's events.
	resendsUntil atomic.Int64
}

// tenant is a namespace's part of the buffer.
type tenant struct {
	*limits.Buffer

	channels int
}

// Table holds the routes of a dispatcher.
type Table struct {
	// Namespace is the dispatcher's own, for the paths that name none.
	Namespace string
	Tap       tap.Tap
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
	// transfers is a semaphore for the events on their way to another replica.
	transfers chan struct{}

	mu      sync.RWMutex
	tenants map[string]*tenant
	byKey   map[routes.Key]*route
	// byHost has several channels only when one is named like another's hashed Service name.
	byHost map[types.NamespacedName][]routes.Key
	// retired has the queues that take no more events, and may still hold some.
	retired  map[routes.Key][]*queue
	forwards map[routes.Key]*forward
}

// NewTable returns an empty table.
func NewTable(deliverer *delivery.Deliverer, buffer *limits.Buffer, metrics *metrics.Set, maxEventSize int) *Table {
	t := &Table{
		deliverer:    deliverer,
		buffer:       buffer,
		tenants:      map[string]*tenant{},
		metrics:      metrics,
		maxEventSize: maxEventSize,
		receipts:     newReceiptCache(),
		byKey:        map[routes.Key]*route{},
		byHost:       map[types.NamespacedName][]routes.Key{},
		transfers:    make(chan struct{}, maxTransfers),
		retired:      map[routes.Key][]*queue{},
		forwards:     map[routes.Key]*forward{},
	}
	t.work, t.stopWork = context.WithCancelCause(context.Background())
	return t
}

// Set adds or replaces a route. Events in flight carry on, except to the subscribers that are gone.
func (t *Table) Set(config Config) {
	key := config.Key
	next := &route{serviceName: config.ServiceName, async: config.Async, sink: config.Sink}
	if key.Kind == routes.BrokerKind && config.Sink == nil {
		next.triggers = newTriggers(config.Subscribers)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	var previous []*queue
	if old := t.byKey[key]; old != nil {
		next.routeState, previous = old.routeState, old.queues
	} else {
		name := key.QualifiedName()
		next.routeState = &routeState{key: key, name: name, tenant: t.addToTenant(key.Namespace), accepted: t.metrics.Accepted(key.Namespace, name)}
		if config.ServiceName != "" {
			t.byHost[next.host()] = append(t.byHost[next.host()], key)
		}
	}

	matched, gone := match(previous, config.Subscribers)
	for i, subscriber := range config.Subscribers {
		q := matched[i]
		if q == nil && subscriber.Unusable {
			continue
		}
		if q == nil {
			q = newQueue(t.work, key, subscriber, next.tenant.Buffer, t.metrics)
		}
		q.configure(subscriber)
		next.queues = append(next.queues, q)
		if next.triggers != nil {
			next.triggers.queues[i] = q
		} else {
			next.structured = next.structured || q.takesJSON()
		}
	}
	for _, q := range gone {
		if config.Sink != nil {
			t.retire(q)
		} else {
			q.close(errUnsubscribed)
		}
	}
	t.byKey[key] = next
}

func (t *Table) addToTenant(namespace string) *tenant {
	if t.tenants[namespace] == nil {
		t.tenants[namespace] = &tenant{Buffer: t.buffer.Tenant()}
	}
	t.tenants[namespace].channels++
	return t.tenants[namespace]
}

func (t *Table) removeFromTenant(namespace string) {
	if t.tenants[namespace].channels--; t.tenants[namespace].channels == 0 {
		delete(t.tenants, namespace)
	}
}

// Remove deletes a route and ends its deliveries.
func (t *Table) Remove(key routes.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, q := range t.deleteRoute(key) {
		q.close(errRemoved)
	}
	for _, q := range t.retired[key] {
		q.cancel(errRemoved)
	}
}

// HandOver stops taking events for a channel that has moved to another dispatcher, but finishes those in flight.
func (t *Table) HandOver(key routes.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, q := range t.deleteRoute(key) {
		t.retire(q)
	}
}

// UpdateRetired applies an edit to the events that a channel had taken before it moved or got a sink.
func (t *Table) UpdateRetired(config Config) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.retired[config.Key]) == 0 {
		return
	}
	// A channel that has moved more than once can have several queues for one subscriber.
	subscribers := byIdentity(config.Subscribers)
	for _, q := range t.retired[config.Key] {
		if subscriber := subscribers.of(q); subscriber != nil {
			q.configure(*subscriber)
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
		for time.Sleep(time.Minute); !q.share.IsEmpty() || !q.reentered.IsEmpty(); {
			time.Sleep(time.Minute)
		}
		q.cancel(errRemoved)
		t.mu.Lock()
		defer t.mu.Unlock()
		deleteFrom(t.retired, q.channel, q)
	}()
}

func (t *Table) deleteRoute(key routes.Key) []*queue {
	old := t.byKey[key]
	if old == nil {
		return nil
	}
	delete(t.byKey, key)
	deleteFrom(t.byHost, old.host(), key)
	t.removeFromTenant(key.Namespace)
	old.accepted.Delete()
	return old.queues
}

// deleteFrom removes a value from a key's list, and the key with its last value.
func deleteFrom[K, V comparable](lists map[K][]V, key K, value V) {
	lists[key] = slices.DeleteFunc(lists[key], func(other V) bool { return other == value })
	if len(lists[key]) == 0 {
		delete(lists, key)
	}
}

func (t *Table) routeOf(key routes.Key) *route {
	t.mu.RLock()
	defer t.mu.RUnlock()
	return t.byKey[key]
}

// routeAtHost returns the route of <service>.<namespace>, alone or followed by .svc and any domain, with any port.
func (t *Table) routeAtHost(host string) *route {
	host, _, _ = strings.Cut(host, ":")
	service, namespace, _, ok := names.SplitServiceHost(host)
	if !ok {
		return nil
	}
	t.mu.RLock()
	defer t.mu.RUnlock()
	if keys := t.byHost[types.NamespacedName{Namespace: namespace, Name: service}]; len(keys) > 0 {
		return t.byKey[keys[0]]
	}
	return nil
}
