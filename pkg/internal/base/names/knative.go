package names

// KnativeNamespace is where Knative runs, and so is part of the hosts that its senders know.
const KnativeNamespace = "knative-eventing"

// The Services in KnativeNamespace at which Knative takes events for /<namespace>/<name>.
const (
	KnativeBrokerHost      = "broker-ingress"
	KnativeKafkaBrokerHost = "kafka-broker-ingress"
	KnativeJobSinkHost     = "job-sink"
	KnativeKafkaSinkHost   = "kafka-sink-ingress"
)
