// Package messagetest helps to test the triggers that send a message.
package messagetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// Payload is that of every Attempt.
const Payload = `{"order":7}`

// New returns an action that reads the selectors of package keystest, and is closed with the test.
func New[Action trigger.Action](t testing.TB, construct func(trigger.Env) (trigger.Action, error)) Action {
	action, err := construct(trigger.Env{Name: "notify", Keys: keystest.Read})
	require.NoError(t, err)
	t.Cleanup(action.Close)
	return action.(Action)
}

// Attempt is the first of a firing.
func Attempt(template eventsv1alpha1.TriggerTemplate) *trigger.Attempt {
	return &trigger.Attempt{
		Resolved: firing.Resolved{Template: &template, Payload: []byte(Payload)},
		Firing:   &trigger.Firing{Key: "0123456789abcdef0123456789abcdef"},
	}
}

// SecureHeaders lists one header.
func SecureHeaders(name, value string) []eventsv1alpha1.SecureHeader {
	return []eventsv1alpha1.SecureHeader{{Name: name, ValueFrom: &eventsv1alpha1.ValueSource{SecretKeyRef: keystest.Secret(value)}}}
}
