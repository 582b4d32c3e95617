package kafka_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/kafka"
)

func TestARestartedContainerDoesNotWaitOutItsPredecessorsLease(t *testing.T) {
	topic, timing := bustest.KafkaTopic(t), bus.DefaultTiming
	timing.Lifetime, timing.Lease.Lifetime = 4*time.Minute, 4*time.Minute
	awaitLead := func() (cut func(bool)) {
		config, proxy := topic.Proxied()
		connect := func(options bus.Options) (bus.Client, error) { return kafka.Connect(options, timing) }
		client, leads := bustest.Watch(t, connect, bus.Options{Config: config, Identity: "pod"}), make(chan struct{})
		var sharing sync.WaitGroup
		t.Cleanup(sharing.Wait)
		sharing.Go(func() {
			client.Share(t.Context(), bus.Owner{Kind: "sensor", Namespace: "team", Name: "orders"}, bus.Duties{
				Readers: func() []bus.Subscription { return nil },
				Lead:    func(ctx context.Context, _ bus.Term) { close(leads); <-ctx.Done() },
			})
		})
		select {
		case <-leads:
		case <-time.After(time.Minute):
			require.Fail(t, "the pod does not lead")
		}
		return proxy.Cut
	}
	awaitLead()(true)
	kafka.Restart()
	awaitLead()
}
