package kafkaroutes

import (
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// The types of the conditions, besides routing.DeliveryReady.
const (
	ConfigParsed = "ConfigParsed"
	TopicReady   = "TopicReady"
)

// rereadAfter is the pause after a ConfigMap or a Secret could not be read.
const rereadAfter = 2 * time.Second

// Reader works out the status of objects on Kafka. It needs the caches of routing.Reader, ConfigMaps and Secrets.
type Reader struct {
	cluster  *cluster.Cluster
	routing  routing.Reader
	memories *controller.Memories[readerstatus.Memory]
}

// NewReader returns a reader that asks the given dispatchers.
func NewReader(c *cluster.Cluster, dispatchers *podreports.Fleet) Reader {
	return Reader{cluster: c, routing: routing.NewReader(c, dispatchers), memories: new(controller.Memories[readerstatus.Memory])}
}

// Verdict is Kafka's part of a status.
type Verdict struct {
	Ready, Warnings []duckv1.Condition
	Backlog         *int64
	// Annotations are to be added to those of the status, which must keep the ones that it has.
	Annotations map[string]string
}

// Record adds the annotations to a status, and leaves the map that it had unchanged.
func (v Verdict) Record(status *duckv1.Status) {
	if len(v.Annotations) > 0 {
		all := map[string]string{}
		maps.Copy(all, status.Annotations)
		maps.Copy(all, v.Annotations)
		status.Annotations = all
	}
}

// Forget frees what is remembered of a Trigger or a KafkaSource that is gone.
func (r Reader) Forget(key sweep.Key) { r.memories.Forget(key) }

// Broker returns ConfigParsed and TopicReady.
func (r Reader) Broker(ctx context.Context, broker *eventingv1.Broker) Verdict {
	route, err := brokerRoute(ctx, r.cluster, broker)
	verdict := r.topic(ctx, kafkaapi.DispatcherOf(broker), broker.Status.Status, route, err)
	if err == nil {
		verdict.Annotations = map[string]string{kafkaapi.TopicAnnotation: route.Topic.Name, kafkaapi.ServersAnnotation: route.Connection.Servers}
		verdict.Ready[0] = r.parsedWithWarnings(ctx, kafkaapi.ConfigOf(broker))
	}
	return verdict
}

// parsedWithWarnings returns ConfigParsed for a ConfigMap that can be used, and names what is ignored in it.
func (r Reader) parsedWithWarnings(ctx context.Context, name types.NamespacedName) duckv1.Condition {
	if configMap, err := r.cluster.ConfigMaps().Read(ctx, name.Namespace, name.Name); err == nil {
		if warning := kafkaapi.CheckConfig(configMap).Warning(); warning != "" {
			return conditions.TrueBecause(ConfigParsed, reasons.Warning, "configmap "+name.String()+": "+warning)
		}
	}
	return conditions.True(ConfigParsed)
}

// Sink returns ConfigParsed and TopicReady.
func (r Reader) Sink(ctx context.Context, sink *eventingv1alpha1.KafkaSink) Verdict {
	route, err := kafkaapi.SinkRoute(sink, secretsIn(ctx, r.cluster, sink.Namespace))
	return r.topic(ctx, sink.Namespace, sink.Status.Status, route, err)
}

func (r Reader) topic(ctx context.Context, dispatcher string, stored duckv1.Status, route routes.Kafka, err error) Verdict {
	verdict := Verdict{Ready: []duckv1.Condition{parsed(ctx, err), unparsed(TopicReady)}, Warnings: r.routing.Sizing(ctx, dispatcher)}
	if err == nil {
		working, was := "events are kept in topic "+route.Topic.Name, stored.Condition(TopicReady)
		verdict.Ready[1] = r.routing.Kafka(ctx, routing.KafkaQuery{
			ConditionType: TopicReady, Namespace: route.Namespace, Dispatcher: dispatcher, ID: route.ID, Digest: podstatus.TopicDigest(route), IsTopic: true,
			Working: working, WasWorking: was.IsTrue() && was.Message == working,
		}).Condition
	}
	return verdict
}

// parsed returns ConfigParsed, given why a route could not be built.
func parsed(ctx context.Context, err error) duckv1.Condition {
	_, isRefusal := err.(*check.Refusal) //nolint:errorlint // One that is wrapped is about a ConfigMap.
	switch {
	case err == nil:
		return conditions.True(ConfigParsed)
	case isUnread(err):
		sweep.After(ctx, rereadAfter)
		return conditions.Unknown(ConfigParsed, reasons.Resolving, "%v", err)
	case isRefusal:
		return conditions.False(ConfigParsed, reasons.InvalidSpec, "%v", err)
	case errors.Is(err, errTopicTaken):
		return conditions.False(ConfigParsed, reasons.Conflict, "%v", err)
	}
	return conditions.False(ConfigParsed, reasons.InvalidConfig, "%v", err)
}

func unparsed(conditionType string) duckv1.Condition {
	return conditions.Unknown(conditionType, reasons.Waiting, "the configuration cannot be used; the last one that could, if any, stays in force")
}

// Trigger returns DeliveryReady, given what the Trigger resolves to. True means that its group has its offsets.
func (r Reader) Trigger(ctx context.Context, key sweep.Key, trigger *eventingv1.Trigger, broker *eventingv1.Broker, resolved routes.Subscription) Verdict {
	verdict := Verdict{Ready: []duckv1.Condition{unparsed(routing.DeliveryReady)}}
	route, err := brokerRoute(ctx, r.cluster, broker)
	if refusal := kafkaapi.CheckTrigger(trigger).Err(); refusal != nil {
		verdict.Ready[0] = conditions.False(routing.DeliveryReady, reasons.InvalidSpec, "%v; events wait until then", refusal)
	} else if err == nil {
		reader := kafkaapi.OnTopic(kafkaapi.TriggerReader(trigger, resolved), route.Topic.Name)
		verdict = r.reader(ctx, key, subject{trigger, kinds.Trigger, trigger.Status.Status, trigger.Status.Backlog}, kafkaapi.DispatcherOf(broker), route.Connection, reader)
	} else if isUnread(err) {
		sweep.After(ctx, rereadAfter)
	}
	verdict.Annotations = map[string]string{kafkaapi.GroupAnnotation: kafkaapi.GroupOf(trigger)}
	return verdict
}

// Source returns a KafkaSource's conditions, and records its sink in status.
func (r Reader) Source(ctx context.Context, key sweep.Key, resolver destination.Resolver, source *sourcesv1beta1.KafkaSource, status *duckv1.SourceStatus) Verdict {
	route, destinations, err := resolveSource(ctx, resolver, source, status)
	verdict := Verdict{Ready: []duckv1.Condition{unparsed(routing.DeliveryReady)}}
	if err == nil {
		verdict = r.reader(ctx, key, subject{source, kinds.KafkaSource, source.Status.Status, source.Status.Backlog}, source.Namespace, route.Connection, route.Readers[0])
	}
	verdict.Ready = append(append(destinations, parsed(ctx, err)), verdict.Ready...)
	verdict.Warnings = append(verdict.Warnings, r.routing.Sizing(ctx, source.Namespace)...)
	verdict.Annotations = map[string]string{kafkaapi.GroupAnnotation: kafkaapi.SourceGroup(source)}
	return verdict
}

// subject is a Trigger or a KafkaSource, and what its status has stored.
type subject struct {
	metav1.Object

	kind    *kinds.Resource
	status  duckv1.Status
	backlog *int64
}

func (r Reader) reader(ctx context.Context, key sweep.Key, s subject, dispatcher string, connection routes.KafkaConnection, reader routes.KafkaReader) Verdict {
	working := "events are read as group " + reader.Group
	if reader.Paused {
		working = "spec.consumers is 0, so events wait for group " + reader.Group
	}
	seen := r.routing.Kafka(ctx, routing.KafkaQuery{
		ConditionType: routing.DeliveryReady, Namespace: s.GetNamespace(), Dispatcher: dispatcher, ID: reader.ID, Digest: podstatus.ReaderDigest(connection, reader),
		Working: working, WasWorking: s.status.ObservedGeneration == s.GetGeneration() && s.status.Condition(routing.DeliveryReady).IsTrue(),
	})
	verdict := Verdict{Ready: []duckv1.Condition{seen.Condition}, Backlog: s.backlog}
	if reader.Paused {
		verdict.Backlog, seen.Reporter = nil, "" // No pod has a partition to tell of.
	} else if seen.Reporter != "" {
		verdict.Backlog = &seen.Backlog
	}
	object := reasons.Object{Kind: s.kind.Singular(), Namespace: s.GetNamespace(), Name: s.GetName()}
	parts := []readerstatus.Part{{Reader: seen.Reader, Store: "topic " + strings.Join(reader.Topics, " or ")}}
	verdict.Warnings = routing.WarningsOf(ctx, object, s.status, parts, seen.Reporter, r.memories.Of(key, s.GetUID()))
	return verdict
}
