// Package sourcespec checks the spec of an EventSource, for the operator and the pods alike. It imports no broker's client.
package sourcespec

import (
	"maps"
	"slices"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

// Event is what all types have in common about one entry of a spec.
type Event struct {
	eventsv1alpha1.EventOptions

	// Type is the key in the spec, such as redisStream, and Name the key below it.
	Type, Name string
	// Backoff spaces out the attempts to connect. It is nil for the default.
	Backoff *eventsv1alpha1.Backoff
	// Endpoint is the route of an HTTP type, and otherwise nil.
	Endpoint *eventsv1alpha1.Endpoint

	http  bool
	check func(check.At)
}

func (e Event) String() string { return e.Type + "/" + e.Name }

// Events lists the entries of the types that are served, by type and then by name.
func Events(spec *eventsv1alpha1.EventSourceSpec) []Event {
	return slices.Concat(
		eventsOf("amqp", spec.AMQP, checkAMQP, func(s *eventsv1alpha1.AMQPSource) Event { return brokerEvent(s.BrokerOptions) }),
		eventsOf("calendar", spec.Calendar, checkCalendar, func(s *eventsv1alpha1.CalendarSource) Event { return Event{EventOptions: s.EventOptions} }),
		eventsOf("file", spec.File, checkFile, func(s *eventsv1alpha1.FileSource) Event { return Event{EventOptions: s.EventOptions} }),
		eventsOf("github", spec.GitHub, checkGitHub, func(s *eventsv1alpha1.GitHubSource) Event { return hookEvent(s.EventOptions, s.Webhook) }),
		eventsOf("gitlab", spec.GitLab, checkGitLab, func(s *eventsv1alpha1.GitLabSource) Event { return hookEvent(s.EventOptions, s.Webhook) }),
		eventsOf("kafka", spec.Kafka, checkKafka, func(s *eventsv1alpha1.KafkaSource) Event { return brokerEvent(s.BrokerOptions) }),
		eventsOf("mqtt", spec.MQTT, checkMQTT, func(s *eventsv1alpha1.MQTTSource) Event { return brokerEvent(s.BrokerOptions) }),
		eventsOf("nats", spec.NATS, checkNATS, func(s *eventsv1alpha1.NATSSource) Event { return brokerEvent(s.BrokerOptions) }),
		eventsOf("redis", spec.Redis, checkRedis, func(s *eventsv1alpha1.RedisSource) Event { return Event{EventOptions: s.EventOptions} }),
		eventsOf("redisStream", spec.RedisStream, checkRedisStream, func(s *eventsv1alpha1.RedisStreamSource) Event { return Event{EventOptions: s.EventOptions} }),
		eventsOf("resource", spec.Resource, checkResource, func(s *eventsv1alpha1.ResourceSource) Event {
			return Event{EventOptions: eventsv1alpha1.EventOptions{Metadata: s.Metadata}}
		}),
		eventsOf("webhook", spec.Webhook, checkWebhook, func(s *eventsv1alpha1.WebhookSource) Event {
			return Event{EventOptions: s.EventOptions, Endpoint: &s.Endpoint, http: true}
		}),
	)
}

func eventsOf[Source any](sourceType string, sources map[string]Source, checkOne func(check.At, *Source), common func(*Source) Event) []Event {
	var events []Event
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		source := sources[name]
		event := common(&source)
		event.Type, event.Name, event.check = sourceType, name, func(at check.At) { checkOne(at, &source) }
		events = append(events, event)
	}
	return events
}

func brokerEvent(options eventsv1alpha1.BrokerOptions) Event {
	return Event{EventOptions: options.EventOptions, Backoff: options.ConnectionBackoff}
}

func hookEvent(options eventsv1alpha1.EventOptions, hook *eventsv1alpha1.HookEndpoint) Event {
	event := Event{EventOptions: options, http: true}
	if hook != nil {
		event.Endpoint = &hook.Endpoint
	}
	return event
}

// IsElected reports whether one pod is active and the others stand by. Otherwise all serve.
func IsElected(spec *eventsv1alpha1.EventSourceSpec) bool {
	return len(spec.Webhook)+len(spec.GitHub)+len(spec.GitLab) == 0
}
