package kafkacontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

func (c *kafkaController) syncSink(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	sink, exists := c.sinks.Get(ctx, key.Namespace, key.Name)
	if exists {
		sink, err = takeover.ReleaseKnative(ctx, c.sinks, sink)
	}
	if err != nil || !exists || sink.DeletionTimestamp != nil {
		return cmp.Or(err, sweep.ErrGone)
	}

	status, name := sink.Status, kafkaapi.SinkKey(sink).ObjectName()
	service := ingress.Service(sink, kinds.KafkaSink.GroupVersionKind(), name, c.cluster.ServiceHost(sink.Namespace, names.Dispatcher))
	verdict := kafkaroutes.Verdict{Ready: c.refusal(ctx, config, conditions.Addressable, sink.Namespace)}
	if controller.IsRemoved(config) {
		status.AddressStatus, err = duckv1.AddressStatus{}, c.ingress.RemoveService(ctx, service)
	} else if verdict.Ready == nil {
		if err = c.ingress.ApplyService(ctx, service, sink.Namespace); err == nil {
			_, err = c.ingress.ApplyRoute(ctx, routeOf(sink))
		}
		if controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err) {
			return err
		}
		verdict = c.kafka.Sink(ctx, sink)
		verdict.Ready = append(verdict.Ready, address(&status, "http://"+c.cluster.ServiceHost(sink.Namespace, name), conditions.Ready(verdict.Ready), err))
		if _, isForeign := errors.AsType[*owned.ForeignError](err); isForeign {
			err = nil // It is in the cache, so its removal wakes the sink.
		}
	}
	ignored := conditions.Ignored(check.Texts(kafkaapi.CheckSink(sink).Warnings))
	status.Status = conditions.Summarize(sink.Status.Status, sink.Generation, metav1.Now(),
		slices.Concat(verdict.Ready, verdict.Warnings, ignored, []duckv1.Condition{conditions.EventPoliciesReady})...)
	if equality.Semantic.DeepEqual(status, sink.Status) {
		return err
	}
	updated := *sink
	updated.Status = status
	return errors.Join(err, c.sinks.WriteStatus(ctx, &updated, sink.Status.Status, status.Status))
}

// address sets a sink's address once it takes events, and returns Addressable. Until then the one that Knative gave it stays.
// Ours then stays through outages, so that senders retry and keep their destination.
func address(status *eventingv1alpha1.KafkaSinkStatus, url string, served duckv1.Condition, applyErr error) duckv1.Condition {
	ours := duckv1.Address{Name: "http", URL: url}
	hasOurs := status.Address != nil && *status.Address == ours
	switch {
	case applyErr != nil:
		if hasOurs && errors.As(applyErr, new(*owned.ForeignError)) {
			status.AddressStatus = duckv1.AddressStatus{} // It could lead to someone else.
		}
		return conditions.False(conditions.Addressable, reasons.ChannelServiceFailed, "%v", applyErr)
	case served.IsTrue(), hasOurs:
		status.AddressStatus = duckv1.AddressStatus{Address: &ours, Addresses: []duckv1.Address{ours}}
		return conditions.True(conditions.Addressable)
	}
	return conditions.Unknown(conditions.Addressable, reasons.Waiting, "the sink gets its address once it takes events")
}

// routeOf returns the DispatcherRoute by which the shared dispatcher passes on what is sent to Knative's host for KafkaSinks.
func routeOf(sink *eventingv1alpha1.KafkaSink) *operatorv1alpha1.DispatcherRoute {
	key := kafkaapi.SinkKey(sink)
	return &operatorv1alpha1.DispatcherRoute{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       key.Namespace,
			Name:            key.ObjectName(),
			Labels:          map[string]string{names.ManagedByLabel: names.ManagedByValue},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(sink, kinds.KafkaSink.GroupVersionKind())},
		},
		Spec: operatorv1alpha1.DispatcherRouteSpec{Kind: string(key.Kind), Name: key.Name, Service: key.ObjectName()},
	}
}
