package channelcontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// applyFailure is the first of a namespace dispatcher's objects that could not be applied.
type applyFailure struct{ conditionType, reason, message string }

// followDispatchers finds the namespaces that need a dispatcher, and those that have parts of one left.
func (c *channelController) followDispatchers(ctx context.Context, loop *sweep.Loop) {
	touch := func(namespace string) {
		if namespace != "" && namespace != c.cluster.Namespace {
			loop.Touch(sweep.Key{Kind: dispatcherKind, Namespace: namespace, Name: names.Dispatcher})
		}
	}
	c.streams = rabbitmq.NewRoutes(ctx, c.cluster, touch)
	c.kafka = kafkaroutes.NewRoutes(ctx, c.cluster, c.resolver, c.fleet, touch)
	c.inMemoryChannels.Follow(ctx, func(imc *messagingv1.InMemoryChannel) {
		if namespace, _ := channelapi.DispatcherNamespace(imc, c.cluster.Namespace); namespace == imc.Namespace || channelapi.BusOf(imc) != "" {
			touch(imc.Namespace)
		}
	})
	c.cluster.Subscriptions().Follow(ctx, func(s *messagingv1.Subscription) {
		if channelapi.NamesSource(s) {
			touch(s.Namespace)
		}
	})
	c.cluster.DispatcherRoutes().Follow(ctx, func(route *operatorv1alpha1.DispatcherRoute) {
		if route.Spec.Dispatcher == route.Namespace {
			touch(route.Namespace)
		}
	})
	c.cluster.RouteSecrets().Follow(ctx, func(secret *corev1.Secret) { touch(secret.Labels[names.DispatcherLabel]) })
	followParts(ctx, c.serviceAccounts, touch)
	followParts(ctx, c.roleBindings, touch)
	followParts(ctx, c.workload.Services, touch)
	followParts(ctx, c.workload.Deployments, touch)
	followParts(ctx, c.workload.Budgets, touch)
}

func followParts[T watch.Object](ctx context.Context, kind owned.Kind[T], touch func(namespace string)) {
	kind.Follow(ctx, func(part T) { touch(part.GetLabels()[names.DispatcherLabel]) })
}

// dispatcherUsers are the live objects that ask for a namespace's dispatcher.
type dispatcherUsers struct {
	channels      []*messagingv1.InMemoryChannel
	subscriptions []*messagingv1.Subscription
	routes        []*operatorv1alpha1.DispatcherRoute
}

// first returns the one that gets the events about the dispatcher, or nil.
func (u dispatcherUsers) first() runtime.Object {
	switch {
	case len(u.channels) > 0:
		return u.channels[0]
	case len(u.subscriptions) > 0:
		return u.subscriptions[0]
	case len(u.routes) == 0:
		return nil
	}
	if owner := metav1.GetControllerOf(u.routes[0]); owner != nil {
		return &corev1.ObjectReference{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: u.routes[0].Namespace, Name: owner.Name, UID: owner.UID}
	}
	return u.routes[0]
}

func live[T watch.Object](objects []T) []T {
	return slices.DeleteFunc(objects, func(object T) bool { return object.GetDeletionTimestamp() != nil })
}

func (c *channelController) syncDispatcher(ctx context.Context, config *operatorv1alpha1.Millrace, namespace string) error {
	d := operand.Dispatcher{Namespace: namespace, Installation: c.cluster.Installation, Spec: config.Spec}
	if controller.IsRemoved(config) {
		// Routes that name a bus stay, as its streams do: nothing else records which of those still drain.
		document, _ := routing.ReadSecret(ctx, c.cluster, namespace).Document()
		return c.removeDispatcher(ctx, d, len(document.Buses) == 0)
	}
	users := dispatcherUsers{
		channels:      live(c.inMemoryChannels.List(ctx, cluster.ByScope, namespace)),
		subscriptions: live(c.cluster.Subscriptions().List(ctx, cluster.ByScope, namespace)),
		routes: slices.DeleteFunc(live(c.cluster.DispatcherRoutes().List(ctx, cluster.InNamespace, namespace)),
			func(route *operatorv1alpha1.DispatcherRoute) bool { return route.Spec.Dispatcher != namespace }),
	}
	// In-memory channels do without routes, so a failure of those does not stop the rest.
	routed, routesErr := c.syncRoutes(ctx, d, users)
	whenIdle := sweep.ErrGone
	if errors.Is(routesErr, watch.ErrLoading) {
		routesErr, whenIdle = nil, nil // A forgotten key would not be woken by what is loading.
	}
	if !routed && users.first() == nil {
		return cmp.Or(c.removeDispatcher(ctx, d, true), routesErr, whenIdle)
	}
	if routesErr != nil && !controller.IsPassing(routesErr) {
		c.record(ctx, d, users, corev1.EventTypeWarning, "DispatcherRoutesFailed", routesErr.Error())
	}

	d.Revision, d.Limits = c.revisionFor(ctx, namespace), c.cluster.LimitsOf(ctx, namespace)
	failed, err := c.applyDispatcher(ctx, d, users)
	isTransient := apierrors.IsConflict(err) || controller.HoldForBriefOutage(ctx, err)
	if isTransient {
		return err
	}
	changed := c.applyFailures.Set(namespace, failed)
	if changed && failed.reason != "" {
		c.record(ctx, d, users, corev1.EventTypeWarning, failed.reason, failed.message)
	}
	if failed.reason != "" {
		return err
	}
	return errors.Join(err, routesErr, c.workload.SyncBudget(ctx, d))
}

