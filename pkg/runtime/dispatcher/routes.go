package dispatcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/settings"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/channel"
)

// routeLoader keeps the table equal to the InMemoryChannels, whatever their status says, and reports what it has loaded.
type routeLoader struct {
	options Options
	guard   addresses.Guard
	table   *channel.Table
	board   *admin.Board
}

// start returns a function that tells whether the first list is in the table.
func (l *routeLoader) start(ctx context.Context, channels cache.ListerWatcher) (loaded func() bool) {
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

// keepRouting drops what routing does not read, which is most of an object.
func keepRouting(object any) (any, error) {
	imc, ok := object.(*messagingv1.InMemoryChannel)
	if !ok {
		return object, nil
	}
	maps.DeleteFunc(imc.Annotations, func(key, _ string) bool {
		return key != messagingv1.ScopeAnnotation && key != messagingv1.AsyncAnnotation
	})
	imc.Labels, imc.OwnerReferences, imc.ManagedFields = nil, nil, nil
	imc.Status = duckv1.ChannelableStatus{}
	return imc, nil
}

func (l *routeLoader) update(old, imc *messagingv1.InMemoryChannel) {
	if old.UID != imc.UID {
		l.remove(old)
	} else if old.Generation == imc.Generation && maps.Equal(old.Annotations, imc.Annotations) {
		return
	}
	if l.serves(old) && !l.serves(imc) {
		l.table.HandOver(imc.Namespace, imc.Name)
		l.board.SetChannel(podstatus.Channel{Namespace: imc.Namespace, Name: imc.Name, Removed: true})
	}
	l.load(imc)
}

func (l *routeLoader) serves(imc metav1.Object) bool {
	namespace, err := channelapi.DispatcherNamespace(imc, l.options.SystemNamespace)
	return err == nil && namespace == l.options.Namespace
}

func (l *routeLoader) remove(imc *messagingv1.InMemoryChannel) {
	if l.serves(imc) {
		l.table.Remove(imc.Namespace, imc.Name)
		l.board.SetChannel(podstatus.Channel{Namespace: imc.Namespace, Name: imc.Name, Removed: true})
	}
}

func (l *routeLoader) load(imc *messagingv1.InMemoryChannel) {
	if !l.serves(imc) {
		return
	}
	config, rejected := routeFor(imc, l.guard)
	l.table.Set(config)
	l.board.SetChannel(podstatus.Channel{
		Namespace: imc.Namespace, Name: imc.Name, UID: imc.UID, Generation: imc.Generation, Rejected: rejected,
	})
}

// routeFor marks each entry that cannot be served, and says why.
func routeFor(imc *messagingv1.InMemoryChannel, guard addresses.Guard) (config channel.Config, rejected map[int]string) {
	config = channel.Config{Namespace: imc.Namespace, Name: imc.Name, ServiceName: channelapi.ServiceName(imc.Name)}
	config.Async, _ = channelapi.IsAsync(imc) // The operator reports an unreadable value.

	rejected = map[int]string{}
	seen := map[string]bool{}
	for i, entry := range imc.Spec.Subscribers {
		subscriber, err := subscriberFor(entry, guard)
		subscriber.ID = cmp.Or(string(entry.UID), strconv.Itoa(i)+" "+entry.SubscriberURI)
		subscriber.Name = cmp.Or(entry.Name, imc.Name+"-"+strconv.Itoa(i))
		if seen[subscriber.ID] {
			rejected[i] = "uid: an earlier entry has the same"
			continue
		}
		if subscriber.Unusable = err != nil; subscriber.Unusable {
			rejected[i] = err.Error()
		}
		seen[subscriber.ID] = true
		config.Subscribers = append(config.Subscribers, subscriber)
	}
	return config, rejected
}

func subscriberFor(entry duckv1.SubscriberSpec, guard addresses.Guard) (s channel.Subscriber, err error) {
	if entry.SubscriberURI == "" && entry.ReplyURI == "" {
		return s, errors.New("subscriberUri or replyUri is required")
	}
	if s.Subscriber, err = destinationFor(entry.SubscriberURI, entry.SubscriberCACerts, guard); err != nil {
		return s, fmt.Errorf("subscriber: %w", err)
	}
	if s.Reply, err = destinationFor(entry.ReplyURI, entry.ReplyCACerts, guard); err != nil {
		return s, fmt.Errorf("reply: %w", err)
	}
	if entry.Delivery == nil {
		return s, nil
	}
	if s.Policy, err = channelapi.ParsePolicy(entry.Delivery); err != nil {
		return s, fmt.Errorf("delivery.%w", err)
	}
	s.Structured = entry.Delivery.Format == duckv1.FormatJSON
	if sink := entry.Delivery.DeadLetterSink; !sink.IsZero() {
		if sink.Ref != nil {
			return s, errors.New("delivery.deadLetterSink: only a Subscription can use ref; give a uri")
		}
		if s.DeadLetter, err = destinationFor(sink.URI, sink.CACerts, guard); err != nil {
			return s, fmt.Errorf("delivery.deadLetterSink: %w", err)
		}
	}
	return s, nil
}

func destinationFor(uri, caCerts string, guard addresses.Guard) (d channel.Destination, err error) {
	if uri == "" {
		return d, nil
	}
	if d.URL, err = channelapi.ParseURL(uri); err != nil {
		return d, err
	}
	// A name is checked when it is dialled. A literal address can be refused now, where status shows it.
	if address, notLiteral := netip.ParseAddr(d.URL.Hostname()); notLiteral == nil {
		if err := guard.Check(address); err != nil {
			return d, err
		}
	}
	if caCerts != "" {
		if d.Roots, err = settings.ParseCertificates([]byte(caCerts)); err != nil {
			return d, fmt.Errorf("CACerts: %w", err)
		}
	}
	return d, nil
}
