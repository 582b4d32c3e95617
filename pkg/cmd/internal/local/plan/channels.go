package plan

import (
	"errors"
	"fmt"
	"net/url"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
)

// channel is an InMemoryChannel that runs, which may back a Channel.
type channel struct {
	routeplan.Channel

	label string
	// isInner marks one within a flow, whose address is not shown.
	isInner bool
	// front is the Channel that it backs, if any.
	front      *messagingv1.Channel
	dispatcher *Dispatcher
}

func (c *channel) url() *url.URL {
	return localURL(c.dispatcher.Port, routes.Key{Namespace: c.Namespace, Name: c.Name}.Path())
}

func (p *planner) planChannels() {
	for _, o := range slices.Concat(p.files.served[inMemoryChannelKind], p.files.served[channelKind]) {
		imc, front, err := p.inMemoryChannelOf(o)
		if err == nil && channelapi.BusOf(imc) != "" {
			_, err = p.useBus(imc.Namespace, channelapi.BusOf(imc))
		}
		if err != nil {
			p.refuse(o, err)
			continue
		}
		// Each namespace has one dispatcher here, and so one port.
		if imc.Annotations == nil {
			imc.Annotations = map[string]string{}
		}
		imc.Annotations[messagingv1.ScopeAnnotation] = "namespace"
		c := &channel{label: o.label, isInner: o.isInner, front: front}
		c.Channel = routeplan.Channel{InMemoryChannel: imc, Entries: map[types.UID]*duckv1.SubscriberSpec{}, Edited: p.Began}
		c.dispatcher, p.channels[o.name] = p.dispatcherOf(o.name.Namespace), c
		p.channelOrder = append(p.channelOrder, c)
	}
	// Its port has to be asked for before any destination is resolved.
	for _, o := range p.files.served[subscriptionKind] {
		var s messagingv1.Subscription
		if o.decode(&s) == nil && channelapi.NamesSource(&s) && p.sources[channelOf(&s)] != nil {
			p.dispatcherOf(s.Namespace)
		}
	}
}

// inMemoryChannelOf decodes an InMemoryChannel, or backs a Channel with one as the controller would.
func (p *planner) inMemoryChannelOf(o object) (imc *messagingv1.InMemoryChannel, front *messagingv1.Channel, err error) {
	imc = &messagingv1.InMemoryChannel{}
	if o.kind() == inMemoryChannelKind {
		return imc, nil, o.decode(imc)
	}
	err = o.decode(&front)
	if err == nil && front.Spec.ChannelTemplate == nil {
		front.Spec.ChannelTemplate, err = p.defaultTemplate(front.Namespace)
	}
	if err != nil {
		return nil, nil, err
	}
	if kind := channelapi.BackingKind(front); kind != inMemoryChannelKind {
		return nil, nil, fmt.Errorf("spec.channelTemplate: a %s needs a cluster; name InMemoryChannel", kind.Kind)
	}
	if p.channels[o.name] != nil {
		return nil, nil, errors.New("an InMemoryChannel has its name; rename one")
	}
	spec, _, err := channelapi.BackingSpec(front)
	if err != nil {
		return nil, nil, err
	}
	text, _ := json.Marshal(spec) // It came as JSON.
	imc.ObjectMeta = front.ObjectMeta
	imc.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(front, kinds.Channel.GroupVersionKind())}
	front.Status.Channel = &duckv1.Reference{Group: inMemoryChannelKind.Group, Kind: inMemoryChannelKind.Kind, Name: front.Name}
	return imc, front, json.Unmarshal(text, &imc.Spec)
}

func (p *planner) defaultTemplate(namespace string) (*messagingv1.ChannelTemplate, error) {
	var defaults *corev1.ConfigMap
	if content, exists := p.files.systemConfigMap(names.DefaultTemplates); exists {
		defaults = &corev1.ConfigMap{Data: content.Text}
	}
	return channelapi.DefaultTemplate(defaults, namespace)
}

func (p *planner) dispatcherOf(namespace string) *Dispatcher {
	if i := slices.IndexFunc(p.Dispatchers, func(d *Dispatcher) bool { return d.Namespace == namespace }); i >= 0 {
		return p.Dispatchers[i]
	}
	d := &Dispatcher{Namespace: namespace, Routes: routeplan.Inputs{
		Channels: map[string]routeplan.Channel{}, Sources: map[string]routeplan.Source{}, Brokers: map[string]routeplan.Broker{},
	}}
	p.Dispatchers = append(p.Dispatchers, d)
	return d
}

func (p *planner) describeChannels() {
	for _, c := range p.channelOrder {
		if !c.isInner {
			p.describeAddress(c.label, c.url(), channelapi.BusOf(c))
		}
	}
}

func (p *planner) describeAddress(label string, address *url.URL, bus string) {
	stored := ""
	if bus != "" {
		stored = " (stored on eventbus/" + bus + ")"
	}
	p.run(label, "POST %s%s", address, stored)
}

// channelNamed returns the channel that a reference leads to, or why there is none.
func (p *planner) channelNamed(ref duckv1.Reference, namespace string) (*channel, error) {
	name := types.NamespacedName{Namespace: namespace, Name: ref.Name}
	c := p.channels[name] // A Channel and its backing have one name.
	found, _, err := resolve.Channel(ref, func(duckv1.Reference) (*messagingv1.Channel, error) {
		if c == nil || c.front == nil {
			return nil, p.absence(channelKind, name)
		}
		return c.front, nil
	}, func(ref duckv1.Reference) (*channel, error) {
		if channelapi.KindOf(ref) != inMemoryChannelKind {
			return nil, fmt.Errorf("a %s needs a cluster", ref.Kind)
		}
		if c == nil {
			return nil, p.absence(inMemoryChannelKind, name)
		}
		return c, nil
	})
	return found, err
}
