package reasons

// Reasons of Brokers and Triggers.
var (
	DefaultsFailed         = define("DefaultsFailed", followCause)
	ChannelTemplateFailed  = define("ChannelTemplateFailed", followCause)
	BrokerServiceFailed    = define("BrokerServiceFailed", followCause)
	NoAddress              = define("NoAddress", followCause)
	BrokerDoesNotExist     = define("BrokerDoesNotExist", followCause)
	BrokerNotConfigured    = define("BrokerNotConfigured", followCause)
	InvalidFilter          = define("InvalidFilter", correctField)
	NotSubscribed          = define("NotSubscribed", followCause)
	DependencyDoesNotExist = define("DependencyDoesNotExist", followCause)
	DependencyNotReady     = define("DependencyNotReady", followCause)
	GenerationNotEqual     = define("GenerationNotEqual", followCause)
)
