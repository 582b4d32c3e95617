package revision

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
)

// Reader reads from the API server or from a cache of it. What it returns must not be changed.
type Reader interface {
	ConfigMap(ctx context.Context, namespace, name string) (*corev1.ConfigMap, error)
	Secret(ctx context.Context, namespace, name string) (*corev1.Secret, error)
	History(ctx context.Context, series Series) (History, error)
}

// Live reads from the API server.
type Live struct{ Client corev1client.CoreV1Interface }

// ConfigMap implements Reader.
func (l Live) ConfigMap(ctx context.Context, namespace, name string) (*corev1.ConfigMap, error) {
	return l.Client.ConfigMaps(namespace).Get(ctx, name, metav1.GetOptions{})
}

// Secret implements Reader.
func (l Live) Secret(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	return l.Client.Secrets(namespace).Get(WithoutBodyLogs(ctx), name, metav1.GetOptions{})
}

// History implements Reader.
func (l Live) History(ctx context.Context, series Series) (History, error) {
	list, err := l.Client.ConfigMaps(series.Namespace).List(ctx,
		metav1.ListOptions{LabelSelector: MarkerSelector + "," + seriesLabel + "=" + series.ID})
	if err != nil {
		return History{}, err
	}
	markers := make([]*corev1.ConfigMap, len(list.Items))
	for i := range list.Items {
		markers[i] = &list.Items[i]
	}
	return series.HistoryOf(markers), nil
}

// WithoutBodyLogs returns a context for requests about Secrets: client-go logs bodies at high verbosity. Errors are still logged.
func WithoutBodyLogs(ctx context.Context) context.Context {
	const beyondAnyLevel = 100
	return klog.NewContext(ctx, klog.FromContext(ctx).V(beyondAnyLevel))
}
