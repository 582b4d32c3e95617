package cluster

import (
	"context"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Caches start on first use, so a process watches only what its running controllers read.
type Caches struct {
	EventingCaches

	// Config wakes its readers for a change of the spec, not of the status.
	Config func() *watch.Cache[*operatorv1alpha1.Millrace]
	// CRDs come without their schemas, but for what HasSubscribers reads.
	CRDs        func() *watch.Cache[*apiextensionsv1.CustomResourceDefinition]
	Services    func() *watch.Cache[*corev1.Service]
	LimitRanges func() *watch.Cache[*corev1.LimitRange]
	// Autoscalers come with nothing but their targets.
	Autoscalers func() *watch.Cache[*autoscalingv1.HorizontalPodAutoscaler]

	InMemoryChannels func() *watch.Cache[*messagingv1.InMemoryChannel]
	Channels         func() *watch.Cache[*messagingv1.Channel]
	Subscriptions    func() *watch.Cache[*messagingv1.Subscription]
	// RouteSecrets holds the Secrets names.DispatcherRoutes, those of others without their content.
	RouteSecrets func() *watch.Cache[*corev1.Secret]

	SuperStreams func() *watch.Cache[*rabbitmqv1alpha1.SuperStream]
	Consumers    func() *watch.Cache[*rabbitmqv1alpha1.SuperStreamConsumer]
	// ConsumerPods holds the Pods that have a partition's label, with nothing of their specs but the node.
	ConsumerPods func() *watch.Cache[*corev1.Pod]

	// Argo's kinds are kept as they came and decoded one by one, so that an ill-typed object breaks no list.
	EventBuses   func() *watch.Cache[*unstructured.Unstructured]
	EventSources func() *watch.Cache[*unstructured.Unstructured]
	Sensors      func() *watch.Cache[*unstructured.Unstructured]

	// These hold the parts of buses, whether we or Argo made them, and the classes of their claims.
	BusStatefulSets func() *watch.Cache[*appsv1.StatefulSet]
	BusConfigMaps   func() *watch.Cache[*corev1.ConfigMap]
	BusSecrets      func() *watch.Cache[*corev1.Secret]
	BusClaims       func() *watch.Cache[*corev1.PersistentVolumeClaim]
	StorageClasses  func() *watch.Cache[*storagev1.StorageClass]
	// ArgoDeployments holds those that Argo's controller left behind, without their specs.
	ArgoDeployments func() *watch.Cache[*appsv1.Deployment]
	// KnativePods holds the Pods of Knative's namespace, with nothing but their metadata and phases.
	KnativePods func() *watch.Cache[*corev1.Pod]

	// These hold only what has the operator's label.
	Deployments     func() *watch.Cache[*appsv1.Deployment]
	Pods            func() *watch.Cache[*corev1.Pod]
	EndpointSlices  func() *watch.Cache[*discoveryv1.EndpointSlice]
	ServiceAccounts func() *watch.Cache[*corev1.ServiceAccount]
	RoleBindings    func() *watch.Cache[*rbacv1.RoleBinding]
	Budgets         func() *watch.Cache[*policyv1.PodDisruptionBudget]
	Markers         func() *watch.Cache[*corev1.ConfigMap]

	// These hold the content of only what has been asked for.
	ConfigMaps func() *watch.Named[*corev1.ConfigMap]
	Secrets    func() *watch.Named[*corev1.Secret]
}

func newCaches(ctx context.Context, c Clients) Caches {
	const everywhere = metav1.NamespaceAll
	core, messaging, live := c.Kube.CoreV1(), c.Millrace.MessagingV1(), revision.Live{Client: c.Kube.CoreV1()}
	var (
		ours     = selector{labels: names.ManagedSelector}
		ofBuses  = selector{labels: names.ControllerLabel + "=eventbus-controller"}
		leftOver = selector{labels: names.ControllerLabel + " in (eventsource-controller,sensor-controller)," + names.ManagedByLabel + "!=" + names.ManagedByValue}
	)
	return Caches{
		EventingCaches: newEventingCaches(ctx, c),

		Config:      lazily(ctx, c.Millrace, c.Millrace.OperatorV1alpha1().Millraces(), everything, configOptions),
		CRDs:        lazily(ctx, c.Extensions, c.Extensions.ApiextensionsV1().CustomResourceDefinitions(), everything, crdOptions),
		Services:    lazily(ctx, c.Kube, core.Services(everywhere), everything, serviceOptions),
		LimitRanges: lazily(ctx, c.Kube, core.LimitRanges(everywhere), everything, limitRangeOptions),
		Autoscalers: lazily(ctx, c.Kube, c.Kube.AutoscalingV1().HorizontalPodAutoscalers(everywhere), everything, autoscalerOptions),

		InMemoryChannels: lazily(ctx, c.Millrace, messaging.InMemoryChannels(everywhere), everything, inMemoryChannelOptions),
		Channels:         lazily(ctx, c.Millrace, messaging.Channels(everywhere), everything, watch.Options[*messagingv1.Channel]{}),
		Subscriptions:    lazily(ctx, c.Millrace, messaging.Subscriptions(everywhere), everything, subscriptionOptions),
		RouteSecrets:     lazily(revision.WithoutBodyLogs(ctx), c.Kube, core.Secrets(everywhere), selector{fields: "metadata.name=" + names.DispatcherRoutes}, routeSecretOptions),

		SuperStreams: lazily(ctx, c.Millrace, c.Millrace.RabbitmqV1alpha1().SuperStreams(everywhere), everything, superStreamOptions),
		Consumers:    lazily(ctx, c.Millrace, c.Millrace.RabbitmqV1alpha1().SuperStreamConsumers(everywhere), everything, watch.Options[*rabbitmqv1alpha1.SuperStreamConsumer]{}),
		ConsumerPods: lazily(ctx, c.Kube, core.Pods(everywhere), selector{labels: names.PartitionLabel}, consumerPodOptions),

		EventBuses:   lazily(ctx, c.Dynamic, c.Dynamic.Resource(kinds.EventBus.GroupVersionResource), everything, eventBusOptions),
		EventSources: lazily(ctx, c.Dynamic, c.Dynamic.Resource(kinds.EventSource.GroupVersionResource), everything, busUserOptions),
		Sensors:      lazily(ctx, c.Dynamic, c.Dynamic.Resource(kinds.Sensor.GroupVersionResource), everything, busUserOptions),

		BusStatefulSets: lazily(ctx, c.Kube, c.Kube.AppsV1().StatefulSets(everywhere), ofBuses, watch.Options[*appsv1.StatefulSet]{}),
		BusConfigMaps:   lazily(ctx, c.Kube, core.ConfigMaps(everywhere), ofBuses, watch.Options[*corev1.ConfigMap]{}),
		BusSecrets:      lazily(revision.WithoutBodyLogs(ctx), c.Kube, core.Secrets(everywhere), ofBuses, watch.Options[*corev1.Secret]{}),
		BusClaims:       lazily(ctx, c.Kube, core.PersistentVolumeClaims(everywhere), ofBuses, claimOptions),
		StorageClasses:  lazily(ctx, c.Kube, c.Kube.StorageV1().StorageClasses(), everything, storageClassOptions),
		ArgoDeployments: lazily(ctx, c.Kube, c.Kube.AppsV1().Deployments(everywhere), leftOver, argoDeploymentOptions),
		KnativePods:     lazily(ctx, c.Kube, core.Pods(names.KnativeNamespace), everything, knativePodOptions),

		Deployments:     lazily(ctx, c.Kube, c.Kube.AppsV1().Deployments(everywhere), ours, deploymentOptions),
		Pods:            lazily(ctx, c.Kube, core.Pods(everywhere), ours, podOptions),
		EndpointSlices:  lazily(ctx, c.Kube, c.Kube.DiscoveryV1().EndpointSlices(everywhere), ours, endpointSliceOptions),
		ServiceAccounts: lazily(ctx, c.Kube, core.ServiceAccounts(everywhere), ours, watch.Options[*corev1.ServiceAccount]{}),
		RoleBindings:    lazily(ctx, c.Kube, c.Kube.RbacV1().RoleBindings(everywhere), ours, watch.Options[*rbacv1.RoleBinding]{}),
		Budgets:         lazily(ctx, c.Kube, c.Kube.PolicyV1().PodDisruptionBudgets(everywhere), ours, watch.Options[*policyv1.PodDisruptionBudget]{}),
		Markers:         lazily(ctx, c.Kube, core.ConfigMaps(everywhere), selector{labels: revision.MarkerSelector}, markerOptions),

		ConfigMaps: lazilyByName(ctx, c, "configmaps", live.ConfigMap),
		Secrets:    lazilyByName(revision.WithoutBodyLogs(ctx), c, "secrets", live.Secret),
	}
}

// selector says which objects a cache holds.
type selector struct{ labels, fields string }

var everything selector

type listWatcher[List runtime.Object] interface {
	List(ctx context.Context, options metav1.ListOptions) (List, error)
	Watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error)
}

