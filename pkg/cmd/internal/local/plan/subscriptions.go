package plan

import (
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

func channelOf(s *messagingv1.Subscription) types.NamespacedName {
	return types.NamespacedName{Namespace: s.Namespace, Name: s.Spec.Channel.Name}
}

func (p *planner) planSubscriptions() {
	for _, c := range p.channelOrder {
		p.keepOwnEntries(c)
	}
	for _, o := range p.files.served[subscriptionKind] {
		s := &messagingv1.Subscription{}
		err := o.decode(s)
		// A dump's own time and status are of another bus.
		s.CreationTimestamp, s.Status = metav1.NewTime(p.Began), messagingv1.SubscriptionStatus{}
		if err == nil && channelapi.NamesSource(s) {
			err = p.subscribeToSource(o, s)
		} else if err == nil {
			err = p.subscribeToChannel(o, s)
		}
		if err != nil {
			p.refuse(o, err)
		}
	}
	for _, c := range p.channelOrder {
		c.dispatcher.Channels = append(c.dispatcher.Channels, *c.InMemoryChannel)
		c.dispatcher.Routes.Channels[c.Name] = c.Channel
	}
}

// keepOwnEntries drops the entries that Subscriptions made, as in a dump, and maps those that were written by hand.
func (p *planner) keepOwnEntries(c *channel) {
	written := c.Spec.Subscribers
	c.Spec.Subscribers = nil
	for _, entry := range written {
		if entry.UID == "" {
			p.run(c.label, "-> %s", p.mapEntry(c.Namespace, &entry))
			c.Spec.Subscribers = append(c.Spec.Subscribers, entry)
		}
	}
}

func (p *planner) subscribeToChannel(o object, s *messagingv1.Subscription) error {
	c, err := p.channelNamed(s.Spec.Channel, s.Namespace)
	if err != nil {
		return fmt.Errorf("spec.channel: %w", err)
	}
	// Without an entry it keeps its position, and stored events wait for it.
	c.Subscriptions = append(c.Subscriptions, s)
	entry, err := p.entryOf(o, s, c.label, c.Spec.Delivery, channelapi.BusOf(c) != "")
	c.Entries[s.UID] = entry
	if entry != nil {
		c.Spec.Subscribers = append(c.Spec.Subscribers, *entry)
	}
	return err
}

func (p *planner) subscribeToSource(o object, s *messagingv1.Subscription) error {
	from := p.sources[channelOf(s)]
	if from == nil {
		return fmt.Errorf("spec.channel: %w", p.absence(sourceKind, channelOf(s)))
	}
	entry, err := p.entryOf(o, s, from.Label, nil, true)
	sources := p.dispatcherOf(s.Namespace).Routes.Sources
	sources[from.Name] = routeplan.Source{Bus: from.Bus.Name, Subscriptions: append(sources[from.Name].Subscriptions, routeplan.RouteOf(s, nil, entry))}
	return err
}

func (p *planner) entryOf(o object, s *messagingv1.Subscription, from string, inherited *duckv1.DeliverySpec, stores bool) (*duckv1.SubscriberSpec, error) {
	if err := partitioning.Check(s); stores && err != nil {
		return nil, err
	}
	destinations := resolve.Subscription(p.lookUp, s, inherited)
	if len(destinations.Faults) > 0 {
		return nil, destinations.Faults[0].Err
	}
	entry := destinations.Entry(s)
	p.run(o.label, "%s -> %s", from, p.mapEntry(s.Namespace, entry))
	return entry, nil
}

// lookUp gives the address that a cluster would, which is then mapped like a URL that was written out.
func (p *planner) lookUp(ref duckv1.Reference, secure bool) (duckv1.Address, error) {
	name, service := types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}, &corev1.Service{}
	switch kind := channelapi.KindOf(ref); kind {
	case brokerKind, sequenceKind, parallelKind:
		if own := p.ownService(kind, name); own != "" {
			name.Name, secure = own, false
		} else if _, mapped := p.useMapping(name, 0); !mapped {
			return duckv1.Address{}, fmt.Errorf("%w, or %s", p.absence(kind, name), p.advice(name))
		}
	case inMemoryChannelKind, channelKind:
		if _, err := p.channelNamed(ref, ref.Namespace); err != nil {
			return duckv1.Address{}, err
		}
		name.Name, secure = channelapi.ServiceName(name.Name), false
	case serviceKind:
		if known := p.serviceNamed(name); known != nil {
			service = known
		}
	case knativeServiceKind:
	default:
		_, mapped := p.useMapping(name, 0)
		if !mapped {
			return duckv1.Address{}, errors.New("it needs a cluster; to stand in for it, " + p.advice(name))
		}
	}
	return resolve.Service(service, name.Name+"."+name.Namespace+".svc", secure)
}

// ownService names the Service of a Broker or a flow that runs, and is otherwise empty.
func (p *planner) ownService(kind schema.GroupKind, name types.NamespacedName) string {
	if b := p.brokerNamed(name); b != nil && kind == brokerKind {
		return brokerapi.KeyOf(b).ObjectName()
	}
	if c := p.channels[p.entries[identity{kind, name}]]; c != nil {
		return channelapi.ServiceName(c.Name)
	}
	return ""
}

// mapEntry gives an entry local addresses, and describes them.
func (p *planner) mapEntry(namespace string, entry *duckv1.SubscriberSpec) (description string) {
	if entry.SubscriberURI == "" { // The reply address then gets the events themselves.
		entry.ReplyURI, description = p.locate(namespace, entry.ReplyURI)
	} else {
		entry.SubscriberURI, description = p.locate(namespace, entry.SubscriberURI)
	}
	var other string
	if entry.SubscriberURI != "" && entry.ReplyURI != "" {
		entry.ReplyURI, other = p.locate(namespace, entry.ReplyURI)
		description += ", replies to " + other
	}
	if entry.Delivery != nil && entry.Delivery.DeadLetterSink != nil {
		sink := entry.Delivery.DeadLetterSink
		sink.URI, other = p.locate(namespace, sink.URI)
		description += ", dead letters to " + other
	}
	return description
}
