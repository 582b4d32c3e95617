// Package workloadcontroller serves the kinds whose objects run pods on an EventBus.
// It turns each change into a revision, rolls that out, and reports what the pods say.
package workloadcontroller

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

type workloadController struct {
	kind      kind
	cluster   *cluster.Cluster
	objects   argo.Objects
	pods      podreports.Watch
	readers   controller.Memories[readerstatus.Memory]
	moves     controller.Memories[move]
	handovers controller.Memories[handover]

	deployments owned.Kind[*appsv1.Deployment]
	services    owned.Kind[*corev1.Service]
}

func newWorkloadController(ctx context.Context, c *cluster.Cluster, k kind) *workloadController {
	return &workloadController{
		kind:    k,
		cluster: c,
		objects: argo.NewObjects(c, k.cache(c), k.GroupVersionResource, k.Singular()),
		pods:    podreports.StartWatch(ctx, c, k.Singular()),

		deployments: owned.Deployments(c.Kube, c.Deployments()),
		services:    owned.Services(c.Kube, c.Services()),
	}
}

func newController(ctx context.Context, c *cluster.Cluster, k kind) factory.Controller {
	loop := controller.NewLoop(c, k.Singular(), sweep.DefaultLimits, newWorkloadController(ctx, c, k).sync)
	controller.Serve(ctx, loop, k.Resource.Kind, k.cache(c), argo.Readiness)
	return loop.Controller(
		k.cache(c), c.EventBuses(), c.Deployments(), c.ArgoDeployments(), c.Services(), c.Pods(),
		c.Markers(), c.ConfigMaps(), c.Secrets(), c.LimitRanges(),
	)
}

// state is what an object's status follows from.
type state struct {
	operand.Rollout

	object  *argo.Object
	members []podreports.Member
	// removers are the pods that remove the leftovers of earlier revisions. They are not among members.
	removers []podreports.Member
	// live is the spec as it stands, and counter the highest revision that has been made.
	live    *argospec.Workload
	counter int32
	// target is the spec of the revision to run, once that has been opened.
	target *argospec.Workload
	// failure is why the target could not be applied, and serviceFailure why its Service could not.
	failure, serviceFailure *argo.Outcome
	readers                 readerstatus.Messages
	coverage                coverage
	// moveHeld is why the pods stay on their bus, although the target names another.
	moveHeld *argo.Outcome
	// startsPending means that an edit's start times are not stored yet, so status must not call it observed.
	startsPending bool
}

func (c *workloadController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	object, exists := c.objects.Get(ctx, key.Namespace, key.Name)
	switch {
	case !exists:
		c.readers.Forget(key)
		c.moves.Forget(key)
		c.handovers.Forget(key)
		return cmp.Or(c.removeLastPod(ctx, key.Namespace, key.Name), sweep.ErrGone) // Someone may have taken the finalizer off.
	case controller.IsRemoved(config):
		return c.remove(ctx, object)
	case object.GetDeletionTimestamp() != nil:
		return c.finalize(ctx, object)
	}
	object, err := c.objects.SetFinalizer(ctx, object, true)
	if err != nil {
		return err
	}

	s := &state{object: object}
	revisionErr := c.keepRevisions(ctx, config, s)
	rolloutErr := c.rollOut(ctx, s, c.moves.Of(key, object.GetUID()))
	_, leftoversErr := c.removeLeftovers(ctx, s)
	err = errors.Join(revisionErr, rolloutErr, leftoversErr, c.applyHookSecrets(ctx, s))
	isDelayed := s.startsPending || podreports.HoldForFirstAnswers(ctx, s.members)
	if isDelayed {
		return err
	}
	s.History = c.cluster.History(ctx, c.kind.Series(object))
	if c.kind.sharesWork {
		var wait time.Duration
		s.coverage, wait = c.handovers.Of(key, object.GetUID()).next(s.serving(), s.Runs(), time.Now())
		sweep.After(ctx, wait)
	}
	s.readers = c.observeReaders(ctx, key, s)
	status := c.kind.computeStatus(s)
	return errors.Join(err, c.objects.WriteStatus(ctx, s.object, status, status.Status))
}

func (c *workloadController) observe(ctx context.Context, s *state) {
	s.History = c.cluster.History(ctx, c.kind.Series(s.object))
	s.members, s.removers = nil, nil
	for _, m := range c.pods.Members(ctx, s.object.GetNamespace(), s.object.GetName()) {
		if isRemover(m) {
			s.removers = append(s.removers, m)
		} else {
			s.members = append(s.members, m)
		}
	}
	s.Pods = podreports.Pods(s.members)
	identity := c.kind.identity(s.object, c.kind.DeploymentName(s.object))
	if deployment, exists := c.deployments.Get(ctx, identity.Namespace, identity.Name); exists && owned.IsOurs(deployment, &identity) {
		s.Deployment = deployment
	}
}

// busState is what an EventBus's status tells its users.
type busState struct {
	// bus says how to reach it, and busFailure why that is not known.
	bus        eventsv1alpha1.BusConfig
	busFailure *argo.Outcome
	isBusReady bool
	// isBusDeleted means that it is gone, or that it only waits for its users to leave.
	isBusDeleted bool
}

func (c *workloadController) readBus(ctx context.Context, namespace string, w *argospec.Workload) busState {
	name := argospec.BusName(w.EventBusName)
	bus, exists := c.cluster.EventBuses().Get(ctx, namespace, name)
	if !exists {
		missing := argo.False(reasons.EventBusNotFound, "eventbus/%s does not exist; create it, or set spec.eventBusName", name)
		return busState{busFailure: &missing, isBusDeleted: true}
	}
	status := argospec.BusStatus(bus)
	ready := status.Condition(argo.Ready)
	found := busState{bus: status.Config, isBusReady: ready.Status == corev1.ConditionTrue, isBusDeleted: bus.GetDeletionTimestamp() != nil}
	if status.Config == (eventsv1alpha1.BusConfig{}) {
		found.busFailure = new(argo.False(reasons.EventBusNotReady, "eventbus/%s cannot be used yet: %s", name, ready.Message))
	}
	return found
}
