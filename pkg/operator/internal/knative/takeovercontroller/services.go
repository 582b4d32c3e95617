package takeovercontroller

import (
	"context"
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// A host that we make is an alias: another name for the entrance, which needs no operator to stay right. Knative's own
// Service cannot become one without giving up its cluster IP, which senders have cached. So it is adopted: it keeps
// that IP, and gets copies of the entrance's endpoints.
const (
	// entranceName is the Service, in our namespace, of the dispatcher's port for Knative's hosts.
	entranceName = "knative-hosts"
	// knativePort is where Knative's pods take plain HTTP.
	knativePort = 8080
	// adoptedKey is added to the selector, which then matches no pod. Kubernetes empties its own EndpointSlices for
	// that, whereas it would leave them as they are if the selector were removed.
	adoptedKey = "millrace.dev/taken-over"
)

var addressTypes = []discoveryv1.AddressType{discoveryv1.AddressTypeIPv4, discoveryv1.AddressTypeIPv6}

func managed() map[string]string {
	return map[string]string{names.ManagedByLabel: names.ManagedByValue}
}

func httpPort(target int32) []corev1.ServicePort {
	return []corev1.ServicePort{{Name: "http", Protocol: corev1.ProtocolTCP, Port: 80, TargetPort: intstr.FromInt32(target)}}
}

func (c *takeoverController) entrance() *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: c.cluster.Namespace, Name: entranceName, Labels: managed()},
		Spec: corev1.ServiceSpec{
			Selector: operand.Dispatcher{Namespace: c.cluster.Namespace}.Identity().Labels,
			Ports:    httpPort(routes.FixedHostPort),
		},
	}
}

func (c *takeoverController) alias(h host) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: names.KnativeNamespace, Name: h.name, Labels: managed()},
		Spec: corev1.ServiceSpec{
			Type:         corev1.ServiceTypeExternalName,
			ExternalName: c.cluster.ServiceHost(c.cluster.Namespace, entranceName),
			Ports:        httpPort(80),
		},
	}
}

func (c *takeoverController) entranceSlices(ctx context.Context) []*discoveryv1.EndpointSlice {
	return c.cluster.EndpointSlices().List(ctx, cluster.ByService, c.cluster.Namespace+"/"+entranceName)
}

func (c *takeoverController) checkEntrance(ctx context.Context) obstacle {
	for _, slice := range c.entranceSlices(ctx) {
		if slices.ContainsFunc(slice.Endpoints, func(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Ready, true) }) {
			return obstacle{}
		}
	}
	return obstacle{"NoReadyPod", "the cluster dispatcher has no ready endpoint; see DispatcherAvailable"}
}

func isAdopted(service *corev1.Service) bool { return service.Spec.Selector[adoptedKey] != "" }

// canAdopt reports whether a Service has the shape of Knative's.
func canAdopt(service *corev1.Service) bool {
	return len(service.Spec.Selector) > 0 && service.Spec.Type != corev1.ServiceTypeExternalName &&
		service.Spec.ClusterIP != corev1.ClusterIPNone && len(mirroredPorts(service)) > 0
}

// adopt adds our endpoints before it takes Knative's away, so that the Service is never without one.
func (c *takeoverController) adopt(ctx context.Context, service *corev1.Service) error {
	if err := c.mirrorEndpoints(ctx, service); err != nil {
		return err
	}
	adopted := service.DeepCopy()
	adopted.Spec.Selector[adoptedKey] = "true"
	return c.update(ctx, adopted)
}

func (c *takeoverController) update(ctx context.Context, service *corev1.Service) error {
	_, err := c.services.Record(c.cluster.Kube.CoreV1().Services(service.Namespace).Update(ctx, service, metav1.UpdateOptions{}))
	return err
}

// giveBack deletes an alias, or has an adopted Service lead to Knative's pods again.
func (c *takeoverController) giveBack(ctx context.Context, h host) error {
	service, exists := c.services.Get(ctx, names.KnativeNamespace, h.name)
	if !exists {
		return nil
	}
	if isAdopted(service) {
		restored := service.DeepCopy()
		delete(restored.Spec.Selector, adoptedKey)
		if err := c.update(ctx, restored); err != nil {
			return err
		}
	}
	errs := []error{c.services.Remove(ctx, c.alias(h))}
	for _, addressType := range addressTypes {
		errs = append(errs, c.slices.Remove(ctx, emptyMirror(service, addressType)))
	}
	return errors.Join(errs...)
}

// mirrorEndpoints gives a Service the entrance's endpoints, in one EndpointSlice for each type of address.
func (c *takeoverController) mirrorEndpoints(ctx context.Context, service *corev1.Service) error {
	endpoints := map[discoveryv1.AddressType][]discoveryv1.Endpoint{}
	for _, slice := range c.entranceSlices(ctx) {
		endpoints[slice.AddressType] = append(endpoints[slice.AddressType], slice.Endpoints...)
	}
	var errs []error
	for _, addressType := range addressTypes {
		mirror := emptyMirror(service, addressType)
		if len(endpoints[addressType]) == 0 {
			errs = append(errs, c.slices.Remove(ctx, mirror))
			continue
		}
		_, err := c.slices.Edit(ctx, mirror, func(slice *discoveryv1.EndpointSlice) error {
			slice.OwnerReferences, slice.Ports, slice.Endpoints = mirror.OwnerReferences, mirroredPorts(service), endpoints[addressType]
			return nil
		})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func emptyMirror(service *corev1.Service, addressType discoveryv1.AddressType) *discoveryv1.EndpointSlice {
	labels := managed()
	labels[discoveryv1.LabelServiceName], labels[discoveryv1.LabelManagedBy] = service.Name, "takeover.millrace.dev"
	return &discoveryv1.EndpointSlice{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       service.Namespace,
			Name:            service.Name + "-millrace-" + strings.ToLower(string(addressType)),
			Labels:          labels,
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Service", Name: service.Name, UID: service.UID}},
		},
		AddressType: addressType,
	}
}

// mirroredPorts has those ports of a Service lead to the dispatcher that led to Knative's port for plain HTTP.
func mirroredPorts(service *corev1.Service) []discoveryv1.EndpointPort {
	var ports []discoveryv1.EndpointPort
	for _, port := range service.Spec.Ports {
		if port.Port == 80 || port.TargetPort.IntVal == knativePort {
			ports = append(ports, discoveryv1.EndpointPort{Name: &port.Name, Protocol: new(corev1.ProtocolTCP), Port: new(int32(routes.FixedHostPort))})
		}
	}
	return ports
}
