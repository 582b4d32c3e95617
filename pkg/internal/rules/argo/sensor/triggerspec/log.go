package triggerspec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func describeLog(*eventsv1alpha1.LogTrigger) Kind { return Kind{} }

func checkLog(at check.At, t *eventsv1alpha1.LogTrigger, _ writtenLater) {
	if t.IntervalSeconds < 0 {
		at.Field("intervalSeconds").Invalid("must be 0 or more")
	}
}
