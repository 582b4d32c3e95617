package kafkaroutes

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
)

// Routes says what a namespace's dispatcher serves on Kafka. It watches nothing until the component kafka runs.
type Routes struct {
	cluster  *cluster.Cluster
	resolver destination.Resolver
	fleet    *podreports.Fleet
	// loaded says whether the caches for Brokers (true) and those for the other kinds (false) have synced.
	loaded watch.Values[bool, bool]
}

// NewRoutes needs the caches Config, CRDs and DispatcherRoutes. Until ctx ends, it calls notice, which must not block,
// with the dispatcher's namespace of each object that there is or that appears. Other changes wake the callers of Of.
func NewRoutes(ctx context.Context, c *cluster.Cluster, resolver destination.Resolver, fleet *podreports.Fleet, notice func(namespace string)) *Routes {
	r := &Routes{cluster: c, resolver: resolver, fleet: fleet}
	await := func(brokers bool) bool {
		return watch.Until(ctx, func(ctx context.Context) bool { return r.serves(ctx, brokers) })
	}
	go func() {
		if await(false) && cache.WaitForCacheSync(ctx.Done(), c.KafkaSources().HasSynced, c.KafkaSinks().HasSynced) {
			r.loaded.Set(false, true)
			c.KafkaSources().Follow(ctx, func(source *sourcesv1beta1.KafkaSource) { notice(source.Namespace) })
			c.KafkaSinks().Follow(ctx, func(sink *eventingv1alpha1.KafkaSink) { notice(sink.Namespace) })
		}
	}()
	go func() {
		if await(true) && cache.WaitForCacheSync(ctx.Done(), c.Brokers().HasSynced, c.Triggers().HasSynced) {
			r.loaded.Set(true, true)
			c.Brokers().Follow(ctx, func(broker *eventingv1.Broker) {
				if kafkaapi.IsBroker(broker) {
					notice(kafkaapi.DispatcherOf(broker))
				}
			})
		}
	}()
	return r
}

func (r *Routes) serves(ctx context.Context, brokers bool) bool {
	config, exists := r.cluster.Config().Get(ctx, "", names.Config)
	return exists && !controller.IsRemoved(config) && components.Kafka.State(ctx, r.cluster, config).Active &&
		(!brokers || components.Eventing.State(ctx, r.cluster, config).Active)
}

// Of returns a dispatcher's next routes. What cannot be read, or belongs to a component that does not run, stays as it
// is in past, also beside an error. With watch.ErrLoading the caller will be woken; any other is a failed request.
// crowded has the namespaces that ask for more than their share of the dispatcher that all may use.
func (r *Routes) Of(ctx context.Context, namespace string, past []routes.Kafka, reports []podstatus.Routes) (next []routes.Kafka, crowded []string, err error) {
	for _, brokers := range []bool{true, false} {
		last := slices.DeleteFunc(slices.Clone(past), func(route routes.Kafka) bool { return (route.Kind == routes.BrokerKind) != brokers })
		switch {
		case !r.serves(ctx, brokers):
		case !r.loaded.Get(ctx, brokers):
			err = cmp.Or(err, watch.ErrLoading)
		default:
			p := planner{Routes: r, namespace: namespace}
			last = p.plan(ctx, brokers, last, reports)
			crowded, err = append(crowded, p.crowded...), cmp.Or(p.err, err)
		}
		next = append(next, last...)
	}
	return next, crowded, err
}

// planner gathers the inputs for one dispatcher.
type planner struct {
	*Routes

	namespace string
	crowded   []string
	// err is the first failed read.
	err error
}

