package channelcontroller

import (
	"cmp"
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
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
		err = c.workload.Services.Remove(ctx, service)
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
		if former := takeover.KnativeDispatcher(ctx, c.cluster, service); former != "" && !seen.dispatcher.serves(imc) {
			seen.stillLeadsTo = former
		} else {
			seen.serviceErr = c.applyService(ctx, service, dispatcher)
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
	seen.sink, seen.sinkResolved = c.resolveDelivery(ctx, imc.Spec.Delivery, imc.Namespace)

	status := planInMemoryChannel(imc, seen, metav1.Now())
	if equality.Semantic.DeepEqual(status, imc.Status) {
		return err
	}
	updated := *imc
	updated.Status = status
	return errors.Join(err, c.inMemoryChannels.WriteStatus(ctx, &updated, imc.Status.Status, status.Status))
}

// applyService applies a channel's Service, or removes it if the Service with the dispatcher's name is someone else's.
func (c *channelController) applyService(ctx context.Context, service *corev1.Service, dispatcher string) error {
	if target, exists := c.workload.Services.Get(ctx, dispatcher, names.Dispatcher); exists && !names.IsManaged(target.Labels) {
		clash := &owned.ForeignError{Kind: "Service", Namespace: dispatcher, Name: names.Dispatcher}
		return cmp.Or(c.workload.Services.Remove(ctx, service), error(clash))
	}
	_, _, err := c.workload.Services.Apply(ctx, service)
	return err
}

func desiredService(imc *messagingv1.InMemoryChannel, dispatcherHost string) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       imc.Namespace,
			Name:            channelapi.ServiceName(imc.Name),
			Labels:          map[string]string{names.RoleLabel: "in-memory-channel", names.ManagedByLabel: names.ManagedByValue},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(imc, kinds.InMemoryChannel.GroupVersionKind())},
		},
		Spec: corev1.ServiceSpec{
			Type:         corev1.ServiceTypeExternalName,
			ExternalName: dispatcherHost,
			Ports:        []corev1.ServicePort{{Name: "http", Protocol: corev1.ProtocolTCP, Port: 80, TargetPort: intstr.FromInt32(80)}},
		},
	}
}

func (c *channelController) observeDispatcher(ctx context.Context, namespace string, channel routes.Key) dispatcherState {
	d := dispatcherState{namespace: namespace, applyFailure: c.applyFailures.Get(ctx, namespace), replicas: c.fleet.Replicas(ctx, namespace, channel)}
	if deployment, exists := c.workload.Deployments.Get(ctx, namespace, names.Dispatcher); exists {
		d.deployed = true
		if operand.IsStuck(deployment) {
			d.stuckOn = revision.NumberIn(deployment.Spec.Template.Labels)
		}
		if len(d.replicas) == 0 || d.stuckOn > 0 {
			d.obstacle = operand.Obstacle(deployment, c.cluster.Pods().List(ctx, cluster.ByDispatcher, namespace))
		}
	}
	if namespace != c.cluster.Namespace {
		d.sizing = c.routing.Sizing(ctx, namespace)
	}
	service, exists := c.workload.Services.Get(ctx, namespace, names.Dispatcher)
	d.hasService = exists && names.IsManaged(service.Labels)

	for _, slice := range c.cluster.EndpointSlices().List(ctx, cluster.ByService, namespace+"/"+names.Dispatcher) {
		d.hasEndpoints = true
		for _, endpoint := range slice.Endpoints {
			d.hasReadyEndpoint = d.hasReadyEndpoint || endpoint.Conditions.Ready == nil || *endpoint.Conditions.Ready
		}
	}
	return d
}
