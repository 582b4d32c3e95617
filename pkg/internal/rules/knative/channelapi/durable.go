package channelapi

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// BusOf returns the EventBus on which a channel stores its events, or "".
func BusOf(channel metav1.Object) string {
	return strings.TrimSpace(channel.GetAnnotations()[names.BusAnnotation])
}

// RetentionOf returns the bounds of a durable channel's stream. An unreadable value gives its default, and an error.
func RetentionOf(channel metav1.Object) (retention routes.Retention, err error) {
	retention = routes.Retention{MaxAge: 24 * time.Hour, MaxBytes: 1 << 30}
	if text, set := channel.GetAnnotations()[kinds.MaxAgeAnnotation]; set {
		if age, bad := time.ParseDuration(text); bad == nil && age >= time.Second {
			retention.MaxAge = age
		} else {
			err = fmt.Errorf("annotation %s is %.40q, so 24h applies; set it to a duration of at least 1s, such as 30m or 168h", kinds.MaxAgeAnnotation, text)
		}
	}
	if text, set := channel.GetAnnotations()[kinds.MaxBytesAnnotation]; set {
		if size, fits := settings.ParseSize(text, 64<<10, 1<<50); fits {
			retention.MaxBytes = size
		} else {
			err = fmt.Errorf("annotation %s is %.40q, so 1Gi applies; set it to a size from 64Ki to 1Pi, such as 10Gi", kinds.MaxBytesAnnotation, text)
		}
	}
	return retention, err
}

// ReplayOf returns the replay that a Subscription asks for, if any.
func ReplayOf(subscription metav1.Object) (replay routes.Replay, err error) {
	text, set := subscription.GetAnnotations()[kinds.ReplayAnnotation]
	if set && (json.Unmarshal([]byte(text), &replay) != nil || replay.Since.IsZero() || replay.Requested.IsZero()) {
		return routes.Replay{}, fmt.Errorf("annotation %s is %.40q, so nothing is replayed; remove it, and use millrace replay", kinds.ReplayAnnotation, text)
	}
	return replay, nil
}
