package brokercontroller

import (
	"cmp"
	"context"
	"errors"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

func (c *brokerController) syncTrigger(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	name := cache.NewObjectName(key.Namespace, key.Name)
	t, exists := c.triggers.Get(ctx, key.Namespace, key.Name)
	if !exists {
		c.filters.Delete(name)
		c.readers.Forget(key)
		c.kafka.Forget(key)
		c.bursts.set(name, false)
		return sweep.ErrGone
	}
	b, _ := c.brokers.Get(ctx, t.Namespace, t.Spec.Broker)
	if b != nil && c.isAnothers(ctx, config, brokerapi.ClassOf(b)) {
		c.bursts.set(name, false)
		return c.syncAnothers(ctx, config, t)
	}
	// The finalizer is that of the class Kafka. Without a Broker, only the component says whose that class is.
	if !c.isAnothers(ctx, config, brokerapi.KafkaClass) {
		if t, err = takeover.ReleaseKnative(ctx, c.triggers, t); err != nil {
			return err
		}
	}
	c.bursts.set(name, t.DeletionTimestamp == nil && len(t.Status.Conditions) == 0)
	if t.DeletionTimestamp != nil {
		return nil
	}
	if controller.IsManaged(config) && lacksLabel(t) && !c.bursts.isUnderWay(ctx, t.Namespace) {
		if t, err = c.triggers.Patch(ctx, t, controller.Patch{Labels: labelOf(t)}); isTransient(ctx, err) {
			return err
		}
	}
	if b == nil && controller.IsManaged(config) {
		err = errors.Join(err, c.createBrokerFor(ctx, t))
	}

	seen := c.observeTrigger(ctx, key, t, b)
	seen.removed = controller.IsRemoved(config)
	status := planTrigger(t, seen, metav1.Now())
	// The controllers of all classes report a missing Broker, and would overwrite each other for ever.
	if stored := t.Status.Condition(brokerReady); b == nil && stored.Reason == reasons.BrokerDoesNotExist && !isOurs(stored) && t.Status.ObservedGeneration == t.Generation {
		return err
	}
	return errors.Join(err, c.writeTriggerStatus(ctx, t, status))
}

func (c *brokerController) writeTriggerStatus(ctx context.Context, t *eventingv1.Trigger, status eventingv1.TriggerStatus) error {
	compared := status
	if status.Backlog != nil && t.Status.Backlog == nil && c.cluster.IsForeignCRD(ctx, kinds.Trigger.CRD()) {
		compared.Backlog = nil // Knative's CRD drops it.
	}
	if equality.Semantic.DeepEqual(compared, t.Status) {
		return nil
	}
	updated := *t
	updated.Status = status
	return c.triggers.WriteStatus(ctx, &updated, t.Status.Status, status.Status)
}

// syncAnothers gives a Trigger of another controller's Broker what Knative's webhook would, and takes back what was
// said of it while it had no Broker.
func (c *brokerController) syncAnothers(ctx context.Context, config *operatorv1alpha1.Millrace, t *eventingv1.Trigger) (err error) {
	if !controller.IsManaged(config) || t.DeletionTimestamp != nil {
		return nil
	}
	if spec := brokerapi.WithNamespaces(t); lacksLabel(t) || !equality.Semantic.DeepEqual(spec, t.Spec) {
		patch, err := controller.SpecPatch(t.Spec, spec)
		if err != nil {
			return err
		}
		patch.Labels = labelOf(t)
		if t, err = c.triggers.Patch(ctx, t, patch); err != nil {
			return controller.WriteError("write the defaults", err)
		}
	}
	if isOurs(t.Status.Condition(brokerReady)) {
		cleared := *t
		cleared.Status = eventingv1.TriggerStatus{}
		_, err = c.triggers.UpdateStatus(ctx, &cleared, controller.StatusUpdate{})
	}
	return err
}

// isOurs reports whether we wrote a Trigger's BrokerReady before its Broker's class was known.
func isOurs(brokerReady duckv1.Condition) bool {
	return strings.HasSuffix(brokerReady.Message, createBroker) || brokerReady.Reason == reasons.DefaultsFailed ||
		brokerReady.Reason == reasons.BrokerNotConfigured && strings.HasSuffix(brokerReady.Message, noStatusYet)
}

func (c *brokerController) observeTrigger(ctx context.Context, key sweep.Key, t *eventingv1.Trigger, b *eventingv1.Broker) observedTrigger {
	filter, named := c.checkFilter(t), brokerapi.CheckBrokerName(t)
	seen := observedTrigger{broker: b, nameErr: named.Err(), dependency: c.observeDependency(ctx, t)}
	seen.resolved = brokerapi.ResolveTrigger(c.resolver.LookUp(ctx, t.Namespace), t, filter, b)
	seen.ignored = append(append(check.Texts(named.Warnings), check.Texts(filter.Warnings)...), check.Texts(seen.resolved.Ignored())...)
	seen.subscribed = notLoaded
	if n := c.notes.Get(ctx, cache.MetaObjectToName(t)); n.digest == rowOf(seen.resolved.Route).digest {
		seen.subscribed = n.subscribed
	}
	if b == nil {
		return seen
	}
	if brokerapi.ClassOf(b) == brokerapi.KafkaClass {
		verdict := c.kafka.Trigger(ctx, key, t, b, seen.resolved.Route)
		seen.ready, seen.warnings, seen.backlog, seen.record = verdict.Ready, verdict.Warnings, verdict.Backlog, verdict.Record
		seen.ignored = append(seen.ignored, check.Texts(kafkaapi.CheckTrigger(t).Warnings)...)
		return seen
	}
	seen.ignored = append(seen.ignored, brokerapi.IgnoredOnTrigger(t, brokerapi.Stores(b))...)
	progress := c.routing.Progress(ctx, routing.Subscriber{
		Object: t, Kind: kinds.Trigger.Singular(), Status: t.Status.Status, Backlog: t.Status.Backlog, Route: seen.resolved.Route,
		Bus: brokerapi.BusOf(b), Draining: routing.IsDraining(b.Status.Status),
		Memory: func() *readerstatus.Memory { return c.readers.Of(key, t.UID) },
	})
	seen.ready, seen.warnings, seen.backlog, seen.record = progress.Ready, progress.Warnings, progress.Backlog, progress.Record
	return seen
}

func (c *brokerController) observeDependency(ctx context.Context, t *eventingv1.Trigger) duckv1.Condition {
	ref, err := brokerapi.DependencyOf(t)
	if err != nil {
		return conditions.False(dependencyReady, reasons.InvalidSpec, "%v", err)
	}
	if ref.Kind == "" {
		return conditions.True(dependencyReady)
	}
	const about = "annotation " + brokerapi.DependencyAnnotation + ": %.100s %.253s"
	object, err := c.resolver.Object(ctx, t.Namespace, ref)
	switch {
	case errors.Is(err, watch.ErrLoading):
		return conditions.Unknown(dependencyReady, reasons.Resolving, about+": %v", ref.Kind, ref.Name, err)
	case err != nil:
		return conditions.False(dependencyReady, reasons.DependencyDoesNotExist, about+": %v", ref.Kind, ref.Name, err)
	case object.Status.ObservedGeneration != 0 && object.Status.ObservedGeneration != object.Generation:
		return conditions.Unknown(dependencyReady, reasons.GenerationNotEqual, about+" has not reported on its last change yet", ref.Kind, ref.Name)
	}
	ready := object.Status.Condition(duckv1.ConditionReady)
	if ready.IsTrue() {
		return conditions.True(dependencyReady)
	}
	condition := conditions.Unknown(dependencyReady, reasons.DependencyNotReady, about+" is not Ready: %s", ref.Kind, ref.Name, cmp.Or(ready.Message, ready.Reason, "see its conditions"))
	if ready.Status == corev1.ConditionFalse {
		condition.Status = ready.Status
	}
	return condition
}