// lazily returns a getter that starts a cache at its first call. It takes the clientset too, because that knows whether
// a watch can stream the first list.
func lazily[S any, T interface {
	*S
	watch.Object
}, List runtime.Object](ctx context.Context, clientset any, client listWatcher[List], only selector, options watch.Options[T]) func() *watch.Cache[T] {
	return sync.OnceValue(func() *watch.Cache[T] {
		source := cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) {
				o.LabelSelector, o.FieldSelector = only.labels, only.fields
				return client.List(ctx, o)
			},
			WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (apiwatch.Interface, error) {
				o.LabelSelector, o.FieldSelector = only.labels, only.fields
				return client.Watch(ctx, o)
			},
		}, clientset)
		started := watch.NewCache(cache.NewSharedIndexInformer(source, T(new(S)), 0, cache.Indexers{}), options)
		go started.RunWithContext(ctx)
		return started
	})
}

func lazilyByName[T watch.Object](ctx context.Context, c Clients, resource string,
	fetch func(context.Context, string, string) (T, error),
) func() *watch.Named[T] {
	return sync.OnceValue(func() *watch.Named[T] {
		gvr := corev1.SchemeGroupVersion.WithResource(resource)
		informer := metadatainformer.NewFilteredMetadataInformer(c.Metadata, gvr, metav1.NamespaceAll, 0, cache.Indexers{}, nil).Informer()
		started := watch.NewNamed(ctx, informer, gvr.GroupResource(), fetch)
		go started.RunWithContext(ctx)
		return started
	})
}
