package brokercontroller

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

func (c *brokerController) syncBroker(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	memory := c.memories.Of(key, "")
	if !memory.pause(ctx) {
		return ctx.Err()
	}
	defer func() { memory.lastRun = time.Now() }()

	b, exists := c.brokers.Get(ctx, key.Namespace, key.Name)
	var err error
	if exists && brokerapi.ClassOf(b) != "" && !c.isAnothers(ctx, config, brokerapi.ClassOf(b)) {
		if b, err = takeover.ReleaseKnative(ctx, c.brokers, b); err != nil {
			return err
		}
	}
	if !exists || b.DeletionTimestamp != nil {
		c.writeNotes(ctx, key, memory, nil, progress{}, nil)
		c.memories.Forget(key)
		return sweep.ErrGone
	}
	if controller.IsManaged(config) {
		if b, err = c.fillDefaults(ctx, b, memory); isTransient(ctx, err) {
			return err
		}
	}
	if class := brokerapi.ClassOf(b); class == "" || c.isAnothers(ctx, config, class) {
		return errors.Join(retried(err), c.reportDefaults(ctx, b, err))
	}

	var seen observedBroker
	switch channels := components.Channels.State(ctx, c.cluster, config); {
	case controller.IsRemoved(config):
		seen.refusal = conditions.False("", reasons.Removed, "the operator's managementState is Removed")
		err = c.ingress.RemoveService(ctx, ingress.Service(b, kinds.Broker.GroupVersionKind(), brokerapi.KeyOf(b).ObjectName(), ""))
	case err != nil:
		seen.refusal, err = conditions.False("", reasons.DefaultsFailed, "%v", err), retried(err)
	case !channels.Active:
		seen.refusal = conditions.False("", reasons.DispatcherDeploymentDoesNotExist, "Brokers need the dispatchers of the component channels: %s", channels.Message)
	default:
		if seen, err = c.serve(ctx, key, b, memory); isTransient(ctx, err) {
			return err
		}
	}
	seen.sink, seen.sinkResolved = c.resolver.Delivery(ctx, b.Spec.Delivery, b.Namespace)
	seen.knatives = takeover.KnativeChannelAnnotations(ctx, c.cluster, b.Status.Annotations)
	return errors.Join(err, c.writeBrokerStatus(ctx, b, planBroker(b, seen, metav1.Now())))
}

// isTransient reports whether an error should end a run before it shows in status.
func isTransient(ctx context.Context, err error) bool {
	return controller.IsPassing(err) || err != nil && ctx.Err() != nil || controller.HoldForBriefOutage(ctx, err)
}

// retried returns an error if another try may end it. Any other follows from what was read, whose change wakes the reader.
func retried(err error) error {
	if _, foreign := errors.AsType[*owned.ForeignError](err); foreign || !controller.IsRequestError(err) {
		return nil
	}
	return err
}

// reportDefaults says why a Broker that is not ours lacks its defaults. Only one without a class has no controller that
// the status belongs to.
func (c *brokerController) reportDefaults(ctx context.Context, b *eventingv1.Broker, err error) error {
	status := *b.Status.DeepCopy()
	switch {
	case err != nil && brokerapi.ClassOf(b) == "":
		status.Status = conditions.Next(b.Status.Status, b.Generation, metav1.Now(),
			[]duckv1.Condition{conditions.False(duckv1.ConditionReady, reasons.DefaultsFailed, "%v", err)})
	case err != nil:
		c.cluster.Events.Event(b, corev1.EventTypeWarning, reasons.DefaultsFailed, err.Error())
	case status.Condition(duckv1.ConditionReady).Reason == reasons.DefaultsFailed:
		status.Conditions = nil
	}
	return c.writeBrokerStatus(ctx, b, status)
}

func (c *brokerController) writeBrokerStatus(ctx context.Context, b *eventingv1.Broker, status eventingv1.BrokerStatus) error {
	if equality.Semantic.DeepEqual(status, b.Status) {
		return nil
	}
	updated := *b
	updated.Status = status
	return c.brokers.WriteStatus(ctx, &updated, b.Status.Status, status.Status)
}

