package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// The caches below have one reader, and end with its ctx. So none outlives its CRD, or costs memory in a standby.

// WatchExports starts a cache of ServiceExports, with the index ByService.
func (c Clients) WatchExports(ctx context.Context) *watch.Cache[*networkingv1alpha1.ServiceExport] {
	return lazily(ctx, c.Millrace, c.Millrace.NetworkingV1alpha1().ServiceExports(metav1.NamespaceAll), everything, watch.Options[*networkingv1alpha1.ServiceExport]{
		Indexes: index(ByService, func(export *networkingv1alpha1.ServiceExport) []string {
			return []string{export.Namespace + "/" + exportspec.ServiceName(export)}
		}),
	})()
}

// WatchPolicies starts a cache of TargetGroupPolicies, with the index ByTarget.
func (c Clients) WatchPolicies(ctx context.Context) *watch.Cache[*networkingv1alpha1.TargetGroupPolicy] {
	return lazily(ctx, c.Millrace, c.Millrace.NetworkingV1alpha1().TargetGroupPolicies(metav1.NamespaceAll), everything, watch.Options[*networkingv1alpha1.TargetGroupPolicy]{
		Indexes: index(ByTarget, func(policy *networkingv1alpha1.TargetGroupPolicy) []string {
			return []string{policy.Namespace + "/" + policy.Spec.TargetRef.Name}
		}),
	})()
}

// WatchAllEndpointSlices starts a cache of every Service's slices, with the index ByService. They hold only what makes a target.
func (c Clients) WatchAllEndpointSlices(ctx context.Context) *watch.Cache[*discoveryv1.EndpointSlice] {
	options := endpointSliceOptions
	options.Trim = trimToTargets
	return lazily(ctx, c.Kube, c.Kube.DiscoveryV1().EndpointSlices(metav1.NamespaceAll), selector{labels: discoveryv1.LabelServiceName}, options)()
}

func trimToTargets(slice *discoveryv1.EndpointSlice) {
	slice.ObjectMeta = metav1.ObjectMeta{
		Namespace: slice.Namespace, Name: slice.Name, ResourceVersion: slice.ResourceVersion,
		Labels: map[string]string{discoveryv1.LabelServiceName: slice.Labels[discoveryv1.LabelServiceName]},
	}
	for i, endpoint := range slice.Endpoints {
		slice.Endpoints[i] = discoveryv1.Endpoint{Addresses: endpoint.Addresses, Conditions: endpoint.Conditions}
		if pod, isWaiting := exportspec.WaitingPod(slice.Namespace, endpoint); isWaiting {
			slice.Endpoints[i].TargetRef = &corev1.ObjectReference{Kind: "Pod", Name: pod.Name, UID: pod.UID}
		}
	}
}
