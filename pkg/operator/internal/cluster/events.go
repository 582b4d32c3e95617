package cluster

import (
	"context"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/kubernetes"
	kubescheme "k8s.io/client-go/kubernetes/scheme"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/scheme"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// EventScheme knows Kubernetes' kinds and ours. A typed object does not say its kind, and a recorder drops the events
// of one that its scheme lacks.
var EventScheme = sync.OnceValue(func() *runtime.Scheme {
	all := runtime.NewScheme()
	utilruntime.Must(kubescheme.AddToScheme(all))
	utilruntime.Must(scheme.AddToScheme(all))
	return all
})

// eventLimits lets each Pod of a large consumer have its event. The defaults merge an object's events after 10, and drop them after 25.
var eventLimits = record.CorrelatorOptions{MaxEvents: 1000, BurstSize: 1000}

// NewEventRecorder returns a recorder for users' objects, which works until ctx ends.
func NewEventRecorder(ctx context.Context, client kubernetes.Interface) record.EventRecorder {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(eventLimits))
	broadcaster.StartRecordingToSink(eventSink{&corev1client.EventSinkImpl{Interface: client.CoreV1().Events("")}})
	return broadcaster.NewRecorder(EventScheme(), corev1.EventSource{Component: names.Operator})
}

// eventSink drops an event whose namespace is gone, as client-go does for one that is being deleted.
type eventSink struct{ record.EventSink }

func (s eventSink) Create(event *corev1.Event) (*corev1.Event, error) {
	created, err := s.EventSink.Create(event)
	if apierrors.IsNotFound(err) {
		return event, nil
	}
	return created, err
}
