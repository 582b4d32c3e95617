package cluster

import (
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// The indexes of the caches.
const (
	// ByKind finds CRDs by "Kind.group".
	ByKind = "kind"
	// ByChannel finds Subscriptions by ChannelKey.
	ByChannel = "channel"
	// ByScope finds, by namespace, the InMemoryChannels and Subscriptions that ask for that namespace's own dispatcher.
	ByScope = "scope"
	// ByDispatcher finds Deployments and Pods by the namespace of their dispatcher, or by AnyDispatcher.
	ByDispatcher  = "dispatcher"
	AnyDispatcher = "*"
	// ByService finds EndpointSlices and ServiceExports by their Service's "namespace/name".
	ByService = "service"
	// ByTarget finds TargetGroupPolicies by the "namespace/name" of what they are on, whatever its kind.
	ByTarget = "target"
	// BySeries finds revision markers by "namespace/ID".
	BySeries = "series"
	// ByOwner finds the Pods of Argo's kinds, BusClaims and ArgoDeployments, by OwnerKey.
	ByOwner = "owner"
	// ByBus finds the objects and Deployments that name an EventBus, by "namespace/name".
	ByBus = "bus"
	// ByDefault finds the default StorageClasses, by "true".
	ByDefault = "default"
	// ByName finds the SuperStreams of all namespaces that have one name.
	ByName = "name"
	// ByNamespace finds the SuperStreams or LimitRanges of one namespace.
	ByNamespace = "namespace"
	// ByPartition finds the SuperStreams of all namespaces that have or ask for a partition's name.
	ByPartition = "partition"
	// ByController finds ConsumerPods, Subscriptions and EventTypes by the UID of their controller.
	ByController = "controller"
	// ByAddress finds the external EventBuses that have a busspec.Address.
	ByAddress = "address"
)

// ChannelKey is a value of the index ByChannel.
func ChannelKey(kind schema.GroupKind, namespace, name string) string {
	return kind.String() + "/" + namespace + "/" + name
}

func index[T watch.Object](name string, valuesOf func(T) []string) map[string]func(T) []string {
	return map[string]func(T) []string{name: valuesOf}
}

var configOptions = watch.Options[*operatorv1alpha1.Millrace]{
	Same: func(old, updated *operatorv1alpha1.Millrace) bool {
		return old.UID == updated.UID && old.Generation == updated.Generation
	},
}

var crdOptions = watch.Options[*apiextensionsv1.CustomResourceDefinition]{
	Indexes: index(ByKind, func(crd *apiextensionsv1.CustomResourceDefinition) []string {
		return []string{schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}.String()}
	}),
	Trim: func(crd *apiextensionsv1.CustomResourceDefinition) {
		crd.Annotations = nil
		for i, version := range crd.Spec.Versions {
			crd.Spec.Versions[i].Schema = nil
			if HasSubscribers(version) {
				crd.Spec.Versions[i].Schema = subscribersOnly
			}
		}
	},
}

var serviceOptions = watch.Options[*corev1.Service]{
	// Someone else's Service is only ever looked up, for its ports. Knative's are taken over.
	Trim: func(service *corev1.Service) {
		if !names.IsManaged(service.Labels) && len(service.OwnerReferences) == 0 && service.Namespace != names.KnativeNamespace {
			service.Labels, service.Annotations, service.Spec.Selector = nil, nil, nil
		}
	},
}

var endpointSliceOptions = watch.Options[*discoveryv1.EndpointSlice]{
	Indexes: index(ByService, func(slice *discoveryv1.EndpointSlice) []string {
		return []string{slice.Namespace + "/" + slice.Labels[discoveryv1.LabelServiceName]}
	}),
}

var markerOptions = watch.Options[*corev1.ConfigMap]{
	Indexes: index(BySeries, func(marker *corev1.ConfigMap) []string {
		return []string{marker.Namespace + "/" + revision.SeriesID(marker)}
	}),
}

// dispatcherKeys returns an object's values in ByDispatcher. It goes by the object's own namespace: a tenant can put any label on a pod.
func dispatcherKeys[T watch.Object](object T) []string {
	if object.GetLabels()[names.DispatcherLabel] == object.GetNamespace() {
		return []string{object.GetNamespace(), AnyDispatcher}
	}
	return nil
}

var podOptions = watch.Options[*corev1.Pod]{
	Indexes: map[string]func(*corev1.Pod) []string{ByDispatcher: dispatcherKeys[*corev1.Pod], ByOwner: ownerKeys[*corev1.Pod]},
	Trim: func(pod *corev1.Pod) {
		if !isOfBus(pod) {
			pod.Spec, pod.Annotations = corev1.PodSpec{}, nil
		}
	},
}
