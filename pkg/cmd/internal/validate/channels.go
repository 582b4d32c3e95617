package validate

import (
	"context"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	strictjson "sigs.k8s.io/json"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

func checkInMemoryChannel(_ context.Context, s *subject, channel *messagingv1.InMemoryChannel) {
	s.checkChannelAnnotations()
	s.checkDelivery("spec.delivery", channel.Spec.Delivery)
	s.checkEntries("spec.subscribers", channel.Spec.Subscribers)
}

func (s *subject) checkEntries(path string, entries []duckv1.SubscriberSpec) {
	s.warnOf(channelapi.IgnoredInEntries(path, entries))
	at, repeated := s.At(path), channelapi.RepeatedEntries(entries)
	for i, entry := range entries {
		at.Index(i).Check(repeated[i])
		route, err := resolve.ReadEntry(entry)
		at.Index(i).Check(err)
		if err != nil {
			continue
		}
		if err := route.CheckAddresses(s.set.guard); err != nil {
			at.Index(i).Warn("%v", err)
		}
	}
}

// warnIfRestricted warns of a restricted address. It is no fault, since the cluster's AllowedNetworks may list it.
func (s *subject) warnIfRestricted(path, uri string) {
	if target, absent := channelapi.ParseURL(uri); absent == nil {
		if err := s.set.guard.CheckHost(target.Hostname()); err != nil {
			s.At(path).Warn("%v", err)
		}
	}
}

func checkChannel(ctx context.Context, s *subject, channel *messagingv1.Channel) {
	if err := s.set.fillTemplate(channel); err != nil {
		s.At("spec.channelTemplate").Invalid("is not set, and configmap/%s gives no default: %v", names.DefaultTemplates, err)
		return
	}
	spec, delivery, err := channelapi.BackingSpec(channel)
	if err != nil {
		s.Refuse(err)
		return
	}
	template := duckv1.Reference{APIVersion: channel.Spec.ChannelTemplate.APIVersion, Kind: channel.Spec.ChannelTemplate.Kind}
	if err := checkChannelReference(template); err != nil {
		s.At("spec.channelTemplate").Check(err)
		return
	}
	if other := s.set.find(channelapi.BackingKind(channel), channel.Namespace, channel.Name); other != nil && other != s && !other.isOwnedByChannel() {
		s.At("metadata.name").Invalid("is also that of the %s at %s, which cannot back this Channel; rename one", template.Kind, other.Position)
	}
	switch channelapi.BackingKind(channel) {
	case kinds.Channel.GroupKind():
		s.Refuse(channelapi.ErrBackedByChannel)
	case kinds.InMemoryChannel.GroupKind():
		s.checkChannelAnnotations()
		// Unless the template has its own, the delivery is the very one that the Channel has.
		if delivery == channel.Spec.Delivery {
			s.checkDelivery("spec.delivery", delivery)
		} else {
			s.checkDelivery("spec.channelTemplate.spec.delivery", delivery)
		}
		faults := len(s.Invalid)
		s.At("spec.channelTemplate").Check(s.admitBacking(ctx, channel.Spec.ChannelTemplate.APIVersion, spec))
		// What the schema has just refused is not reported again.
		if entries := []duckv1.SubscriberSpec(nil); len(s.Invalid) == faults && json.Unmarshal(spec["subscribers"], &entries) == nil {
			s.checkEntries("spec.channelTemplate.spec.subscribers", entries)
		}
	}
}

// isOwnedByChannel is true of a backing channel in the output of kubectl get.
func (s *subject) isOwnedByChannel() bool {
	owner := metav1.GetControllerOf(s)
	return owner != nil && owner.Kind == kinds.Channel.Kind
}

// admitBacking checks a template's spec, which the Channel's own schema leaves open.
func (s *subject) admitBacking(ctx context.Context, apiVersion string, spec map[string]json.RawMessage) error {
	admitter, err := admitters[kinds.InMemoryChannel.GroupVersionKind()]()
	if err != nil {
		return err
	}
	text, err := json.Marshal(spec)
	if err != nil {
		return err
	}
	var fields map[string]any
	if err := strictjson.UnmarshalCaseSensitivePreserveInts(text, &fields); err != nil {
		return err
	}
	backing := &unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kinds.InMemoryChannel.Kind, "spec": fields}}
	backing.SetName(s.GetName())
	const prefix = "spec.channelTemplate."
	verdict := admitter.Admit(ctx, backing, s.GetNamespace())
	for _, path := range verdict.Unknown {
		s.At(prefix+path).Warn("is an unknown field%s, and is ignored", typo.InField(&messagingv1.InMemoryChannel{}, path))
	}
	s.refuse(prefix, verdict.Faults)
	return nil
}

