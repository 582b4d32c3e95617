package dispatcher

import (
	"context"
	"net/url"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/channel"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
)

// brokerWorkers load side by side, so that a Broker with many new expressions to parse delays no other.
const brokerWorkers = 4

// brokerLoader keeps the table equal to the DispatcherRoutes, and reports what it has loaded. It serves the Brokers that
// name this dispatcher. The cluster's dispatcher also forwards all other routes, for Knative's fixed hosts.
type brokerLoader struct {
	options   Options
	guard     addresses.Guard
	table     *channel.Table
	board     *admin.Board
	document  *documentLoader
	serviceOf func(namespace, name string) url.URL

	// loaded has a *loadedRoute by the object's key in the cache. Only one goroutine at a time works on each.
	loaded sync.Map
}

type loadedRoute struct {
	key routes.Key
	uid types.UID
	// inTable means that the entry of that key is the loader's, and wasInMemory that it may have queues.
	inTable, wasInMemory bool
	// triggers is by the digest of each, so that an edit compiles only what it has changed.
	triggers map[string]trigger
}

type trigger struct {
	channel.Subscriber

	fault error
}

// start watches the routes. The function that it returns tells whether the first list is in the table. Later versions
// go through a queue, which skips those that a newer one has overtaken.
func (l *brokerLoader) start(ctx context.Context, source cache.ListerWatcher) (loaded func() bool) {
	changed := workqueue.NewTyped[string]()
	context.AfterFunc(ctx, changed.ShutDown)
	note := func(object any) {
		if name, err := cache.DeletionHandlingMetaNamespaceKeyFunc(object); err == nil {
			changed.Add(name)
		}
	}
	store, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: source,
		ObjectType:    &operatorv1alpha1.DispatcherRoute{},
		Transform:     keepSpec,
		Handler: cache.ResourceEventHandlerDetailedFuncs{
			AddFunc: func(object any, isInFirstList bool) {
				if route, _ := object.(*operatorv1alpha1.DispatcherRoute); isInFirstList {
					l.sync(cache.MetaObjectToName(route).String(), route)
				} else {
					note(object)
				}
			},
			UpdateFunc: func(_, object any) { note(object) },
			DeleteFunc: note,
		},
	})
	go informer.RunWithContext(ctx)
	for range brokerWorkers {
		go func() {
			for name, stop := changed.Get(); !stop; name, stop = changed.Get() {
				object, _, _ := store.GetByKey(name) // A store has no errors.
				route, _ := object.(*operatorv1alpha1.DispatcherRoute)
				l.sync(name, route)
				changed.Done(name)
			}
		}()
	}
	return informer.HasSynced
}

func keepSpec(object any) (any, error) {
	if route, ok := object.(*operatorv1alpha1.DispatcherRoute); ok {
		route.Labels, route.Annotations, route.OwnerReferences, route.ManagedFields = nil, nil, nil, nil
	}
	return object, nil
}

// sync loads a route, or removes it if it is nil.
func (l *brokerLoader) sync(name string, route *operatorv1alpha1.DispatcherRoute) {
	stored, _ := l.loaded.Load(name)
	state, _ := stored.(*loadedRoute)
	if state != nil && (route == nil || route.UID != state.uid || routes.KeyOf(route) != state.key) {
		l.remove(state)
		l.loaded.Delete(name)
		state = nil
	}
	if route == nil {
		return
	}
	if state == nil {
		state = &loadedRoute{key: routes.KeyOf(route), uid: route.UID}
		l.loaded.Store(name, state)
	}
	l.load(state, route)
}

func (l *brokerLoader) isShared() bool { return l.options.Namespace == l.options.SystemNamespace }

func (l *brokerLoader) remove(state *loadedRoute) {
	l.table.StopForwarding(state.key)
	if state.inTable {
		l.document.reclaim(state.key)
	}
	if state.inTable || l.isShared() {
		l.board.SetChannel(podstatus.Channel{Key: state.key, Removed: true})
	}
}

func (l *brokerLoader) load(state *loadedRoute, route *operatorv1alpha1.DispatcherRoute) {
	key, spec := state.key, route.Spec
	serves := key.Kind == routes.BrokerKind && spec.Dispatcher == l.options.Namespace
	if !serves && !state.inTable && !l.isShared() {
		return
	}
	report := podstatus.Channel{Key: key, UID: route.UID, Generation: route.Generation, Removed: !serves && !l.isShared()}
	defer func() { l.board.SetChannel(report) }()

	config := channel.Config{Key: key, ServiceName: spec.Service}
	if state.wasInMemory = state.wasInMemory || serves && spec.Bus == ""; state.wasInMemory {
		broker, err := routes.DecodeBroker(spec.Broker)
		if err != nil {
			report.Rejected = map[int]string{podstatus.WholeRoute: err.Error()}
			return
		}
		config.Subscribers, report.Rejected = state.subscribersOf(broker, l.guard)
		defer l.table.UpdateRetired(config)
	}
	switch {
	case !serves:
		if l.isShared() {
			l.table.Forward(key, l.serviceOf(key.Namespace, spec.Service))
		}
		if state.inTable {
			l.table.Set(channel.Config{Key: key, ServiceName: spec.Service, Sink: moved})
		}
		return
	case spec.Bus != "":
		config.Subscribers, config.Sink = nil, storing(l.document.buses, spec.Bus, key)
	}
	if !state.inTable {
		l.document.cede(key)
		state.inTable = true
	}
	l.table.Set(config)
	l.table.StopForwarding(key)
}

// subscribersOf converts Triggers for the table. It also says, by index, why some cannot be served.
func (state *loadedRoute) subscribersOf(broker routes.Broker, guard addresses.Guard) ([]channel.Subscriber, map[int]string) {
	before, rejected := state.triggers, map[int]string{}
	state.triggers = make(map[string]trigger, len(broker.Triggers))
	subscribers := make([]channel.Subscriber, len(broker.Triggers))
	for i, subscription := range broker.Triggers {
		digest := podstatus.RouteDigest(subscription)
		t, isKnown := before[digest]
		if !isKnown {
			t = triggerOf(subscription, guard)
		}
		if state.triggers[digest], subscribers[i] = t, t.Subscriber; t.fault != nil {
			rejected[i] = t.fault.Error()
		}
	}
	return subscribers, rejected
}

func triggerOf(subscription routes.Subscription, guard addresses.Guard) trigger {
	t := trigger{Subscriber: channel.Subscriber{Identity: channelapi.Identity{subscription.ID}, Name: subscription.Name}}
	t.Filter, t.fault = eventfilter.Compile(subscription.Filter.Attributes, subscription.Filter.Filters)
	if t.fault == nil && subscription.Entry != nil {
		t.Route, t.fault = delivery.RouteOf(*subscription.Entry, guard)
	}
	t.Unusable = t.Route.Subscriber == nil
	return t
}
