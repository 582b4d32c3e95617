package lease

import (
	"context"
	"errors"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"
)

// withElectionLog returns a context in which the elector logs a lost race, or its own resignation, as information.
func withElectionLog(ctx context.Context) context.Context {
	logger := klog.FromContext(ctx).WithCallDepth(1)
	return klog.NewContext(ctx, logger.WithSink(electionLog{logger.GetSink()}))
}

type electionLog struct{ logr.LogSink }

func (l electionLog) Error(err error, message string, keysAndValues ...any) {
	if isRace(err) || errors.Is(err, context.Canceled) {
		l.Info(0, message, append(keysAndValues, "cause", err)...)
	} else {
		l.LogSink.Error(err, message, keysAndValues...)
	}
}

func isRace(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
