// Package ingress gives an object an address on a dispatcher, and says whether events sent there arrive.
package ingress

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// Ingress writes what leads to dispatchers, and reads their state.
type Ingress struct {
	cluster  *cluster.Cluster
	fleet    *podreports.Fleet
	services owned.Kind[*corev1.Service]
}

// New returns an Ingress that asks the given dispatchers.
func New(c *cluster.Cluster, dispatchers *podreports.Fleet) Ingress {
	return Ingress{cluster: c, fleet: dispatchers, services: owned.Services(c.Kube, c.Services())}
}

// Service returns an object's own Service, which is another name for a dispatcher's host.
func Service(owner metav1.Object, kind schema.GroupVersionKind, name, dispatcherHost string) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       owner.GetNamespace(),
			Name:            name,
			Labels:          map[string]string{names.ManagedByLabel: names.ManagedByValue},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(owner, kind)},
		},
		Spec: corev1.ServiceSpec{
			Type:         corev1.ServiceTypeExternalName,
			ExternalName: dispatcherHost,
			Ports:        []corev1.ServicePort{{Name: "http", Protocol: corev1.ProtocolTCP, Port: 80, TargetPort: intstr.FromInt32(80)}},
		},
	}
}

// ApplyService applies an object's Service, or removes it if the Service with the dispatcher's name is someone else's.
func (i Ingress) ApplyService(ctx context.Context, service *corev1.Service, dispatcher string) error {
	if target, exists := i.services.Get(ctx, dispatcher, names.Dispatcher); exists && !names.IsManaged(target.Labels) {
		clash := &owned.ForeignError{Kind: "Service", Namespace: dispatcher, Name: names.Dispatcher}
		return cmp.Or(i.RemoveService(ctx, service), error(clash))
	}
	_, _, err := i.services.Apply(ctx, service)
	return err
}

// RemoveService deletes the Service that ApplyService would update.
func (i Ingress) RemoveService(ctx context.Context, service *corev1.Service) error {
	return i.services.Remove(ctx, service)
}
