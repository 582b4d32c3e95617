package jetstream

import (
	"context"
	"crypto/rand"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func (c *client) Append(ctx context.Context, plan bus.StorePlan, events [][]byte) error {
	for _, body := range events {
		if err := c.Publish(ctx, bus.Message{ID: rand.Text(), Body: body, Store: plan.Store}); err != nil {
			return err
		}
	}
	return nil
}
