// Package status holds what the statuses of all kinds share: the Ready summary, transition times, and the write with
// its Warning events.
package status

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Update says when a changed status is written, and which events announce it.
type Update struct {
	// Delay puts off the write of a status that is likely to change again soon. It counts from the first sync that asks for it.
	Delay    time.Duration
	warnings []warning
}

type warning struct{ reason, message string }

// Warn adds a Warning event.
func (u *Update) Warn(reason, message string) {
	u.warnings = append(u.warnings, warning{reason, message})
}

// Write calls store unless the update is delayed, and then records the update's events. It records none for a status
// that was not stored, because the next sync would find the same change and repeat them. It returns the stored object,
// or else the given one.
func Write[T runtime.Object](ctx context.Context, events record.EventRecorder, object T, u Update, store func() (T, error)) (T, error) {
	isDelayed := u.Delay > 0 && sweep.Hold(ctx, u.Delay)
	if isDelayed {
		return object, nil
	}
	written, err := store()
	if err != nil {
		return object, err
	}
	for _, w := range u.warnings {
		events.Event(written, corev1.EventTypeWarning, w.reason, w.message)
	}
	return written, nil
}