func (c *channelController) removeDispatcher(ctx context.Context, d operand.Dispatcher, withRoutes bool) error {
	c.applyFailures.Set(d.Namespace, applyFailure{})
	err := errors.Join(
		c.workload.Remove(ctx, d),
		c.roleBindings.Remove(ctx, d.SettingsBinding()),
		c.roleBindings.Remove(ctx, d.ChannelsBinding()),
		c.roleBindings.Remove(ctx, d.RoutesBinding()),
		c.serviceAccounts.Remove(ctx, d.ServiceAccount()),
	)
	if withRoutes {
		err = errors.Join(err, c.routeSecrets.Remove(ctx, d.RoutesSecret()))
	}
	return err
}

// record writes an event about a namespace's dispatcher: on its first user, or on the routes Secret if it serves only SuperStreams.
func (c *channelController) record(ctx context.Context, d operand.Dispatcher, users dispatcherUsers, eventType, reason, message string) {
	// kubectl describe finds an event by its object's UID, which only the stored Secret has.
	stored, _ := c.cluster.RouteSecrets().Get(ctx, d.Namespace, names.DispatcherRoutes)
	c.cluster.Events.Event(cmp.Or[runtime.Object](users.first(), cmp.Or(stored, d.RoutesSecret())), eventType, reason, message)
}

// revisionFor returns the revision for a namespace's dispatcher, which the cluster dispatcher must have proved good.
// With nil the Deployment is left as it is.
func (c *channelController) revisionFor(ctx context.Context, namespace string) *revision.Revision {
	history := c.cluster.DispatcherHistory(ctx)
	current, wanted := history.Current(), history.Wanted()
	if deployment, exists := c.workload.Deployments.Get(ctx, namespace, names.Dispatcher); exists && current != nil {
		// When the running revision was deleted and its successor is on the way, a step back would be wrong.
		runs := revision.NumberIn(deployment.Spec.Template.Labels)
		if runs > current.Number && history.Get(runs) == nil && (c.cluster.HasLostLatest(history) || wanted != current && wanted.Failure == "") {
			return nil
		}
	}
	return current
}

// applyDispatcher applies a dispatcher's objects in order. It stops at the first failure, since what follows could use
// someone else's object. A size that cannot be brought up to date is an error, but no failure.
func (c *channelController) applyDispatcher(ctx context.Context, d operand.Dispatcher, users dispatcherUsers) (applyFailure, error) {
	type step struct {
		kind, conditionType, reason string
		apply                       func(context.Context) (created bool, err error)
	}
	steps := []step{
		{"ServiceAccount", dispatcherReady, reasons.DispatcherServiceAccountFailed, applying(c.serviceAccounts, d.ServiceAccount())},
		{"RoleBinding", dispatcherReady, reasons.DispatcherRoleBindingFailed, applying(c.roleBindings, d.ChannelsBinding())},
		{"RoleBinding", dispatcherReady, reasons.DispatcherRoleBindingFailed, applying(c.roleBindings, d.SettingsBinding())},
		{"RoleBinding", dispatcherReady, reasons.DispatcherRoleBindingFailed, applying(c.roleBindings, d.RoutesBinding())},
		{"Service", serviceReady, reasons.DispatcherServiceFailed, applying(c.workload.Services, d.Service())},
	}
	var sizeErr error
	if d.Revision != nil {
		steps = append(steps, step{"Deployment", dispatcherReady, reasons.DispatcherDeploymentFailed, func(ctx context.Context) (created bool, err error) {
			created, sizeErr, err = c.applyDeployment(ctx, d, users)
			return created, err
		}})
	}
	for _, s := range steps {
		created, err := s.apply(ctx)
		if err != nil {
			return applyFailure{s.conditionType, s.reason, err.Error()}, err
		}
		if created {
			c.record(ctx, d, users, corev1.EventTypeNormal, "Dispatcher"+s.kind+"Created", "Created the dispatcher's "+s.kind)
		}
	}
	return applyFailure{}, sizeErr
}

func applying[T watch.Object](kind owned.Kind[T], required T) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		_, created, err := kind.Apply(ctx, required)
		return created, err
	}
}
