package eventsource

import (
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/route"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/amqp"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/calendar"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/file"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/github"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/gitlab"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/mqtt"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/nats"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redis"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redisstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/resource"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/webhook"
)

func newListener(spec *eventsv1alpha1.EventSourceSpec, sourceType string, env source.Env) (source.Listener, error) {
	switch sourceType {
	case "amqp":
		return amqp.New(env, spec.AMQP[env.Name])
	case "calendar":
		return calendar.New(env, spec.Calendar[env.Name])
	case "file":
		return file.New(env, spec.File[env.Name])
	case "kafka":
		return kafka.New(env, spec.Kafka[env.Name])
	case "mqtt":
		return mqtt.New(env, spec.MQTT[env.Name])
	case "nats":
		return nats.New(env, spec.NATS[env.Name])
	case "redis":
		return redis.New(env, spec.Redis[env.Name])
	case "redisStream":
		return redisstream.New(env, spec.RedisStream[env.Name])
	case "resource":
		return resource.New(env, spec.Resource[env.Name])
	}
	return nil, fmt.Errorf("there is no listener of type %s", sourceType)
}

func newFormat(spec *eventsv1alpha1.EventSourceSpec, sourceType string, env source.Env) (route.Format, error) {
	switch sourceType {
	case "github":
		return github.New(env, spec.GitHub[env.Name])
	case "gitlab":
		return gitlab.New(env, spec.GitLab[env.Name])
	}
	return webhook.New(spec.Webhook[env.Name]), nil
}

func hookTargets(spec *eventsv1alpha1.EventSourceSpec, sourceType string, env source.Env) ([]hooks.Target, error) {
	switch sourceType {
	case "github":
		return github.Targets(env, spec.GitHub[env.Name])
	case "gitlab":
		return gitlab.Targets(env, spec.GitLab[env.Name])
	}
	return nil, nil
}