func (s *subject) checkChannelAnnotations() {
	at := s.At("metadata.annotations")
	_, err := channelapi.DispatcherNamespace(s, names.SystemNamespace)
	at.Check(err)
	for _, note := range channelapi.IgnoredAnnotations(s) {
		at.Warn("%s", note)
	}
	s.checkNamespace(channelapi.BusOf(s) != "")
}

func (s *subject) checkNamespace(usesBus bool) {
	if err := channelapi.CheckNamespace(s, usesBus, names.SystemNamespace); err != nil {
		s.At("metadata.namespace").Unsupported("%v", err)
	}
}

func (s *subject) checkDelivery(path string, delivery *duckv1.DeliverySpec) {
	if _, err := channelapi.ParsePolicy(delivery); err != nil {
		s.Refuse(check.In(path, err))
	}
	if delivery == nil {
		return
	}
	s.checkDeadLetterSink(path, delivery)
	s.warnOf(channelapi.IgnoredInDelivery(path, delivery))
}

func checkSubscription(_ context.Context, s *subject, subscription *messagingv1.Subscription) {
	if !channelapi.NamesSource(subscription) {
		s.At("spec.channel").Check(checkChannelReference(subscription.Spec.Channel))
	}
	// A fault in the channel's delivery is reported on the channel.
	destinations := resolve.Subscription(s.set.lookUp, subscription, nil)
	for _, fault := range destinations.Faults {
		s.Refuse(fault.Err)
	}
	s.warnOf(destinations.Ignored())
	physical := destinations.Physical()
	s.warnIfRestricted("spec.subscriber", physical.SubscriberURI)
	s.warnIfRestricted("spec.reply", physical.ReplyURI)
	s.warnIfRestricted("spec.delivery.deadLetterSink", physical.DeadLetterSinkURI)

	stores, known := s.set.stores(subscription)
	s.checkNamespace(stores)
	// Whoever sets these annotations means a channel that stores.
	at := s.At("metadata.annotations")
	if stores || !known {
		at.Check(partitioning.Check(subscription))
	}
	for _, note := range channelapi.IgnoredOnSubscription(subscription, stores || !known) {
		at.Warn("%s", note)
	}
}

// stores reports whether a Subscription's events come from a bus.
func (all *set) stores(subscription *messagingv1.Subscription) (stores, known bool) {
	if channelapi.NamesSource(subscription) {
		return true, true
	}
	kind := channelapi.KindOf(subscription.Spec.Channel)
	channel := all.find(kind, subscription.Namespace, subscription.Spec.Channel.Name)
	if channel == nil {
		return false, false
	}
	if front, err := decode[messagingv1.Channel](channel); err == nil && kind == kinds.Channel.GroupKind() && all.fillTemplate(front) == nil {
		kind = channelapi.BackingKind(front)
	}
	return kind == kinds.InMemoryChannel.GroupKind() && channelapi.BusOf(channel) != "", true
}

// lookUp returns a made-up address for whatever can have one. Only a Service of the set is checked further.
func (all *set) lookUp(ref duckv1.Reference, secure bool) (duckv1.Address, error) {
	const host = "assumed.invalid"
	if kind := kinds.Service.GroupKind(); channelapi.KindOf(ref) == kind {
		if service, err := decode[corev1.Service](all.find(kind, ref.Namespace, ref.Name)); err == nil {
			return resolve.Service(service, host, secure)
		}
	} else if err := checkAddressable(ref); err != nil {
		return duckv1.Address{}, err
	}
	return duckv1.Address{URL: "http://" + host}, nil
}
