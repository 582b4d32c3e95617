// Package kafkaroutes is what the controllers share about Brokers of class Kafka, their Triggers, KafkaSources and
// KafkaSinks. The channel controller takes their routes from Routes, and their own controllers their status from Reader.
// Both build an object's route in the same way, so that a status can tell whether the pods serve that very version.
package kafkaroutes

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/sourcesink"
)

// errTopicTaken is a Broker's default topic that is an older Broker's too.
var errTopicTaken = errors.New("both names give the same topic; rename this Broker, or set its annotation " + kafkaapi.ExternalTopicAnnotation)

// isUnread reports whether a route is missing only because a read has failed.
func isUnread(err error) bool {
	return controller.IsRequestError(err) || controller.IsPassing(err) || errors.Is(err, watch.ErrLoading) || errors.Is(err, watch.ErrNotSynced)
}

func secretsIn(ctx context.Context, c *cluster.Cluster, namespace string) kafkaapi.Secrets {
	return func(name string) (*corev1.Secret, error) {
		secret, err := c.Secrets().Read(ctx, namespace, name)
		if apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("secret %s/%.253s does not exist; create it", namespace, name)
		}
		return secret, err
	}
}

func brokerRoute(ctx context.Context, c *cluster.Cluster, broker *eventingv1.Broker) (routes.Kafka, error) {
	name := kafkaapi.ConfigOf(broker)
	configMap, err := c.ConfigMaps().Read(ctx, name.Namespace, name.Name)
	if apierrors.IsNotFound(err) {
		return routes.Kafka{}, fmt.Errorf("spec.config: configmap %s does not exist; create it", name)
	} else if err != nil {
		return routes.Kafka{}, fmt.Errorf("read configmap %s: %w", name, err)
	}
	route, err := kafkaapi.BrokerRoute(broker, configMap, secretsIn(ctx, c, name.Namespace))
	if _, isExternal := kafkaapi.TopicOf(broker); err != nil || isExternal {
		return route, err
	}
	for _, other := range namesakes(ctx, c, route) {
		// A Broker that has recorded the topic keeps it. Among equals the older does.
		has, otherHas := broker.Status.Annotations[kafkaapi.TopicAnnotation] != "", other.Status.Annotations[kafkaapi.TopicAnnotation] != ""
		isOlder := other.CreationTimestamp.Before(&broker.CreationTimestamp) || other.CreationTimestamp.Equal(&broker.CreationTimestamp) && other.UID < broker.UID
		if other.UID != broker.UID && (otherHas && !has || otherHas == has && isOlder) {
			return routes.Kafka{}, fmt.Errorf("topic %s is that of broker %s/%s, since %w", route.Topic.Name, other.Namespace, other.Name, errTopicTaken)
		}
	}
	return route, nil
}

// namesakes returns the Brokers whose default topic is a route's, unless they are known to be on other servers.
func namesakes(ctx context.Context, c *cluster.Cluster, route routes.Kafka) (brokers []*eventingv1.Broker) {
	for _, name := range kafkaapi.Namesakes(route.Topic.Name) {
		broker, exists := c.Brokers().Get(ctx, name.Namespace, name.Name)
		if !exists || broker.DeletionTimestamp != nil || !kafkaapi.IsBroker(broker) {
			continue
		}
		// While an edit of its topic is refused, it is still served on the one that it has recorded.
		topic, _ := kafkaapi.TopicOf(broker)
		isOnTopic := topic == route.Topic.Name || broker.Status.Annotations[kafkaapi.TopicAnnotation] == route.Topic.Name
		if servers := broker.Status.Annotations[kafkaapi.ServersAnnotation]; isOnTopic && (servers == "" || servers == route.Connection.Servers) {
			brokers = append(brokers, broker)
		}
	}
	return brokers
}

// resolveSource records a KafkaSource's sink in status, and returns its route and the conditions of its destinations.
// While one of those is False, the route has nowhere to deliver.
func resolveSource(ctx context.Context, resolver destination.Resolver, source *sourcesv1beta1.KafkaSource, status *duckv1.SourceStatus,
) (routes.Kafka, []duckv1.Condition, error) {
	sink, provided := sourcesink.Resolve(ctx, resolver, source.Namespace, source.Spec.SourceSpec, status)
	deadLetter, resolved := resolver.Delivery(ctx, source.Spec.Delivery, source.Namespace)
	destinations := []duckv1.Condition{provided, resolved}
	if provided.Status == corev1.ConditionUnknown || resolved.Status == corev1.ConditionUnknown {
		return routes.Kafka{}, destinations, watch.ErrLoading
	}
	if !provided.IsTrue() || !resolved.IsTrue() {
		sink = duckv1.Address{}
	}
	route, err := kafkaapi.SourceRoute(source, sink, deadLetter, secretsIn(ctx, resolver.Cluster, source.Namespace))
	return route, destinations, err
}
