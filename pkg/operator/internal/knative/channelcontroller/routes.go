package channelcontroller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/edits"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// firstAnswer is how long a lost Secret is left missing for a pod that has not said yet what it held.
const firstAnswer = 3 * time.Second

// syncRoutes writes a namespace's routes, and reports whether they need a dispatcher. After a failed read it writes
// nothing, since the dispatcher deletes the positions that a document leaves out.
func (c *channelController) syncRoutes(ctx context.Context, d operand.Dispatcher, users dispatcherUsers) (needed bool, err error) {
	secret := routing.ReadSecret(ctx, c.cluster, d.Namespace)
	routers := c.fleet.Routers(ctx, d.Namespace, podreports.Upkeep, podreports.Loaded)
	past := pastOf(secret, routers)
	held := past.Digest == "" && slices.ContainsFunc(routers, func(r podreports.Replica) bool { return !r.Answers }) && sweep.Hold(ctx, firstAnswer)
	if held {
		return true, nil
	}

	inputs, err := c.readInputs(ctx, d.Namespace, past, users)
	if err != nil {
		return true, err
	}
	// A broker's Secret that cannot be read holds up no channel.
	var streamsErr error
	inputs.SuperStreams, streamsErr = c.streams.Of(ctx, d.Namespace)
	if streamsErr != nil {
		if past.Digest == "" && slices.ContainsFunc(past.Reports, func(r podstatus.Routes) bool { return len(r.SuperStreams) > 0 }) {
			return true, streamsErr
		}
		inputs.SuperStreams = past.Document.SuperStreams
	}
	document := routeplan.Plan(inputs)
	onKafka, crowded, kafkaErr := c.kafka.Of(ctx, d.Namespace, past.Document.Kafka, past.Reports)
	document.Kafka = onKafka
	if kafkaErr != nil && past.Digest == "" && slices.ContainsFunc(past.Reports, func(r podstatus.Routes) bool { return len(r.Kafka) > 0 }) {
		return true, kafkaErr
	}

	// Pods keep their last document when the Secret goes, so they are given an empty one first.
	needed = len(document.Buses)+len(document.SuperStreams)+len(document.Kafka) > 0 ||
		slices.ContainsFunc(past.Reports, func(r podstatus.Routes) bool { return len(r.Buses)+len(r.SuperStreams)+len(r.Kafka) > 0 })
	// The channels say that a foreign Secret is in the way, and its removal wakes us.
	if !secret.Foreign && (needed || secret.Exists && users.first() != nil) {
		_, err = c.routeSecrets.Edit(revision.WithoutBodyLogs(ctx), d.RoutesSecret(), func(s *corev1.Secret) error {
			routing.MarkCrowded(s, crowded)
			return routing.Put(s, document)
		})
	}
	c.noteDraining(d.Namespace, past.Document, document)
	if err != nil {
		return true, fmt.Errorf("write the routes: %w", err)
	}
	return needed, cmp.Or(streamsErr, kafkaErr)
}

func pastOf(secret routing.Secret, routers []podreports.Replica) routeplan.Past {
	var past routeplan.Past
	if document, readable := secret.Document(); readable {
		past.Document, past.Digest = document, secret.Digest()
	}
	for _, router := range routers {
		past.Reports = append(past.Reports, router.Routes)
	}
	return past
}

func (c *channelController) readInputs(ctx context.Context, namespace string, past routeplan.Past, users dispatcherUsers) (in routeplan.Inputs, err error) {
	in = routeplan.Inputs{Past: past, Channels: map[string]routeplan.Channel{}, Buses: map[string]routeplan.Bus{}}
	stored := past.Stores(routes.ChannelKind)
	for _, imc := range users.channels {
		if channelapi.BusOf(imc) != "" {
			stored = append(stored, imc.Name)
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(stored))) {
		if imc, exists := c.inMemoryChannels.Get(ctx, namespace, name); exists {
			if in.Channels[name], err = c.readChannel(ctx, past, imc); err != nil {
				return in, err
			}
		}
	}
	if in.Brokers, err = c.readBrokers(ctx, namespace, past, users.routes); err != nil {
		return in, err
	}
	for _, id := range past.Draining() {
		c.fleet.Observe(ctx, namespace, podreports.SubscriptionPart(id)) // Its failed and held events keep a former store listed.
	}
	if in.Sources, err = c.readSources(ctx, past, users.subscriptions); err != nil {
		return in, err
	}
	for _, name := range in.BusNames() {
		bus, err := c.routing.Bus(ctx, namespace, name)
		if err == nil && bus.Exists {
			in.Buses[name], err = c.readAccess(ctx, namespace, bus)
		}
		if err != nil {
			return in, err
		}
	}
	return in, nil
}

