// Package eventtypecontroller reports whether each EventType's reference exists, and keeps an EventType for each type
// of event that a source sends.
package eventtypecontroller

import (
	"context"
	"errors"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventtypeapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Name is the controller's name.
const Name = "eventtype"

const referenceExists = "ReferenceExists"

type eventTypeController struct {
	cluster    *cluster.Cluster
	kinds      *ducks.Reader
	eventTypes controller.Objects[*eventingv1beta2.EventType]
}

// New returns the controller. Its watches of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	e := &eventTypeController{
		cluster: c, kinds: ducks.NewReader(ctx, c),
		eventTypes: controller.NewObjects(c, c.EventTypes(), c.Millrace.EventingV1beta2().EventTypes),
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, func(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
		if key.Kind == kinds.EventType.Kind {
			return e.syncEventType(ctx, key)
		}
		return e.syncSource(ctx, config, key)
	})
	controller.Serve(ctx, loop, kinds.EventType.Kind, c.EventTypes(), func(o *eventingv1beta2.EventType) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	sweep.Follow(ctx, loop.Loop, kinds.PingSource.Kind, c.PingSources())
	sweep.Follow(ctx, loop.Loop, kinds.APIServerSource.Kind, c.APIServerSources())
	go watch.While(ctx, e.servesKafka, func(ctx context.Context) {
		sweep.Follow(ctx, loop.Loop, kinds.KafkaSource.Kind, c.KafkaSources())
		<-ctx.Done()
	})
	return loop.Controller(c.EventTypes(), c.PingSources(), c.APIServerSources(), c.Services(), c.CRDs())
}

func (c *eventTypeController) syncEventType(ctx context.Context, key sweep.Key) error {
	e, exists := c.eventTypes.Get(ctx, key.Namespace, key.Name)
	if !exists || e.DeletionTimestamp != nil {
		return sweep.ErrGone
	}
	updated := *e
	updated.Status = conditions.Summarize(e.Status, e.Generation, metav1.Now(), c.computeReference(ctx, e))
	if equality.Semantic.DeepEqual(updated.Status, e.Status) {
		return nil
	}
	return c.eventTypes.WriteStatus(ctx, &updated, e.Status, updated.Status)
}

func (c *eventTypeController) computeReference(ctx context.Context, e *eventingv1beta2.EventType) duckv1.Condition {
	if err := eventtypeapi.Check(e).Err(); err != nil {
		return conditions.False(referenceExists, reasons.InvalidSpec, "%v", err)
	}
	ref := eventtypeapi.ReferenceOf(e)
	if ref == nil {
		return conditions.TrueBecause(referenceExists, "ReferenceNotSet", "")
	}
	switch exists, err := c.exists(ctx, *ref); {
	case errors.Is(err, watch.ErrLoading):
		return conditions.Unknown(referenceExists, reasons.Resolving, "spec.reference: %v", err)
	case err != nil:
		return conditions.False(referenceExists, reasons.ReferenceGetFailed, "spec.reference: %v", err)
	case !exists:
		return conditions.False(referenceExists, reasons.ResourceDoesNotExist,
			"spec.reference: %s %s/%s does not exist; create it, or correct the reference", ref.Kind, ref.Namespace, ref.Name)
	}
	return conditions.True(referenceExists)
}

func (c *eventTypeController) exists(ctx context.Context, ref duckv1.Reference) (bool, error) {
	if channelapi.KindOf(ref) == kinds.Service.GroupKind() {
		_, exists := c.cluster.Services().Get(ctx, ref.Namespace, ref.Name)
		return exists, nil
	}
	kind, err := c.kinds.Find(ctx, ref)
	if err != nil {
		return false, err
	}
	_, exists, err := c.kinds.Get(ctx, kind, ref.Namespace, ref.Name)
	return exists, err
}
