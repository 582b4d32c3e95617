package jetstream

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func (c *client) Share(ctx context.Context, owner bus.Owner, duties bus.Duties) {
	bus.Share(ctx, c, owner, duties)
}
