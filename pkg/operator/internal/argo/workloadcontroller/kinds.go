package workloadcontroller

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// The controllers' names.
const (
	EventSourceName = "eventsource"
	SensorName      = "sensor"
)

// kind is all that differs between the controllers.
type kind struct {
	argospec.Kind

	cache func(*cluster.Cluster) *watch.Cache[*argo.Object]
	// command is the pods' subcommand.
	command string
	// env comes before the template's variables.
	env []corev1.EnvVar
	// provided returns the conditions about the spec.
	provided func(*check.Findings) []duckv1.Condition
	// working is the type of the condition about the parts, and failing its reason when one has a fault.
	working, failing string
	// partPrefix goes before the name of a reader in a message.
	partPrefix string
	// failsWithEvents means that working is False while events are held or failed.
	failsWithEvents bool
	// sharesWork means that the pods divide the readers among themselves.
	sharesWork bool
	// stateFormat changes when pods convert their state on the bus to a form that earlier ones cannot read.
	stateFormat string
}

var eventSource = kind{
	Kind:    argospec.EventSource,
	cache:   func(c *cluster.Cluster) *watch.Cache[*argo.Object] { return c.EventSources() },
	command: "source",
	provided: func(findings *check.Findings) []duckv1.Condition {
		return []duckv1.Condition{argo.Checked(findings, reasons.InvalidEventSource).As("SourcesProvided")}
	},
	working:    "Listening",
	failing:    reasons.ListenerFailing,
	partPrefix: "event/",
}

var sensor = kind{
	Kind:    argospec.Sensor,
	cache:   func(c *cluster.Cluster) *watch.Cache[*argo.Object] { return c.Sensors() },
	command: "sensor",
	// The kubelet fills it in, so a limit from a LimitRange counts too. Without a limit it is the node's memory.
	env: []corev1.EnvVar{{Name: names.MemoryLimitVariable, ValueFrom: &corev1.EnvVarSource{
		ResourceFieldRef: &corev1.ResourceFieldSelector{Resource: "limits.memory", Divisor: resource.MustParse("1")},
	}}},
	provided: func(findings *check.Findings) []duckv1.Condition {
		dependencies, others := findings.Split("spec.dependencies")
		return []duckv1.Condition{
			argo.Checked(dependencies, reasons.InvalidDependencies).As("DependenciesProvided"),
			argo.Checked(others, reasons.InvalidTriggers).As("TriggersProvided"),
		}
	},
	working:         "Triggering",
	failing:         reasons.TriggerFailing,
	partPrefix:      "trigger/",
	failsWithEvents: true,
	sharesWork:      true,
	stateFormat:     "2",
}

// NewSensor returns the controller of Sensors. Its watches of pods end with ctx.
func NewSensor(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return newController(ctx, c, sensor)
}

// NewEventSource returns the controller of EventSources. Its watches of pods end with ctx.
func NewEventSource(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return newController(ctx, c, eventSource)
}
