package common

import (
	"context"
	"errors"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/klog/v2"
)

// Keep cancelled work out of the error log: client-go reports a watch that a shutdown interrupts as failed.
// The first handler is the one that logs.
func init() {
	logError := utilruntime.ErrorHandlers[0]
	utilruntime.ErrorHandlers[0] = func(ctx context.Context, err error, message string, keysAndValues ...any) {
		if !errors.Is(err, context.Canceled) && !errors.Is(ctx.Err(), context.Canceled) {
			logError(klog.NewContext(ctx, klog.FromContext(ctx).WithCallDepth(1)), err, message, keysAndValues...)
		}
	}
}
