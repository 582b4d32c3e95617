// Package eventbuscontroller serves EventBuses: it runs the managed ones, and tells clients how to reach all.
package eventbuscontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// Name is the controller's name, and the kind's in lower case.
const Name = "eventbus"

type busController struct {
	cluster *cluster.Cluster
	buses   argo.Objects
	servers podreports.Watch

	statefulSets owned.Kind[*appsv1.StatefulSet]
	services     owned.Kind[*corev1.Service]
	budgets      owned.Kind[*policyv1.PodDisruptionBudget]
	configMaps   owned.Editor[*corev1.ConfigMap]
	secrets      owned.Editor[*corev1.Secret]
}

// New returns the controller. Its watches of pods end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	b := &busController{
		cluster: c,
		buses:   argo.NewObjects(c, c.EventBuses(), kinds.EventBus.GroupVersionResource, Name),
		servers: podreports.StartWatch(ctx, c, Name),

		statefulSets: owned.StatefulSets(c.Kube, c.BusStatefulSets()),
		services:     owned.Services(c.Kube, c.Services()),
		budgets:      owned.Budgets(c.Kube, c.Budgets()),
		configMaps:   owned.ConfigMaps(c.Kube, c.BusConfigMaps()),
		secrets:      owned.Secrets(c.Kube, c.BusSecrets()),
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, b.sync)
	controller.Serve(ctx, loop, "EventBus", c.EventBuses(), argo.Readiness)
	return loop.Controller(
		c.EventBuses(), c.EventSources(), c.Sensors(), c.Deployments(), c.BusStatefulSets(), c.BusConfigMaps(), c.BusSecrets(),
		c.Services(), c.Budgets(), c.Pods(), c.Secrets(), c.RouteSecrets(), c.CRDs(), c.BusClaims(), c.StorageClasses(), c.LimitRanges(),
	)
}

func (c *busController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	object, exists := c.buses.Get(ctx, key.Namespace, key.Name)
	switch {
	case !exists:
		return sweep.ErrGone
	case controller.IsRemoved(config):
		return c.release(ctx, object)
	case object.GetDeletionTimestamp() != nil && !c.buses.HasFinalizer(object):
		return nil
	}
	var users []string
	if object.GetDeletionTimestamp() != nil {
		users = c.usersOf(ctx, object)
		if len(users) == 0 {
			return c.finalize(ctx, object)
		}
	}
	object, err := c.buses.SetFinalizer(ctx, object, true)
	if err != nil {
		return err
	}

	s := state{config: argospec.BusStatus(object).Config, waitsFor: users}
	err = c.manage(ctx, object, &s)
	s.servers = c.servers.Members(ctx, key.Namespace, key.Name)
	isDelayed := podreports.HoldForFirstAnswers(ctx, s.servers)
	if isDelayed {
		return err
	}
	status := computeStatus(object, s)
	return errors.Join(err, c.buses.WriteStatus(ctx, object, status, status.Status))
}

// manage acts on a spec that can be served. For any other, what runs and what clients were told stay as they are.
func (c *busController) manage(ctx context.Context, object *argo.Object, s *state) error {
	p := parts{owner: object, installation: c.cluster.Installation, limits: c.cluster.LimitsOf(ctx, object.GetNamespace())}
	if set, exists := c.statefulSets.Get(ctx, object.GetNamespace(), p.name("")); exists && owned.IsOurs(set, p.identity("")) {
		s.statefulSet = set
	}

	bus, st := argospec.ParseBus(&s.findings, object), c.readStorage(ctx, p, s.statefulSet)
	if s.findings.Err() == nil {
		checkChange(&s.findings, st, bus.Managed)
	}

	switch {
	case object.GetDeletionTimestamp() != nil && bus.Managed != nil &&
		(s.statefulSet == nil || slices.Contains(object.GetFinalizers(), metav1.FinalizerDeleteDependents)):
		// Whatever we made now, the garbage collector would take again.
		s.failure = new(argo.False(reasons.Deleted, "the bus was deleted together with its servers"))
		return nil
	case s.findings.Err() != nil && s.statefulSet != nil:
		// While an edit is refused, certificates must not run out, new readers keep their events, and no server stays retired.
		return errors.Join(s.recordFailure(reasons.JetStreamAuthSecretsFailed, c.manageCredentials(ctx, p)),
			s.recordFailure(reasons.JetStreamConfigMapFailed, c.updateAwaited(ctx, p)), c.finishCopy(ctx, p, st))
	case s.findings.Err() != nil:
		return nil
	case bus.Managed == nil:
		return c.manageExternal(ctx, object, bus, s)
	}
	p.Managed = bus.Managed
	if old := takeover.StreamingServers(ctx, c.cluster, object); old != "" {
		p.besideStreaming = true
		s.findings.At(p.Field).Warn("statefulset/%s still runs NATS Streaming, and its events are not moved; delete it once they have been read", old)
	}
	return c.manageServers(ctx, p, st, s)
}

// state is what a bus's status follows from.
type state struct {
	findings check.Findings
	config   eventsv1alpha1.BusConfig
	// failure is the first child that could not be applied.
	failure *argo.Outcome
	// waitsFor lists what keeps a deleted bus.
	waitsFor []string

	statefulSet *appsv1.StatefulSet
	servers     []podreports.Member
	// claimRefusal and unboundClaim say why the first such server has no volume.
	claimRefusal, unboundClaim string
	// digest is that of the configuration that the servers should have, if it is known.
	digest string
	// interrupted means that a write failed in a way that the next attempt is likely to mend.
	interrupted bool
}

// recordFailure keeps the first failure for status, and returns err.
func (s *state) recordFailure(reason string, err error) error {
	failure := argo.Failure(reason, err)
	s.failure, s.interrupted = cmp.Or(s.failure, failure), s.interrupted || err != nil && failure == nil
	return err
}