func (c *channelController) readChannel(ctx context.Context, past routeplan.Past, imc *messagingv1.InMemoryChannel) (channel routeplan.Channel, err error) {
	channel = routeplan.Channel{
		InMemoryChannel: imc,
		Subscriptions:   c.cluster.SubscriptionsOf(ctx, kinds.InMemoryChannel.GroupKind(), imc),
		Entries:         map[types.UID]*duckv1.SubscriberSpec{},
	}
	for _, s := range channel.Subscriptions {
		if channel.Entries[s.UID], err = c.entryOf(ctx, s, imc.Spec.Delivery); err != nil {
			return channel, err
		}
	}
	if past.LacksEntry(imc) {
		// The cache does not keep the times of edits.
		live, err := c.cluster.Millrace.MessagingV1().InMemoryChannels(imc.Namespace).Get(ctx, imc.Name, metav1.GetOptions{})
		if err != nil {
			return channel, fmt.Errorf("read inmemorychannel/%s: %w", imc.Name, err)
		}
		channel.Edited = edits.Time(ctx, live, imc.Status.ObservedGeneration, "subscribers")
	}
	return channel, nil
}

// entryOf resolves a Subscription's destinations. It returns nil if there is nowhere to deliver now.
func (c *channelController) entryOf(ctx context.Context, s *messagingv1.Subscription, inherited *duckv1.DeliverySpec) (*duckv1.SubscriberSpec, error) {
	resolution := c.resolver.Subscription(ctx, s, inherited)
	if resolution.Condition.Status == corev1.ConditionUnknown {
		return nil, watch.ErrLoading
	}
	return resolution.Entry(s), nil
}

func (c *channelController) readSources(ctx context.Context, past routeplan.Past, subscriptions []*messagingv1.Subscription) (map[string]routeplan.Source, error) {
	sources := map[string]routeplan.Source{}
	for _, s := range subscriptions {
		source, err := c.routing.Source(ctx, s.Namespace, s.Spec.Channel.Name)
		if err != nil {
			return nil, err
		}
		entry, err := c.entryOf(ctx, s, nil)
		if err != nil {
			return nil, err
		}
		planned := sources[s.Spec.Channel.Name]
		planned.Bus, planned.Since = source.Bus, source.Since
		planned.Subscriptions = append(planned.Subscriptions, routeplan.RouteOf(s, s.Status.Annotations, entry))
		if past.HasMoved(s.Spec.Channel.Name, source.Bus) {
			planned.Settled = source.IsSettled(ctx)
			c.fleet.Observe(ctx, s.Namespace, podreports.SubscriptionPart(string(s.UID))) // Its backlog decides when the former bus is left.
		}
		sources[s.Spec.Channel.Name] = planned
	}
	return sources, nil
}

func (c *channelController) readAccess(ctx context.Context, namespace string, bus routing.Bus) (routeplan.Bus, error) {
	access := routeplan.Bus{Config: bus.Config, Secrets: map[string]*corev1.Secret{}}
	for _, ref := range routeplan.KeysOf(bus.Config) {
		secret, err := c.cluster.Secrets().Read(ctx, namespace, ref.Name)
		if err == nil {
			access.Secrets[ref.Name] = secret
		} else if !apierrors.IsNotFound(err) {
			return access, fmt.Errorf("read secret/%s: %w", ref.Name, err)
		}
	}
	return access, nil
}

// noteDraining wakes the channels that have begun or ceased to drain, which spares the others reading the routes.
func (c *channelController) noteDraining(namespace string, before, after routes.Document) {
	draining := drainingIn(after)
	for name := range drainingIn(before) {
		c.draining.Set(types.NamespacedName{Namespace: namespace, Name: name}, draining.Has(name))
	}
	for name := range draining {
		c.draining.Set(types.NamespacedName{Namespace: namespace, Name: name}, true)
	}
}

// drainingIn returns the channels that have a stream that drains.
func drainingIn(document routes.Document) sets.Set[string] {
	channels := sets.New[string]()
	for _, bus := range document.Buses {
		for _, channel := range bus.Channels {
			if channel.Phase == routes.Draining {
				channels.Insert(channel.Name)
			}
		}
	}
	return channels
}
