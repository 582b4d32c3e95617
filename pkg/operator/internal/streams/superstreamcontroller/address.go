package superstreamcontroller

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

const addressable = rabbitmq.ConditionAddressable

// storeAddress sets Addressable, and the address once that works. The address then stays through outages, so that senders retry
// and Subscriptions keep their destination.
func (r *run) storeAddress(ctx context.Context, status *rabbitmqv1alpha1.SuperStreamStatus, failure error) {
	was := rabbitmq.Addressable(r.stream)
	next, isWithheld := r.computeAddressable(ctx, was, failure)
	switch {
	case isWithheld:
		status.Address = nil
	case next.IsTrue():
		host := r.cluster.ServiceHost(r.stream.Namespace, names.Dispatcher)
		key := routes.Key{Kind: routes.SuperStreamKind, Namespace: r.stream.Namespace, Name: r.stream.Name}
		status.Address = &duckv1.Address{Name: "http", URL: "http://" + host + key.Path()}
	}
	since := was.LastTransitionTime
	if was.Status != next.Status {
		since = metav1.Now()
	}
	status.Conditions = append(status.Conditions,
		rabbitmqv1alpha1.Condition{Type: addressable, Status: next.Status, Reason: next.Reason, Message: next.Message, LastTransitionTime: since})
}

func (r *run) computeAddressable(ctx context.Context, was rabbitmqv1alpha1.Condition, failure error) (next duckv1.Condition, isWithheld bool) {
	switch {
	case errors.Is(failure, errRemoved):
		return conditions.False(addressable, reasons.Removed, "the operator's managementState is Removed"), true
	case r.stream.DeletionTimestamp != nil:
		return conditions.False(addressable, reasons.Deleting, "the SuperStream is being deleted"), true
	case errors.Is(failure, errConflict), failure != nil && was.Reason == reasons.Conflict: // Another failure settles no conflict.
		return conditions.False(addressable, reasons.Conflict, "its names on the broker are another SuperStream's; see the condition Ready"), true
	}

	_, err := r.finder.StreamBroker(ctx, r.stream)
	if withheld, ok := errors.AsType[*rabbitmq.NoAddressError](err); ok {
		return conditions.False(addressable, withheld.Reason, "%s", withheld.Message), true
	}
	switch channels := components.Channels.State(ctx, r.cluster, r.config); {
	case !channels.Active:
		return conditions.False(addressable, reasons.NoDispatcher, "an address needs the component channels: %s", channels.Message), false
	case len(r.partitions) == 0:
		return conditions.False(addressable, reasons.NotDeclared, "the broker does not have the stream yet; see the condition Ready"), true
	case err != nil && !errors.Is(err, watch.ErrLoading) && !controller.IsRequestError(err): // Through those, the last route stays.
		return conditions.False(addressable, reasons.BrokerNotFound, "%v", err), false
	}
	wasServed := was.Status == corev1.ConditionTrue && len(r.stream.Status.Partitions) == len(r.partitions)
	return r.routing.Publishing(ctx, addressable, r.stream.Namespace, r.stream.Name, len(r.partitions), wasServed), false
}
