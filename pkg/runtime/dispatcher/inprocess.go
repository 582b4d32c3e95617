package dispatcher

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

func runInProcess(ctx context.Context, options Options) error {
	given := options.InProcess
	d := dispatcher{
		options:  options,
		settings: given.Settings,
		channels: fixedList{&messagingv1.InMemoryChannelList{Items: given.Channels}},
		brokers:  fixedList{&operatorv1alpha1.DispatcherRouteList{Items: given.Brokers}},
		routes:   fixedList{&corev1.SecretList{Items: []corev1.Secret{{Data: map[string][]byte{routes.SecretKey: given.Routes}}}}},
		shutdown: shutdownTimes{quiet: inprocess.Quiet, listening: inprocess.Grace / 3, delivering: inprocess.Grace},
	}
	return d.run(ctx, given.Events, given.Admin)
}

// fixedList is a ListerWatcher whose objects never change.
type fixedList struct{ list runtime.Object }

func (f fixedList) List(metav1.ListOptions) (runtime.Object, error) {
	return f.list.DeepCopyObject(), nil
}

func (fixedList) Watch(metav1.ListOptions) (watch.Interface, error) { return watch.NewFake(), nil }

// IsWatchListSemanticsUnSupported has an informer call List.
func (fixedList) IsWatchListSemanticsUnSupported() bool { return true }
