package bus

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/kafkaclient"
)

// createTopic creates a topic with up to three replicas. It returns nil if the topic exists.
func (c *kafkaClient) createTopic(ctx context.Context, name string, partitions int32, configs map[string]string) error {
	return kafkaclient.CreateTopic(ctx, c.producer, name, partitions, configs)
}
