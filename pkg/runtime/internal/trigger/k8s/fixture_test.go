package k8s

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

const (
	generatedJob = `{"apiVersion":"batch/v1","kind":"Job","metadata":{"generateName":"build-","labels":{"team":"a"}}}`
	namedJob     = `{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"build"}}`
	namedKey     = "jobs/ns/build"
)

type fixture struct {
	*kubeobjects.Server
	t   *testing.T
	env trigger.Env
}

func start(t *testing.T) *fixture {
	t.Parallel()
	server := kubeobjects.Start(t)
	server.AddKind("batch/v1", "Job", "jobs", true)
	return &fixture{server, t, trigger.Env{Namespace: "ns", Sensor: "hook", Name: "make", Kube: server.Config}}
}

func (f *fixture) action() trigger.Action {
	action, err := New(f.env)
	require.NoError(f.t, err)
	f.t.Cleanup(action.Close)
	return action
}

// run uses a new action, as a pod that has just started does.
func (f *fixture) run(attempt *trigger.Attempt) error { return f.action().Run(f.t.Context(), attempt) }

func (f *fixture) field(key, path string) string {
	object := f.Get(key)
	require.NotNil(f.t, object, key)
	data, err := object.MarshalJSON()
	require.NoError(f.t, err)
	return gjson.GetBytes(data, path).String()
}

// attempt is the first of a firing. Its parameters are pairs of a path and a text.
func attempt(number int, operation, source string, parameters ...string) *trigger.Attempt {
	spec := &eventsv1alpha1.K8sTrigger{Operation: operation, Source: &eventsv1alpha1.ObjectSource{Inline: &source}}
	edit := func(object []byte) (_ []byte, err error) {
		for i := 0; i < len(parameters) && err == nil; i += 2 {
			object, err = sjson.SetBytes(object, parameters[i], parameters[i+1])
		}
		return object, err
	}
	return &trigger.Attempt{
		Resolved: firing.Resolved{Template: &eventsv1alpha1.TriggerTemplate{K8s: spec}, EditObject: edit},
		Firing:   &trigger.Firing{Key: fmt.Sprintf("%032x", number)},
	}
}
