package channelcontroller

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

// setback is the first of a namespace dispatcher's objects that could not be applied.
type setback struct{ conditionType, reason, message string }

// followDispatchers finds the namespaces that need a dispatcher, and those that have parts of one left.
func (c *channelController) followDispatchers(ctx context.Context, loop *sweep.Loop) {
	touch := func(namespace string) {
		if namespace != "" && namespace != c.cluster.Namespace {
			loop.Touch(sweep.Key{Kind: dispatcherKind, Namespace: namespace, Name: names.Dispatcher})
		}
	}
	c.inMemoryChannels.Follow(ctx, func(imc *messagingv1.InMemoryChannel) {
		namespace, _ := channelapi.DispatcherNamespace(imc, c.cluster.Namespace)
		touch(namespace)
	})
	followParts(ctx, c.serviceAccounts, touch)
	followParts(ctx, c.roleBindings, touch)
	followParts(ctx, c.workload.Services, touch)
	followParts(ctx, c.workload.Deployments, touch)
	followParts(ctx, c.workload.Budgets, touch)
}

func followParts[T watch.Object](ctx context.Context, kind owned.Kind[T], touch func(namespace string)) {
	kind.Follow(ctx, func(part T) { touch(part.GetLabels()[names.DispatcherLabel]) })
}

func (c *channelController) syncDispatcher(ctx context.Context, config *operatorv1alpha1.Millrace, namespace string) error {
	d := operand.Dispatcher{Namespace: namespace, Installation: c.cluster.Installation, Spec: config.Spec}
	channels := slices.DeleteFunc(c.inMemoryChannels.List(ctx, cluster.ByScope, namespace),
		func(imc *messagingv1.InMemoryChannel) bool { return imc.DeletionTimestamp != nil })
	if len(channels) == 0 || controller.IsRemoved(config) {
		c.setbacks.Set(namespace, setback{})
		err := errors.Join(
			c.workload.Remove(ctx, d),
			c.roleBindings.Remove(ctx, d.SettingsBinding()),
			c.roleBindings.Remove(ctx, d.ChannelsBinding()),
			c.serviceAccounts.Remove(ctx, d.ServiceAccount()),
		)
		if err == nil && len(channels) == 0 {
			return sweep.ErrGone
		}
		return err
	}

	d.Revision = c.revisionFor(ctx, namespace)
	failed, err := c.applyDispatcher(ctx, d, channels[0])
	if apierrors.IsConflict(err) {
		return err
	}
	if c.setbacks.Set(namespace, failed) && err != nil {
		c.cluster.Events.Event(channels[0], corev1.EventTypeWarning, failed.reason, failed.message)
	}
	if err != nil {
		return err
	}
	return c.workload.SyncBudget(ctx, d)
}

// revisionFor lets only a revision that the cluster dispatcher has proved good reach a namespace. With nil the Deployment is left as it is.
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

// applyDispatcher stops at the first failure, since what follows could use someone else's object. Events go to channel.
func (c *channelController) applyDispatcher(ctx context.Context, d operand.Dispatcher, channel *messagingv1.InMemoryChannel) (setback, error) {
	type step struct {
		kind, conditionType string
		apply               func(context.Context) (created bool, err error)
	}
	steps := []step{
		{"ServiceAccount", dispatcherReady, applying(c.serviceAccounts, d.ServiceAccount())},
		{"RoleBinding", dispatcherReady, applying(c.roleBindings, d.ChannelsBinding())},
		{"RoleBinding", dispatcherReady, applying(c.roleBindings, d.SettingsBinding())},
		{"Service", serviceReady, applying(c.workload.Services, d.Service())},
	}
	if d.Revision != nil {
		steps = append(steps, step{"Deployment", dispatcherReady, applying(c.workload.Deployments, d.Deployment())})
	}
	for _, s := range steps {
		created, err := s.apply(ctx)
		if err != nil {
			return setback{s.conditionType, "Dispatcher" + s.kind + "Failed", err.Error()}, err
		}
		if created {
			c.cluster.Events.Eventf(channel, corev1.EventTypeNormal, "Dispatcher"+s.kind+"Created", "Created the dispatcher's %s", s.kind)
		}
	}
	return setback{}, nil
}

func applying[T watch.Object](kind owned.Kind[T], required T) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		_, created, err := kind.Apply(ctx, required)
		return created, err
	}
}