// admit returns the namespace of a filled Broker's dispatcher, or why the Broker is left as it is.
func (c *brokerController) admit(ctx context.Context, b *eventingv1.Broker, seen *observedBroker) (dispatcher string, err error) {
	findings := brokerapi.CheckBroker(b)
	seen.ignored = check.Texts(findings.Warnings)
	_, findings = findings.Split("spec.delivery") // That holds up only the Triggers that inherit it.
	dispatcher, err = brokerapi.DispatcherNamespace(b, c.cluster.Namespace)
	if err = cmp.Or(findings.Err(), err); err == nil {
		err = c.checkConfigNamespace(ctx, b)
	}
	return dispatcher, err
}

// serve applies a filled Broker's Service and route, and observes what has become of them.
func (c *brokerController) serve(ctx context.Context, key sweep.Key, b *eventingv1.Broker, memory *brokerMemory) (seen observedBroker, err error) {
	routeKey := brokerapi.KeyOf(b)
	seen.filled = true
	dispatcher, err := c.admit(ctx, b, &seen)
	if err != nil {
		seen.refusal = conditions.False("", reasons.InvalidSpec, "%v", err)
		return seen, retried(err)
	}
	stored := c.ingress.StoredRoute(ctx, b, routeKey)
	seen.templateErr = c.checkMemoryIsMeant(ctx, b)
	if isTransient(ctx, seen.templateErr) {
		return seen, seen.templateErr
	}
	// One that is served already goes on, with a False condition, since stopping it would lose more.
	if seen.templateErr != nil && stored == nil {
		seen.refusal = conditions.False("", reasons.ChannelTemplateFailed, "%v", seen.templateErr)
		return seen, retried(seen.templateErr)
	}

	// The Service goes first, since a dispatcher that the route no longer names passes events on to it.
	service := ingress.Service(b, kinds.Broker.GroupVersionKind(), routeKey.ObjectName(), c.cluster.ServiceHost(dispatcher, names.Dispatcher))
	if seen.serviceErr = c.ingress.ApplyService(ctx, service, dispatcher); isTransient(ctx, seen.serviceErr) {
		return seen, seen.serviceErr
	}
	seen.host = c.cluster.ServiceHost(service.Namespace, service.Name)

	memory.table.load(stored)
	want := c.resolveTriggers(ctx, b, &memory.table)
	if seen.routeErr = c.writeRoute(ctx, b, dispatcher, memory, stored, want.rows); isTransient(ctx, seen.routeErr) {
		return seen, seen.routeErr
	}
	seen.lacking = want.lacking

	var loaded progress
	if brokerapi.ClassOf(b) == brokerapi.KafkaClass {
		verdict := c.kafka.Broker(ctx, b)
		seen.ready, seen.warnings, seen.record = verdict.Ready, verdict.Warnings, verdict.Record
		loaded.loaded = math.MaxInt64 // Its pods have the Triggers from the routes Secret, and DeliveryReady tells of that.
	} else {
		loaded = c.observeDispatcher(ctx, b, dispatcher, memory, &seen)
	}
	c.writeNotes(ctx, key, memory, want.rows, loaded, seen.routeErr)
	return seen, errors.Join(retried(seen.templateErr), retried(seen.serviceErr), retried(seen.routeErr))
}

// observeDispatcher fills in what the pods say of a Broker of the default class.
func (c *brokerController) observeDispatcher(ctx context.Context, b *eventingv1.Broker, namespace string, memory *brokerMemory, seen *observedBroker) progress {
	d := c.ingress.Observe(ctx, namespace, brokerapi.KeyOf(b))
	loaded, store := memory.table.progressOf(d.Replicas), c.routing.BrokerStore(ctx, b)

	// A Broker stays Ready while its Triggers change, or each would wake all the others.
	needed := &metav1.ObjectMeta{UID: memory.table.uid, Generation: max(memory.settledAt, 1)}
	if takeover.AtKnativeHost(b.Status.Address) {
		needed.Generation = memory.table.generation
	}
	pods := conditions.Sum(filterReady, d.Pods(needed))
	if loaded.unreadable != "" {
		pods = conditions.False(filterReady, reasons.ChannelNotLoaded, "%s", loaded.unreadable)
	}
	seen.path = []duckv1.Condition{d.Service(), d.Endpoints()}
	seen.ready, seen.warnings, seen.record = append(slices.Clip(store.Ready), pods), slices.Concat(store.Warnings, d.Warnings), store.Record
	return loaded
}
