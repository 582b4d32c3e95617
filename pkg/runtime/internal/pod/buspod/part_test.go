package buspod

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	clocktesting "k8s.io/utils/clock/testing"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func healthOf(pod *Pod) (health podstatus.Health) {
	pod.Board.UpdateHealth(func(h *podstatus.Health) { health = *h })
	return health
}

func TestAFaultKeepsItsMessageForAWhileAndEndsAtOnce(t *testing.T) {
	pod, clock := New(Options{}), clocktesting.NewFakeClock(time.Now())
	pod.clock = clock
	part := pod.Part("nats/in")

	part.Report(errors.New("first"))
	clock.Step(faultHold - time.Second)
	part.Report(errors.New("second"))
	assert.Equal(t, map[string]string{"nats/in": "first"}, healthOf(pod).Faults)

	clock.Step(time.Second)
	part.Report(errors.New("third"))
	assert.Equal(t, map[string]string{"nats/in": "third"}, healthOf(pod).Faults)

	part.Report(nil)
	assert.Empty(t, healthOf(pod).Faults)
}

func TestPartsArePendingUntilTheyWorkOrFail(t *testing.T) {
	pod := New(Options{})
	good, bad := pod.Part("good"), pod.Part("bad")
	good.Begin()
	bad.Begin()
	assert.Equal(t, 2, healthOf(pod).Pending)

	good.Report(nil)
	good.Report(nil)
	assert.Equal(t, []int{1, 1}, []int{healthOf(pod).Pending, pod.Working()})
	bad.Report(errors.New("down"))
	assert.Zero(t, healthOf(pod).Pending)

	good.Rest()
	bad.Rest()
	assert.Zero(t, pod.Working())
	assert.Empty(t, healthOf(pod).Faults)
}

func TestAFaultIsOneShortStableLineWithoutCredentials(t *testing.T) {
	for cause, want := range map[string]string{
		`parse "amqp://me:p@ss/word@broker/": bad`:          `parse "amqp://***@broker/": bad`,
		"nats://token@a and\n\tnats://b":                    "nats://***@a and nats://b",
		"read tcp 10.0.0.1:40312->10.0.0.2:5672: it failed": "read tcp 10.0.0.2:5672: it failed",
		strings.Repeat("é", 5000):                           strings.Repeat("é", 400),
	} {
		assert.Equal(t, want, Describe(errors.New(cause)))
	}
}
