// Package routing is what the controllers share about stored events: the buses, the Secret with a namespace's routes,
// and what its dispatcher has made of them.
package routing

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Reader reads the process's caches of EventBuses, EventSources and Brokers. It starts none before its CRD exists.
type Reader struct {
	cluster *cluster.Cluster
	fleet   *podreports.Fleet
}

// NewReader returns a reader that asks the given dispatchers.
func NewReader(c *cluster.Cluster, dispatchers *podreports.Fleet) Reader {
	return Reader{cluster: c, fleet: dispatchers}
}

// Caches lists those that must have synced before it is used.
func (r Reader) Caches() []factory.Informer {
	return []factory.Informer{r.cluster.CRDs(), r.cluster.Deployments(), r.cluster.Pods(), r.cluster.RouteSecrets(), r.cluster.Markers()}
}

// Bus is what an EventBus's status says.
type Bus struct {
	Exists bool
	Config eventsv1alpha1.BusConfig
	// NotReady says why it cannot be used now.
	NotReady string
}

// Bus reads an EventBus. It fails only while that cannot be read, and the caller is woken once it can.
func (r Reader) Bus(ctx context.Context, namespace, name string) (Bus, error) {
	object, exists, err := r.get(ctx, kinds.EventBus.CRD(), r.cluster.EventBuses, namespace, name)
	if !exists {
		return Bus{}, err
	}
	status := argospec.BusStatus(object)
	bus := Bus{Exists: true, Config: status.Config}
	switch deployed, ready := status.Condition(argo.Deployed), status.Condition(argo.Ready); {
	case deployed.Status == corev1.ConditionFalse && deployed.Reason != reasons.InvalidSpec: // A bus runs on through a refused edit.
		bus.NotReady = deployed.Reason + ": " + deployed.Message
	case bus.Config == (eventsv1alpha1.BusConfig{}) && ready.Message != "":
		bus.NotReady = ready.Message
	case bus.Config == (eventsv1alpha1.BusConfig{}):
		bus.NotReady = "it has no status.config yet; if this lasts, see: kubectl describe millrace cluster"
	}
	return bus, nil
}

// Broker returns a Broker, or nil if there is none or it is being deleted. It fails as Bus does.
func (r Reader) Broker(ctx context.Context, namespace, name string) (*eventingv1.Broker, error) {
	if !r.cluster.Serves(ctx, kinds.Broker.CRD()) {
		return nil, nil //nolint:nilnil // There is none.
	}
	if err := r.cluster.Brokers().Ready(ctx); err != nil {
		return nil, fmt.Errorf("%s %.253s: %w", kinds.Broker.Kind, name, err)
	}
	if broker, exists := r.cluster.Brokers().Get(ctx, namespace, name); exists && broker.DeletionTimestamp == nil {
		return broker, nil
	}
	return nil, nil //nolint:nilnil // There is none.
}

// settling covers the last requests of a rollout's old pods, and then the wait for a report of the backlog.
const settling = 90 * time.Second

// Source is where an EventSource publishes.
type Source struct {
	// Bus is "" when there is no such EventSource.
	Bus string
	// Since is when it was made, or moved to that bus.
	Since      time.Time
	deployment *appsv1.Deployment
}

// Source reads where an EventSource publishes. It fails as Bus does.
func (r Reader) Source(ctx context.Context, namespace, name string) (Source, error) {
	source, exists, err := r.get(ctx, kinds.EventSource.CRD(), r.cluster.EventSources, namespace, name)
	if !exists {
		return Source{}, err
	}
	created := source.GetCreationTimestamp().Time
	// After an undo or a failed edit, pods use another bus than the spec names.
	deployment, deployed := r.cluster.Deployments().Get(ctx, namespace, argospec.EventSource.DeploymentName(source))
	if deployed && metav1.IsControlledBy(deployment, source) && deployment.Annotations[names.BusAnnotation] != "" {
		moved, _ := time.Parse(time.RFC3339, deployment.Annotations[names.MovedAnnotation]) // It is missing until the first move.
		return Source{Bus: deployment.Annotations[names.BusAnnotation], Since: cmp.Or(moved, created), deployment: deployment}, nil
	}
	bus, _, _ := unstructured.NestedString(source.Object, "spec", "eventBusName")
	return Source{Bus: argospec.BusName(bus), Since: created}, nil
}

// IsSettled reports whether no pod has published to another bus for a while. The caller is woken when that comes true.
func (s Source) IsSettled(ctx context.Context) bool {
	d := s.deployment
	if d == nil {
		// One that has replaced another of its name may have outrun that one's pods.
		return s.Bus != "" && hasPassed(ctx, s.Since.Add(settling))
	}
	if d.Status.ObservedGeneration < d.Generation || d.Status.UpdatedReplicas < d.Status.Replicas {
		return false
	}
	return !slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool {
		return c.Type == appsv1.DeploymentProgressing && !hasPassed(ctx, c.LastUpdateTime.Add(settling))
	})
}

func hasPassed(ctx context.Context, moment time.Time) bool {
	left := time.Until(moment)
	if left > 0 {
		sweep.After(ctx, left)
	}
	return left <= 0
}

func (r Reader) get(ctx context.Context, crdName string, cache func() *watch.Cache[*argo.Object], namespace, name string) (object *argo.Object, exists bool, err error) {
	crd, isServed := r.cluster.ServedCRD(ctx, crdName)
	if !isServed || !apihelpers.HasServedCRDVersion(crd, eventsv1alpha1.SchemeGroupVersion.Version) {
		return nil, false, nil
	}
	if err := cache().Ready(ctx); err != nil {
		return nil, false, fmt.Errorf("%s %.253s: %w", crd.Spec.Names.Kind, name, err)
	}
	object, exists = cache().Get(ctx, namespace, name)
	return object, exists, nil
}
