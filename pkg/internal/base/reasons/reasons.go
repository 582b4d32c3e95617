// Package reasons lists the reasons in the conditions of users' objects, each with its fix. Controllers set them, and
// millrace status reads them. A reason is stored and documented, so its text must not change; a message may, at any time.
package reasons

import "github.com/millrace-dev/millrace/pkg/internal/base/names"

// Reasons that several kinds have.
var (
	InvalidSpec      = define("InvalidSpec", correctField)
	Unsupported      = define("Unsupported", "remove or replace what is not supported"+edit)
	Removed          = define("Removed", "have an administrator set spec.managementState to Managed: kubectl edit millrace "+names.Config)
	PodsNotReady     = define("PodsNotReady", awaitPods)
	RollingOut       = define("RollingOut", awaitPods)
	TakingOver       = define("TakingOver", followCause)
	EventBusNotFound = define("EventBusNotFound", followCause)
	EventBusNotReady = define("EventBusNotReady", followCause)
	RoutesNotWritten = define("RoutesNotWritten", followCause)
	RoutesTooLarge   = define("RoutesTooLarge", followCause)
	Draining         = define("Draining", followCause)
)

// Reasons of the conditions that do not count towards Ready. Their messages end with the fix, but for Filling, Full and Gap.
var (
	EventsFailed = define("EventsFailed", "mend the cause and run millrace retry, or run millrace skip"+listEvents+"failed")
	Failing      = define("Failing", "mend the target and they go on, or run millrace skip"+listEvents+"held")
	Filling      = define("Filling", makeRoom)
	Full         = define("Full", makeRoom)
	Gap          = define("Gap", "have their origin send them again; keep the bus on volumes, and take discard: 0 and maxAge out of its streamConfig "+
		"or raise its limits. This clears a day after it was noticed")
	AuthenticationFailing = define("AuthenticationFailing", "give the sender the value of the Secret key that this field names, "+
		"or correct that key. This clears with the first request that passes")
	PathAbsent = define("PathAbsent", "correct the path ({payloads}), or if it is right and rare, "+
		"list it in the annotation millrace.dev/optional-paths: kubectl edit -n {namespace} {kind}/{name}")
)

// Reasons of channels and Subscriptions.
var (
	SubscriberResolveFailed             = define("SubscriberResolveFailed", correctField)
	ReplyResolveFailed                  = define("ReplyResolveFailed", correctField)
	DeadLetterSinkResolveFailed         = define("DeadLetterSinkResolveFailed", correctField)
	Resolving                           = define("Resolving", followCause)
	ChannelReferenceFailed              = define("ChannelReferenceFailed", followCause)
	PhysicalChannelSyncFailed           = define("PhysicalChannelSyncFailed", followCause)
	Adding                              = define("Adding", followCause)
	SubscriptionNotMarkedReadyByChannel = define("SubscriptionNotMarkedReadyByChannel", followCause)
	ChannelServiceFailed                = define("ChannelServiceFailed", followCause)
	ChannelNotLoaded                    = define("ChannelNotLoaded", followCause)
	ChannelFailure                      = define("ChannelFailure", followCause)
	BackingChannelNotConfigured         = define("BackingChannelNotConfigured", followCause)
	BackingChannelUnknown               = define("BackingChannelUnknown", followCause)
	EmptyHostname                       = define("EmptyHostname", followCause)
	InMemoryEmptyHostname               = define("emptyHostname", followCause)
	RolloutStuck                        = define("RolloutStuck", followCause)
	InvalidSize                         = define("InvalidSize", resize)
	SizeNotReached                      = define("SizeNotReached", resize)
	EventBusUnreachable                 = define("EventBusUnreachable", followCause)
	Opening                             = define("Opening", followCause)
	Loading                             = define("Loading", followCause)
	StoreFull                           = define("StoreFull", "mend or delete the Subscription or Trigger with the backlog, or raise the annotation millrace.dev/max-length-bytes")
	StoreFailed                         = define("StoreFailed", followCause)
	DeliveryFailed                      = define("DeliveryFailed", followCause)
)

// Reasons that a dispatcher gives the channels and Subscriptions that it serves.
var (
	NoActiveDispatcher               = define("NoActiveDispatcher", dispatcher)
	DispatcherDeploymentDoesNotExist = define("DispatcherDeploymentDoesNotExist", dispatcher)
	DispatcherDeploymentFalse        = define("DispatcherDeploymentFalse", dispatcher)
	DispatcherDeploymentUnknown      = define("DispatcherDeploymentUnknown", dispatcher)
	DispatcherDeploymentFailed       = define("DispatcherDeploymentFailed", dispatcher)
	DispatcherServiceDoesNotExist    = define("DispatcherServiceDoesNotExist", dispatcher)
	DispatcherServiceNotAnswering    = define("DispatcherServiceNotAnswering", dispatcher)
	DispatcherServiceFailed          = define("DispatcherServiceFailed", dispatcher)
	DispatcherServiceAccountFailed   = define("DispatcherServiceAccountFailed", dispatcher)
	DispatcherRoleBindingFailed      = define("DispatcherRoleBindingFailed", dispatcher)
	DispatcherEndpointsDoesNotExist  = define("DispatcherEndpointsDoesNotExist", dispatcher)
	DispatcherEndpointsNotReady      = define("DispatcherEndpointsNotReady", dispatcher)
)

