package sensor

import (
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/email"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/http"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/k8s"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/log"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/nats"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/slack"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/workflow"
)

// kinds has a line for each kind that is served, by its key in a template.
var kinds = map[string]func(trigger.Env) (trigger.Action, error){
	"argoWorkflow": workflow.New,
	"email":        email.New,
	"http":         http.New,
	"k8s":          k8s.New,
	"kafka":        kafka.New,
	"log":          log.New,
	"nats":         nats.New,
	"slack":        slack.New,
}

func newAction(template *eventsv1alpha1.TriggerTemplate, env trigger.Env) (trigger.Action, error) {
	name := triggerspec.KindOf(template).Key
	if kinds[name] == nil {
		return nil, fmt.Errorf("there is no trigger of kind %q", name)
	}
	return kinds[name](env)
}
