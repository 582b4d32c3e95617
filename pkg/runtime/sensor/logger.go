package sensor

import (
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// logger is the log of one trigger, with a rate limit for failures.
type logger struct {
	klog.Logger

	limiter *rate.Limiter
}

func newLogger(sensor, trigger string, fields map[string]string) *logger {
	log := klog.Background().WithValues("sensor", sensor, "trigger", trigger)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		log = log.WithValues(name, fields[name])
	}
	return &logger{log, rate.NewLimiter(rate.Every(time.Second), 20)}
}

// sometimes logs a failure that may come with every event. The metrics count them all.
func (l *logger) sometimes(what string, cause error, details ...any) {
	if l.limiter.Allow() {
		l.WithCallDepth(1).Info(what, append(details, "cause", buspod.Describe(cause))...)
	}
}

// catchPanic turns a panic into a rejection, since the same event would cause it again.
func (l *logger) catchPanic(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = trigger.Rejected(fmt.Errorf("internal error: %v", cause))
			l.sometimes("Recovered from a panic", err, "stack", string(debug.Stack()))
		}
	}()
	return do()
}
