package jetstream

import (
	"context"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// createEphemeral makes a consumer in the memory of one server, which removes it once it is idle.
// Just after a server's crash the cluster may still pick that one, or have no leader, and then nobody answers.
// So the request is repeated, and the first answer counts.
func createEphemeral(ctx context.Context, stream jetstream.Stream, config jetstream.ConsumerConfig) (jetstream.Consumer, error) {
	// A stream that keeps messages by interest wants a consumer on each of its replicas.
	config.MemoryStorage = true
	if stream.CachedInfo().Config.Retention == jetstream.LimitsPolicy {
		config.Replicas = 1
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type answer struct {
		consumer jetstream.Consumer
		err      error
	}
	answers := make(chan answer, 1)
	for again := time.Tick(resendAfter); ; {
		go func() {
			consumer, err := stream.CreateConsumer(ctx, config)
			select {
			case answers <- answer{consumer, err}:
			default:
			}
		}()
		select {
		case first := <-answers:
			return first.consumer, first.err
		case <-again:
		}
	}
}
