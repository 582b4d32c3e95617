package kafkaapi

import (
	"fmt"
	"math"

	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// CheckSink checks a KafkaSink.
func CheckSink(sink *eventingv1alpha1.KafkaSink) *check.Findings {
	findings := new(check.Findings)
	readSink(findings.At("spec"), sink.Spec)
	return findings
}

func readSink(at check.At, spec eventingv1alpha1.KafkaSinkSpec) config {
	read := config{servers: readServers(at.Field("bootstrapServers"), spec.BootstrapServers...)}
	read.topic = routes.KafkaTopic{Name: spec.Topic, Structured: spec.ContentMode == "structured"}
	checkTopic(at.Field("topic"), spec.Topic)
	at.Field("contentMode").OneOf(spec.ContentMode, "binary", "structured")
	count := func(field string, number *int32, limit int32, other *int32) {
		if number != nil && (*number < 1 || *number > limit) {
			at.Field(field).Invalid("is %d; it must be from 1 to %d", *number, limit)
		} else if number != nil && other == nil {
			at.Field(field).Warn("has no effect, since the topic is created only with both numPartitions and replicationFactor")
		}
	}
	count("numPartitions", spec.NumPartitions, maxPartitions, spec.ReplicationFactor)
	count("replicationFactor", spec.ReplicationFactor, math.MaxInt16, spec.NumPartitions)
	if spec.NumPartitions != nil && spec.ReplicationFactor != nil {
		read.topic.Partitions, read.topic.Replicas = *spec.NumPartitions, int16(*spec.ReplicationFactor) //nolint:gosec // count bounds it.
	}
	if auth := spec.Auth; auth != nil && auth.Secret != nil && auth.Secret.Ref != nil {
		read.secret = auth.Secret.Ref.Name
		at.Require(secretKey, read.secret != "")
	}
	return read
}

// SinkKey returns the key of a KafkaSink's route.
func SinkKey(sink *eventingv1alpha1.KafkaSink) routes.Key {
	return routes.Key{Kind: routes.KafkaSinkKind, Namespace: sink.Namespace, Name: sink.Name}
}

// SinkRoute returns a KafkaSink's route. Its topic is never Owned: it is there for others to read, and may be older than the sink.
func SinkRoute(sink *eventingv1alpha1.KafkaSink, secrets Secrets) (routes.Kafka, error) {
	read, err := check.Parse("spec", sink.Spec, readSink)
	if err != nil {
		return routes.Kafka{}, err
	}
	connection, err := secretConnection(read.servers, read.secret, secrets)
	if err != nil {
		return routes.Kafka{}, fmt.Errorf("spec.%s: %w", secretKey, err)
	}
	return routes.Kafka{Key: SinkKey(sink), ID: string(sink.UID), Connection: connection, Topic: &read.topic}, nil
}
