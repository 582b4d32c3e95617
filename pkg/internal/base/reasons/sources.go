package reasons

// Reasons of PingSources and ApiServerSources.
var (
	AdapterFailed     = define("AdapterFailed", followCause)
	AdapterStarting   = define("AdapterStarting", followCause)
	SourceRefused     = define("SourceRefused", followCause)
	PermissionDenied  = define("PermissionDenied", followCause)
	KindNotFound      = define("KindNotFound", followCause)
	WatchFailing      = define("WatchFailing", followCause)
	TooManyNamespaces = define("TooManyNamespaces", correctField)
	SinkFailing       = define("SinkFailing", "mend the sink, or name another"+edit)
	EventsDropped     = define("EventsDropped", "mend the sink. This clears a day after the last drop, or with the next pod")
	ProgressNotStored = define("ProgressNotStored", followCause)
)
