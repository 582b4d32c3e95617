package flow

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// routedKinds have a Service of their own. Each is also the kind of its objects' IDs.
var routedKinds = []routes.Kind{routes.BrokerKind, routes.JobSinkKind, routes.KafkaSinkKind}

func (b *builder) indexAddresses() {
	b.hosts, b.addresses = map[string]ID{}, map[string]ID{}
	for id, object := range b.objects {
		if id.is(kinds.InMemoryChannel) {
			b.hosts[channelapi.ServiceName(id.Name)+"."+id.Namespace] = id
		} else if kind := routes.Kind(id.Kind); slices.Contains(routedKinds, kind) {
			b.hosts[routes.Key{Kind: kind, Name: id.Name}.ObjectName()+"."+id.Namespace] = id
		} else if id.is(kinds.SuperStream) {
			if address := argospec.StatusOf[duckv1.AddressStatus](object).Address; address != nil {
				b.addresses[address.URL] = id
			}
		}
	}
}

func (b *builder) indexEndpoints() {
	b.readyEndpoints = map[ID]map[string]bool{}
	for _, object := range b.Lists[kinds.EndpointSlice].Items {
		service := IDOf(kinds.Service, object.GetNamespace(), object.GetLabels()[discoveryv1.LabelServiceName])
		if b.readyEndpoints[service] == nil {
			b.readyEndpoints[service] = map[string]bool{}
		}
		for _, endpoint := range decode[discoveryv1.EndpointSlice](&object).Endpoints {
			// A pod is in one slice for each family of addresses.
			name := cmp.Or(ptr.Deref(endpoint.TargetRef, corev1.ObjectReference{}).Name, strings.Join(endpoint.Addresses, " "))
			if ptr.Deref(endpoint.Conditions.Ready, true) {
				b.readyEndpoints[service][name] = true
			}
		}
	}
}

func referenced(ref duckv1.Reference, namespace string) ID {
	kind, namespace := channelapi.KindOf(ref), cmp.Or(ref.Namespace, namespace)
	for _, resource := range Listed {
		if resource.GroupKind() == kind {
			return IDOf(resource, namespace, ref.Name)
		}
	}
	return ID{strings.ToLower(kind.String()), namespace, ref.Name}
}

// addDestination adds the edge to a destination, if there is one. unresolved is the reason that n has when the destination has no address.
func (b *builder) addDestination(n *Node, field string, d *duckv1.Destination, role Role, unresolved string) {
	b.addWay(n, field, d, Edge{Role: role}, unresolved)
}

// addWay is addDestination for an edge that has more than a role. It fills in the edge's ends.
func (b *builder) addWay(n *Node, field string, d *duckv1.Destination, edge Edge, unresolved string) {
	if d.IsZero() {
		return
	}
	to := b.targetOfURL(d.URI, n.Namespace)
	if d.Ref != nil {
		to = referenced(*d.Ref, n.Namespace)
	}
	to = b.refer(n, field, to)
	edge.From, edge.To = n.ID, to
	b.edges[edge] = true
	n.attributeTo(to, reasons.Failing)
	// A Service has its address whether or not it has endpoints.
	if d.Ref != nil && (!to.is(kinds.Service) || b.objects[to] == nil) {
		n.attributeTo(to, unresolved)
	}
}

// targetOfURL returns the object that a URL leads to. Failing that it keeps only the scheme and host, since the rest may hold a token.
func (b *builder) targetOfURL(address, namespace string) ID {
	if stream, known := b.addresses[address]; known {
		return stream
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ID{urlKind, namespace, "(not a URL)"}
	}
	if key, isFixed := routes.AtFixedURL(parsed); isFixed {
		return ID{string(key.Kind), key.Namespace, key.Name}
	}
	if name, serviceNamespace, suffix, ok := names.SplitServiceHost(parsed.Hostname()); ok {
		service := IDOf(kinds.Service, cmp.Or(serviceNamespace, namespace), name)
		if owner, known := b.hosts[name+"."+service.Namespace]; known {
			return owner
		}
		if suffix == "svc" || strings.HasPrefix(suffix, "svc.cluster.") || b.objects[service] != nil {
			return service
		}
	}
	return ID{urlKind, namespace, parsed.Scheme + "://" + parsed.Host}
}

func (b *builder) checkService(n *Node) {
	spec := decode[corev1.Service](b.objects[n.ID]).Spec
	switch ready := len(b.readyEndpoints[n.ID]); {
	case spec.Type == corev1.ServiceTypeExternalName:
		n.detail("leads to %s", spec.ExternalName)
	case b.Lists[kinds.EndpointSlice].Err != nil:
		n.detail("its endpoints could not be listed")
	case ready > 0:
		n.State = Ready
		n.detail("%s", terminal.Count(ready, "endpoint"))
	case len(spec.Selector) == 0:
		n.fail(reasons.NoReadyEndpoints, "it has no selector and no ready endpoint", "give it a selector, or an EndpointSlice")
	default:
		n.fail(reasons.NoReadyEndpoints, "no ready pod matches its selector",
			fmt.Sprintf("start or mend its pods, or correct the selector: kubectl get pods -n %s -l %s", n.Namespace, labels.Set(spec.Selector)))
	}
}