// Reasons of EventBuses, EventSources and Sensors.
var (
	InvalidEventSource         = define("InvalidEventSource", correctField)
	InvalidDependencies        = define("InvalidDependencies", correctField)
	InvalidTriggers            = define("InvalidTriggers", correctField)
	NoRevision                 = define("NoRevision", correctField)
	RevisionFailed             = define("RevisionFailed", "correct the spec or what it names, or go back: millrace rollout undo -n {namespace} {kind}/{name}")
	ListenerFailing            = define("ListenerFailing", readLog)
	TriggerFailing             = define("TriggerFailing", readLog)
	ServersNotReady            = define("ServersNotReady", awaitPods)
	StatusUnreadable           = define("StatusUnreadable", awaitPods)
	Applying                   = define("Applying", followCause)
	Starting                   = define("Starting", followCause)
	Electing                   = define("Electing", followCause)
	Waiting                    = define("Waiting", followCause)
	Deleted                    = define("Deleted", followCause)
	SecretUnreadable           = define("SecretUnreadable", followCause)
	EventsUnfinished           = define("EventsUnfinished", followCause)
	RevisionUnusable           = define("RevisionUnusable", followCause)
	RevisionCreateFailed       = define("RevisionCreateFailed", followCause)
	CreateDeploymentFailed     = define("CreateDeploymentFailed", followCause)
	UpdateDeploymentFailed     = define("UpdateDeploymentFailed", followCause)
	RetireDeploymentFailed     = define("RetireDeploymentFailed", followCause)
	CreateServiceFailed        = define("CreateServiceFailed", followCause)
	DeleteServiceFailed        = define("DeleteServiceFailed", followCause)
	RecreateServiceFailed      = define("RecreateServiceFailed", followCause)
	RecreatingService          = define("RecreatingService", followCause)
	JetStreamAuthSecretsFailed = define("JetStreamAuthSecretsFailed", followCause)
	JetStreamConfigMapFailed   = define("JetStreamConfigMapFailed", followCause)
	JetStreamServiceFailed     = define("JetStreamServiceFailed", followCause)
	JetStreamBudgetFailed      = define("JetStreamBudgetFailed", followCause)
	JetStreamStatefulSetFailed = define("JetStreamStatefulSetFailed", followCause)
)

// Reasons of SuperStreams and their consumers.
var (
	FailedCreateOrUpdate = define("FailedCreateOrUpdate", "check the broker, and spec.rabbitmqClusterReference"+describe)
	NoPodSpec            = define("NoPodSpec", correctField)
	PodStuck             = define("PodStuck", awaitPods)
	FailedReconcilePod   = define("FailedReconcileSuperStreamConsumerPod", followCause)
	FailedDeletePod      = define("FailedDeleteSuperStreamConsumerPod", followCause)
	SuperStreamNotFound  = define("SuperStreamNotFound", followCause)
	SuperStreamNotReady  = define("SuperStreamNotReady", followCause)
	Connecting           = define("Connecting", followCause)
	PublishingFailed     = define("PublishingFailed", followCause)
	BrokerNotFound       = define("BrokerNotFound", followCause)
	NoDispatcher         = define("NoDispatcher", followCause)
	NotDeclared          = define("NotDeclared", followCause)
	NoStreamPort         = define("NoStreamPort", followCause)
	Disabled             = define("Disabled", followCause)
	OtherNamespace       = define("OtherNamespace", followCause)
	SystemNamespace      = define("SystemNamespace", followCause)
	ForeignCRD           = define("ForeignCRD", followCause)
	Conflict             = define("Conflict", followCause)
	Deleting             = define("Deleting", followCause)
)

// Reasons of ServiceExports and TargetGroupPolicies.
var (
	Invalid            = define("Invalid", correctField)
	InvalidServiceType = define("InvalidServiceType", correctField)
	InvalidPort        = define("InvalidPort", correctField)
	InvalidPolicy      = define("InvalidPolicy", correctField)
	NoService          = define("NoService", followCause)
	TargetNotFound     = define("TargetNotFound", followCause)
	Conflicted         = define("Conflicted", followCause)
	Pending            = define("Pending", followCause)
	Failed             = define("Failed", followCause)
	InUse              = define("InUse", followCause)
	AmbiguousImport    = define("AmbiguousImport", followCause)
	NotOwned           = define("NotOwned", followCause)
)

// Reasons that no condition has: millrace status finds them by comparing objects, and words the last four's fixes from what it found.
var (
	NotServed        = define("NotServed", "add it"+edit)
	DifferentBus     = define("DifferentBus", "give both the same spec.eventBusName"+edit)
	NoSuchEvent      = define("NoSuchEvent", "correct the name"+edit)
	NotFound         = define("NotFound", followCause)
	NotInstalled     = define("NotInstalled", followCause)
	NotReconciled    = define("NotReconciled", followCause)
	NoReadyEndpoints = define("NoReadyEndpoints", followCause)
)

// Reasons that need no fix. With Warning and Pinned, the message of a True condition is a warning.
var (
	Warning                  = define("Warning", none)
	Pinned                   = define("Pinned", none)
	Succeeded                = define("Succeeded", none)
	Skipped                  = define("Skipped", none)
	Stored                   = define("Stored", none)
	Served                   = define("Served", none)
	SuccessfulCreateOrUpdate = define("SuccessfulCreateOrUpdate", none)
	Valid                    = define("Valid", none)
	Accepted                 = define("Accepted", none)
	Exported                 = define("Exported", none)
	NoConflicts              = define("NoConflicts", none)
)
