package k8s

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

const done = `{"metadata":{"labels":{"phase":"Done"}}}`

func (f *fixture) awaitDone(required bool) {
	f.env.Policy = &eventsv1alpha1.Policy{K8s: &eventsv1alpha1.K8sPolicy{
		Labels:                map[string]string{"phase": "Done"},
		Backoff:               &eventsv1alpha1.Backoff{Steps: 3, Duration: []byte(`"1ms"`)},
		ErrorOnBackoffTimeout: required,
	}}
}

func TestThePolicyRereadsTheObjectUntilItHasTheLabels(t *testing.T) {
	f := start(t)
	f.awaitDone(true)
	var reads atomic.Int32
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		if r.Verb == "get" && reads.Add(1) == 3 {
			f.Merge(namedKey, done)
		}
		return nil
	})
	require.NoError(t, f.run(attempt(1, "patch", namedJob)))
	assert.EqualValues(t, 3, reads.Load())
}

func TestRunningOutOfStepsFailsOnlyWithTheFlag(t *testing.T) {
	f := start(t)
	f.awaitDone(false)
	require.NoError(t, f.run(attempt(1, "update", namedJob)))
	f.awaitDone(true)
	err := f.run(attempt(1, "update", namedJob))
	require.ErrorContains(t, err, "did not get the labels phase=Done")
	assert.True(t, trigger.IsRejected(err))
}

func TestNeitherARetryNorACrashMakesASecondObjectWhileThePolicyFails(t *testing.T) {
	f := start(t)
	f.awaitDone(true)
	before := attempt(1, "create", generatedJob)
	require.Error(t, f.run(before))
	require.Error(t, f.run(before))
	require.Len(t, f.Keys(), 1)

	f.Merge(f.Keys()[0], done)
	require.NoError(t, f.run(attempt(1, "create", generatedJob)))
	assert.Len(t, f.Keys(), 1)
}

func TestARetryWaitsForTheSameObjectAfterAReadErrorOrWithAFixedName(t *testing.T) {
	f := start(t)
	f.awaitDone(true)
	named, generated := attempt(1, "create", namedJob), attempt(2, "create", generatedJob)
	require.ErrorContains(t, f.run(named), "did not get the labels")
	f.Allow("create")
	require.ErrorContains(t, f.run(generated), "may not get jobs.batch")

	f.Allow("create", "get")
	for _, key := range f.Keys() {
		f.Merge(key, done)
	}
	require.NoError(t, f.run(named))
	require.NoError(t, f.run(generated))
	assert.Len(t, f.Keys(), 2)
}

func TestAShutdownDuringThePolicyIsNoSuccess(t *testing.T) {
	f := start(t)
	f.awaitDone(false)
	f.env.Policy.K8s.Backoff.Duration = []byte(`"1h"`)
	ctx, cancel := context.WithCancel(t.Context())
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		if r.Verb == "get" {
			cancel()
		}
		return nil
	})
	require.ErrorIs(t, f.action().Run(ctx, attempt(1, "create", generatedJob)), context.Canceled)
}

func TestAnObjectThatGoesBeforeThePolicyHasSeenItIsNotMadeAgain(t *testing.T) {
	f := start(t)
	f.awaitDone(true)
	f.Allow("create", "delete")
	try := attempt(1, "create", namedJob)
	err := f.run(try)
	require.ErrorContains(t, err, "may not get")
	assert.False(t, trigger.IsRejected(err))

	require.NoError(t, f.run(attempt(2, "delete", namedJob)))
	f.Allow("create", "get")
	assert.True(t, trigger.IsRejected(f.run(try)))
	assert.Empty(t, f.Keys())
}