func (p *planner) plan(ctx context.Context, brokers bool, past []routes.Kafka, reports []podstatus.Routes) []routes.Kafka {
	in := kafkaapi.Inputs{
		Reports: reports,
		IsInUse: func(gone routes.Kafka) bool {
			return gone.Kind == routes.BrokerKind && (p.hasBroker(ctx, gone.Key) || len(namesakes(ctx, p.cluster, gone)) > 0)
		},
		TriggerID: func(namespace, name string) string {
			if trigger, exists := p.cluster.Triggers().Get(ctx, namespace, name); exists && trigger.DeletionTimestamp == nil {
				return string(trigger.UID)
			}
			return ""
		},
	}
	var definitions string
	if brokers {
		in.Objects, definitions = p.brokers(ctx), p.definitions(ctx, kinds.Broker, kinds.Trigger)
	} else {
		in.Objects, definitions = p.sourcesAndSinks(ctx), p.definitions(ctx, kinds.KafkaSource)
	}
	// Objects that went with their CRD, as when Knative is uninstalled, were not deleted on purpose. Their data stays.
	in.Past = slices.DeleteFunc(past, func(route routes.Kafka) bool { return definitions == "" || route.Definitions != definitions })
	next := kafkaapi.Plan(in)
	for i := range next {
		next[i].Definitions = definitions
	}
	if brokers && p.namespace == names.KnativeNamespace {
		next, p.crowded = kafkaapi.Share(next, in.Past, kafkaapi.SharedRoom)
	}
	for i := range next {
		if next[i].Discarded {
			p.fleet.Observe(ctx, p.namespace, podreports.KafkaPart(next[i].ID))
		}
		for _, reader := range next[i].Readers {
			if reader.Discarded {
				p.fleet.Observe(ctx, p.namespace, podreports.KafkaPart(reader.ID))
			}
		}
	}
	return next
}

// definitions identifies the CRDs of some kinds. It is "" while one is being deleted.
func (p *planner) definitions(ctx context.Context, of ...*kinds.Resource) string {
	var uids []byte
	for _, kind := range of {
		crd, isServed := p.cluster.ServedCRD(ctx, kind.CRD())
		if !isServed || crd.DeletionTimestamp != nil {
			return ""
		}
		uids = append(uids, crd.UID...)
	}
	return podstatus.Digest(uids)
}

func (p *planner) hasBroker(ctx context.Context, key routes.Key) bool {
	broker, exists := p.cluster.Brokers().Get(ctx, key.Namespace, key.Name)
	return exists && broker.DeletionTimestamp == nil
}

// object returns an object with its route, unless that could not be built. Its own status says why.
func (p *planner) object(of metav1.Object, route routes.Kafka, err error) kafkaapi.Object {
	object := kafkaapi.Object{ID: string(of.GetUID())}
	if err == nil {
		object.Route = &route
	} else if isUnread(err) {
		p.err = cmp.Or(p.err, err)
	}
	return object
}

func (p *planner) sourcesAndSinks(ctx context.Context) (objects []kafkaapi.Object) {
	for _, source := range p.cluster.KafkaSources().List(ctx, cluster.InNamespace, p.namespace) {
		if source.DeletionTimestamp == nil {
			route, _, err := resolveSource(ctx, p.resolver, source, new(source.Status.SourceStatus))
			objects = append(objects, p.object(source, route, err))
		}
	}
	for _, sink := range p.cluster.KafkaSinks().List(ctx, cluster.InNamespace, p.namespace) {
		if sink.DeletionTimestamp == nil {
			route, err := kafkaapi.SinkRoute(sink, secretsIn(ctx, p.cluster, p.namespace))
			objects = append(objects, p.object(sink, route, err))
		}
	}
	return objects
}

func (p *planner) brokers(ctx context.Context) (objects []kafkaapi.Object) {
	for _, broker := range p.cluster.Brokers().List(ctx, cluster.ByKafkaDispatcher, p.namespace) {
		if broker.DeletionTimestamp != nil {
			continue
		}
		object := kafkaapi.Object{ID: string(broker.UID)}
		// The Broker's controller writes no DispatcherRoute for one that it refuses.
		if listed, isListed := p.listed(ctx, broker); isListed {
			route, err := brokerRoute(ctx, p.cluster, broker)
			object = p.object(broker, route, err)
			for _, resolved := range listed.Triggers {
				trigger, exists := p.cluster.Triggers().Get(ctx, broker.Namespace, resolved.Name)
				if exists && trigger.DeletionTimestamp == nil && string(trigger.UID) == resolved.ID {
					object.Triggers = append(object.Triggers, kafkaapi.TriggerReader(trigger, resolved))
				}
			}
		}
		object.Retains = kafkaapi.Retains(broker)
		objects = append(objects, object)
	}
	return objects
}

func (p *planner) listed(ctx context.Context, broker *eventingv1.Broker) (routes.Broker, bool) {
	key := routes.Key{Kind: routes.BrokerKind, Namespace: broker.Namespace, Name: broker.Name}
	route, exists := p.cluster.DispatcherRoutes().Get(ctx, key.Namespace, key.ObjectName())
	if !exists || !metav1.IsControlledBy(route, broker) {
		return routes.Broker{}, false
	}
	listed, err := routes.DecodeBroker(route.Spec.Broker)
	return listed, err == nil
}
