package operatortest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/tools/reference"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// recorder fails the test for an event that the real one would drop. client-go's fake takes any object.
type recorder struct {
	*record.FakeRecorder

	t *testing.T
}

func (r recorder) Event(object runtime.Object, eventType, reason, message string) {
	_, err := reference.GetReference(cluster.EventScheme(), object)
	if assert.NoError(r.t, err, "the event %s would be lost", reason) {
		r.FakeRecorder.Event(object, eventType, reason, message)
	}
}

func (r recorder) Eventf(object runtime.Object, eventType, reason, format string, args ...any) {
	r.Event(object, eventType, reason, fmt.Sprintf(format, args...))
}
