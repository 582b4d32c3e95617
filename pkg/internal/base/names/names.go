// Package names is the one home of the names and labels of what the operator creates.
package names

// Objects.
const (
	SystemNamespace = "millrace-system"
	Config          = "cluster"
	Operator        = "millrace-operator"
	// Dispatcher names a dispatcher's Deployment, Service, ServiceAccount, RoleBinding and disruption budget,
	// and the ConfigMap in which a namespace sets its size.
	Dispatcher = "imc-dispatcher"
	// DispatcherRoutes names the Secret with a namespace dispatcher's routes, and the RoleBinding that lets it read that.
	DispatcherRoutes   = "imc-dispatcher-routes"
	DispatcherSettings = "config-imc-event-dispatcher"
	DefaultTemplates   = "default-ch-webhook"
)

// Labels.
const (
	ManagedByLabel = "app.kubernetes.io/managed-by"
	ManagedByValue = "millrace"
	// ManagedSelector selects what the operator created.
	ManagedSelector = ManagedByLabel + "=" + ManagedByValue

	RoleLabel         = "messaging.knative.dev/role"
	SubscribableLabel = "messaging.knative.dev/subscribable"
	// DispatcherLabel holds the namespace of the dispatcher that an object is part of.
	DispatcherLabel = "millrace.dev/dispatcher"
	// RevisionLabel holds the number of the revision that a pod runs.
	RevisionLabel = "millrace.dev/revision"

	// These three are on the Pods of a SuperStreamConsumer.
	SuperStreamLabel = "rabbitmq.com/super-stream"
	PartitionLabel   = "rabbitmq.com/super-stream-partition"
	SpecHashLabel    = "rabbitmq.com/consumer-pod-spec-hash"

	// These two are Argo's, on all that is made for an EventBus, an EventSource or a Sensor.
	ControllerLabel = "controller"
	OwnerLabel      = "owner-name"
)

// MemoryLimitVariable tells a Sensor's pod its container's memory limit, in bytes.
const MemoryLimitVariable = "MILLRACE_MEMORY_LIMIT"

// The variables that each container of a SuperStreamConsumer gets.
const (
	SuperStreamVariable   = "SUPER_STREAM"
	PartitionVariable     = "SUPER_STREAM_PARTITION"
	RoutingKeyVariable    = "SUPER_STREAM_ROUTING_KEY"
	ConsumerGroupVariable = "SUPER_STREAM_CONSUMER_GROUP"
)

// BusAnnotation names the bus of a durable channel. On the Deployment of an EventSource or a Sensor, it names that of its revision.
const BusAnnotation = "millrace.dev/event-bus"

// MovedAnnotation is, on such a Deployment, the time at which its BusAnnotation last changed.
const MovedAnnotation = "millrace.dev/moved"

// SettingsBinding names the RoleBinding, in the system namespace, that lets a namespace dispatcher read its settings.
func SettingsBinding(namespace string) string { return Dispatcher + "-" + namespace }

// Lease names the Lease that a controller holds while it runs.
func Lease(controller string) string { return "millrace-" + controller }

// IsManaged reports whether labels mark an object as the operator's.
func IsManaged(labels map[string]string) bool { return labels[ManagedByLabel] == ManagedByValue }

// ArgoController is the finalizer of one of Argo's kinds, and the value of ControllerLabel. role is the kind in lower case.
func ArgoController(role string) string { return role + "-controller" }

// ArgoSelector returns the labels that select the pods of an object of one of Argo's kinds.
func ArgoSelector(role, name string) map[string]string {
	return map[string]string{ControllerLabel: ArgoController(role), role + "-name": name, OwnerLabel: name}
}
