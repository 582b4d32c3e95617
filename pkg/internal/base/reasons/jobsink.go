package reasons

// The reasons of a JobSink.
var (
	ReceiverFailed   = define("ReceiverFailed", followCause)
	ReceiverStarting = define("ReceiverStarting", "wait for the pod; if this lasts, see why: kubectl describe pods -n {namespace} -l controller=jobsink-controller")
	AddressFailed    = define("AddressFailed", followCause)
	JobRefused       = define("JobRefused", followCause)
)
