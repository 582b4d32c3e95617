//go:build stress

package eventsource

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestStressASubscriberLosesNothingInAnOutageOfTheBusThatOutlastsItsTerm(t *testing.T) {
	t.Parallel()
	on, origin := bustest.JetStream(t), newSubject(t)
	pods := []*testPod{runSubscriber(t, on, origin.spec(""), 0).awaitListening(), runSubscriber(t, on, origin.spec(""), 0)}
	on.Stop()
	for deadline := time.Now().Add(2 * patience); pods[0].health().Active; time.Sleep(10 * tick) {
		require.True(t, time.Now().Before(deadline), "the term did not end")
		origin.send()
	}
	for range 100 {
		origin.send()
	}
	on.Start()
	origin.expectAll(pods[0])
}
