//go:build e2e && stress

package e2e

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// It prints two times for the creates: while the operator works beside them, and alone, with the operator unmanaged.
// The ratio is to the shorter, so that a disturbed baseline cannot flatter it.
func TestStressScaleTriggers(t *testing.T) {
	const triggers = 1000
	installed, subscriber := restartInstallation(t), newSink(t, nil)
	create := func(s space) time.Duration {
		start := time.Now()
		fromManyClients(t, 0, triggers, func(i int) error {
			_, err := millrace.EventingV1().Triggers(s.name).Create(t.Context(), triggerOfType(fmt.Sprint("t", i), fmt.Sprint("type", i), subscriber.URL), metav1.CreateOptions{})
			return err
		})
		return time.Since(start)
	}

	s, idle := newSpace(t), newSpace(t)
	t.Cleanup(s.deleteAtLength)
	s.apply(bareBroker)
	s.awaitReady("broker/b")
	configure(t, `{"managementState": "Unmanaged"}`)
	installed.awaitRest()
	alone := create(idle)
	idle.deleteAtLength()
	configure(t, `{"managementState": "Managed"}`)
	installed.awaitRest()

	installed.logMemory("at rest")
	before := installed.requests()
	var creates sync.WaitGroup
	var beside time.Duration
	start := time.Now()
	s.awaitReadyTriggers(triggers, func() { creates.Go(func() { beside = create(s) }) })
	allReady := time.Since(start)
	creates.Wait()

	event := newEvent(t.Context(), s.address("broker/b"), "1", http.NoBody)
	event.Header.Set("Ce-Type", fmt.Sprint("type", triggers-1))
	require.Equal(t, accepted, post(newClient(t), event))
	assert.Equal(t, 1, subscriber.count("1"))

	eventually(t, "every label", func() bool {
		bare, err := millrace.EventingV1().Triggers(s.name).List(t.Context(), metav1.ListOptions{LabelSelector: "!eventing.knative.dev/broker", ResourceVersion: "0"})
		return err == nil && len(bare.Items) == 0
	})
	allLabelled := time.Since(start)
	installed.awaitRest()
	made := installed.requests().since(before)
	t.Logf("the creates alone %.1f s, beside the operator %.1f s; all Ready %.1f s (%.1fx the faster creates), all labelled %.1f s; %.2f writes and %.2f reads a Trigger",
		alone.Seconds(), beside.Seconds(), allReady.Seconds(), allReady.Seconds()/min(alone, beside).Seconds(), allLabelled.Seconds(),
		float64(made.writes)/triggers, float64(made.reads)/triggers)
	installed.logMemory("with all Triggers")
	assert.LessOrEqual(t, float64(made.writes)/triggers, 3.0)
}
