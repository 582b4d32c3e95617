package consumercontroller

import (
	"context"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

const lagInterval = 30 * time.Second

// lags holds what the broker last said, by partition. It is not changed once made, and may be nil.
type lags struct{ byPartition map[string]int64 }

func (l *lags) of(partition string) *int64 {
	if l == nil {
		return nil
	}
	if lag, told := l.byPartition[partition]; told {
		return &lag
	}
	return nil
}

// subscribersOf asks a stream's broker who reads its vhost.
type subscribersOf func(context.Context, *rabbitmqv1alpha1.SuperStream) ([]rabbitmq.Subscriber, error)

func askBroker(finder *rabbitmq.Finder) subscribersOf {
	return func(ctx context.Context, stream *rabbitmqv1alpha1.SuperStream) ([]rabbitmq.Subscriber, error) {
		broker, err := finder.Find(ctx, stream)
		if err != nil {
			return nil, err
		}
		return broker.Subscribers(ctx, stream.Spec.Vhost)
	}
}

// syncLag asks the broker for the lag. Only a timer runs it, so that lag reaches status at most once in lagInterval.
func (c *consumerController) syncLag(ctx context.Context, config *operatorv1alpha1.Millrace, name types.NamespacedName) error {
	unwatched := watch.Unobserved(ctx)
	object, exists := c.consumers.Get(unwatched, name.Namespace, name.Name)
	if !exists || controller.IsRemoved(config) {
		c.lags.Set(name, nil)
		return sweep.ErrGone
	}
	sweep.After(ctx, lagInterval)
	var subscribers []rabbitmq.Subscriber
	stream, _, err := c.streamOf(unwatched, object)
	if err == nil {
		subscribers, err = c.subscribers(unwatched, stream)
	}
	if err != nil {
		// The SuperStream's own status says what is wrong with its broker.
		klog.V(4).InfoS("No lag", "consumer", name, "err", err)
	}

	addresses := map[string]string{}
	for _, pod := range c.cluster.ConsumerPods().List(unwatched, cluster.ByController, string(object.UID)) {
		addresses[pod.Labels[names.PartitionLabel]] = pod.Status.PodIP
	}
	told := map[string]int64{}
	for _, s := range subscribers {
		if address, ours := addresses[s.Stream]; ours && s.Active && (s.Group == groupOf(object) || address != "" && s.Host == address) {
			told[s.Stream] = max(told[s.Stream], s.Lag)
		}
	}
	if last := c.lags.Get(unwatched, name); last == nil || !maps.Equal(last.byPartition, told) {
		c.lags.Set(name, &lags{told})
	}
	return nil
}
