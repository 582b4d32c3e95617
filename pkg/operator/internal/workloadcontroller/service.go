package workloadcontroller

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/owned"
)

// applyService has the Service follow the current revision, so that it keeps leading to the pods that serve while a bad one is tried.
func (c *workloadController) applyService(ctx context.Context, s *state, p pods) error {
	if c.observe(ctx, s); s.History.Current() != nil && s.History.Current().Number != p.revision.Number {
		var err error
		if p, _, err = c.open(ctx, s, s.History.Current()); err != nil || p.spec.Err() != nil {
			return nil //nolint:nilerr // The Service stays as it is, and the rollout goes on.
		}
	}
	required := &corev1.Service{ObjectMeta: c.kind.identity(s.object, argospec.ServiceName(s.object.GetName()))}
	if p.spec.Service == nil {
		err := c.services.Remove(ctx, required)
		s.serviceSetback = setbackOf("DeleteServiceFailed", err)
		return err
	}

	fillService(required, c.kind.Role(), s.object, p.spec.Service)
	existing, exists := c.services.Get(ctx, required.Namespace, required.Name)
	if !exists {
		existing = &corev1.Service{}
	}
	if wanted := required.Spec.ClusterIP; exists && owned.IsOurs(existing, required) && existing.Spec.ClusterIP != "" &&
		wanted != existing.Spec.ClusterIP && (wanted != "" || existing.Spec.ClusterIP == corev1.ClusterIPNone) {
		// The address of a Service cannot change. Its deletion wakes the object.
		err := c.services.Remove(ctx, required)
		s.serviceSetback = cmp.Or(setbackOf("RecreateServiceFailed", err), new(argo.Unknown("RecreatingService", "spec.service.clusterIP has changed")))
		return err
	}
	owned.TrackMetadata(&required.ObjectMeta, existing.ObjectMeta)
	_, _, err := c.services.Apply(ctx, required)
	s.serviceSetback = setbackOf("CreateServiceFailed", err)
	return err
}

func fillService(service *corev1.Service, role string, owner *argo.Object, spec *eventsv1alpha1.Service) {
	metadata := cmp.Or(spec.Metadata, &eventsv1alpha1.Metadata{}).DeepCopy()
	service.Labels, service.Annotations = argo.Labels(role, owner.GetName(), labels.Merge(owner.GetLabels(), metadata.Labels)), metadata.Annotations
	service.Spec = corev1.ServiceSpec{
		Type:      corev1.ServiceTypeClusterIP,
		ClusterIP: spec.ClusterIP,
		Selector:  names.ArgoSelector(role, owner.GetName()),
		Ports:     slices.Clone(spec.Ports),
	}
	for i, port := range service.Spec.Ports {
		service.Spec.Ports[i].Protocol = cmp.Or(port.Protocol, corev1.ProtocolTCP)
		service.Spec.Ports[i].TargetPort = cmp.Or(port.TargetPort, intstr.FromInt32(port.Port))
	}
}
