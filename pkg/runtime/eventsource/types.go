package eventsource

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/amqp"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/calendar"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/file"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/github"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/gitlab"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/mqtt"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/nats"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redis"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redisstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/resource"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/webhook"
)

// typesOf has a line for each type that is served, by its key in the spec.
func typesOf(spec *eventsv1alpha1.EventSourceSpec) map[string]sourceType {
	return map[string]sourceType{
		"amqp":        listens(spec.AMQP, amqp.New),
		"calendar":    listens(spec.Calendar, calendar.New),
		"file":        listens(spec.File, file.New),
		"github":      serves(spec.GitHub, github.New, github.Targets),
		"gitlab":      serves(spec.GitLab, gitlab.New, gitlab.Targets),
		"kafka":       listens(spec.Kafka, kafka.New),
		"mqtt":        listens(spec.MQTT, mqtt.New),
		"nats":        listens(spec.NATS, nats.New),
		"redis":       listens(spec.Redis, redis.New),
		"redisStream": listens(spec.RedisStream, redisstream.New),
		"resource":    listens(spec.Resource, resource.New),
		"webhook":     serves(spec.Webhook, webhook.New, nil),
	}
}

// sourceType makes what runs the entry that an Env names: a listener, or else a route's format and hooks.
type sourceType struct {
	listener func(source.Env) (source.Listener, error)
	format   func(source.Env) (endpoint.Format, error)
	targets  func(source.Env) ([]hooks.Target, error)
}

func listens[Spec any](specs map[string]Spec, listener func(source.Env, Spec) (source.Listener, error)) sourceType {
	return sourceType{listener: forEntry(specs, listener)}
}

// serves describes a type that receives HTTP. targets is nil if it registers no hooks.
func serves[Spec any](specs map[string]Spec, format func(source.Env, Spec) (endpoint.Format, error),
	targets func(source.Env, Spec) ([]hooks.Target, error),
) sourceType {
	return sourceType{format: forEntry(specs, format), targets: forEntry(specs, targets)}
}

func forEntry[Spec, Made any](specs map[string]Spec, construct func(source.Env, Spec) (Made, error)) func(source.Env) (Made, error) {
	return func(env source.Env) (Made, error) { return construct(env, specs[env.Name]) }
}
