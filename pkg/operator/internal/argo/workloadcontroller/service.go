package workloadcontroller

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

func (c *workloadController) applyService(ctx context.Context, s *state, p pods) error {
	required := &corev1.Service{ObjectMeta: c.kind.identity(s.object, argospec.ServiceName(s.object.GetName()))}
	if p.spec.Service == nil {
		err := c.services.Remove(ctx, required)
		s.serviceFailure = argo.Failure(reasons.DeleteServiceFailed, err)
		return err
	}

	fillService(required, c.kind.Singular(), s.object, p.spec.Service)
	existing, exists := c.services.Get(ctx, required.Namespace, required.Name)
	if !exists {
		existing = &corev1.Service{}
	}
	if wanted := required.Spec.ClusterIP; exists && owned.IsOurs(existing, required) && existing.Spec.ClusterIP != "" &&
		wanted != existing.Spec.ClusterIP && (wanted != "" || existing.Spec.ClusterIP == corev1.ClusterIPNone) {
		err := c.deleteForRecreation(ctx, required)
		s.serviceFailure = cmp.Or(argo.Failure(reasons.RecreateServiceFailed, err), new(argo.Unknown(reasons.RecreatingService, "spec.service.clusterIP has changed")))
		return err
	}
	owned.TrackMetadata(&required.ObjectMeta, existing.ObjectMeta)
	_, _, err := c.services.Apply(ctx, required)
	s.serviceFailure = argo.Failure(reasons.CreateServiceFailed, err)
	return err
}

// deleteForRecreation deletes a Service, whose address cannot change, once its successor is known to be acceptable. That wakes the object.
func (c *workloadController) deleteForRecreation(ctx context.Context, required *corev1.Service) error {
	trial := required.DeepCopy()
	trial.Name = "trial-" + string(required.OwnerReferences[0].UID)
	if _, err := c.cluster.Kube.CoreV1().Services(trial.Namespace).Create(ctx, trial, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}); err != nil {
		return fmt.Errorf("spec.service.clusterIP is not applied: %w", err)
	}
	return c.services.Remove(ctx, required)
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
