package dispatcher

import (
	"cmp"
	"context"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/channel"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/durable"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// channelLoader keeps the table equal to the InMemoryChannels, whatever their status says, and reports what it has loaded.
type channelLoader struct {
	options Options
	guard   addresses.Guard
	table   *channel.Table
	board   *admin.Board
	buses   *durable.Set
}

// start watches the channels. The function that it returns tells whether the first list is in the table.
func (l *channelLoader) start(ctx context.Context, channels cache.ListerWatcher) (loaded func() bool) {
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: channels,
		ObjectType:    &messagingv1.InMemoryChannel{},
		Transform:     keepRouting,
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(object any) { l.load(channelOf(object)) },
			UpdateFunc: func(old, object any) { l.update(channelOf(old), channelOf(object)) },
			DeleteFunc: func(object any) { l.remove(channelOf(object)) },
		},
	})
	go informer.RunWithContext(ctx)
	return informer.HasSynced
}

func channelOf(object any) *messagingv1.InMemoryChannel {
	if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
		object = tombstone.Obj
	}
	imc, _ := object.(*messagingv1.InMemoryChannel)
	return imc
}

func keyOf(imc *messagingv1.InMemoryChannel) routes.Key {
	return routes.Key{Kind: routes.ChannelKind, Namespace: imc.Namespace, Name: imc.Name}
}

// keepRouting drops what routing does not read, which is most of an object.
func keepRouting(object any) (any, error) {
	imc, ok := object.(*messagingv1.InMemoryChannel)
	if !ok {
		return object, nil
	}
	maps.DeleteFunc(imc.Annotations, func(key, _ string) bool {
		return key != messagingv1.ScopeAnnotation && key != messagingv1.AsyncAnnotation && key != names.BusAnnotation
	})
	imc.Labels, imc.OwnerReferences, imc.ManagedFields = nil, nil, nil
	imc.Status = duckv1.ChannelableStatus{}
	return imc, nil
}

func (l *channelLoader) update(old, imc *messagingv1.InMemoryChannel) {
	if old.UID != imc.UID {
		l.remove(old)
	} else if old.Generation == imc.Generation && maps.Equal(old.Annotations, imc.Annotations) {
		return
	}
	if l.serves(old) && !l.serves(imc) {
		l.handOver(old, imc)
		l.board.SetChannel(podstatus.Channel{Key: keyOf(imc), Removed: true})
	}
	l.load(imc)
}

// handOver stops serving a channel that has moved to another dispatcher. If it has gained or lost its store, senders are
// asked to send again, since their address is still right.
func (l *channelLoader) handOver(old, imc *messagingv1.InMemoryChannel) {
	if channelapi.BusOf(old) == channelapi.BusOf(imc) {
		l.table.HandOver(keyOf(imc))
		return
	}
	l.table.Set(sinkConfig(imc, moved))
}

func moved(context.Context, []event.Event, wire.Headers) error { return channel.ErrMoved }

func storing(buses *durable.Set, bus string, key routes.Key) channel.Sink {
	return func(ctx context.Context, events []event.Event, passedOn wire.Headers) error {
		return buses.Store(ctx, bus, key, events, passedOn)
	}
}

func sinkConfig(imc *messagingv1.InMemoryChannel, sink channel.Sink) channel.Config {
	return channel.Config{Key: keyOf(imc), ServiceName: channelapi.ServiceName(imc.Name), Sink: sink}
}

func (l *channelLoader) serves(imc metav1.Object) bool {
	namespace, err := channelapi.DispatcherNamespace(imc, l.options.SystemNamespace)
	return err == nil && namespace == l.options.Namespace
}

func (l *channelLoader) remove(imc *messagingv1.InMemoryChannel) {
	l.table.Remove(keyOf(imc))
	if l.serves(imc) {
		l.board.SetChannel(podstatus.Channel{Key: keyOf(imc), Removed: true})
	}
}

func (l *channelLoader) load(imc *messagingv1.InMemoryChannel) {
	config, rejected := configFor(imc, l.guard)
	defer l.table.UpdateRetired(config)
	if !l.serves(imc) {
		return
	}
	if bus := channelapi.BusOf(imc); bus != "" {
		config = sinkConfig(imc, storing(l.buses, bus, keyOf(imc)))
	}
	l.table.Set(config)
	l.board.SetChannel(podstatus.Channel{Key: keyOf(imc), UID: imc.UID, Generation: imc.Generation, Rejected: rejected})
}

// configFor converts a channel for the table. It also says, by index, why entries cannot be served.
func configFor(imc *messagingv1.InMemoryChannel, guard addresses.Guard) (config channel.Config, rejected map[int]string) {
	config = channel.Config{Key: keyOf(imc), ServiceName: channelapi.ServiceName(imc.Name)}
	config.Async, _ = channelapi.IsAsync(imc) // The operator reports an unreadable value.

	rejected = map[int]string{}
	repeated := channelapi.RepeatedEntries(imc.Spec.Subscribers)
	for i, entry := range imc.Spec.Subscribers {
		if repeated[i] != nil {
			rejected[i] = repeated[i].Error()
			continue
		}
		route, err := delivery.RouteOf(entry, guard)
		if err != nil {
			rejected[i] = err.Error()
		}
		name := cmp.Or(entry.Name, channelapi.EntryID(entry))
		config.Subscribers = append(config.Subscribers, channel.Subscriber{Identity: channelapi.IdentityOf(entry), Name: name, Route: route, Unusable: err != nil})
	}
	return config, rejected
}
