package sourcespec

import (
	"maps"
	"slices"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// Events lists a spec's entries, by type and then by name. It has a line for each type that is served.
func Events(spec *eventsv1alpha1.EventSourceSpec) []Event {
	return slices.Concat(
		serve("amqp", spec.AMQP, describeAMQP, checkAMQP),
		serve("calendar", spec.Calendar, describeCalendar, checkCalendar),
		serve("file", spec.File, describeFile, checkFile),
		serve("github", spec.GitHub, describeGitHub, checkGitHub),
		serve("gitlab", spec.GitLab, describeGitLab, checkGitLab),
		serve("kafka", spec.Kafka, describeKafka, checkKafka),
		serve("mqtt", spec.MQTT, describeMQTT, checkMQTT),
		serve("nats", spec.NATS, describeNATS, checkNATS),
		serve("redis", spec.Redis, describeRedis, checkRedis),
		serve("redisStream", spec.RedisStream, describeRedisStream, checkRedisStream),
		serve("resource", spec.Resource, describeResource, checkResource),
		serve("webhook", spec.Webhook, describeWebhook, checkWebhook),
	)
}

func serve[Source any](key string, sources map[string]Source, describe func(*Source) Event, checkOne func(check.At, *Source)) []Event {
	var events []Event
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		source := sources[name]
		event := describe(&source)
		event.Type, event.Name = key, name
		event.check = func(at check.At) { checkOne(at, &source) }
		event.Store, event.Remove = func() { sources[name] = source }, func() { delete(sources, name) }
		events = append(events, event)
	}
	return events
}
