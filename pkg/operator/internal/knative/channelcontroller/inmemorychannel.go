package channelcontroller

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

func (c *channelController) syncInMemoryChannel(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	imc, exists := c.inMemoryChannels.Get(ctx, key.Namespace, key.Name)
	if !exists || imc.DeletionTimestamp != nil {
		return sweep.ErrGone
	}

	var seen observed
	dispatcher, scopeErr := channelapi.DispatcherNamespace(imc, c.cluster.Namespace)
	namespaceErr := channelapi.CheckNamespace(imc, channelapi.BusOf(imc) != "", c.cluster.Namespace)
	service := desiredService(imc, c.cluster.ServiceHost(dispatcher, names.Dispatcher))
	switch {
	case controller.IsRemoved(config):
		seen.refusal = refusal{reasons.Removed, "the operator's managementState is Removed"}
		err = c.ingress.RemoveService(ctx, service)
	case scopeErr != nil:
		seen.refusal = refusal{reasons.InvalidSpec, scopeErr.Error()}
	case namespaceErr != nil:
		seen.refusal = refusal{reasons.Unsupported, namespaceErr.Error()}
	default:
		imc, err = markSubscribable(ctx, c.inMemoryChannels, imc)
		if apierrors.IsConflict(err) {
			return err
		}
		seen.dispatcher = c.observeDispatcher(ctx, dispatcher, routes.Key{Kind: routes.ChannelKind, Namespace: imc.Namespace, Name: imc.Name})
		// A channel that works with Knative's dispatcher stays with it until ours can take its events.
		if former := takeover.KnativeDispatcher(ctx, c.cluster, service); former != "" && !seen.dispatcher.Serves(imc) {
			seen.stillLeadsTo = former
		} else {
			seen.serviceErr = c.ingress.ApplyService(ctx, service, dispatcher)
		}
		if apierrors.IsConflict(seen.serviceErr) {
			return seen.serviceErr
		}
		// A foreign Service is in the cache, so its removal wakes the channel.
		if _, foreign := errors.AsType[*owned.ForeignError](seen.serviceErr); !foreign {
			err = errors.Join(err, seen.serviceErr)
		}
		seen.host = c.cluster.ServiceHost(service.Namespace, service.Name)
		seen.store = c.observeStore(ctx, imc)
	}
	seen.sink, seen.sinkResolved = c.resolver.Delivery(ctx, imc.Spec.Delivery, imc.Namespace)

	status := planInMemoryChannel(imc, seen, metav1.Now())
	if equality.Semantic.DeepEqual(status, imc.Status) {
		return err
	}
	updated := *imc
	updated.Status = status
	return errors.Join(err, c.inMemoryChannels.WriteStatus(ctx, &updated, imc.Status.Status, status.Status))
}

func desiredService(imc *messagingv1.InMemoryChannel, dispatcherHost string) *corev1.Service {
	service := ingress.Service(imc, kinds.InMemoryChannel.GroupVersionKind(), channelapi.ServiceName(imc.Name), dispatcherHost)
	service.Labels[names.RoleLabel] = "in-memory-channel"
	return service
}

func (c *channelController) observeDispatcher(ctx context.Context, namespace string, channel routes.Key) ingress.Dispatcher {
	d := c.ingress.Observe(ctx, namespace, channel)
	if failed := c.applyFailures.Get(ctx, namespace); failed.reason != "" {
		d.Failure = conditions.False(failed.conditionType, failed.reason, "%s", failed.message)
	}
	return d
}
