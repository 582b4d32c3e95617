package reasons

// Reasons of Sequences and Parallels.
var (
	ChannelsNotReady      = define("ChannelsNotReady", followCause)
	SubscriptionsNotReady = define("SubscriptionsNotReady", followCause)
)

// Reasons of SinkBindings and ContainerSources.
var (
	SubjectMissing     = define("SubjectMissing", followCause)
	SubjectUnavailable = define("SubjectUnavailable", followCause)
	BindingFailed      = define("BindingFailed", followCause)
	PolicyFailed       = define("PolicyFailed", followCause)
	ContainersNotReady = define("ContainersNotReady", followCause)
)

// Reasons of EventTypes.
var (
	ResourceDoesNotExist = define("ResourceDoesNotExist", followCause)
	ReferenceGetFailed   = define("ReferenceGetFailed", followCause)
)
